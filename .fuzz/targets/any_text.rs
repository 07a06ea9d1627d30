//! Any text is refused or comes back byte for byte, and an edit changes only the intended data.

#![no_main]
#![allow(dead_code, reason = "it uses a part of the writer's tests")]

#[path = "../../tests/integration/writer/document.rs"]
mod document;
#[path = "../../tests/integration/writer/oracle.rs"]
mod oracle;
#[path = "../../tests/integration/writer/random_edits.rs"]
mod random_edits;

use document::{Choices, Model};
use preadmit::yaml::{Patch, Stream, Value};
use serde_json::Value as Json;

const CHOICES: usize = 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((choices, text)) = bytes.split_at_checked(CHOICES) else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    let Ok(stream) = Stream::parse(text.to_owned()) else { return };
    assert_eq!(Patch::new(&stream).into_string(), text);
    let Some(root) = stream.documents().next() else { return };
    let data = Value::from(root).to_json();
    // Outside brackets, the parser takes a line's leading tab only before some tokens.
    let has_tab_in_block = text.contains('\t') && !text.starts_with('{');
    if data.is_object() && !has_tab_in_block && !may_have_unnamed_key(&data) {
        random_edits::edit(&stream, 0, text, &mut Model::of(&data), &mut Choices(choices));
    }
});

/// Edits are refused beside a key that is omitted or a collection, which reads as its source.
fn may_have_unnamed_key(data: &Json) -> bool {
    let is_suspect = |key: &str| key.is_empty() || key.starts_with(['[', '{', '-', '?']) || key.contains(':');
    match data {
        Json::Array(items) => items.iter().any(may_have_unnamed_key),
        Json::Object(entries) => entries.iter().any(|(key, value)| is_suspect(key) || may_have_unnamed_key(value)),
        _ => false,
    }
}
