//! What Kubernetes itself knows about resources.

#[allow(dead_code)]
mod kinds;
mod labels;
mod pod_template;
mod quantity;

pub use labels::{LabelIndex, Labels, Selector, is_label_key, is_label_value};
pub use pod_template::PodTemplate;

#[allow(unused_imports)]
pub(crate) use kinds::{Kind, Kinds, Merge, Schema, Scope, Type, implied_group};
pub(crate) use labels::NAME_RULE;
pub(crate) use quantity::Quantity;
