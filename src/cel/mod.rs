//! The Common Expression Language as admission policies use it. Nothing here knows of packages.
//!
//! The `cel` crate parses, and runs control flow, scopes, arithmetic and conversions. It copies a list or a map
//! whenever it binds one, walks maps in random order, takes any error for an absent optional, and has no limits.
//! So [`compile`] turns whatever touches a container into a call of the [`library`], whose [`Value`]s are shared
//! and whose work is counted by the [`meter`].

mod bridge;
mod compile;
mod evaluation;
mod fault;
mod library;
mod map;
mod meter;
mod objects;
mod output;
mod stack;
mod value;

pub use compile::{CompileError, Declared, Expression, Variables};
pub use evaluation::{Evaluation, Inputs};
pub use fault::Failure;
pub use output::PatchOperation;
pub use value::Value;

#[cfg(test)]
mod tests;
