//! The crate's parser, behind limits that keep it quick and within its stack.

use cel::ParseErrors;
use cel::common::ast::IdedExpr;
use cel::parser::PrattParser;

use super::CompileError;
use crate::cel::error::one_short_line;

/// These two limits are the API server's.
const MAX_CHARACTERS: usize = 100_000;
pub const MAX_NESTING: usize = 250;

/// The stack that parsing and compiling take, with room to spare.
const STACK_PER_BRACKET: usize = if cfg!(debug_assertions) { 64 << 10 } else { 16 << 10 };
const STACK_PER_OPERATOR: usize = if cfg!(debug_assertions) { 16 << 10 } else { 3 << 10 };

pub fn too_deep() -> String {
    format!("it is nested deeper than the limit of {MAX_NESTING} levels; move a part of it into a variable")
}

/// The longest chains of `.name`, `(…)` and `[…]` within one pair of brackets.
#[derive(Default)]
struct Chains {
    current: usize,
    longest: usize,
}

/// The bytes of stack that compiling `source` may take, if it is within the limits.
///
/// The parser copies a call's target at each link of a chain, so a long chain must be refused before it runs.
pub fn stack_for(source: &str) -> Result<usize, CompileError> {
    if source.chars().count() > MAX_CHARACTERS {
        return Err(CompileError::at(source, 0, "it is longer than the limit of 100,000 characters"));
    }
    let mut enclosing: Vec<Chains> = Vec::new();
    let mut chains = Chains::default();
    let (mut deepest, mut operators, mut offset) = (0, 0, 0);
    while let Some(&byte) = source.as_bytes().get(offset) {
        match byte {
            b'(' | b'[' | b'{' => enclosing.push(std::mem::take(&mut chains)),
            b')' | b']' | b'}' => {
                let inner = std::mem::replace(&mut chains, enclosing.pop().unwrap_or_default());
                chains.current = 1 + chains.current.max(inner.longest);
            }
            b'.' => chains.current += 1,
            b'/' if source[offset..].starts_with("//") => offset += source[offset..].find('\n').unwrap_or(source.len()),
            b'\'' | b'"' | b'`' => offset = end_of_quoted(source.as_bytes(), offset),
            b',' | b':' | b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>' | b'=' | b'&' | b'|' => chains.current = 0,
            _ => {}
        }
        operators += usize::from(byte.is_ascii_punctuation() || byte == b'i');
        chains.longest = chains.longest.max(chains.current);
        deepest = deepest.max(enclosing.len());
        // A call is two links: its dot and its brackets.
        if deepest > MAX_NESTING || chains.longest > 2 * MAX_NESTING {
            return Err(CompileError::at(source, offset, too_deep()));
        }
        offset += 1;
    }
    Ok(deepest * STACK_PER_BRACKET + operators * STACK_PER_OPERATOR)
}

/// The offset of the last byte of the string or quoted name whose first quote is at `start`.
fn end_of_quoted(source: &[u8], start: usize) -> usize {
    let is_raw = matches!(source[..start], [.., b'r' | b'R'] | [.., b'r' | b'R', b'b' | b'B']);
    let triple = [source[start]; 3];
    let quote = if source[start..].starts_with(&triple) { &triple[..] } else { &triple[..1] };
    let mut offset = start + quote.len();
    while offset < source.len() && !source[offset..].starts_with(quote) {
        offset += if source[offset] == b'\\' && !is_raw { 2 } else { 1 };
    }
    offset + quote.len() - 1
}

pub fn parse(source: &str) -> Result<IdedExpr, CompileError> {
    run_parser(source).map_err(|errors| {
        // An error with no place only says that the parser gave up.
        let Some(error) = errors.errors.iter().find(|error| error.pos.0 > 0) else {
            return CompileError::at(source, 0, too_deep());
        };
        let (line, column) = (error.pos.0 as usize, error.pos.1.max(1) as usize);
        let line_start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let message = error.msg.trim_start_matches("Syntax error: ");
        CompileError::at(source, line_start + column - 1, format!("syntax error: {}", one_short_line(message)))
    })
}

/// Where a node of the parsed `source` is. The parser tells only along with an error, so this provokes one.
pub fn offset_of(source: &str, node: u64) -> usize {
    let errors = run_parser(&format!("{source}\n)")).err().map(|errors| errors.errors).unwrap_or_default();
    let span = errors.iter().find_map(|error| error.source_info.as_ref()?.offset_for(node));
    span.map_or(0, |(start, _)| start as usize)
}

fn run_parser(source: &str) -> Result<IdedExpr, ParseErrors> {
    PrattParser::new()
        .enable_optional_syntax(true)
        .enable_ident_escape_syntax(true)
        .max_recursion_depth(MAX_NESTING as u16)
        .error_recovery_limit(0)
        .parse(source)
}
