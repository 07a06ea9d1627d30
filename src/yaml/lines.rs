//! From a byte's offset to its line and column, with no scan: one line of JSON may hold every resource.

use std::ops::Range;

use super::text::{BOM, Text};

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const FIRST: Self = Self { line: 1, column: 1 };
}

pub(super) struct Lines {
    /// Where each line starts.
    starts: Vec<u32>,
    /// The bytes that take no column: those that start no character, and a BOM that opens a line.
    unseen: Vec<u32>,
}

impl Lines {
    pub fn of(text: Text) -> Self {
        let bytes = text.0.as_bytes();
        let mut starts = vec![text.origin() as u32];
        for line_break in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if !bytes[line_break..].starts_with(b"\r\n") {
                starts.push(line_break as u32 + 1);
            }
        }
        let mut unseen = Vec::new();
        if !bytes.is_ascii() {
            let opens_line_with_bom = |at: usize| text.0[at..].starts_with(BOM) && text.0[..at].ends_with('\n');
            let is_unseen = |&at: &usize| !text.0.is_char_boundary(at) || opens_line_with_bom(at);
            unseen.extend((0..bytes.len()).filter(is_unseen).map(|at| at as u32));
        }
        Self { starts, unseen }
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.number(offset);
        let characters_before = |end: usize| end - self.unseen.partition_point(|&at| (at as usize) < end);
        let start = self.starts[line - 1] as usize;
        Position { line, column: characters_before(offset).saturating_sub(characters_before(start)) + 1 }
    }

    /// The line that holds `offset`, without its break.
    pub fn range(&self, text: Text, offset: usize) -> Range<usize> {
        let line = self.number(offset);
        let start = self.starts[line - 1] as usize;
        let next = self.starts.get(line).map_or(text.len(), |&next| next as usize);
        start..start + text.slice(start..next).trim_end_matches(['\r', '\n']).len()
    }

    fn number(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= offset).max(1)
    }
}
