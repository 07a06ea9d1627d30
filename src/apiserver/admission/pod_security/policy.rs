//! The levels and versions that a namespace has, from its labels or else from the cluster's defaults.

use std::fmt;
use std::rc::Rc;

use super::Configuration;
use crate::apiserver::codes::INVALID_LABEL;
use crate::kubernetes::KubernetesVersion;
use crate::resource::{Cursor, Problem};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Hash)]
pub enum Level {
    Privileged,
    Baseline,
    Restricted,
}

/// What `enforce` or `warn` holds pods to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mode {
    pub level: Level,
    pub version: KubernetesVersion,
}

impl Mode {
    /// This mode with the level that `settings` has at `key`, and the version at `key-version`, where `is_set`.
    /// The error is a field, and what it should be.
    pub(super) fn overridden<'a>(
        mut self,
        settings: &Cursor<'a>,
        key: &str,
        is_set: impl Fn(&str) -> bool,
        newest: KubernetesVersion,
    ) -> Result<Self, (Cursor<'a>, &'static str)> {
        if is_set(key) {
            self.level = match settings.str_at(key) {
                Some("privileged") => Level::Privileged,
                Some("baseline") => Level::Baseline,
                Some("restricted") => Level::Restricted,
                _ => return Err((settings.get(key), "privileged, baseline or restricted")),
            };
        }
        let key = format!("{key}-version");
        if is_set(&key) {
            let text = settings.str_at(&key).unwrap_or_default();
            self.version = match text.strip_prefix("v1.").and_then(|minor| minor.parse().ok()) {
                // The number has no sign and no leading zero.
                Some(minor) if text == format!("v1.{minor}") => KubernetesVersion::new(minor).min(newest),
                _ if text == "latest" => newest,
                _ => return Err((settings.get(&key), "latest, or a version such as v1.34")),
            };
        }
        Ok(self)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = match self.level {
            Level::Privileged => "privileged",
            Level::Baseline => "baseline",
            Level::Restricted => "restricted",
        };
        write!(f, "{level} (v{})", self.version)
    }
}

pub struct Policies<'a> {
    pub enforce: Mode,
    pub warn: Mode,
    /// Whether the Namespace is in view. If not, its labels may override the cluster's defaults.
    pub are_certain: bool,
    pub configuration: Rc<Configuration<'a>>,
}

impl<'a> Policies<'a> {
    /// The server refuses a Namespace with any invalid label, so its other labels then ask for nothing.
    pub fn read(
        configuration: &Rc<Configuration<'a>>,
        name: &str,
        namespace: Option<Cursor>,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let (mut enforce, mut warn) = (configuration.enforce, configuration.warn);
        let known_problems = problems.len();
        if let Some(labels) = namespace.as_ref().map(|namespace| namespace.at(["metadata", "labels"])) {
            problems.extend(labels.map().err());
            let mut audit = warn;
            for (mode, name) in [(&mut enforce, "enforce"), (&mut warn, "warn"), (&mut audit, "audit")] {
                let key = format!("pod-security.kubernetes.io/{name}");
                match mode.overridden(&labels, &key, |key| labels.has(key), configuration.cluster_version) {
                    Ok(own) => *mode = own,
                    Err((label, wanted)) => {
                        let (key, value) = (label.path().short_name(), label.spelling().unwrap_or_default());
                        problems
                            .push(label.error(INVALID_LABEL, format!("the label {key} is {value:?}; write {wanted}")));
                    }
                }
            }
        }
        if problems.len() > known_problems || configuration.exempt_namespaces.contains(&name) {
            enforce.level = Level::Privileged;
            warn.level = Level::Privileged;
        }
        Self { enforce, warn, are_certain: namespace.is_some(), configuration: configuration.clone() }
    }

    /// All in which the policies of two namespaces can differ.
    pub fn summary(&self) -> (Mode, Mode, bool) {
        (self.enforce, self.warn, self.are_certain)
    }

    pub fn is_empty(&self) -> bool {
        self.enforce.level == Level::Privileged && self.warn.level == Level::Privileged
    }
}
