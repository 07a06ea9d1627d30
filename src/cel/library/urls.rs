//! Kubernetes' URL library. URLs are read as Go reads them, which is not as a browser does: nothing is normalised.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

use super::{Opaque, opaque};
use crate::cel::error::{Result, ValueError};
use crate::cel::map::Map;
use crate::cel::meter;
use crate::cel::value::Value::{self, Text};

/// Besides letters and digits, what may stand unescaped in each part.
const IN_USER: &str = "-._:~!$&'()*+,;=%@";
const IN_HOST: &str = "-._:~!$&'()*+,;=%[]<>\"";
const IN_PATH: &str = "-._:~!$&'()*+,;=%[]@/";
/// What is escaped in a path that was not escaped rightly.
const ESCAPED: &AsciiSet = &{
    let (mut escaped, mut kept) = (NON_ALPHANUMERIC.remove(b'/'), b"-._~$&+,:;=@".as_slice());
    while let [first, rest @ ..] = kept {
        (escaped, kept) = (escaped.remove(*first), rest);
    }
    escaped
};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "url(string) -> URL" (Text(text)) =>
        Ok(Opaque::Url(parse(text).ok_or_else(|| ValueError::about("not a URL", text))?).into()),
    function "isURL(string) -> bool" (Text(text)) => Ok(is_url(text).into()),
    method "getScheme(URL) -> string" (value) => Ok(url(value)?.scheme.as_str().into()),
    method "getHost(URL) -> string" (value) => Ok(url(value)?.host.as_str().into()),
    method "getHostname(URL) -> string" (value) => Ok(split_port(&url(value)?.host).0.into()),
    method "getPort(URL) -> string" (value) => Ok(split_port(&url(value)?.host).1.into()),
    method "getEscapedPath(URL) -> string" (value) => Ok(escaped_path(&url(value)?.path).into()),
    method "getQuery(URL) -> {string: [string]}" (value) => query(&url(value)?.query),
};

#[derive(Debug, Default, PartialEq)]
pub struct Url {
    scheme: String,
    /// What follows the scheme in the likes of `mailto:a@example.com`.
    opaque: String,
    user: String,
    host: String,
    path: String,
    query: String,
    fragment: String,
}

impl Url {
    pub fn byte_count(&self) -> usize {
        let parts = [&self.scheme, &self.opaque, &self.user, &self.host, &self.path, &self.query, &self.fragment];
        parts.into_iter().map(String::len).sum()
    }
}

fn url(value: &Value) -> Result<&Url> {
    if let Some(Opaque::Url(url)) = opaque(value) { Ok(url) } else { Err(ValueError::NoOverload) }
}

/// Whether `text` is an absolute URL or an absolute path.
pub fn is_url(text: &str) -> bool {
    read(text, true).is_some()
}

/// The server first checks the text as a request's target, in which `#` is not special, and then reads it again.
fn parse(text: &str) -> Option<Url> {
    let (rest, fragment) = text.split_once('#').unwrap_or((text, ""));
    if !is_url(text) {
        return None;
    }
    Some(Url { fragment: unescape(fragment)?, ..read(rest, false)? })
}

fn read(text: &str, is_request: bool) -> Option<Url> {
    if text.contains(|c: char| c.is_ascii_control()) {
        return None;
    }
    let (scheme, rest) = match text.split_once(':') {
        Some((scheme, rest)) if scheme.starts_with(|c: char| c.is_ascii_alphabetic()) && has_only(scheme, "+-.") => {
            (scheme, rest)
        }
        _ => ("", text),
    };
    let (mut path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let mut url = Url { scheme: scheme.to_ascii_lowercase(), query: query.to_owned(), ..Url::default() };
    if !path.starts_with('/') && text != "*" {
        return if scheme.is_empty() { None } else { Some(Url { opaque: path.to_owned(), ..url }) };
    }
    if let Some(after_slashes) = path.strip_prefix("//")
        && (!scheme.is_empty() || !is_request && !after_slashes.starts_with('/'))
    {
        let authority;
        (authority, path) = after_slashes.split_at(after_slashes.find('/').unwrap_or(after_slashes.len()));
        let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        if !has_only(user, IN_USER) || !is_host(host) {
            return None;
        }
        (url.user, url.host) = (unescape(user)?, unescape(host)?);
    }
    unescape(path)?;
    Some(Url { path: path.to_owned(), ..url })
}

fn is_host(host: &str) -> bool {
    let is_port = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let has_sound_port = match host.strip_prefix('[') {
        Some(rest) => rest.rsplit_once(']').is_some_and(|(address, port)| {
            let is_address = address.split("%25").next().is_some_and(|it| it.parse::<core::net::Ipv6Addr>().is_ok());
            is_address && (port.is_empty() || port.strip_prefix(':').is_some_and(is_port))
        }),
        None => host.rsplit_once(':').is_none_or(|(_, port)| is_port(port)),
    };
    // Only what is not ASCII may be escaped, and the percent sign itself.
    let is_allowed_escape = |escape: &str| escape.starts_with("25") || escape.bytes().next() >= Some(b'8');
    has_sound_port
        && host.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || IN_HOST.contains(c))
        && host.split('%').skip(1).all(is_allowed_escape)
}

fn has_only(text: &str, marks: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

fn unescape(text: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !text.split('%').skip(1).all(is_escape) {
        return None;
    }
    Some(percent_decode_str(text).decode_utf8_lossy().into_owned())
}

fn split_port(host: &str) -> (&str, &str) {
    let (name, port) = match host.rsplit_once(':') {
        Some((name, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => (name, port),
        _ => (host, ""),
    };
    (name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name), port)
}

fn escaped_path(path: &str) -> String {
    if has_only(path, IN_PATH) {
        return path.to_owned();
    }
    percent_encode(&percent_decode_str(path).collect::<Vec<u8>>(), ESCAPED).to_string()
}

/// Each key's values. A pair with a semicolon or a bad escape is left out.
fn query(query: &str) -> Result {
    let mut values: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for pair in query.replace('+', " ").split('&').filter(|pair| !pair.is_empty() && !pair.contains(';')) {
        meter::spend(4 * meter::ENTRY)?;
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        if let (Some(key), Some(value)) = (unescape(key), unescape(value)) {
            values.entry(key).or_default().push(value.into());
        }
    }
    let mut entries = Vec::new();
    for (key, values) in values {
        entries.push((key.into(), Value::list(values)?));
    }
    Value::map(Map::new(entries))
}
