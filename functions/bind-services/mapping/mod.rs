//! Where a kind of workload keeps its containers, volumes and pod annotations.

mod json_path;
mod layout;
mod lookup;
mod pod;
mod walk;

pub use layout::{Layout, Mapping};
pub use lookup::{KIND, Mappings, Unusable};
pub use pod::{MappedContainer, MappedPod, name_of};
