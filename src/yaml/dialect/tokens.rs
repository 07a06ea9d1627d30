//! Finds the tokens that only Kubernetes takes, and puts standard ones in their place.
//!
//! The same characters are ordinary text inside a scalar, so this walks the text just closely enough
//! to know where each scalar ends. It finds no errors: the parser does that.

use super::is_raw_only_in_json;
use crate::yaml::text::{BOM, Text};

/// Stands for a character of a scalar. The real one is read from the source afterwards.
const FILLER: u8 = b'_';

/// The text is JSON up to `json_end`.
pub(super) fn standardise(text: Text, json_end: usize) -> Vec<u8> {
    let mut walk = Walk {
        text,
        stand_in: text.0.as_bytes().to_vec(),
        json_end,
        at: 0,
        line_start: 0,
        flow_depth: 0,
        block_columns: Vec::new(),
        key_column: None,
        token_end: 0,
    };
    while let Some(first) = text.byte(walk.at) {
        let end = walk.step(first);
        walk.advance(end);
    }
    walk.stand_in
}

struct Walk<'t> {
    text: Text<'t>,
    stand_in: Vec<u8>,
    json_end: usize,
    at: usize,
    line_start: usize,
    flow_depth: usize,
    /// The column of each block collection that is open.
    block_columns: Vec<usize>,
    /// The column of this line's first node, which a colon would make a map's.
    key_column: Option<usize>,
    /// The end of the last token outside brackets.
    token_end: usize,
}

