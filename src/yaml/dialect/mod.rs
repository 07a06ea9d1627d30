//! What kubectl reads and the YAML standard does not allow.
//!
//! The parser keeps to the standard. So it is given a stand-in for such a text: standard YAML of the
//! same length, with each token at the same offset. The tree then describes the user's own bytes.

mod separators;
mod tokens;

use std::fmt::Write;
use std::ops::Range;

pub(super) use self::separators::{has_odd_separator, opens_with_odd_separator};
pub(super) use self::tokens::must_touch_indicator;
use super::text::Text;

pub(super) struct StandIn {
    pub text: String,
    /// The parts to parse one by one, since there is no room for a `---` between JSON objects.
    pub parts: Vec<Range<usize>>,
}

impl StandIn {
    pub fn of(source: Text) -> Self {
        let mut bytes = source.0.as_bytes().to_vec();
        let row = separators::JsonRow::read(source, &mut bytes);
        separators::standardise(source, &mut bytes);
        let separated = into_string(bytes);
        let text = into_string(tokens::standardise(Text(&separated), row.end));
        let ends = row.cuts.iter().copied().chain([source.len()]);
        let starts = [0].into_iter().chain(row.cuts.iter().copied());
        Self { text, parts: starts.zip(ends).map(|(start, end)| start..end).collect() }
    }
}

fn into_string(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("only whole characters are replaced, and by ASCII")
}

/// JSON takes these as they are, and YAML only as escapes.
fn is_raw_only_in_json(c: char) -> bool {
    matches!(c, '\u{7f}'..='\u{84}' | '\u{86}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}')
}

/// A double-quoted scalar as the standard spells it, which may take more room or less.
pub(super) fn respelled(quoted: &str) -> String {
    let mut standard = String::with_capacity(quoted.len());
    let mut is_escaped = false;
    for c in quoted.chars() {
        if is_escaped && c == '\'' {
            standard.pop();
        }
        if is_raw_only_in_json(c) {
            _ = write!(standard, "\\u{:04X}", u32::from(c));
        } else {
            standard.push(c);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    standard
}
