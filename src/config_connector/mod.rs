//! What Config Connector's service mappings say about its kinds, and where a resource's references are.
//!
//! [`Mappings::references`] lists them all. A caller that needs more than their places goes through
//! [`KindMapping::slots`], [`Site::read`] and [`unmapped_places`].

mod facts;
mod mappings;
mod service_mapping;
#[rustfmt::skip]
mod table;
mod walk;

pub use facts::{FilledField, Form, Holds, KindMapping, Site, Target, camel};
pub use mappings::{GROUP_SUFFIX, Mappings};
pub use service_mapping::ServiceMapping;
pub use table::TABLE;
pub use walk::{CloudReference, Held, Slot, Unmapped, unmapped_places};
