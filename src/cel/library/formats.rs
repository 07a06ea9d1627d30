//! Kubernetes' format library. The verdicts are the server's; the words are ours.

use chrono::NaiveDate;

use super::{Opaque, opaque, urls};
use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, Text};
use crate::kubernetes::{is_label_key, is_label_value};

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

#[derive(Clone, Copy, Debug)]
pub struct Format {
    name: &'static str,
    accepts: fn(&str) -> bool,
    /// What the text must be.
    rule: &'static str,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const LABEL: &str = "a DNS label: up to 63 of a-z, 0-9 and `-`, with no `-` at either end";
const LETTER_LABEL: &str =
    "a DNS label that starts with a letter: up to 63 of a-z, 0-9 and `-`, with no `-` at the end";
const SUBDOMAIN: &str =
    "a DNS name: up to 253 of a-z, 0-9, `-` and `.`, with a letter or digit at each end of each part";

const FORMATS: [Format; 13] = [
    Format { name: "dns1123Label", accepts: is_label, rule: LABEL },
    Format { name: "dns1123LabelPrefix", accepts: |text| is_label(&completed(text)), rule: LABEL },
    Format { name: "dns1123Subdomain", accepts: is_subdomain, rule: SUBDOMAIN },
    Format { name: "dns1123SubdomainPrefix", accepts: |text| is_subdomain(&completed(text)), rule: SUBDOMAIN },
    Format { name: "dns1035Label", accepts: is_letter_label, rule: LETTER_LABEL },
    Format { name: "dns1035LabelPrefix", accepts: |text| is_letter_label(&completed(text)), rule: LETTER_LABEL },
    Format { name: "qualifiedName", accepts: is_label_key, rule: "a label's key, such as team or example.com/team" },
    Format { name: "labelValue", accepts: is_label_value, rule: "a label's value, such as web or 1.2-beta" },
    Format { name: "uri", accepts: urls::is_url, rule: "an absolute URL or an absolute path" },
    Format { name: "uuid", accepts: is_uuid, rule: "a UUID" },
    Format { name: "byte", accepts: is_base64, rule: "base64" },
    Format { name: "date", accepts: is_date, rule: "a date, such as 2030-01-31" },
    Format { name: "datetime", accepts: is_date_and_time, rule: "a time, such as 2030-01-31T12:00:00Z" },
];

fn named(name: &str) -> Result {
    let format = FORMATS.into_iter().find(|format| format.name == name);
    Ok(Opaque::Format(format.ok_or(ValueError::NoOverload)?).into())
}

fn validate(format: &Value, text: &str) -> Result {
    let Some(Opaque::Format(format)) = opaque(format) else { return Err(ValueError::NoOverload) };
    if (format.accepts)(text) {
        return Value::optional(None);
    }
    Value::optional(Some(Value::list([format!("must be {}", format.rule).into()])?))
}

fn is_word(text: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    !text.is_empty() && !text.starts_with('-') && !text.ends_with('-') && text.bytes().all(is_allowed)
}

fn is_label(text: &str) -> bool {
    text.len() <= 63 && is_word(text)
}

fn is_letter_label(text: &str) -> bool {
    is_label(text) && text.starts_with(|c: char| c.is_ascii_lowercase())
}

fn is_subdomain(text: &str) -> bool {
    text.len() <= 253 && text.split('.').all(is_word)
}

/// A prefix may end in a dash. The server puts one letter for that and the byte before it.
fn completed(prefix: &str) -> String {
    match prefix.as_bytes() {
        [start @ .., _, b'-'] => format!("{}a", String::from_utf8_lossy(start)),
        _ => prefix.to_owned(),
    }
}

/// Each dash may be left out.
fn is_uuid(text: &str) -> bool {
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

fn is_base64(text: &str) -> bool {
    let digits = text.trim_end_matches('=');
    let is_digit = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'+' || byte == b'/';
    !text.is_empty() && text.len().is_multiple_of(4) && text.len() - digits.len() <= 2 && digits.bytes().all(is_digit)
}

/// Whether `text` is `shape` with a digit for each `0`.
fn has_shape(text: &str, shape: &str) -> bool {
    let fits = |(byte, wanted): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
    text.len() == shape.len() && text.bytes().zip(shape.bytes()).all(fits)
}

fn is_date(text: &str) -> bool {
    has_shape(text, "0000-00-00") && text.parse::<NaiveDate>().is_ok()
}

fn is_date_and_time(text: &str) -> bool {
    let Some((date, time)) = text.split_once(['T', 't']) else { return false };
    let Some((clock, mut zone)) = time.split_at_checked(8) else { return false };
    if let Some(fraction) = zone.strip_prefix('.').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        zone = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    let is_zone = matches!(zone, "Z" | "z") || has_shape(zone, "+00:00") || has_shape(zone, "-00:00");
    let is_clock = has_shape(clock, "00:00:00") && &clock[..2] <= "23" && &clock[3..5] <= "59" && &clock[6..] <= "59";
    is_date(date) && is_clock && is_zone
}
