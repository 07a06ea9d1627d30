//! The release of Kubernetes that a package is meant for.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// A minor release of Kubernetes 1, shown as `1.34`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct KubernetesVersion {
    pub minor: u32,
}

impl KubernetesVersion {
    /// The newest release whose rules are known, and the default.
    pub const NEWEST: Self = Self::new(37);

    pub const fn new(minor: u32) -> Self {
        Self { minor }
    }

    pub fn is_at_least(self, minor: u32) -> bool {
        self.minor >= minor
    }
}

impl Default for KubernetesVersion {
    fn default() -> Self {
        Self::NEWEST
    }
}

/// Reads a version as `kubectl version` prints it, or shorter.
impl FromStr for KubernetesVersion {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let release = text.strip_prefix('v').unwrap_or(text).split(['-', '+']).next().unwrap_or_default();
        let numbers: Option<Vec<u32>> = release.split('.').map(|number| number.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[1, minor] | &[1, minor, _]) => Ok(Self::new(minor)),
            _ => Err(format!("is {text:?}; write a version such as 1.34 or v1.34.3")),
        }
    }
}

impl TryFrom<String> for KubernetesVersion {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for KubernetesVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}
