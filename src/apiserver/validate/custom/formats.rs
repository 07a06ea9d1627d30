//! The formats of strings that the server checks. It ignores any other.

use core::net::Ipv6Addr;

use chrono::TimeDelta;

use crate::apiserver::validate::rules::{Block, parse_address};
use crate::cel::{is_base64, is_date, is_date_and_time, is_url, is_uuid, parse_duration};
use crate::kubernetes::{KubernetesVersion, NameRule};

pub struct Format {
    pub accepts: fn(&str) -> bool,
    /// What to write.
    pub description: &'static str,
    /// If not, it accepts some odd texts that the server refuses.
    pub is_exact: bool,
}

/// The server ignores the dashes in a format's name.
pub fn named(name: &str, version: KubernetesVersion) -> Option<Format> {
    let exact = |accepts, description| Format { accepts, description, is_exact: true };
    let rough = |accepts, description| Format { accepts, description, is_exact: false };
    Some(match name.replace('-', "").as_str() {
        "byte" => exact(is_base64, "base64 on one line, with its padding"),
        "date" => exact(is_date, "a date, such as 2030-01-31"),
        "datetime" => exact(is_date_and_time, "a time, such as 2030-01-31T12:00:00Z"),
        "duration" => exact(|text| read_duration(text).is_some(), "a duration, such as 90s or 1h30m"),
        "uri" => exact(is_url, "an absolute URL or an absolute path"),
        "email" => rough(is_email, "an e-mail address"),
        "hostname" => rough(is_hostname, "a host name, such as db.example.com"),
        "ipv4" => exact(|text| text.contains('.') && is_address(text), "an IPv4 address, such as 192.0.2.7"),
        "ipv6" => exact(|text| text.parse::<Ipv6Addr>().is_ok(), "an IPv6 address, such as 2001:db8::7"),
        "cidr" => exact(|text| Block::parse(text).is_some(), "a block of addresses, such as 192.0.2.0/24"),
        "mac" => exact(is_mac, "a MAC address, such as 02:00:5e:10:00:01"),
        "uuid" => exact(is_uuid, "a UUID"),
        "uuid3" => exact(|text| is_uuid_of(text, b'3', b"0123456789abcdef"), "a UUID of version 3"),
        "uuid4" => exact(|text| is_uuid_of(text, b'4', b"89ab"), "a UUID of version 4"),
        "uuid5" => exact(|text| is_uuid_of(text, b'5', b"89ab"), "a UUID of version 5"),
        "bsonobjectid" => exact(|text| is_hexadecimal(text, 24), "24 hexadecimal digits"),
        "hexcolor" => exact(is_hex_color, "a color, such as #00ff80"),
        "rgbcolor" => rough(is_rgb_color, "a color, such as rgb(0, 255, 128)"),
        "isbn" => rough(|text| matches!(count_digits(text), 9 | 10 | 13), "an ISBN"),
        "isbn10" => rough(|text| matches!(count_digits(text), 9 | 10), "an ISBN of 10 digits"),
        "isbn13" => rough(|text| count_digits(text) == 13, "an ISBN of 13 digits"),
        "creditcard" => rough(|text| (13..=16).contains(&count_digits(text)), "the number of a credit card"),
        "ssn" => rough(|text| count_digits(text) == 9, "a social security number"),
        "k8sshortname" if version.is_at_least(35) => {
            exact(|text| NameRule::Label.accepts(text), "a DNS label, such as web-1")
        }
        "k8slongname" if version.is_at_least(35) => {
            exact(|text| NameRule::Subdomain.accepts(text), "a DNS name, such as web-1.example.com")
        }
        _ => return None,
    })
}

/// Each unit's names and nanoseconds. The last name may go on, as in `seconds`.
const UNITS: [(&[&str], i64); 8] = [
    (&["ns", "nano"], 1),
    (&["us", "µs", "micro"], 1_000),
    (&["ms", "milli"], 1_000_000),
    (&["s", "sec"], 1_000_000_000),
    (&["m", "min"], 60_000_000_000),
    (&["h", "hr", "hour"], 3_600_000_000_000),
    (&["d", "day"], 86_400_000_000_000),
    (&["w", "wk", "week"], 604_800_000_000_000),
];

/// Go's notation, or else the sum of every whole number with a unit that the text holds, as in `2 days, 3h`.
pub fn read_duration(text: &str) -> Option<TimeDelta> {
    if let Some(duration) = parse_duration(text) {
        return Some(duration);
    }
    let mut total = None;
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (digits, after) = split_while(&rest[start..], |c| c.is_ascii_digit());
        let (_, after) = split_while(after, |c| c.is_ascii_whitespace());
        let (unit, after) = split_while(after, |c| c.is_ascii_alphabetic() || c == 'µ');
        rest = after;
        if unit.is_empty() {
            continue;
        }
        let (count, unit) = (digits.parse::<i64>().ok()?, unit.to_ascii_lowercase());
        for (names, nanoseconds) in UNITS {
            if names.contains(&unit.as_str()) || unit.starts_with(names[names.len() - 1]) {
                total = Some(count.wrapping_mul(nanoseconds).wrapping_add(total.unwrap_or(0)));
            }
        }
    }
    total.map(TimeDelta::nanoseconds)
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn is_address(text: &str) -> bool {
    parse_address(text).is_some()
}

/// A name in front, quotes and comments are all allowed, so only an address without them is read closely.
fn is_email(text: &str) -> bool {
    let Some((user, domain)) = text.trim().split_once('@') else { return false };
    let is_part = |part: &str| !part.is_empty() && !part.contains(['@', ' ', ',']);
    text.contains(['<', '"', '(', '[', ':']) || user.split('.').chain(domain.trim_start().split('.')).all(is_part)
}

/// The server takes any letter or symbol, but a name with no dot may have a dash only in second place.
fn is_hostname(text: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || !c.is_ascii() || "$+<=>^`|~".contains(c);
    let is_label = |label: &str| {
        label.len() <= 63
            && label.starts_with(is_plain)
            && label.ends_with(is_plain)
            && label.chars().all(|c| is_plain(c) || c == '-')
    };
    let Some((labels, last)) = text.rsplit_once('.') else {
        let mut characters = text.chars().enumerate();
        return (1..=63).contains(&text.len()) && characters.all(|(index, c)| is_plain(c) || index == 1 && c == '-');
    };
    let is_last = (2..=63).contains(&last.len()) && last.chars().all(|c| c.is_ascii_alphabetic() || !c.is_ascii());
    text.len() <= 255 && is_last && labels.split('.').all(is_label)
}

/// 6, 8 or 20 bytes, in pairs of digits between colons or dashes, or in fours between dots.
fn is_mac(text: &str) -> bool {
    [(':', 2), ('-', 2), ('.', 4)].into_iter().any(|(separator, width)| {
        let groups = text.split(separator);
        matches!(groups.clone().count() * width, 12 | 16 | 40) && groups.into_iter().all(|it| is_hexadecimal(it, width))
    })
}

fn is_uuid_of(text: &str, version: u8, variants: &[u8]) -> bool {
    let digits = text.replace('-', "").to_ascii_lowercase().into_bytes();
    is_uuid(text) && digits[12] == version && variants.contains(&digits[16])
}

fn is_hex_color(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or(text);
    is_hexadecimal(digits, 3) || is_hexadecimal(digits, 6)
}

fn is_rgb_color(text: &str) -> bool {
    let Some(parts) = text.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')')) else { return false };
    parts.split(',').count() == 3 && parts.split(',').all(|part| part.trim().parse::<u8>().is_ok())
}

fn is_hexadecimal(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn count_digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}
