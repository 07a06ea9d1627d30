//! The place of a finding in a chart's output: the one line of values that holds its value, or else the template.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::{LazyLock, OnceLock};

use regex::Regex;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::chart::Chart;
use super::values::{Parameter, Values, Written};
use crate::cli::sources::{Build, Locator, Object};
use crate::engine::Place;
use crate::resource::Origin;
use crate::yaml::{Crumb, Mark, Node, Path, Stream, View};

pub struct ChartLocator {
    /// The documents that Helm printed.
    documents: Vec<Node<'static>>,
    /// A hash of each `key: value` that a template spells out.
    fixed_fields: FxHashSet<u64>,
    layers: Vec<Values>,
    /// The layers, parsed once a finding needs them.
    parsed: OnceLock<Vec<Option<Stream>>>,
    parameters: Vec<Parameter>,
}

/// The field that a finding is about.
struct Field<'f> {
    key: Option<&'f str>,
    value: View<'f>,
}

impl ChartLocator {
    pub fn new(output: &Build, chart: &Chart, layers: Vec<Values>, parameters: Vec<Parameter>) -> Self {
        static FIELD: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"[a-zA-Z0-9_./-]+: +["']?[a-zA-Z0-9_./:@-]+"#).expect("the pattern is sound")
        });
        let templates = chart.all().into_iter().flat_map(Chart::templates);
        let fields = templates.flat_map(|(_, text)| FIELD.find_iter(text)).filter_map(|it| it.as_str().split_once(':'));
        let fixed_fields = fields.map(|(key, value)| hash(key, value.trim_start_matches([' ', '"', '\'']))).collect();
        let documents = output.objects().map(|object| object.origin.source).collect();
        Self { documents, fixed_fields, layers, parsed: OnceLock::new(), parameters }
    }

    fn place_of_value(&self, field: &Field) -> Option<Place> {
        if let (Some(key), Some(value)) = (field.key, field.value.spelling())
            && self.fixed_fields.contains(&hash(key, value))
        {
            return None;
        }
        // By their paths in the values, since a stronger layer hides what a weaker one has at the same path.
        let mut holders: BTreeMap<String, (Path, Option<Place>)> = BTreeMap::new();
        let parsed =
            self.parsed.get_or_init(|| self.layers.iter().map(|it| Stream::parse(it.text.clone()).ok()).collect());
        for (layer, stream) in self.layers.iter().zip(parsed) {
            let Some(root) = stream.as_ref().and_then(|stream| stream.filled_documents().next()) else { continue };
            holders.retain(|_, (path, _)| View::Input(root).at(path).is_none());
            let mut paths = Vec::new();
            field.find_in(View::Input(root), &mut Vec::new(), &mut paths);
            for path in paths {
                holders.insert(path.to_string(), (path.clone(), place_in(&layer.written, root, &path)));
            }
        }
        for parameter in &self.parameters {
            holders.remove(&parameter.name);
            if field.value.spelling() == Some(&parameter.value) {
                holders.insert(parameter.name.clone(), (Path::default(), Some(parameter.place.clone())));
            }
        }
        let (_, (_, place)) = holders.pop_first()?;
        place.filter(|_| holders.is_empty())
    }
}

impl Locator for ChartLocator {
    fn place(&self, origin: &Origin, current: View, path: &Path) -> Option<Place> {
        if !self.documents.iter().any(|document| document.is(origin.source)) {
            return None;
        }
        // A line of values may show what a Secret holds.
        let is_secret = current.str_at("kind") == Some("Secret");
        let in_values = current.at(path).and_then(|value| self.place_of_value(&Field { key: path.last_key(), value }));
        let in_values = in_values.map(|place| Place { excerpt: place.excerpt.clone().filter(|_| !is_secret), ..place });
        in_values.or_else(|| Some(Place { file: Some(origin.file()?.into_owned()), position: None, excerpt: None }))
    }
}

impl Field<'_> {
    /// Finds the values that may have become this field. A template may quote a scalar or give it another key, and
    /// copies a map or a list as it is.
    fn find_in<'v>(&self, values: View<'v>, trail: &mut Vec<Crumb<'v>>, found: &mut Vec<Path>) {
        let is_same = match self.value.spelling() {
            Some(text) => values.spelling() == Some(text),
            None => {
                matches!(trail.last(), Some(Crumb::Key(key)) if Some(*key) == self.key) && values.equals(self.value)
            }
        };
        if is_same {
            return found.push(Path::default().join_trail(trail));
        }
        let entries = values.entries().map(|(key, value)| (Crumb::Key(key), value));
        for (crumb, value) in entries.chain(values.items().enumerate().map(|(index, item)| (Crumb::Index(index), item)))
        {
            trail.push(crumb);
            self.find_in(value, trail, found);
            trail.pop();
        }
    }
}

/// The place of `path` in a layer, whose text has the root `parsed`.
pub fn place_in(written: &Written, parsed: Node, path: &Path) -> Option<Place> {
    match written {
        Written::File(file, field) => {
            let root = file.stream.filled_documents().next()?;
            Some(Place::at(Some(&file.name), Mark::of_field(root, View::Input(root), &field.join_path(path))))
        }
        Written::Field(object, field) => {
            if object.view().at(field)?.is_map() {
                return Some(object.place(&field.join_path(path)));
            }
            Some(place_in_text(object, field, Mark::of_field(parsed, View::Input(parsed), path)))
        }
        Written::Elsewhere => None,
    }
}

/// A literal block keeps its lines, so the line inside it can be counted.
fn place_in_text(object: &Object, field: &Path, inner: Mark) -> Place {
    let mut place = object.place(field);
    let is_block = place.excerpt.as_ref().is_some_and(|it| it.line.trim_end_matches([' ', '-', '+']).ends_with('|'));
    if let Some(position) = place.position.as_mut().filter(|_| is_block) {
        position.line += inner.start().line;
        place.excerpt = None;
    }
    place
}

fn hash(key: &str, value: &str) -> u64 {
    FxBuildHasher.hash_one((key, value))
}
