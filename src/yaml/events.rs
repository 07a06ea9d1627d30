//! The only file that names the parser crate: it feeds the parser's events to the tree builder.

use std::ops::Range;

use granit_parser::{
    BlockScalarSyntax, Chomping, ErrorKind, Event, Parser, ScalarStyle, ScanError, Span, StructureStyle, Tag,
};

use super::build::{BlockHeader, Builder, MAX_KEY_CHARS, ParseError, Tagged};
use super::text::Text;
use super::tree::Kind;

pub(super) fn parse(text: &str, builder: &mut Builder) -> Result<(), ParseError> {
    let options = granit_parser::options! {
        emit_anchor_events: true,
        // Kubernetes sees no line break after a block scalar that ends the file.
        block_scalar_eof_without_line_feed: true,
    };
    for event in Parser::new_from_str_with_options(text, options) {
        let (event, span) = event.map_err(|error| syntax_error(text, &error))?;
        let range = span.byte_range().unwrap_or_default();
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let tag = tag.and_then(|tag| tagged(&tag, &span));
                match style {
                    ScalarStyle::Literal { syntax: Some(syntax), .. }
                    | ScalarStyle::Folded { syntax: Some(syntax), .. } => {
                        builder.block_scalar(block_header(syntax, &span), range.end, &value, tag);
                    }
                    _ => builder.scalar(scalar_kind(style), range, &value, tag),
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
            Event::Anchor { anchor_id, .. } => builder.anchor(anchor_id, range),
            Event::Alias { anchor_id, .. } => builder.alias(anchor_id, range)?,
            Event::DocumentStart { .. } => builder.start_document(range.start),
            Event::DocumentEnd { explicit, .. } => builder.end_document(explicit.then_some(range)),
            _ => {}
        }
    }
    Ok(())
}

fn scalar_kind(style: ScalarStyle) -> Kind {
    match style {
        ScalarStyle::SingleQuoted { .. } => Kind::SingleQuoted,
        ScalarStyle::DoubleQuoted { .. } => Kind::DoubleQuoted,
        _ if style.is_omitted() => Kind::Omitted,
        _ => Kind::Plain,
    }
}

fn block_header(syntax: BlockScalarSyntax, span: &Span) -> BlockHeader {
    BlockHeader {
        range: syntax.header_byte_range(span).unwrap_or_default(),
        indent: syntax.content_indent as usize,
        keeps_blank_lines: syntax.chomping == Chomping::Keep,
    }
}

fn tagged(tag: &Tag, span: &Span) -> Option<Tagged> {
    let name = tag.suffix_in_namespace("tag:yaml.org,2002:");
    let range: Range<usize> = span.tag_span()?.byte_range()?;
    Some(Tagged {
        range,
        is_typed: matches!(name.as_deref(), Some("null" | "bool" | "int" | "float")),
        is_merge: name.as_deref() == Some("merge"),
    })
}

fn syntax_error(text: &str, error: &ScanError) -> ParseError {
    let at = error.marker().byte_offset().unwrap_or_default();
    let at = text.floor_char_boundary(at);
    if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
        return ParseError::too_deep(Text(text), at);
    }
    let hint = likely_cause(Text(text), at, error.marker().col()).map(|cause| format!("; {cause}"));
    ParseError::new(Text(text), at, error.info() + &hint.unwrap_or_default())
}

/// The parser says what it stumbled over, which is often not the mistake.
fn likely_cause(text: Text, at: usize, column: usize) -> Option<String> {
    let (start, end) = (text.line_start(at), text.line_end(at));
    let above = text.end_of_line_above(start).map_or(start, |end| text.line_start(end));
    // It gives up on a long key in silence, and fails at the key's start or at its colon.
    let key_length = text.slice(at..end).find(':').map(|length| if length == 0 { column } else { length });
    if key_length > Some(MAX_KEY_CHARS) {
        Some(format!("a key may have at most {MAX_KEY_CHARS} characters"))
    } else if text.slice(start..end).contains("{{") {
        Some("if this is a template, render it first".to_owned())
    } else {
        let has_odd_space = text.slice(above..end).contains('\u{a0}');
        has_odd_space.then(|| "replace the non-breaking space on this line or the one above".to_owned())
    }
}
