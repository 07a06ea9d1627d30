//! What Kubernetes itself knows about resources.

mod labels;
mod pod_template;
mod quantity;

pub use labels::{LabelIndex, Labels, Selector, is_label_key, is_label_value};
pub use pod_template::PodTemplate;

pub(crate) use labels::NAME_RULE;
pub(crate) use quantity::Quantity;
