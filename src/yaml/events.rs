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
                let tag = tagged(tag.as_deref(), &span);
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
                builder.open(kind, range, tagged(tag.as_deref(), &span))?;
            }
            Event::MappingStart { style, tag, .. } => {
                let kind = match style {
                    StructureStyle::Block => Kind::BlockMap,
                    _ => Kind::FlowMap,
                };
                builder.open(kind, range, tagged(tag.as_deref(), &span))?;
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

fn tagged(tag: Option<&Tag>, span: &Span) -> Option<Tagged> {
    let name = tag?.suffix_in_namespace("tag:yaml.org,2002:");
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
    // The parser gives up on a long key in silence, and then stumbles at its start or its colon.
    let at_long_key = match text[at..Text(text).line_end(at)].find(':') {
        Some(0) => error.marker().col() > MAX_KEY_CHARS,
        length => length.is_some_and(|length| length > MAX_KEY_CHARS),
    };
    let hint = if at_long_key {
        format!("; a key may have at most {MAX_KEY_CHARS} characters")
    } else if text[Text(text).line_start(at)..Text(text).line_end(at)].contains("{{") {
        "; if this is a template, render it first".to_owned()
    } else {
        String::new()
    };
    ParseError::new(Text(text), at, format!("{}{hint}", error.info()))
}
