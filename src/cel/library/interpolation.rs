//! `'%s'.format([…])`, as version 2 of the strings extension has it.

use super::conversions::{split_exponent, to_text};
use super::strings::quote;
use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::value::Value::{self, Bool, Bytes, Double, Int, List, Text, Uint};

const DEFAULT_PRECISION: usize = 6;
const MAX_PRECISION: usize = 100;

pub const OVERLOADS: &[super::Overload] = overloads! {
    method "format(string, [dyn]) -> string" (Text(template), List(values)) => format(template, values),
};

fn format(template: &str, values: &[Value]) -> Result {
    let mut values = values.iter();
    let filled = fill(template, |verb, precision| {
        let value = values.next().ok_or_else(|| ValueError::plain("format(): there are more clauses than values"))?;
        format_one(verb, precision, value.known()?)
    });
    filled.map(Value::from)
}

/// Checks that a template is well formed, and has a clause for each of `value_count` values.
pub fn check(template: &str, value_count: usize) -> Result<()> {
    let mut clause_count = 0;
    fill(template, |verb, _| {
        if !"sdfeboxX".contains(verb) {
            return Err(ValueError::about("format(): no such clause", format!("%{verb}")));
        }
        clause_count += 1;
        Ok(String::new())
    })?;
    if clause_count != value_count {
        return Err(ValueError::plain(format!("format(): {clause_count} clauses cannot take {value_count} values")));
    }
    Ok(())
}

/// The template, with what `for_clause` makes of each clause's letter and precision.
fn fill(template: &str, mut for_clause: impl FnMut(char, usize) -> Result<String>) -> Result<String> {
    let mut text = String::new();
    let mut rest = template;
    while let Some((before, clause)) = rest.split_once('%') {
        text.push_str(before);
        if let Some(after) = clause.strip_prefix('%') {
            text.push('%');
            rest = after;
            continue;
        }
        let (precision, clause) = read_precision(clause)?;
        let mut letters = clause.chars();
        let verb = letters.next().ok_or_else(|| ValueError::plain("format(): the text ends within a clause"))?;
        let formatted = for_clause(verb, precision)?;
        meter::spend(meter::NODE + formatted.len())?;
        text.push_str(&formatted);
        rest = letters.as_str();
    }
    Ok(text + rest)
}

fn read_precision(clause: &str) -> Result<(usize, &str)> {
    let Some(digits) = clause.strip_prefix('.') else { return Ok((DEFAULT_PRECISION, clause)) };
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    match digits[..digits.len() - rest.len()].parse() {
        Ok(precision) if precision <= MAX_PRECISION => Ok((precision, rest)),
        _ => Err(ValueError::plain(format!("format(): a precision is a number up to {MAX_PRECISION}"))),
    }
}

fn format_one(verb: char, precision: usize, value: &Value) -> Result<String> {
    let sign = if value.as_integer().is_some_and(i128::is_negative) { "-" } else { "" };
    let magnitude = value.as_integer().unwrap_or(0).unsigned_abs();
    Ok(match (verb, value) {
        ('s', _) => plain(value)?,
        ('d', Int(_) | Uint(_)) => format!("{sign}{magnitude}"),
        ('b', Int(_) | Uint(_)) => format!("{sign}{magnitude:b}"),
        ('o', Int(_) | Uint(_)) => format!("{sign}{magnitude:o}"),
        ('x', Int(_) | Uint(_)) => format!("{sign}{magnitude:x}"),
        ('b', Bool(boolean)) => u8::from(*boolean).to_string(),
        ('x', Text(text)) => hexadecimal(text.as_bytes()),
        ('x', Bytes(bytes)) => hexadecimal(bytes),
        ('X', Int(_) | Uint(_) | Text(_) | Bytes(_)) => format_one('x', precision, value)?.to_uppercase(),
        ('f' | 'e', Double(number)) if number.is_nan() => "NaN".to_owned(),
        ('f' | 'e', Double(number)) if number.is_infinite() => if *number > 0.0 { "∞" } else { "-∞" }.to_owned(),
        ('f', Double(number)) => with_thousands(&format!("{:.precision$}", number + 0.0)),
        ('e', Double(number)) => scientific(number + 0.0, precision),
        _ => {
            return Err(ValueError::about(
                "format(): a clause does not fit its value",
                format!("%{verb}, {}", value.type_name()),
            ));
        }
    })
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The server formats doubles for the locale en-US.
fn with_thousands(number: &str) -> String {
    let mut text = number.to_owned();
    let first_digit = usize::from(number.starts_with('-'));
    let mut end = number.find('.').unwrap_or(number.len());
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// As `1.052033×10⁰³`. The server takes the precision for a width.
fn scientific(number: f64, width: usize) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let plain = format!("{number:.DEFAULT_PRECISION$e}");
    let (digits, exponent) = split_exponent(&plain).unwrap_or_default();
    let sign = if exponent < 0 { "⁻" } else { "" };
    let raise = |digit: u8| SUPERSCRIPTS[usize::from(digit - b'0')];
    let power: String = format!("{:02}", exponent.abs()).bytes().map(raise).collect();
    format!("{:>width$}", format!("{digits}×10{sign}{power}"))
}

fn plain(value: &Value) -> Result<String> {
    Ok(match value {
        Value::Null => "null".to_owned(),
        Value::Type(name) => name.to_string(),
        List(items) => format!("[{}]", items.iter().map(literal).collect::<Result<Vec<_>>>()?.join(", ")),
        Value::Map(map) if map.struct_name().is_none() => {
            let mut entries = Vec::new();
            for entry in map.all_entries()? {
                entries.push((literal(&entry.key)?, literal(&entry.value)?));
            }
            entries.sort();
            let entries: Vec<String> = entries.into_iter().map(|(key, value)| format!("{key}:{value}")).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Value::Opaque(_) => return Err(ValueError::NoOverload),
        _ => to_text(value)?,
    })
}

/// A value within a list or a map.
fn literal(value: &Value) -> Result<String> {
    let text = match value.known()? {
        Text(text) => quote(text),
        Bytes(_) => format!("b{}", quote(&to_text(value)?)),
        Double(number) if number.is_finite() => format!("{number:.DEFAULT_PRECISION$}"),
        Double(_) => quote(&to_text(value)?),
        Value::Duration(_) | Value::Timestamp(_) => {
            let function = if matches!(value, Value::Duration(_)) { "duration" } else { "timestamp" };
            format!("{function}({})", quote(&to_text(value)?))
        }
        _ => plain(value)?,
    };
    meter::spend(meter::ENTRY + text.len())?;
    Ok(text)
}
