//! One workload resource mapping: where a kind keeps its containers, volumes and pod annotations.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::json_path::{CONTAINER_SYNTAX, ContainerPath, FIELD_SYNTAX, parse_field};
use crate::Path;
use crate::kubernetes::Kind;

/// Of versions and containers together. Each takes a hundred times the memory of its shortest text.
pub const MOST_ENTRIES: usize = 1000;

/// A mapping's `spec`. The fields are in the order in which the controller stashes them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MappingSpec {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<VersionEntry>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct VersionEntry {
    version: String,
    annotations: String,
    containers: Vec<ContainerEntry>,
    volumes: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ContainerEntry {
    path: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    env: String,
    volume_mounts: String,
}

impl VersionEntry {
    /// A valid entry in the place of one that cannot be read, so that the others are still checked.
    pub fn stand_in(index: usize) -> Self {
        Self { version: format!("#{index}"), ..Self::default() }
    }

    fn of_template(template: &str, lists: [&str; 2]) -> Self {
        let container = |list| ContainerEntry {
            path: format!("{template}.spec.{list}[*]"),
            name: ".name".to_owned(),
            ..ContainerEntry::default()
        };
        Self {
            version: "*".to_owned(),
            annotations: format!("{template}.metadata.annotations"),
            containers: lists.map(container).into(),
            volumes: format!("{template}.spec.volumes"),
        }
    }

    fn of_deployment() -> Self {
        Self::of_template(".spec.template", ["initContainers", "containers"])
    }

    fn fill_defaults(&mut self) {
        let fill = |field: &mut String, default: &str| {
            if field.is_empty() {
                default.clone_into(field);
            }
        };
        let defaults = Self::of_deployment();
        fill(&mut self.annotations, &defaults.annotations);
        fill(&mut self.volumes, &defaults.volumes);
        if self.containers.is_empty() {
            self.containers = defaults.containers;
        }
        for container in &mut self.containers {
            fill(&mut container.env, ".env");
            fill(&mut container.volume_mounts, ".volumeMounts");
        }
    }

    fn compile(&mut self, at: &Path, errors: &mut Vec<MappingError>) -> Layout {
        self.fill_defaults();
        let mut containers = Vec::new();
        for (index, entry) in self.containers.iter().enumerate() {
            let at = at.join("containers").join(index);
            let path = ContainerPath::parse(&entry.path);
            if path.is_none() {
                errors.push(MappingError::in_path(at.join("path"), &entry.path, CONTAINER_SYNTAX));
            }
            containers.push(ContainerLayout {
                path: path.unwrap_or_default(),
                name: if entry.name.is_empty() { None } else { Some(field(&entry.name, at.join("name"), errors)) },
                env: field(&entry.env, at.join("env"), errors),
                mounts: field(&entry.volume_mounts, at.join("volumeMounts"), errors),
            });
        }
        let annotations = field(&self.annotations, at.join("annotations"), errors);
        Layout { annotations, containers, volumes: field(&self.volumes, at.join("volumes"), errors) }
    }
}

fn field(text: &str, at: Path, errors: &mut Vec<MappingError>) -> Vec<String> {
    parse_field(text).unwrap_or_else(|| {
        errors.push(MappingError::in_path(at, text, FIELD_SYNTAX));
        Vec::new()
    })
}

/// Something wrong in a `spec`, which is where its path starts.
pub struct MappingError {
    pub at: Path,
    pub message: String,
}

impl MappingError {
    /// A filter's quotes are not escaped, so that the path can be searched for.
    fn in_path(at: Path, text: &str, syntax: &str) -> Self {
        Self { at, message: format!("the path `{text}` is not supported here; write {syntax}") }
    }
}

/// The paths for one version of a kind.
pub struct Layout {
    pub annotations: Vec<String>,
    pub containers: Vec<ContainerLayout>,
    pub volumes: Vec<String>,
}

pub struct ContainerLayout {
    pub path: ContainerPath,
    pub name: Option<Vec<String>>,
    pub env: Vec<String>,
    pub mounts: Vec<String>,
}

pub struct Mapping {
    /// The `spec` as a workload stores it, byte for byte as the controller would.
    pub stash: String,
    by_version: FxHashMap<String, Layout>,
    otherwise: Layout,
}

impl PartialEq for Mapping {
    fn eq(&self, other: &Self) -> bool {
        self.stash == other.stash
    }
}

impl Mapping {
    /// The mapping is of no use if there are errors.
    pub fn compile(mut spec: MappingSpec) -> (Self, Vec<MappingError>) {
        let mut errors = Vec::new();
        let mut by_version = FxHashMap::default();
        for (index, entry) in spec.versions.iter_mut().enumerate() {
            let at = Path::from(["versions"]).join(index);
            let layout = entry.compile(&at, &mut errors);
            let message = match entry.version.as_str() {
                "" => "the entry has no `version`; write one, such as \"v1\", or \"*\" for all".to_owned(),
                version if by_version.insert(version.to_owned(), layout).is_some() => {
                    format!("the version {version:?} has an earlier entry; remove one of them")
                }
                _ => continue,
            };
            errors.push(MappingError { at: at.join("version"), message });
        }
        let otherwise = by_version.remove("*");
        let otherwise =
            otherwise.unwrap_or_else(|| VersionEntry::of_deployment().compile(&Path::default(), &mut errors));
        (Self { stash: to_go_json(&spec), by_version, otherwise }, errors)
    }

    pub fn built_in(group: &str, kind: &str) -> Self {
        let entry = match Kind::built_in(group, kind).and_then(|known| known.pod_template) {
            Some(keys) => {
                let template: String = keys.iter().flat_map(|key| [".", key]).collect();
                // The mapping that the controller ships for CronJobs has the lists in the other order.
                let lists =
                    if kind == "CronJob" { ["containers", "initContainers"] } else { ["initContainers", "containers"] };
                VersionEntry::of_template(&template, lists)
            }
            None => VersionEntry::of_deployment(),
        };
        Self::compile(MappingSpec { versions: vec![entry] }).0
    }

    pub fn from_stash(stash: &str) -> Option<Self> {
        // serde would take a list for a struct too.
        if !stash.trim_start().starts_with('{') {
            return None;
        }
        let spec: MappingSpec = serde_json::from_str(stash).ok()?;
        // A version with no containers is stashed with the two default ones.
        if spec.versions.iter().map(|version| 1 + version.containers.len()).sum::<usize>() > 3 * MOST_ENTRIES {
            return None;
        }
        let (mapping, errors) = Self::compile(spec);
        errors.is_empty().then_some(mapping)
    }

    pub fn layout(&self, version: &str) -> &Layout {
        self.by_version.get(version).unwrap_or(&self.otherwise)
    }
}

/// Go's encoder also escapes the characters that matter in HTML.
fn to_go_json(spec: &MappingSpec) -> String {
    let json = serde_json::to_string(spec).unwrap_or_default();
    let escape = |json: String, c: char| json.replace(c, &format!("\\u{:04x}", u32::from(c)));
    ['<', '>', '&', '\u{2028}', '\u{2029}'].into_iter().fold(json, escape)
}
