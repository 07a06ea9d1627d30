//! Copies the input once, with the splices in it, and keeps them from changing how their
//! neighbours are read: block scalars must not swallow lines, nor plain ones comments or tabs.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::ops::Range;

use crate::yaml::text::{BOM, Text};
use crate::yaml::tree::{BlockScalar, Id, Stream};

pub(super) const OPENING_BRACE: &str = "{";

pub(super) struct Splice {
    pub range: Range<usize>,
    /// The node whose text this changes.
    pub owner: Id,
    pub text: String,
    /// Inside brackets.
    pub may_end_plain_scalar: bool,
}

pub(super) fn apply(stream: &Stream, mut splices: Vec<Splice>, out: &mut impl Write) -> io::Result<()> {
    let text = stream.text();
    // Inserts that meet at one offset end nodes, so the deepest goes first. Only a brace starts one.
    splices.sort_by_key(|splice| {
        (splice.range.start, !splice.range.is_empty(), splice.text == OPENING_BRACE, Reverse(splice.owner))
    });
    let scalars = &stream.tree.block_scalars;
    let mut copier =
        Copier { text, scalars, at: 0, open: None, ends_in_token: false, ends_in_plain_scalar: false, out };
    for splice in splices {
        copier.copy_to(splice.range.start)?;
        copier.at = copier.at.max(splice.range.end);
        if !splice.text.is_empty() {
            copier.open = None;
            copier.write(&splice.text)?;
        } else if let Some(open) = &mut copier.open {
            open.gap_column = Some(text.column(stream.node(splice.owner).start()));
        }
        copier.ends_in_plain_scalar |= splice.may_end_plain_scalar;
    }
    copier.copy_to(text.len())?;
    match copier.open {
        // Its last line break is part of its value, and went with the lines that followed it.
        Some(OpenScalar { scalar, is_ended: false, gap_column: Some(_) })
            if scalar.indent.is_some() && !text.slice(scalar.header.clone()).contains('-')
                || keeps_blank_lines(text, scalar) =>
        {
            copier.out.write_all(text.line_break().as_bytes())
        }
        _ => Ok(()),
    }
}

fn keeps_blank_lines(text: Text, scalar: &BlockScalar) -> bool {
    text.slice(scalar.header.clone()).contains('+')
}

fn has_tab_on_a_later_line(whitespace: &str) -> bool {
    whitespace.trim_start_matches([' ', '\t']).contains('\t')
}

/// A block scalar that nothing but blank lines has followed in the output.
struct OpenScalar<'a> {
    scalar: &'a BlockScalar,
    /// The break after its last line has been written.
    is_ended: bool,
    /// The column of the entries that were removed after it, if any were.
    gap_column: Option<usize>,
}

struct Copier<'a, W> {
    text: Text<'a>,
    scalars: &'a [BlockScalar],
    at: usize,
    open: Option<OpenScalar<'a>>,
    /// The last byte of the output is no whitespace.
    ends_in_token: bool,
    /// Only whitespace has followed a plain scalar that an edit left last in its brackets.
    ends_in_plain_scalar: bool,
    out: W,
}

impl<W: Write> Copier<'_, W> {
    fn copy_to(&mut self, end: usize) -> io::Result<()> {
        self.mend_lines_after_gap(end)?;
        if self.at >= end {
            return Ok(());
        }
        let text = self.text;
        let (start, copied) = (self.at, text.slice(self.at..end));
        let follows_splice = start > 0 && self.open.is_none();
        let ended = self.scalars.partition_point(|scalar| scalar.end <= end);
        if let Some(scalar) = self.scalars[..ended].last().filter(|scalar| scalar.header.start >= start) {
            self.open = Some(OpenScalar { scalar, is_ended: false, gap_column: None });
        }
        self.open = self.open.take().and_then(|open| {
            let after = text.slice(open.scalar.end.clamp(start, end)..end);
            after
                .trim_ascii_start()
                .is_empty()
                .then_some(OpenScalar { is_ended: open.is_ended || !after.is_empty(), ..open })
        });
        self.at = end;
        if follows_splice { self.write_after_splice(copied) } else { self.write(copied) }
    }

    fn write_after_splice(&mut self, copied: &str) -> io::Result<()> {
        let gap = &copied[..copied.len() - copied.trim_ascii_start().len()];
        // A comment may touch a quote or a bracket, but not everything that can take their place.
        if self.ends_in_token && copied.starts_with('#') {
            self.write(" ")?;
        }
        // Inside brackets, Kubernetes refuses a tab on the line after a plain scalar, unless a comment ends that.
        if self.ends_in_plain_scalar && has_tab_on_a_later_line(gap) {
            self.write(" #")?;
        }
        // Outside them, it takes a blank line with a tab only after a plain scalar.
        let ends_line = gap == copied && matches!(self.text.byte(self.at), None | Some(b'\n' | b'\r'));
        let blank_lines = if ends_line { gap } else { gap.trim_end_matches([' ', '\t']) };
        if has_tab_on_a_later_line(blank_lines) {
            self.write(&blank_lines.replace('\t', ""))?;
            return self.write(&copied[blank_lines.len()..]);
        }
        self.write(copied)
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let words = text.trim_ascii_end();
        self.ends_in_token = words.len() == text.len() && !text.ends_with(BOM);
        self.ends_in_plain_scalar &= words.is_empty();
        self.out.write_all(text.as_bytes())
    }

    /// Drops the blank lines, and moves left the comment, that would now be part of the open scalar.
    fn mend_lines_after_gap(&mut self, end: usize) -> io::Result<()> {
        let text = self.text;
        let Some(open) = &mut self.open else { return Ok(()) };
        let Some(column) = open.gap_column else { return Ok(()) };
        let depth = open.scalar.indent.unwrap_or(0);
        while let Some(start) = text.next_line(self.at).filter(|&start| start <= end) {
            let first = text.skip_blanks(start);
            let (line_break, blanks) = (text.slice(self.at..start), text.slice(start..first));
            let is_swallowed = blanks.contains('\t') || blanks.len() >= depth;
            if first > end || text.end_of_bare_line(first).is_none() {
                break;
            } else if text.byte(first) == Some(b'#') {
                if is_swallowed {
                    write!(self.out, "{line_break}{:width$}", "", width = column.min(blanks.len()))?;
                    self.at = first;
                }
                break;
            } else if first == text.len() || !keeps_blank_lines(text, open.scalar) {
                write!(self.out, "{line_break}{}", if is_swallowed { "" } else { blanks })?;
                open.is_ended = true;
            }
            self.at = first;
        }
        Ok(())
    }
}
