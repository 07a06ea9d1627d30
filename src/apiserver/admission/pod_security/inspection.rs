//! The parts of a pod that the checks look at, and how a violation in one is told.

use std::fmt;

use crate::resource::{Cursor, Problem};

use crate::kubernetes::KubernetesVersion;

pub struct Inspection<'a> {
    pub version: KubernetesVersion,
    pub annotations: Cursor<'a>,
    pub spec: Cursor<'a>,
    pub pod: Part<'a>,
    /// The init containers, and then the others.
    pub containers: Vec<Part<'a>>,
    pub volumes: Vec<Part<'a>>,
}

/// The pod, a container or a volume.
pub struct Part<'a> {
    noun: &'static str,
    pub cursor: Cursor<'a>,
    pub security_context: Cursor<'a>,
}

pub struct Violation<'a> {
    pub field: Cursor<'a>,
    text: String,
}

impl<'a> Inspection<'a> {
    pub fn of(pod: &Cursor<'a>, version: KubernetesVersion) -> Result<Self, Problem> {
        let spec = pod.get("spec");
        let mut containers = Vec::new();
        for key in ["initContainers", "containers"] {
            containers.extend(spec.get(key).list()?.items().map(|container| Part::new("container", container)));
        }
        let volumes = spec.get("volumes").list()?.items().map(|volume| Part::new("volume", volume)).collect();
        let annotations = pod.at(["metadata", "annotations"]);
        Ok(Self { version, annotations, pod: Part::new("pod", spec.clone()), spec, containers, volumes })
    }

    pub fn pod_and_containers(&self) -> impl Iterator<Item = &Part<'a>> {
        [&self.pod].into_iter().chain(&self.containers)
    }
}

impl<'a> Part<'a> {
    fn new(noun: &'static str, cursor: Cursor<'a>) -> Self {
        Self { noun, security_context: cursor.get("securityContext"), cursor }
    }

    /// The violation of having `field` as it is, or of lacking it.
    pub fn violation(&self, field: Cursor<'a>) -> Violation<'a> {
        let key = field.path().short_name();
        let what = match field.spelling() {
            Some(value) => format!("has {key}: {value}"),
            None if field.exists() => format!("has {key}"),
            None => format!("has no {key}"),
        };
        self.violation_as(field, &what)
    }

    /// `what` follows the part's name.
    pub fn violation_as(&self, field: Cursor<'a>, what: &str) -> Violation<'a> {
        let text = match self.cursor.str_at("name") {
            Some(name) => format!("the {} {name:?} {what}", self.noun),
            None => format!("the {} {what}", self.noun),
        };
        Violation { field, text }
    }
}

impl fmt::Display for Violation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
