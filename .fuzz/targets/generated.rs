//! The writer's property test, steered by coverage.

#![no_main]

#[path = "../../tests/integration/writer/document.rs"]
mod document;
#[path = "../../tests/integration/writer/oracle.rs"]
mod oracle;
#[path = "../../tests/integration/writer/random_edits.rs"]
mod random_edits;

libfuzzer_sys::fuzz_target!(|choices: &[u8]| random_edits::check_generated(choices));
