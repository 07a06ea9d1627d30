//! The tests that need only cargo and bash. They are one crate, so that an edit links one program.

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod codes;
mod command;
mod contract;
mod engine;
mod examples;
mod layers;
mod manual;
mod properties;
mod scenarios;
mod writer;
