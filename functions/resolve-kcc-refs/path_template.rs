//! Whether a value has the form of a path such as `projects/{project}/topics/{topic}`.

use crate::config_connector::ExternalParser;

/// Whether a direct controller that reads `external` with `parser` accepts `value`.
pub fn accepts(parser: &ExternalParser, value: &str) -> bool {
    let path = without_host(value, parser.drops_version);
    parser.templates.iter().any(|template| fits(template, value) || fits(template, path))
}

/// Whether `path` has the template's segments. Any text but none fills a placeholder, and only an
/// email address fills two around an `@`.
pub fn fits(template: &str, path: &str) -> bool {
    if template.contains('@') {
        return path.contains('@');
    }
    let mut segments = path.split('/');
    let is_next = |wanted: &str| match segments.next() {
        Some(segment) if wanted.starts_with('{') => !segment.is_empty(),
        segment => segment == Some(wanted),
    };
    template.split('/').all(is_next) && segments.next().is_none()
}

/// The path of a URL or of a full resource name.
pub fn without_host(value: &str, drops_version: bool) -> &str {
    let mut path = value.trim_start_matches("https:").trim_start_matches("http:").trim_matches('/');
    if let Some((host, rest)) = path.split_once('/')
        && host.ends_with(".googleapis.com")
    {
        path = rest.trim_start_matches('/');
    }
    if drops_version {
        path = path.trim_start_matches("compute/");
        if let Some((version, rest)) = path.split_once('/')
            && is_version(version)
        {
            path = rest;
        }
    }
    path
}

fn is_version(segment: &str) -> bool {
    matches!(segment.as_bytes(), b"alpha" | b"beta" | [b'v', b'0'..=b'9', ..])
}
