//! A chart's files, with those of its dependencies that are at hand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value as Json;

use super::versions;
use crate::cli::sources::{Tree, json};
use crate::yaml::View;

pub const CHART_FILE: &str = "Chart.yaml";
pub const VALUES_FILE: &str = "values.yaml";

/// By their paths in the chart, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Chart {
    /// Its folder, or the archive that holds it.
    pub path: PathBuf,
    pub is_archived: bool,
    /// The data of `Chart.yaml`.
    pub metadata: Json,
    /// The entries of its `dependencies`.
    pub dependencies: Vec<Json>,
    /// All but those of its subcharts.
    pub files: Files,
    pub subcharts: Vec<Chart>,
}

impl Chart {
    pub fn name(&self) -> &str {
        json::text(&self.metadata["name"])
    }

    /// The subchart that Helm calls `name`, which may be an alias.
    pub fn subchart(&self, name: &str) -> Option<&Self> {
        let aliased = self.dependencies.iter().find(|dependency| dependency["alias"] == name);
        let name = aliased.map_or(name, |dependency| json::text(&dependency["name"]));
        self.subcharts.iter().find(|subchart| subchart.name() == name)
    }

    pub fn missing_dependencies(&self) -> impl Iterator<Item = &Json> {
        self.dependencies.iter().filter(|dependency| !self.has_subchart(json::text(&dependency["name"])))
    }

    pub fn has_subchart(&self, name: &str) -> bool {
        self.subcharts.iter().any(|subchart| subchart.name() == name)
    }

    /// The chart and the file that Helm means by a path such as `shop/charts/cache/templates/pod.yaml`.
    pub fn find<'s>(&self, source: &'s str) -> (&Self, &'s str) {
        let file = source.split_once('/').map_or("", |(_, file)| file);
        let below = file.strip_prefix("charts/").unwrap_or_default();
        match below.split_once('/').and_then(|(name, _)| self.subchart(name)) {
            Some(subchart) => subchart.find(below),
            None => (self, file),
        }
    }

    /// The file that a person would open to see `file`.
    pub fn path_of(&self, file: &str) -> PathBuf {
        if self.is_archived || !self.files.contains_key(file) { self.path.clone() } else { self.path.join(file) }
    }

    /// This chart and its subcharts at any depth.
    pub fn all(&self) -> Vec<&Self> {
        let mut all = vec![self];
        all.extend(self.subcharts.iter().flat_map(Self::all));
        all
    }

    pub fn text(&self, file: &str) -> Option<&str> {
        str::from_utf8(self.files.get(file)?).ok()
    }

    /// The name and text of each of its own templates.
    pub fn templates(&self) -> impl Iterator<Item = (&str, &str)> {
        let templates = self.files.iter().filter(|(name, _)| name.starts_with("templates/"));
        templates.filter_map(|(name, bytes)| Some((name.as_str(), str::from_utf8(bytes).ok()?)))
    }
}

/// The newest chart of that name and range in one of `folders`, as `NAME-VERSION.tgz` or `NAME/`.
pub fn find_at_hand(name: &str, range: &str, folders: &[PathBuf], tree: &Tree) -> Option<PathBuf> {
    let name = name.rsplit('/').next()?;
    let mut candidates = Vec::new();
    for folder in folders {
        for file in names_in(folder).unwrap_or_default() {
            let version = if file == name {
                let chart_file = tree.resolve(folder, format!("{file}/{CHART_FILE}")).ok();
                let root = chart_file.and_then(|path| tree.read(&path).ok()?.stream.filled_documents().next());
                root.map(|root| View::Input(root).text_at(&["version"]))
            } else {
                file.strip_prefix(name).and_then(|rest| rest.strip_prefix('-')?.strip_suffix(".tgz"))
            };
            if let Some(version) = version.and_then(versions::parse)
                && versions::is_in_range(&version, range)
                && let Ok(path) = tree.resolve(folder, &file)
            {
                candidates.push((version, path));
            }
        }
    }
    candidates.into_iter().max().map(|(_, path)| path)
}

/// The names of a folder's entries, in order.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}
