//! Kubernetes' format library. The verdicts are the server's; the words are ours.

use chrono::NaiveDate;

use super::{Opaque, opaque, urls};
use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, Text};
use crate::kubernetes::NameRule;

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "format.named(string) -> Format?" (Text(name)) => Value::optional(named(name).ok()),
    function "format.dns1123Label() -> Format" () => named("dns1123Label"),
    function "format.dns1123LabelPrefix() -> Format" () => named("dns1123LabelPrefix"),
    function "format.dns1123Subdomain() -> Format" () => named("dns1123Subdomain"),
    function "format.dns1123SubdomainPrefix() -> Format" () => named("dns1123SubdomainPrefix"),
    function "format.dns1035Label() -> Format" () => named("dns1035Label"),
    function "format.dns1035LabelPrefix() -> Format" () => named("dns1035LabelPrefix"),
    function "format.qualifiedName() -> Format" () => named("qualifiedName"),
    function "format.labelValue() -> Format" () => named("labelValue"),
    function "format.uri() -> Format" () => named("uri"),
    function "format.uuid() -> Format" () => named("uuid"),
    function "format.byte() -> Format" () => named("byte"),
    function "format.date() -> Format" () => named("date"),
    function "format.datetime() -> Format" () => named("datetime"),
    method "validate(Format, string) -> [string]?" (format, Text(text)) => validate(format, text),
};

/// Each name of a format, and what it takes.
const FORMATS: [(&str, Rule); 13] = [
    ("dns1123Label", Rule::Name(NameRule::Label)),
    ("dns1123LabelPrefix", Rule::Prefix(NameRule::Label)),
    ("dns1123Subdomain", Rule::Name(NameRule::Subdomain)),
    ("dns1123SubdomainPrefix", Rule::Prefix(NameRule::Subdomain)),
    ("dns1035Label", Rule::Name(NameRule::LetterLabel)),
    ("dns1035LabelPrefix", Rule::Prefix(NameRule::LetterLabel)),
    ("qualifiedName", Rule::Name(NameRule::LabelKey)),
    ("labelValue", Rule::Name(NameRule::LabelValue)),
    ("uri", Rule::Other(urls::is_url, "an absolute URL or an absolute path")),
    ("uuid", Rule::Other(is_uuid, "a UUID")),
    ("byte", Rule::Other(is_base64, "base64")),
    ("date", Rule::Other(is_date, "a date, such as 2030-01-31")),
    ("datetime", Rule::Other(is_date_and_time, "a time, such as 2030-01-31T12:00:00Z")),
];

enum Rule {
    Name(NameRule),
    /// The start of a name, which may end in a dash.
    Prefix(NameRule),
    /// A test, and what the text must be.
    Other(fn(&str) -> bool, &'static str),
}

/// An index into [`FORMATS`].
#[derive(Debug, PartialEq)]
pub struct Format(usize);

fn named(name: &str) -> Result {
    let index = FORMATS.iter().position(|(each, _)| *each == name).ok_or(ValueError::NoOverload)?;
    Ok(Opaque::Format(Format(index)).into())
}

fn validate(format: &Value, text: &str) -> Result {
    let Some(Opaque::Format(Format(index))) = opaque(format) else { return Err(ValueError::NoOverload) };
    let wanted = match FORMATS[*index].1 {
        Rule::Name(rule) if !rule.accepts(text) => rule.to_string(),
        Rule::Prefix(rule) if !rule.accepts_prefix(text) => rule.to_string(),
        Rule::Other(accepts, wanted) if !accepts(text) => wanted.to_owned(),
        _ => return Value::optional(None),
    };
    Value::optional(Some(Value::list([format!("must be {wanted}").into()])?))
}

/// Each dash may be left out.
pub fn is_uuid(text: &str) -> bool {
    let mut rest = text;
    for (index, length) in [8, 4, 4, 4, 12].into_iter().enumerate() {
        if index > 0 {
            rest = rest.strip_prefix('-').unwrap_or(rest);
        }
        match rest.split_at_checked(length) {
            Some((group, after)) if group.bytes().all(|byte| byte.is_ascii_hexdigit()) => rest = after,
            _ => return false,
        }
    }
    rest.is_empty()
}

pub fn is_base64(text: &str) -> bool {
    let digits = text.trim_end_matches('=');
    let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'+' || byte == b'/';
    !text.is_empty() && text.len().is_multiple_of(4) && text.len() - digits.len() <= 2 && digits.bytes().all(is_digit)
}

/// Whether `text` is `shape` with a digit for each `0`.
fn has_shape(text: &str, shape: &str) -> bool {
    let fits = |(byte, wanted): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
    text.len() == shape.len() && text.bytes().zip(shape.bytes()).all(fits)
}

pub fn is_date(text: &str) -> bool {
    has_shape(text, "0000-00-00") && text.parse::<NaiveDate>().is_ok()
}

/// The server takes any one character before a fraction of a second, and ignores what follows a second `T`.
pub fn is_date_and_time(text: &str) -> bool {
    let mut parts = text.split(['T', 't']);
    let (Some(date), Some(time)) = (parts.next(), parts.next()) else { return false };
    let Some((clock, rest)) = time.split_at_checked(8) else { return false };
    let zone_length = if rest.ends_with(['Z', 'z']) { 1 } else { 6 };
    let Some((fraction, zone)) = rest.split_at_checked(rest.len().saturating_sub(zone_length)) else { return false };
    let mut digits = fraction.chars().skip(1).peekable();
    if !fraction.is_empty() && (digits.peek().is_none() || !digits.all(|c| c.is_ascii_digit())) {
        return false;
    }
    let is_zone = matches!(zone, "Z" | "z") || has_shape(zone, "+00:00") || has_shape(zone, "-00:00");
    let is_clock = has_shape(clock, "00:00:00") && &clock[..2] <= "23" && &clock[3..5] <= "59" && &clock[6..] <= "59";
    is_date(date) && is_clock && is_zone
}
