//! What Config Connector's source says about its kinds, and where a resource's references are.
//!
//! [`Mappings::references`] lists them all. A caller that needs more than their places goes through
//! [`KindMapping::slots`], [`Site::read`] and [`unmapped_places`]. A reference is *mapped* if a
//! hand-written service mapping lists it.

mod cloud_kind;
mod immutable;
mod kind_mapping;
mod mappings;
mod service_mapping;
mod table;
mod unmapped;
mod walk;

pub use cloud_kind::{CloudKind, Controller, ExternalParser, FieldTarget, KindKey, ReferenceField, ValueForm};
pub(crate) use immutable::immutable_fields;
pub use kind_mapping::{FilledField, Form, Holds, KindMapping, Site, Target, camel};
pub use mappings::{GROUP_SUFFIX, Mappings};
pub use service_mapping::ResourceConfig;
pub use unmapped::{Unmapped, unmapped_places};
pub(crate) use walk::stated;
pub use walk::{CloudReference, Held, Slot};
