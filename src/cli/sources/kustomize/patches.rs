//! A build's patches: what the copy gets of them, and which of them set a field.

use std::path::PathBuf;

use regex::Regex;
use serde_json::{Value as Json, json};

use super::entries::is_inline;
use super::fields::{Fields, Site, append, take_list};
use super::partial::with_targets;
use super::plan::{Layer, Plan};
use super::plugins::inline_place;
use super::sources::earlier_names;
use crate::cli::sources::{Locator, SourceFile};
use crate::engine::Place;
use crate::resource::Origin;
use crate::yaml::{Mark, Node, Path, Shape, StepKind, View};

/// The keys by which a strategic merge patch finds an entry of a list.
const MERGE_KEYS: [&str; 5] = ["mountPath", "containerPort", "port", "name", "ip"];

/// In the order in which they are applied.
#[derive(Default)]
pub struct Patches(Vec<Patch>);

struct Patch {
    text: &'static SourceFile,
    /// The place of the string that holds it, unless it is a file.
    inline_at: Option<Place>,
    target: Json,
}

/// How far a document holds the way to a field.
struct Reach<'a> {
    steps: usize,
    node: Node<'a>,
    mark: Mark<'a>,
}

impl Plan<'_> {
    pub fn add_patches(&mut self, layer: &mut Layer, site: &Site) {
        let written = take_list(&mut layer.fields, "patches");
        for (index, entry) in take_list(&mut layer.fields, "patchesStrategicMerge").into_iter().enumerate() {
            let site = site.join("patchesStrategicMerge").join(index);
            let key = if entry.as_str().is_some_and(is_inline) { "patch" } else { "path" };
            let site_of_any_key = Site { document: None, fallback: site.place(), ..site.clone() };
            for patch in self.add_patch(layer, json!({key: entry}), &site_of_any_key, site.place()) {
                match patch.get("target") {
                    Some(_) => append(&mut layer.fields, "patches", patch),
                    None => append(&mut layer.fields, "patchesStrategicMerge", patch[key].clone()),
                }
            }
        }
        for (key, entries) in
            [("patches", written), ("patchesJson6902", take_list(&mut layer.fields, "patchesJson6902"))]
        {
            let mut patches = Vec::new();
            for (index, entry) in entries.into_iter().enumerate() {
                let site = site.join(key).join(index);
                patches.extend(self.add_patch(layer, entry, &site, inline_place(&site)));
            }
            if key == "patches" && layer.folder == self.request.folder {
                for (entry, place) in &self.request.patches {
                    let site = Site { document: None, path: Path::default(), fallback: place.clone() };
                    patches.extend(self.add_patch(layer, entry.clone(), &site, place.clone()));
                }
            }
            for patch in patches {
                append(&mut layer.fields, key, patch);
            }
        }
    }

    /// The entries that the copy has for this one.
    fn add_patch(&mut self, layer: &Layer, mut entry: Json, site: &Site, inline_at: Place) -> Vec<Json> {
        let Json::Object(fields) = &mut entry else { return vec![entry] };
        let Some(paths) = self.add_files_of(fields, &layer.folder, site) else { return Vec::new() };
        let text = self.note_patch(fields, &paths, inline_at);
        let needs_its_resource = layer.has_gaps && fields.get("target").is_none_or(Json::is_null);
        text.filter(|_| needs_its_resource).and_then(|text| with_targets(&text.stream)).unwrap_or_else(|| vec![entry])
    }

    /// Remembers a patch that is in the files at `paths`, or else in `fields`. kustomize reports one that does not parse.
    pub fn note_patch(&mut self, fields: &Fields, paths: &[PathBuf], inline_at: Place) -> Option<&'static SourceFile> {
        if let Some(outline) = &mut self.outline {
            outline.patches.extend_from_slice(paths);
            return None;
        }
        let target = fields.get("target").cloned().unwrap_or_default();
        let files = paths.iter().filter_map(|path| self.tree.read(path).ok());
        let mut patches: Vec<Patch> =
            files.map(|text| Patch { text, inline_at: None, target: target.clone() }).collect();
        if let Some(Json::String(text)) = fields.get("patch")
            && let Ok(text) = SourceFile::of_text(inline_at.file.as_deref().unwrap_or_default(), text.clone())
        {
            patches.push(Patch { text, inline_at: Some(inline_at), target });
        }
        let text = patches.last().map(|patch| patch.text);
        self.patches.0.extend(patches);
        text
    }
}

impl Patches {
    pub fn texts(&self) -> impl Iterator<Item = &'static SourceFile> {
        self.0.iter().map(|patch| patch.text)
    }

    pub fn has_strategic_merge(&self) -> bool {
        self.texts().flat_map(|text| text.stream.filled_documents()).any(|root| View::Input(root).is_map())
    }
}

