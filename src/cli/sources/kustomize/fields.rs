//! A kustomization's fields as data, and their places in its text.

use serde_json::{Map, Value as Json};

use crate::cli::sources::SourceFile;
use crate::engine::Place;
use crate::yaml::{self, Mark, Node, View};

/// The fields that we read or write. kustomize takes them in any letter case.
pub const FIELDS: [&str; 29] = [
    "kind",
    "resources",
    "bases",
    "components",
    "generators",
    "transformers",
    "validators",
    "crds",
    "configurations",
    "openapi",
    "patches",
    "patchesJson6902",
    "patchesStrategicMerge",
    "replacements",
    "configMapGenerator",
    "secretGenerator",
    "helmCharts",
    "helmChartInflationGenerator",
    "helmGlobals",
    "namePrefix",
    "nameSuffix",
    "namespace",
    "images",
    "replicas",
    "vars",
    "labels",
    "commonLabels",
    "commonAnnotations",
    "buildMetadata",
];

/// The keys that we read in a patch, a generator or a built-in plugin's config.
const KEYS: [&str; 14] = [
    "path",
    "paths",
    "files",
    "env",
    "envs",
    "targetFilePath",
    "replacements",
    "literals",
    "options",
    "behavior",
    "patch",
    "target",
    "name",
    "namespace",
];

pub type Fields = Map<String, Json>;

/// A place in a kustomization, or in a plugin's config.
#[derive(Clone)]
pub struct Site {
    pub document: Option<(&'static SourceFile, Node<'static>)>,
    pub path: yaml::Path,
    /// The place of what no document holds.
    pub fallback: Place,
}

impl Site {
    pub fn join(&self, step: impl Into<yaml::Step>) -> Self {
        Self { path: self.path.join(step), ..self.clone() }
    }

    pub fn node(&self) -> Option<Node<'static>> {
        View::Input(self.document?.1).at(&self.path)?.as_node()
    }

    pub fn place(&self) -> Place {
        match self.document.filter(|_| self.node().is_some()) {
            Some((file, root)) => Place::at(Some(&file.name), Mark::of_field(root, View::Input(root), &self.path)),
            None => self.fallback.clone(),
        }
    }
}

/// Empties the list at `key`. Anything else stays there, for kustomize to refuse.
pub fn take_list(fields: &mut Fields, key: &str) -> Vec<Json> {
    fields.get_mut(key).and_then(Json::as_array_mut).map(std::mem::take).unwrap_or_default()
}

pub fn append(fields: &mut Fields, key: &str, item: impl Into<Json>) {
    match fields.entry(key).or_insert(Json::Null) {
        Json::Array(items) => items.push(item.into()),
        slot @ Json::Null => *slot = Json::Array(vec![item.into()]),
        _ => {}
    }
}

/// Spells each key as `known` does, if Go's decoder would take it for that one.
pub fn with_keys_as(fields: Fields, known: &[&str]) -> Fields {
    let respell = |key: String| {
        // Going through both cases also finds the letters, such as the long s, that fold to ASCII.
        let folded = key.to_uppercase().to_lowercase();
        known.iter().find(|known| known.eq_ignore_ascii_case(&folded)).map_or(key, |&known| known.to_owned())
    };
    fields.into_iter().map(|(key, value)| (respell(key), value)).collect()
}

pub fn with_known_keys(fields: Fields) -> Fields {
    with_keys_as(fields, &KEYS)
}
