//! The writer's property test, steered by coverage.

#![no_main]

#[path = "../../tests/writer/document.rs"]
mod document;
#[path = "../../tests/writer/oracle.rs"]
mod oracle;
#[path = "../../tests/writer/random_edits.rs"]
mod random_edits;

libfuzzer_sys::fuzz_target!(|choices: &[u8]| random_edits::check_generated(choices));
