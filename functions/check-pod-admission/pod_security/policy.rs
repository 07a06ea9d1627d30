//! The levels and versions that a Namespace's labels ask for.

use std::fmt;

use crate::kubernetes::KubernetesVersion;
use crate::{Cursor, Outcome, Problem, Resource};

use super::super::codes::INVALID_LABEL;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Level {
    Baseline,
    Restricted,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Policy {
    pub level: Level,
    pub version: KubernetesVersion,
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.level == Level::Baseline { "baseline" } else { "restricted" };
        write!(f, "{level} (v{})", self.version)
    }
}

/// The level `privileged` is no policy.
#[derive(Clone, Default, PartialEq)]
pub struct Policies {
    pub enforce: Option<Policy>,
    pub warn: Option<Policy>,
}

impl Policies {
    /// The server refuses a Namespace with any invalid label, so its other labels then ask for nothing.
    pub fn read(namespace: &Resource, cluster: KubernetesVersion, outcome: &Outcome) -> Self {
        let labels = namespace.at(["metadata", "labels"]);
        let mut is_valid = true;
        let mut report = |problem| {
            outcome.report(problem);
            is_valid = false;
        };
        let [enforce, warn, _audit] = ["enforce", "warn", "audit"].map(|mode| {
            let key = format!("pod-security.kubernetes.io/{mode}");
            let level = read_level(&labels, &key).map_err(&mut report).unwrap_or_default();
            let pinned = read_version(&labels, &format!("{key}-version")).map_err(&mut report).unwrap_or_default();
            Some(Policy { level: level?, version: pinned.map_or(cluster, |pinned| pinned.min(cluster)) })
        });
        if is_valid { Self { enforce, warn } } else { Self::default() }
    }
}

fn read_level(labels: &Cursor, key: &str) -> Result<Option<Level>, Problem> {
    if !labels.map()?.has(key) {
        return Ok(None);
    }
    match labels.str_at(key) {
        Some("privileged") => Ok(None),
        Some("baseline") => Ok(Some(Level::Baseline)),
        Some("restricted") => Ok(Some(Level::Restricted)),
        _ => Err(invalid(labels, key, "privileged, baseline or restricted")),
    }
}

/// `None` is the latest.
fn read_version(labels: &Cursor, key: &str) -> Result<Option<KubernetesVersion>, Problem> {
    let text = labels.str_at(key).unwrap_or_default();
    if !labels.has(key) || text == "latest" {
        return Ok(None);
    }
    match text.strip_prefix("v1.").and_then(|minor| minor.parse().ok()) {
        // The number has no sign and no leading zero.
        Some(minor) if text == format!("v1.{minor}") => Ok(Some(KubernetesVersion::new(minor))),
        _ => Err(invalid(labels, key, "latest, or a version such as v1.34")),
    }
}

fn invalid(labels: &Cursor, key: &str, wanted: &str) -> Problem {
    let label = labels.get(key);
    label.error(INVALID_LABEL, format!("the label {key} is {:?}; write {wanted}", label.spelling().unwrap_or_default()))
}
