//! Where kubectl cuts a stream. It does so before it parses: at each `---` line, or after each JSON object.

use std::ops::Range;

use memchr::memmem;
use serde::de::IgnoredAny;

use crate::yaml::text::{BOM, Text};

const MARKER: &str = "---";

/// A line that kubectl cuts at.
struct Separator {
    /// What follows the dashes on their line: blanks of any script, and then perhaps a comment.
    rest: Range<usize>,
    /// The standard would read the rest as text.
    has_odd_rest: bool,
    /// A BOM that opens the next line, as when files from Windows are joined.
    bom: Option<usize>,
}

impl Separator {
    fn at(text: Text, start: usize) -> Option<Self> {
        if !text.0[start..].starts_with(MARKER) {
            return None;
        }
        let rest = start + MARKER.len()..text.line_end(start);
        let words = text.slice(rest.clone()).trim_start();
        if !words.is_empty() && !words.starts_with('#') {
            return None;
        }
        let first_word = rest.end - words.len();
        let has_odd_rest = text.byte(rest.start) == Some(b'#') || text.skip_blanks(rest.start) < first_word;
        let bom = text.next_line(rest.end).filter(|&next| text.0[next..].starts_with(BOM));
        Some(Self { rest, has_odd_rest, bom })
    }

    fn is_odd(&self) -> bool {
        self.has_odd_rest || self.bom.is_some()
    }
}

fn separators(text: Text) -> impl Iterator<Item = Separator> {
    let mut after_bom = text.origin();
    memmem::find_iter(text.0.as_bytes(), MARKER).filter_map(move |start| {
        if start != after_bom && !text.0[..start].ends_with('\n') {
            return None;
        }
        let separator = Separator::at(text, start)?;
        if let Some(bom) = separator.bom {
            after_bom = bom + BOM.len();
        }
        Some(separator)
    })
}

/// Whether the parser might read on past a separator, and so fuse two documents with no error.
pub(in crate::yaml) fn has_odd_separator(text: Text) -> bool {
    separators(text).any(|separator| separator.is_odd())
}

/// Whether there is an odd one among the separators that directly follow `at`.
pub(in crate::yaml) fn opens_with_odd_separator(text: Text, mut at: usize) -> bool {
    while let Some(separator) = Separator::at(text, at) {
        if separator.is_odd() {
            return true;
        }
        at = text.next_line(separator.rest.end).unwrap_or(text.len());
    }
    false
}

pub(super) fn standardise(text: Text, stand_in: &mut [u8]) {
    for separator in separators(text).filter(Separator::is_odd) {
        let rest = separator.rest;
        stand_in[rest.clone()].fill(b' ');
        // Blanks in the BOM's place would indent the line, so they go before its line break.
        if let Some(bom) = separator.bom {
            stand_in[rest.end..bom + BOM.len()].fill(b' ');
            stand_in[bom + BOM.len() - 1] = b'\n';
        }
    }
}

/// The JSON objects that a text opens with, as `kubectl -o json`, `yq -o json` and `jq` print them.
#[derive(Default)]
pub(super) struct JsonRow {
    /// Where each document starts that no `---` sets off from the object before it.
    pub cuts: Vec<usize>,
    pub end: usize,
}

impl JsonRow {
    pub fn read(text: Text, stand_in: &mut [u8]) -> Self {
        let mut row = Self::default();
        let mut next = text.skip_whitespace(text.origin());
        while let Some(end) = end_of_json_object(text, next) {
            if row.end > 0 {
                row.cuts.push(next);
            }
            row.end = end;
            next = text.skip_whitespace(end);
            // yq prints this for an empty document.
            while text.0[next..].starts_with("null") && text.byte(next + 4).is_none_or(|it| it.is_ascii_whitespace()) {
                row.end = next + 4;
                stand_in[next..row.end].fill(b' ');
                next = text.skip_whitespace(row.end);
            }
        }
        // YAML may follow a single object, from a line of its own.
        if row.end > 0
            && row.cuts.is_empty()
            && let Some(line) = text.end_of_bare_line(row.end).and_then(|line_end| text.next_line(line_end))
        {
            let rest = &text.0[text.next_token(line)..];
            if !rest.is_empty() && !rest.starts_with(MARKER) && !rest.starts_with("...") {
                row.cuts.push(line);
            }
        }
        row
    }
}

fn end_of_json_object(text: Text, start: usize) -> Option<usize> {
    if text.byte(start) != Some(b'{') {
        return None;
    }
    let mut values = serde_json::Deserializer::from_str(&text.0[start..]).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(start + values.byte_offset())
}