impl Locator for Patches {
    /// The last patch that gives the field its value. For a map, a list or a field that is absent, it is the patch
    /// that holds more of the way there than the base does.
    fn place(&self, origin: &Origin, current: View, path: &Path) -> Option<Place> {
        let steps = steps_of(path);
        let value = current.at(path).filter(|value| !matches!(value.shape(), Shape::Map | Shape::List));
        let mut best = None;
        let mut most_steps = reach(origin.source, current, &steps).steps;
        for patch in &self.0 {
            for reach in patch.reaches(View::Input(origin.node), current, &steps) {
                let written = View::Input(reach.node);
                // Flux fills in a variable after the build.
                let gives = |value: View| written.equals(value) || written.as_str().is_some_and(|it| it.contains("${"));
                if reach.steps > most_steps || (reach.steps == steps.len() && value.is_some_and(gives)) {
                    most_steps = reach.steps;
                    best = Some((patch, reach.mark));
                }
            }
        }
        best.map(|(patch, mark)| patch.place_of(mark))
    }
}

impl Patch {
    /// How far each of its documents or operations that applies to `built` goes along `steps`.
    fn reaches(&self, built: View, current: View, steps: &[&StepKind]) -> Vec<Reach<'static>> {
        let kind = built.text_at(&["kind"]);
        let names = || earlier_names(built).chain([built.text_at(&["metadata", "name"])]);
        let fits = |key: &str, text: &str| self.target[key].as_str().is_none_or(|pattern| matches(pattern, text));
        if !fits("kind", kind) || !names().any(|name| fits("name", name)) {
            return Vec::new();
        }
        let mut reaches = Vec::new();
        for root in self.text.stream.filled_documents() {
            let document = View::Input(root);
            let is_its_resource = || {
                document.text_at(&["kind"]) == kind
                    && names().any(|name| document.text_at(&["metadata", "name"]) == name)
            };
            if document.is_list() {
                reaches.extend(document.items().filter_map(|operation| reach_of_operation(operation, current, steps)));
            } else if !self.target.is_null() || is_its_resource() {
                // Its name only says which resource it is for.
                let is_identity = matches!(steps, [_, StepKind::Key(key)] if key == "name" || key == "namespace");
                reaches.extend(Some(reach(root, current, steps)).filter(|_| !is_identity && steps.len() > 1));
            }
        }
        reaches
    }

    fn place_of(&self, mark: Mark) -> Place {
        match &self.inline_at {
            Some(holder) => holder.clone().in_line(mark.start().line),
            None => Place::at(Some(&self.text.name), mark),
        }
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let is_plain = pattern.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    pattern.is_empty()
        || pattern == text
        || (!is_plain && Regex::new(&format!("^(?:{pattern})$")).is_ok_and(|pattern| pattern.is_match(text)))
}

fn steps_of(mut path: &Path) -> Vec<&StepKind> {
    let mut steps = Vec::new();
    while let Some((parent, step)) = path.split_last() {
        steps.push(step);
        path = parent;
    }
    steps.reverse();
    steps
}

fn step_into<'a>(value: View<'a>, step: &StepKind) -> Option<View<'a>> {
    match step {
        StepKind::Key(key) => value.get(key),
        StepKind::Index(index) => value.item(*index),
    }
}

/// Follows `steps`, which are a path in `current`, through what was `written`.
fn reach<'a>(written: Node<'a>, mut current: View, steps: &[&StepKind]) -> Reach<'a> {
    let mut reach = Reach { steps: 0, node: written, mark: Mark::of(written) };
    for step in steps {
        let (holder, next) = (View::Input(reach.node), step_into(current, step).unwrap_or(View::NULL));
        let found = match step {
            StepKind::Key(key) => holder.get(key),
            StepKind::Index(index) => match MERGE_KEYS.iter().find_map(|key| Some((key, next.get(key)?))) {
                Some((key, value)) => holder.items().find(|item| item.get(key).is_some_and(|own| own.equals(value))),
                None => holder.item(*index),
            },
        };
        let Some(View::Input(node)) = found else { break };
        let mark = match step {
            StepKind::Key(key) => Mark::of_field(reach.node, holder, &Path::default().join(key.as_str())),
            StepKind::Index(_) => Mark::of(node),
        };
        reach = Reach { steps: reach.steps + 1, node, mark };
        current = next;
    }
    reach
}

/// How far an operation of a JSON patch goes along `steps`, if it writes on the way there.
fn reach_of_operation<'a>(operation: View<'a>, mut current: View, steps: &[&StepKind]) -> Option<Reach<'a>> {
    let value = operation.get("value").filter(|_| operation.str_at("op") != Some("test"))?;
    let mut taken = 0;
    for token in operation.str_at("path")?.split('/').skip(1) {
        let step = steps.get(taken)?;
        current = step_into(current, step)?;
        let is_same = match step {
            StepKind::Key(key) => *key == token.replace("~1", "/").replace("~0", "~"),
            StepKind::Index(_) if token == "-" => current.equals(value),
            StepKind::Index(index) => token.parse() == Ok(*index),
        };
        if !is_same {
            return None;
        }
        taken += 1;
    }
    let below = reach(value.as_node()?, current, &steps[taken..]);
    Some(Reach { steps: taken + below.steps, ..below })
}
