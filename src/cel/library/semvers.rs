//! Kubernetes' semver library.

use std::cmp::Ordering;

use semver::{BuildMetadata, Version};

use super::{Opaque, opaque};
use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, Bool, Int, Text};

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "semver(string) -> Semver" (Text(text)) => parse(text, false),
    function "semver(string, bool) -> Semver" (Text(text), Bool(normalizes)) => parse(text, *normalizes),
    function "isSemver(string) -> bool" (Text(text)) => Ok(parse(text, false).is_ok().into()),
    function "isSemver(string, bool) -> bool" (Text(text), Bool(normalizes)) =>
        Ok(parse(text, *normalizes).is_ok().into()),
    method "major(Semver) -> int" (value) => Ok(Int(version(value)?.major as i64)),
    method "minor(Semver) -> int" (value) => Ok(Int(version(value)?.minor as i64)),
    method "patch(Semver) -> int" (value) => Ok(Int(version(value)?.patch as i64)),
    method "compareTo(Semver, Semver) -> int" (a, b) => Ok(Int(order(a, b)? as i64)),
    method "isGreaterThan(Semver, Semver) -> bool" (a, b) => Ok(order(a, b)?.is_gt().into()),
    method "isLessThan(Semver, Semver) -> bool" (a, b) => Ok(order(a, b)?.is_lt().into()),
};

/// A version without its build metadata, which no function reads.
#[derive(Debug, PartialEq)]
pub struct Semver(Version);

impl Semver {
    pub fn byte_count(&self) -> usize {
        self.0.pre.len()
    }
}

fn version(value: &Value) -> Result<&Version> {
    if let Some(Opaque::Semver(Semver(version))) = opaque(value) { Ok(version) } else { Err(ValueError::NoOverload) }
}

fn order(a: &Value, b: &Value) -> Result<Ordering> {
    Ok(version(a)?.cmp(version(b)?))
}

fn parse(text: &str, normalizes: bool) -> Result {
    let parsed = if normalizes { Version::parse(&normalized(text)) } else { Version::parse(text) };
    let version = parsed.map_err(|_| ValueError::about("not a semantic version", text))?;
    Ok(Opaque::Semver(Semver(Version { build: BuildMetadata::EMPTY, ..version })).into())
}

/// Without a `v` and leading zeros, and with three numbers: `v1.02` is `1.2.0`.
fn normalized(text: &str) -> String {
    let mut parts = Vec::new();
    for part in text.strip_prefix('v').unwrap_or(text).splitn(3, '.') {
        let trimmed = part.trim_start_matches('0');
        if part.len() <= 1 {
            parts.push(part.to_owned());
        } else if trimmed.starts_with(|c: char| c.is_ascii_digit()) {
            parts.push(trimmed.to_owned());
        } else {
            parts.push(format!("0{trimmed}"));
        }
    }
    parts.resize(3, "0".to_owned());
    parts.join(".")
}
