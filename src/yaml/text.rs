//! Scanning the text between nodes, where there are only blanks, comments and indicators.

use std::ops::Range;

pub(super) const BOM: &str = "\u{feff}";

#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub &'a str);

impl<'a> Text<'a> {
    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn slice(self, range: Range<usize>) -> &'a str {
        &self.0[range]
    }

    pub fn byte(self, at: usize) -> Option<u8> {
        self.0.as_bytes().get(at).copied()
    }

    /// Where the first line starts.
    pub fn origin(self) -> usize {
        if self.0.starts_with(BOM) { BOM.len() } else { 0 }
    }

    /// The first line's ending, which new lines take.
    pub fn line_break(self) -> &'static str {
        match self.0.as_bytes()[self.line_end(0)..] {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        }
    }

    /// A BOM may open any document's first line, and takes no column.
    pub fn line_start(self, at: usize) -> usize {
        let start = memchr::memrchr2(b'\n', b'\r', &self.0.as_bytes()[..at]).map_or(0, |found| found + 1);
        at - self.slice(start..at).trim_start_matches(BOM).len()
    }

    /// The offset of the line's break, or of the text's end.
    pub fn line_end(self, at: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.0.as_bytes()[at..]).map_or(self.len(), |n| at + n)
    }

    /// Steps over the break at `line_end`, if there is one.
    pub fn next_line(self, line_end: usize) -> Option<usize> {
        match self.0.as_bytes()[line_end..] {
            [b'\r', b'\n', ..] => Some(line_end + 2),
            [b'\r' | b'\n', ..] => Some(line_end + 1),
            _ => None,
        }
    }

    /// Where the line above ends, if only indentation comes before `at`.
    pub fn end_of_line_above(self, at: usize) -> Option<usize> {
        let start = self.skip_blanks_back(at);
        match self.0.as_bytes()[..start] {
            [.., b'\r', b'\n'] => Some(start - 2),
            [.., b'\r' | b'\n'] => Some(start - 1),
            _ => None,
        }
    }

    /// The line's indentation, if only that comes before `at`.
    pub fn indentation(self, at: usize) -> Option<&'a str> {
        self.end_of_line_above(at).map(|_| self.slice(self.skip_blanks_back(at)..at))
    }

    /// Counts bytes: only blanks and indicators can precede a block collection on its line.
    pub fn column(self, at: usize) -> usize {
        at - self.line_start(at)
    }

    pub fn skip_blanks(self, mut at: usize) -> usize {
        while matches!(self.byte(at), Some(b' ' | b'\t')) {
            at += 1;
        }
        at
    }

    pub fn skip_blanks_back(self, at: usize) -> usize {
        self.0[..at].trim_end_matches([' ', '\t']).len()
    }

    pub fn skip_whitespace(self, at: usize) -> usize {
        self.len() - self.0[at..].trim_ascii_start().len()
    }

    /// Skips whitespace and comments, to the next token.
    pub fn next_token(self, mut at: usize) -> usize {
        loop {
            at = self.skip_whitespace(at);
            if self.byte(at) != Some(b'#') {
                return at;
            }
            at = self.line_end(at);
        }
    }

    /// The end of `indicator`, if that is the next token.
    pub fn after(self, indicator: u8, at: usize) -> Option<usize> {
        let token = self.next_token(at);
        (self.byte(token) == Some(indicator)).then_some(token + 1)
    }

    /// The line's end, if no token follows `at` on its line. It never scans a long line of JSON.
    pub fn end_of_bare_line(self, at: usize) -> Option<usize> {
        let next = self.skip_blanks(at);
        matches!(self.byte(next), None | Some(b'#' | b'\n' | b'\r')).then(|| self.line_end(next))
    }

    /// The comment that directly follows `at`, from its `#`.
    pub fn comment_after(self, at: usize) -> Option<&'a str> {
        let start = self.skip_blanks(at);
        (self.byte(start) == Some(b'#')).then(|| self.slice(start..self.line_end(start)))
    }
}
