//! The only file that names the parser crate: it feeds the parser's events to the tree builder.

use std::ops::Range;

use granit_parser::{
    BlockScalarSyntax, Chomping, ErrorKind, Event, Parser, ScalarStyle, ScanError, Span, StructureStyle, Tag,
};

use super::build::{BlockHeader, Builder, MAX_KEY_CHARS, ParseError, Tagged};
use super::dialect;
use super::text::{BOM, Text};
use super::tree::Kind;

/// Parses a `part` of `standard`, which is the builder's text or a stand-in for it.
pub(super) fn parse(standard: &str, part: Range<usize>, builder: &mut Builder) -> Result<(), ParseError> {
    let options = granit_parser::options! { emit_anchor_events: true };
    let source = builder.text();
    let is_stand_in = !std::ptr::eq(standard, source.0);
    let offset = part.start;
    let place = move |range: Option<Range<usize>>| {
        let range = range.unwrap_or_default();
        offset + range.start..offset + range.end
    };
    let tagged = |tag: &Tag, span: &Span| Some(tagged(tag, place(span.tag_span()?.byte_range())));
    for event in Parser::new_from_str_with_options(&standard[part], options) {
        let (event, span) = event.map_err(|error| syntax_error(source, offset, &error))?;
        let range = place(span.byte_range());
        match event {
            Event::Scalar { mut value, style, anchor_id, tag, .. } => {
                let tag = tag.and_then(|tag| tagged(&tag, &span));
                match style {
                    ScalarStyle::Literal { syntax: Some(syntax), .. }
                    | ScalarStyle::Folded { syntax: Some(syntax), .. } => {
                        let header = block_header(syntax, place(syntax.header_byte_range(&span)));
                        builder.block_scalar(header, range.end, &value, tag);
                    }
                    _ => {
                        let kind = scalar_kind(style);
                        if is_stand_in && standard.get(range.clone()) != source.0.get(range.clone()) {
                            if source.byte(range.start) == Some(b'*') {
                                builder.alias(range)?;
                                continue;
                            }
                            value = real_value(source, kind, range.clone(), &value)?.into();
                        }
                        builder.scalar(kind, range, &value, tag);
                    }
                }
                // An anchor is announced after its node, and can move an omitted value.
                if anchor_id == 0 {
                    builder.finish_scalar();
                }
            }
            Event::SequenceStart { style, tag, .. } => {
                let kind = match style {
                    StructureStyle::Block => Kind::BlockList,
                    _ => Kind::FlowList,
                };
                builder.open(kind, range, tag.and_then(|tag| tagged(&tag, &span)))?;
            }
            Event::MappingStart { style, tag, .. } => {
                let kind = match style {
                    StructureStyle::Block => Kind::BlockMap,
                    _ => Kind::FlowMap,
                };
                builder.open(kind, range, tag.and_then(|tag| tagged(&tag, &span)))?;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => builder.close()?,
            Event::Anchor { .. } => builder.anchor(range),
            Event::Alias { .. } => builder.alias(range)?,
            Event::DocumentStart { .. } => builder.start_document(range.start),
            Event::DocumentEnd { explicit, .. } => builder.end_document(explicit.then_some(range)),
            _ => {}
        }
    }
    Ok(())
}

/// The value of the scalar at `range` of the source, given that of its stand-in.
#[cold]
fn real_value(source: Text, kind: Kind, range: Range<usize>, of_stand_in: &str) -> Result<String, ParseError> {
    let written = source.slice(range.clone());
    let value = match kind {
        // Only its last character can have been replaced.
        Kind::Plain => {
            let mut value = of_stand_in.to_owned();
            value.pop();
            value.extend(written.chars().next_back());
            Some(value)
        }
        Kind::DoubleQuoted => {
            let standard = dialect::respelled(written);
            Builder::build_standard(Text(&standard)).map(|tree| tree.text(Text(&standard), 0).to_owned())
        }
        Kind::Omitted => Some(of_stand_in.to_owned()),
        _ => None,
    };
    value.ok_or_else(|| ParseError::new(source, range.start, "this value is malformed; check its quotes"))
}

fn scalar_kind(style: ScalarStyle) -> Kind {
    match style {
        ScalarStyle::SingleQuoted { .. } => Kind::SingleQuoted,
        ScalarStyle::DoubleQuoted { .. } => Kind::DoubleQuoted,
        _ if style.is_omitted() => Kind::Omitted,
        _ => Kind::Plain,
    }
}

fn block_header(syntax: BlockScalarSyntax, range: Range<usize>) -> BlockHeader {
    BlockHeader { range, indent: syntax.content_indent as usize, keeps_blank_lines: syntax.chomping == Chomping::Keep }
}

fn tagged(tag: &Tag, range: Range<usize>) -> Tagged {
    let name = tag.suffix_in_namespace("tag:yaml.org,2002:");
    Tagged {
        range,
        is_typed: matches!(name.as_deref(), Some("null" | "bool" | "int" | "float")),
        is_merge: name.as_deref() == Some("merge"),
    }
}

fn syntax_error(text: Text, offset: usize, error: &ScanError) -> ParseError {
    let at = text.0.floor_char_boundary(offset + error.marker().byte_offset().unwrap_or_default());
    if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
        return ParseError::too_deep(text, at);
    }
    if let Some(marker) = conflict_marker(text) {
        return ParseError::new(text, marker, "this line marks a merge conflict; resolve it");
    }
    let hint = likely_cause(text, at, error).map(|cause| format!("; {cause}"));
    ParseError::new(text, at, error.info() + &hint.unwrap_or_default())
}

/// The parser may stumble lines before one of git's markers, or after it.
fn conflict_marker(text: Text) -> Option<usize> {
    let mut start = text.origin();
    loop {
        let end = text.line_end(start);
        if matches!(text.slice(start..end).split(' ').next(), Some("<<<<<<<" | "|||||||" | "=======" | ">>>>>>>")) {
            return Some(start);
        }
        start = text.next_line(end)?;
    }
}

/// The parser says what it stumbled over, which is often not the mistake.
fn likely_cause(text: Text, at: usize, error: &ScanError) -> Option<String> {
    let column = error.marker().col();
    let (start, end) = (text.line_start(at), text.line_end(at));
    let above = text.end_of_line_above(start).map_or(start, |end| text.line_start(end));
    // It gives up on a long key in silence, and fails at the key's start or at its colon.
    let key_length = text.slice(at..end).find(':').map(|length| if length == 0 { column } else { length });
    if key_length > Some(MAX_KEY_CHARS) {
        Some(format!("a key may have at most {MAX_KEY_CHARS} characters"))
    } else if text.0[at..].starts_with(BOM) {
        Some("if another file starts here, put a line `---` directly above it".to_owned())
    } else if matches!(error.kind(), ErrorKind::ExpectedDocumentStart) && text.byte(at) == Some(b'{') {
        Some("put a line `---` before this object, or make the whole text valid JSON".to_owned())
    } else if text.slice(start..end).contains("{{") {
        Some("if this is a template, render it first".to_owned())
    } else {
        let has_odd_space = text.slice(above..end).contains('\u{a0}');
        has_odd_space.then(|| "replace the non-breaking space on this line or the one above".to_owned())
    }
}
