//! What Kubernetes itself knows about resources.

#[allow(dead_code)]
mod amount;
mod annotations;
#[allow(dead_code)]
mod kinds;
mod label_index;
mod labels;
#[allow(dead_code)]
mod limit_range;
#[allow(dead_code)]
mod made_pod;
mod mount_path;
#[allow(dead_code)]
mod pod;
mod pod_template;
mod quantity;
#[allow(dead_code)]
mod requirements;

pub use label_index::LabelIndex;
pub use labels::{Labels, Selector, is_label_key, is_label_value};
pub use pod_template::PodTemplate;

pub(crate) use annotations::check_annotation_size;
#[allow(unused_imports)]
pub(crate) use kinds::{Kind, Kinds, Merge, Schema, Scope, Type, implied_group};
pub(crate) use labels::NAME_RULE;
pub(crate) use mount_path::clean_path;
pub(crate) use quantity::Quantity;
#[allow(unused_imports)]
pub(crate) use {
    amount::Amount,
    limit_range::{ContainerDefaults, LimitRange, LimitRangeItem},
    made_pod::made_pod,
    pod::{ContainerRole, Pod, PodContainer},
    requirements::{Allowance, Allowances, Requirements, Side, read_allowances},
};
