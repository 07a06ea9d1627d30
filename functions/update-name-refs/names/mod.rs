//! What each resource is called and was called, and the renames that the options ask for.

mod affixes;
mod index;
mod named;
mod record;
mod rename_chains;
mod renames;

pub use affixes::{AffixIndex, Affixes};
pub use index::{MOST_SCANNED, Names};
pub use named::{Named, Source, listing};
pub use record::{LastName, Records};
pub use renames::rename;
