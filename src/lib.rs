//! The library under preadmit's KRM functions.
//!
//! A function is one [`Function`]: it reads a [`Package`] and its options, and gives edits and
//! [`Problem`]s to an [`Outcome`]. [`run`] does the rest: the command line, the `ResourceList`,
//! config, results, and a writer that changes only the intended lines.
//!
//! A [`Render`] applies functions in process, as [`Step`]s, and gives their [`Finding`]s. Use it to
//! chain functions, or to test one.

// Parts of the library serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod apiserver;
mod capsule;
mod cel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod codes;
#[doc(hidden)]
pub mod config_connector;
mod engine;
#[doc(hidden)]
#[path = "../functions/mod.rs"]
pub mod functions;
mod json;
mod kubernetes;
mod re2;
mod resource;
mod runtime;
mod suggest;
mod wording;
pub mod yaml;

pub use engine::{Finding, Function, Outcome, Render, Step};
pub use kubernetes::{LabelIndex, Labels, PodTemplate, Selector, is_label_key, is_label_value};
pub use resource::{Cursor, Draft, Identity, Lookup, Package, Problem, Record, Resource, Severity, api_group};
pub use runtime::run;
pub use suggest::nearest;
pub use yaml::{Path, Value};