impl Walk<'_> {
    fn advance(&mut self, to: usize) {
        if let Some(line_break) = memchr::memrchr2(b'\n', b'\r', &self.text.0.as_bytes()[self.at..to]) {
            self.line_start = self.at + line_break + 1;
            self.key_column = None;
        }
        self.at = to;
    }

    /// Takes what starts with the byte `first`, and gives its end.
    fn step(&mut self, first: u8) -> usize {
        let (text, at) = (self.text, self.at);
        if first.is_ascii_whitespace() {
            let end = text.skip_whitespace(at);
            if self.flow_depth > 0 {
                self.stand_in[at..end].iter_mut().filter(|byte| **byte == b'\t').for_each(|tab| *tab = b' ');
            }
            end
        } else if first == b'#' {
            self.comment(at)
        } else if at == self.line_start && text.0[at..].starts_with(BOM) {
            self.line_start += BOM.len();
            self.line_start
        } else if at == self.line_start && self.is_document_marker(at) {
            self.block_columns.clear();
            at + 3
        } else if self.flow_depth > 0 {
            self.token(first)
        } else {
            self.token_end = self.token_in_block(first);
            self.token_end
        }
    }

    fn token_in_block(&mut self, first: u8) -> usize {
        let column = self.at - self.line_start;
        while self.block_columns.pop_if(|open| *open > column).is_some() {}
        if matches!(first, b'-' | b'?' | b':') && self.is_gap(self.at + 1) {
            let column = self.key_column.take().unwrap_or(column);
            if column >= self.least_indent() {
                self.block_columns.push(column);
            }
            return self.at + 1;
        }
        self.key_column.get_or_insert(column);
        if matches!(first, b'|' | b'>') { self.block_scalar() } else { self.token(first) }
    }

    fn token(&mut self, first: u8) -> usize {
        match first {
            b'[' | b'{' => self.flow_depth += 1,
            b']' | b'}' => self.flow_depth = self.flow_depth.saturating_sub(1),
            b',' => {}
            b'?' | b':' if self.flow_depth > 0 => {}
            b'\'' => return self.single_quoted(),
            b'"' => return self.double_quoted(),
            b'*' => return self.alias(),
            b'&' | b'!' => return self.end_of_property(),
            _ => return self.plain(),
        }
        self.at + 1
    }

    /// A comment may touch the token before it.
    fn comment(&mut self, start: usize) -> usize {
        let end = self.text.line_end(start);
        if start > self.line_start && !self.is_gap(start - 1) {
            self.stand_in[start..end].fill(b' ');
        }
        end
    }

    /// An alias's name ends at a colon, so `*name: value` is an entry.
    fn alias(&mut self) -> usize {
        let end = self.end_of_property();
        let name = self.text.slice(self.at + 1..end).strip_suffix(':').unwrap_or_default();
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')) {
            return end;
        }
        self.stand_in[self.at] = FILLER;
        end - 1
    }

    fn end_of_property(&self) -> usize {
        let is_end = |at| self.is_gap(at) || self.is_flow_indicator(at);
        (self.at + 1..).find(|&at| is_end(at)).unwrap_or(self.text.len())
    }

    /// Two quotes in a row come to the same as two scalars in a row.
    fn single_quoted(&self) -> usize {
        let start = self.at + 1;
        self.text.0[start..].find('\'').map_or(self.text.len(), |length| start + length + 1)
    }

    /// `\'` is an escape, and JSON may hold more characters than YAML.
    fn double_quoted(&mut self) -> usize {
        let start = self.at + 1;
        let mut is_escaped = false;
        for (offset, c) in self.text.0[start..].char_indices() {
            let at = start + offset;
            match c {
                '"' if !is_escaped => return at + 1,
                '\'' if is_escaped => self.stand_in[at] = FILLER,
                _ if at < self.json_end && is_raw_only_in_json(c) => self.stand_in[at..at + c.len_utf8()].fill(FILLER),
                _ => {}
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        self.text.len()
    }

    /// Inside brackets, one may be just `-`, or end in `:`. The end takes in the whitespace after it,
    /// where Kubernetes refuses a tab too.
    fn plain(&mut self) -> usize {
        let (text, start) = (self.text, self.at);
        let mut end = self.end_of_word(start + 1);
        let mut next = text.skip_whitespace(end);
        while next > end && self.continues_plain(end, next) {
            end = self.end_of_word(next + 1);
            next = text.skip_whitespace(end);
        }
        let scalar = text.slice(start..end);
        if self.flow_depth > 0 && matches!(text.byte(end), Some(b',' | b']' | b'}')) && must_touch_indicator(scalar) {
            self.stand_in[end - 1] = FILLER;
        }
        next
    }

    fn end_of_word(&self, from: usize) -> usize {
        (from..).find(|&at| self.ends_word(at)).unwrap_or(self.text.len())
    }

    fn ends_word(&self, at: usize) -> bool {
        self.is_gap(at)
            || (self.text.byte(at) == Some(b':') && self.is_gap(at + 1))
            || (self.flow_depth > 0 && self.is_flow_indicator(at))
    }

    /// Whether what follows the whitespace from `end` to `next` is more of the same plain scalar.
    fn continues_plain(&self, end: usize, next: usize) -> bool {
        if self.ends_word(next) || self.text.byte(next) == Some(b'#') {
            return false;
        }
        match self.text.slice(end..next).bytes().rev().position(|byte| matches!(byte, b'\n' | b'\r')) {
            None => true,
            Some(0) if self.is_document_marker(next) => false,
            Some(column) => self.flow_depth > 0 || column >= self.least_indent(),
        }
    }

    fn block_scalar(&mut self) -> usize {
        let text = self.text;
        // A header may stand right below its key, where `toYaml | indent` puts it.
        if self.block_columns.last() == Some(&(self.at - self.line_start))
            && self.text.0[..self.token_end].ends_with([':', '-'])
        {
            self.stand_in[self.token_end..self.at].fill(b' ');
        }
        let is_indicator = |at| matches!(text.byte(at), Some(b'+' | b'-' | b'1'..=b'9'));
        let header_end = (self.at + 1..).find(|&at| !is_indicator(at)).unwrap_or(text.len());
        if text.byte(header_end) == Some(b'#') {
            self.comment(header_end);
        }
        let step = text.slice(self.at..header_end).bytes().find(u8::is_ascii_digit).map(|digit| digit - b'0');
        let mut indent = self.least_indent();
        if let Some(step) = step {
            indent = self.block_columns.last().unwrap_or(&0) + usize::from(step);
        }
        let mut has_text = false;
        let mut end = text.line_end(header_end);
        while let Some(start) = text.next_line(end) {
            let line = text.slice(start..text.line_end(start));
            let words = line.trim_start_matches(' ');
            let column = line.len() - words.len();
            if step.is_none() && !has_text {
                indent = indent.max(column);
            }
            if !words.is_empty() && (column < indent || self.is_document_marker(start)) {
                // After a scalar with no text, the standard wants a comment no deeper than the key.
                if !has_text && words.starts_with('#') {
                    self.stand_in[start] = b'#';
                }
                break;
            }
            has_text |= !words.is_empty();
            end = start + line.len();
        }
        end
    }

    /// The least column of a line that is inside the current block entry.
    fn least_indent(&self) -> usize {
        self.block_columns.last().map_or(0, |column| column + 1)
    }

    fn is_gap(&self, at: usize) -> bool {
        self.text.byte(at).is_none_or(|byte| byte.is_ascii_whitespace())
    }

    fn is_flow_indicator(&self, at: usize) -> bool {
        matches!(self.text.byte(at), Some(b',' | b'[' | b']' | b'{' | b'}'))
    }

    fn is_document_marker(&self, at: usize) -> bool {
        let rest = &self.text.0[at..];
        (rest.starts_with("---") || rest.starts_with("...")) && self.is_gap(at + 3)
    }
}

/// Whether this plain scalar, inside brackets, would turn into an indicator if a blank followed it.
pub(in crate::yaml) fn must_touch_indicator(source: &str) -> bool {
    source == "-" || source.ends_with(':')
}
