//! The standard tests on strings, and version 2 of the strings extension. Indexes count characters.

use super::{at_most, position};
use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::value::Origin;
use crate::cel::value::Value::{self, Int, List, Text};

pub const OVERLOADS: &[super::Overload] = overloads! {
    method "contains(string, string) -> bool" (Text(text), Text(part)) => Ok(text.contains(&**part).into()),
    method "startsWith(string, string) -> bool" (Text(text), Text(part)) => Ok(text.starts_with(&**part).into()),
    method "endsWith(string, string) -> bool" (Text(text), Text(part)) => Ok(text.ends_with(&**part).into()),
    method "lowerAscii(string) -> string" (Text(text)) => Ok(text.to_ascii_lowercase().into()),
    method "upperAscii(string) -> string" (Text(text)) => Ok(text.to_ascii_uppercase().into()),
    method "trim(string) -> string" (Text(text)) => Ok(text.trim().into()),
    method "charAt(string, int) -> string" (Text(text), Int(index)) => char_at(text, *index),
    method "substring(string, int) -> string" (Text(text), Int(start)) => Ok(text[offset(text, *start)?..].into()),
    method "substring(string, int, int) -> string" (Text(text), Int(start), Int(end)) => substring(text, *start, *end),
    method "indexOf(string, string) -> int" (Text(text), Text(part)) => index_of(text, part, 0),
    method "indexOf(string, string, int) -> int" (Text(text), Text(part), Int(from)) => index_of(text, part, *from),
    method "lastIndexOf(string, string) -> int" (Text(text), Text(part)) => Ok(index(text, text.rfind(&**part))),
    method "lastIndexOf(string, string, int) -> int" (Text(text), Text(part), Int(from)) =>
        last_index_of(text, part, *from),
    method "replace(string, string, string) -> string" (Text(text), Text(old), Text(new)) =>
        replace(text, old, new, usize::MAX),
    method "replace(string, string, string, int) -> string" (Text(text), Text(old), Text(new), Int(limit)) =>
        replace(text, old, new, at_most(*limit)),
    method "split(string, string) -> [string]" (Text(text), Text(separator)) => split(text, separator, usize::MAX),
    method "split(string, string, int) -> [string]" (Text(text), Text(separator), Int(limit)) =>
        split(text, separator, at_most(*limit)),
    method "join([string]) -> string" (List(parts)) => join(parts, ""),
    method "join([string], string) -> string" (List(parts), Text(separator)) => join(parts, separator),
    function "strings.quote(string) -> string" (Text(text)) => Ok(quote(text).into()),
    function "jsonpatch.escapeKey(string) -> string" (Text(key)) =>
        Ok(key.replace('~', "~0").replace('/', "~1").into()),
};

/// The byte offset of the character at `index`, which may be the end.
fn offset(text: &str, index: i64) -> Result<usize> {
    let mut offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
    let found = usize::try_from(index).ok().and_then(|index| offsets.nth(index));
    found.ok_or_else(|| ValueError::about("index out of range", index))
}

fn index(text: &str, offset: Option<usize>) -> Value {
    position(offset.map(|offset| text[..offset].chars().count()))
}

fn char_at(text: &str, index: i64) -> Result {
    Ok(text[offset(text, index)?..].chars().take(1).collect::<String>().into())
}

fn substring(text: &str, start: i64, end: i64) -> Result {
    let part = text.get(offset(text, start)?..offset(text, end)?);
    part.map(Value::from).ok_or_else(|| ValueError::plain("substring() ends before it starts"))
}

/// Where a search from the character at `from` starts, unless that is at or past the end.
fn search_start(text: &str, from: i64) -> Result<Option<usize>> {
    let from = usize::try_from(from).map_err(|_| ValueError::about("index out of range", from))?;
    Ok(text.char_indices().nth(from).map(|(offset, _)| offset))
}

fn index_of(text: &str, part: &str, from: i64) -> Result {
    if part.is_empty() {
        return Ok(Int(from));
    }
    let start = search_start(text, from)?.unwrap_or(text.len());
    Ok(index(text, text[start..].find(part).map(|found| start + found)))
}

fn last_index_of(text: &str, part: &str, from: i64) -> Result {
    if part.is_empty() {
        return Ok(Int(from));
    }
    let Some(start) = search_start(text, from)? else { return Ok(position(None)) };
    Ok(index(text, text[..text.floor_char_boundary(start + part.len())].rfind(part)))
}

fn replace(text: &str, old: &str, new: &str, limit: usize) -> Result {
    meter::spend(text.matches(old).take(limit).count().saturating_mul(new.len()))?;
    Ok(text.replacen(old, new, limit).into())
}

fn split(text: &str, separator: &str, limit: usize) -> Result {
    if !separator.is_empty() {
        return Value::list_from(Origin::Split, text.splitn(limit, separator).map(Value::from));
    }
    // Into characters. The last that the limit allows keeps the rest.
    Value::list_from(
        Origin::Split,
        text.char_indices().take(limit).enumerate().map(|(index, (offset, character))| {
            if index + 1 == limit { text[offset..].into() } else { character.to_string().into() }
        }),
    )
}

fn join(parts: &[Value], separator: &str) -> Result {
    let mut texts = Vec::new();
    for part in parts {
        let Text(text) = part.known()? else {
            return Err(ValueError::plain(format!("join() cannot take a {}", part.type_name())));
        };
        meter::spend(meter::NODE + text.len() + separator.len())?;
        texts.push(&**text);
    }
    Ok(texts.join(separator).into())
}

pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '\x07' => quoted.push_str(r"\a"),
            '\x08' => quoted.push_str(r"\b"),
            '\x0b' => quoted.push_str(r"\v"),
            '\x0c' => quoted.push_str(r"\f"),
            '\n' => quoted.push_str(r"\n"),
            '\r' => quoted.push_str(r"\r"),
            '\t' => quoted.push_str(r"\t"),
            '\\' | '"' => quoted.extend(['\\', character]),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
