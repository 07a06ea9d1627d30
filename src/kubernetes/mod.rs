//! What Kubernetes itself knows about resources.

mod annotations;
mod kinds;
mod label_index;
mod labels;
mod limit_range;
mod mount_path;
mod names;
mod namespace_choice;
mod pod;
mod pod_template;
mod quantity;
mod requirements;

pub use label_index::LabelIndex;
pub use labels::{Labels, Selector};
pub use names::{is_label_key, is_label_value};
pub use pod_template::PodTemplate;

pub(crate) use crate::resource::KubernetesVersion;
pub(crate) use annotations::{MOST_ANNOTATION_BYTES, annotation_bytes, check_annotation_size};
pub(crate) use kinds::{Constraints, SchemaNode, ValidationRule};
pub(crate) use kinds::{
    Kind, Kinds, Merge, Schema, Scope, Served, Type, has_api_version, implied_group, preferred_version, served,
};
pub(crate) use labels::labels_of;
pub(crate) use limit_range::{ContainerDefaults, LimitRange, LimitRangeItem};
pub(crate) use mount_path::clean_path;
pub(crate) use names::{NAME_RULE, NameRule, generated_name};
pub(crate) use namespace_choice::NamespaceChoice;
pub(crate) use pod::{ContainerRole, Pod, PodContainer};
pub(crate) use quantity::Quantity;
pub(crate) use requirements::{Requirements, ResourceQuantities, ResourceQuantity, Side, read_quantities};
