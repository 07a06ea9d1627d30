//! Kubernetes resources over the YAML tree: reading, finding and editing them.

mod cursor;
mod draft;
mod history;
mod item;
mod lookup;
mod origin;
mod package;
mod problem;
mod record;
mod repeats;

pub use cursor::Cursor;
pub use draft::Draft;
pub use history::Identity;
pub use item::{Resource, api_group};
pub use lookup::Lookup;
pub use package::Package;
pub use problem::{Problem, Severity};
pub use record::Record;

pub(crate) use item::{LOCAL_CONFIG, is_local};
pub(crate) use origin::{FileName, KUSTOMIZE_ORIGIN, Origin};
pub(crate) use package::Setting;
pub(crate) use problem::MissingTarget;
pub(crate) use record::RECORD_PREFIX;
pub(crate) use repeats::{Data, Repeats};
