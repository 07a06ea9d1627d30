//! Kubernetes resources over the YAML tree: reading, finding and editing them.

mod cursor;
mod draft;
mod history;
mod item;
mod labels;
mod lookup;
mod package;
mod pod_template;
mod problem;
mod record;

pub use cursor::Cursor;
pub use draft::Draft;
pub use history::Identity;
pub use item::{Resource, api_group};
pub use labels::{LabelIndex, Labels, Selector, is_label_key, is_label_value};
pub use lookup::Lookup;
pub use package::Package;
pub use pod_template::PodTemplate;
pub use problem::{Problem, Severity};
pub use record::Record;

pub(crate) use item::is_local;
pub(crate) use package::Setting;
