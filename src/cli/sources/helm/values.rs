//! The values of a release, each layer with the place where a person wrote it.

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::chart::{Chart, VALUES_FILE};
use super::{DefaultValues, Release};
use crate::cli::sources::{Object, SourceFile, Tree, json};
use crate::engine::{Finding, Place};
use crate::yaml::{self, Stream, View};

/// What one `--values` gives.
#[derive(Clone)]
pub struct Values {
    /// YAML or JSON.
    pub text: String,
    pub written: Written,
}

#[derive(Clone)]
pub enum Written {
    /// A whole file, or the map at a path in it.
    File(&'static SourceFile, yaml::Path),
    /// A resource's field, which holds a map or the text of one.
    Field(Object, yaml::Path),
    /// In a Secret or an archive, or in no one place.
    Elsewhere,
}

/// What one `--set` gives.
#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub value: String,
    pub kind: ParameterKind,
    pub place: Place,
}

#[derive(Clone)]
pub enum ParameterKind {
    Typed,
    String,
    /// The value is the text of this file.
    File(PathBuf),
}

impl Values {
    pub fn of_file(path: &Path, tree: &Tree) -> Result<Self, Box<Finding>> {
        let file = tree.read(path)?;
        Ok(Self { text: file.stream.source().to_owned(), written: Written::File(file, yaml::Path::default()) })
    }

    pub fn of_field(object: &Object, path: &yaml::Path) -> Self {
        let field = object.view().at(path).unwrap_or(View::NULL);
        let text = field.as_str().map_or_else(|| field.to_json().to_string(), str::to_owned);
        Self { text, written: Written::Field(object.clone(), path.clone()) }
    }

    pub fn unplaced(text: String) -> Self {
        Self { text, written: Written::Elsewhere }
    }

    /// The file that holds them, if they are one's own.
    pub fn path(&self) -> Option<PathBuf> {
        if let Written::File(file, _) = &self.written { file.path.clone() } else { None }
    }

    /// Helm merges the documents of a file. A text that does not parse is left for it to refuse.
    pub fn data(&self) -> Json {
        let mut data = json!({});
        if let Ok(stream) = Stream::parse(self.text.clone()) {
            for root in stream.filled_documents().map(View::Input).filter(|root| root.is_map()) {
                json::merge(&mut data, &root.to_json());
            }
        }
        data
    }
}

impl Parameter {
    pub fn path(&self) -> Option<PathBuf> {
        if let ParameterKind::File(path) = &self.kind { Some(path.clone()) } else { None }
    }
}

pub fn merged(layers: &[Values]) -> Json {
    let mut all = json!({});
    for layer in layers {
        json::merge(&mut all, &layer.data());
    }
    all
}

/// The chart's `values.yaml`, or what replaces it.
pub fn defaults_of(release: &Release, chart: &Chart, tree: &Tree) -> Result<Vec<Values>, String> {
    let in_chart = |name: &str| {
        let text = chart.text(name)?;
        let path = tree.resolve(&chart.path, name).ok().filter(|_| !chart.is_archived);
        Some(path.and_then(|path| Values::of_file(&path, tree).ok()).unwrap_or_else(|| Values::unplaced(text.into())))
    };
    if release.default_values.is_empty() {
        return Ok(in_chart(VALUES_FILE).into_iter().collect());
    }
    let mut layers = Vec::new();
    for defaults in &release.default_values {
        match defaults {
            DefaultValues::Given(values) => layers.push(values.clone()),
            DefaultValues::InChart { name, is_optional } => match in_chart(name.trim_start_matches("./")) {
                None if !is_optional => return Err(format!("the chart has no values file {name:?}; correct the name")),
                values => layers.extend(values),
            },
        }
    }
    Ok(layers)
}
