//! Which fields of a resource name another, and what they ask for.

mod config_connector;
mod fields;
mod finder;
mod irregular;
mod kpt;
mod listed;
mod reference;
mod shapes;
mod table;
mod target_kind;

pub use config_connector::CloudReferences;
pub use finder::Finder;
pub use reference::{Address, Certainty, NameRef, Spelling, WantedName, offset_in};
pub use shapes::hosts_in;
pub use target_kind::{Group, KnownTo, TargetKind};
