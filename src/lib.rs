//! The library under preadmit's KRM functions.
//!
//! A function is one [`Function`]: it reads a [`Package`] and its options, and gives edits and
//! [`Problem`]s to an [`Outcome`]. [`run`] does the rest: the command line, the `ResourceList`,
//! config, results, and a writer that changes only the intended lines.

#[doc(hidden)]
pub mod config_connector;
mod resource;
mod runtime;
mod suggest;
pub mod yaml;

pub use resource::{
    Cursor, Draft, Identity, LabelIndex, Labels, Lookup, Package, PodTemplate, Problem, Record, Resource, Selector,
    Severity, api_group, is_label_key, is_label_value,
};
pub use runtime::{Function, Outcome, run};
pub use suggest::nearest;
pub use yaml::{Path, Value};
