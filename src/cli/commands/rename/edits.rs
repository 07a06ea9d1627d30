//! The edits to source files, and which files may have them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path as FilePath, PathBuf};
use std::rc::Rc;

use serde_json::Value as Json;

use super::fields::{Field, fields_of};
use crate::cli::commands::Repository;
use crate::cli::sources::{Object, SourceFile, Tree, real};
use crate::engine::Finding;
use crate::yaml::{Mark, Patch, Path, Stream, Value, View};

pub struct Edits<'e> {
    /// Only what its paths cover is edited.
    named: &'e Repository<'e>,
    fields: BTreeMap<PathBuf, Rc<[Field]>>,
    files: BTreeMap<PathBuf, FileEdits>,
    /// The file and line of each field that has a new text.
    lines: BTreeSet<(String, usize)>,
}

struct FileEdits {
    file: &'static SourceFile,
    /// By document. `None` removes the field.
    values: BTreeMap<usize, Vec<(Path, Option<Json>)>>,
    /// For fields inside strings: by its start, the end and the new text of each.
    splices: BTreeMap<usize, (usize, String)>,
}

impl<'e> Edits<'e> {
    pub fn new(named: &'e Repository<'e>) -> Self {
        Self { named, fields: BTreeMap::new(), files: BTreeMap::new(), lines: BTreeSet::new() }
    }

    pub fn tree(&self) -> &'e Tree {
        self.named.tree
    }

    /// A file that is not YAML has none.
    pub fn fields_in(&mut self, file: &FilePath) -> Rc<[Field]> {
        let tree = self.tree();
        let read = || tree.read(&real(file)).map(fields_of).unwrap_or_default().into();
        Rc::clone(self.fields.entry(file.to_owned()).or_insert_with(read))
    }

    /// The map that was written for `object`: a resource, or its generator.
    pub fn source_of(&mut self, object: &Object) -> Option<Field> {
        let start = Mark::of(object.origin.source).start();
        let is_source = |it: &&Field| it.inside.is_none() && Mark::of(it.node).start() == start;
        let fields = self.fields_in(&file_of(object, self.tree())?);
        fields.iter().filter(is_source).find(|it| it.node.source() == object.origin.source.source()).cloned()
    }

    /// Why a file is not edited, if it is not.
    pub fn obstacle(&self, file: &FilePath) -> Option<&'static str> {
        let is_of_a_chart = |folder: &FilePath| {
            let is_template_or_values = file.starts_with(folder.join("templates"))
                || file.starts_with(folder.join("charts"))
                || file == folder.join("values.yaml");
            is_template_or_values && folder.join("Chart.yaml").is_file()
        };
        let mut context = self.named.setups.iter().flat_map(|setup| setup.excluded_paths());
        if !file.is_file() || file.ancestors().any(is_of_a_chart) {
            Some("a chart makes it")
        } else if !self.named.selection.covers(file) {
            Some("its file is outside the paths")
        } else if context.any(|path| file.starts_with(path)) {
            Some("its file is context")
        } else {
            None
        }
    }

    pub fn set_text(&mut self, field: &Field, text: &str) {
        if text == field.text() {
            return;
        }
        let Some(edits) = self.of_file(field) else { return };
        if field.inside.is_none() {
            edits.values.entry(field.document).or_default().push((field.path.clone(), Some(text.into())));
        } else if let Some(range) = field.range_in_file() {
            edits.splices.insert(range.start, (range.end, text.to_owned()));
        }
        for place in [field.place(), field.outermost().place()] {
            self.lines.extend(place.position.map(|position| (field.file.name.clone(), position.line)));
        }
    }

    /// Sets or removes what is at `path` below `map`.
    pub fn set_below(&mut self, map: &Field, path: &Path, value: Option<Json>) {
        let path = map.path.join_path(path);
        if let Some(edits) = self.of_file(map) {
            edits.values.entry(map.document).or_default().push((path, value));
        }
    }

    fn of_file(&mut self, field: &Field) -> Option<&mut FileEdits> {
        let (file, path) = (field.file, field.file.path.clone()?);
        let is_encrypted = View::Input(field.outermost().root).get("sops").is_some();
        if is_encrypted || self.obstacle(&path).is_some() {
            return None;
        }
        Some(self.files.entry(path).or_insert(FileEdits { file, values: BTreeMap::new(), splices: BTreeMap::new() }))
    }

    pub fn has_file(&self, file: &FilePath) -> bool {
        self.files.contains_key(file)
    }

    pub fn has_line_of(&self, finding: &Finding) -> bool {
        line_of(finding).is_some_and(|line| self.lines.contains(&line))
    }

    /// Each edited file as it is, and as it will be.
    pub fn texts(&self) -> anyhow::Result<Vec<[&'static SourceFile; 2]>> {
        self.files.values().map(|edits| Ok([edits.file, edits.file.with_text(edits.text()?)?])).collect()
    }
}

impl FileEdits {
    fn text(&self) -> anyhow::Result<String> {
        let mut text = self.file.stream.source().to_owned();
        for (&start, (end, new)) in self.splices.iter().rev() {
            text.replace_range(start..*end, new);
        }
        let stream = Stream::parse(text)?;
        let mut patch = Patch::new(&stream);
        for (index, root) in stream.documents().enumerate() {
            let Some(values) = self.values.get(&index) else { continue };
            let mut document = Value::from(root);
            for (path, value) in values {
                match value {
                    // The second build shows what could not be set.
                    Some(value) => _ = document.set(path, value.clone().into()),
                    None => _ = document.take(path),
                }
            }
            patch.replace(root, &document);
        }
        Ok(patch.into_string())
    }
}

pub fn file_of(object: &Object, tree: &Tree) -> Option<PathBuf> {
    Some(real(&tree.path_of(&*object.origin.file()?)))
}

pub fn line_of(finding: &Finding) -> Option<(String, usize)> {
    Some((finding.file.clone()?, finding.position?.line))
}
