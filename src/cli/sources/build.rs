//! What building a package gives.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Object, SourceFile, Unread};
use crate::cli::config::GivenConfig;
use crate::engine::{Finding, Input, Place};
use crate::resource::{Origin, Severity};
use crate::yaml::{Patch, Path, Value, View};

#[derive(Clone, Default)]
pub struct Build {
    /// What could be built, also if there is an error.
    pub manifests: Vec<Manifests>,
    pub findings: Vec<Finding>,
    /// Errors if the manifests are printed, since these parts would be missing. Otherwise they are notes.
    pub passed_over: Vec<Finding>,
    pub unread: Vec<Unread>,
    /// The templates, as they are shown, that were rendered without values which may make their errors go away.
    pub lacking_values: BTreeSet<String>,
    /// Every file that was read, also if the build failed.
    pub inputs: BTreeSet<PathBuf>,
    /// What a Kptfile or a kustomization gives to preadmit or its functions.
    pub configs: Vec<GivenConfig>,
    /// No tool was run, since its cluster is not needed. It has only its inputs.
    pub is_deferred: bool,
}

/// One text of a build, and where each of its resources was written.
#[derive(Clone)]
pub struct Manifests {
    pub file: &'static SourceFile,
    /// One that is taken out of this list is neither checked nor printed.
    pub resources: Vec<Origin<'static>>,
    pub locator: Option<Arc<dyn Locator>>,
    read: fn(&'static SourceFile) -> Input<'static>,
}

/// Knows what set a built field, if that was not the resource's own document.
pub trait Locator: Send + Sync {
    /// The place of the field at `path` in `current`, or `None` for its place in `origin.source`.
    fn place(&self, origin: &Origin, current: View, path: &Path) -> Option<Place>;
}

/// The first that knows a place gives it.
impl Locator for Vec<Arc<dyn Locator>> {
    fn place(&self, origin: &Origin, current: View, path: &Path) -> Option<Place> {
        self.iter().find_map(|locator| locator.place(origin, current, path))
    }
}

impl Build {
    pub fn failed(error: Finding) -> Self {
        Self { findings: vec![error], ..Self::default() }
    }

    /// Adds all that `other` holds.
    pub fn absorb(&mut self, other: Self) {
        self.manifests.extend(other.manifests);
        self.findings.extend(other.findings);
        self.passed_over.extend(other.passed_over);
        self.unread.extend(other.unread);
        self.lacking_values.extend(other.lacking_values);
        self.inputs.extend(other.inputs);
        self.configs.extend(other.configs);
    }

    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// Whether it holds all of its package's resources.
    pub fn is_complete(&self) -> bool {
        !self.is_deferred && self.unread.is_empty() && !self.has_errors()
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.manifests.iter().flat_map(Manifests::objects)
    }
}

impl Manifests {
    /// One of the user's files. Its documents that are no resources are left out.
    pub fn of_file(file: &'static SourceFile) -> Self {
        Self::new(file, |file| Input::of_file(&file.stream, &file.name))
    }

    /// A tool's output. Until the caller says better, each resource is in the file that names the text.
    pub fn of_build(file: &'static SourceFile) -> Self {
        Self::new(file, |file| Input::of_build(&file.stream, &file.name))
    }

    pub fn of_pipe(file: &'static SourceFile) -> Self {
        Self::new(file, |file| Input::new(&file.stream))
    }

    fn new(file: &'static SourceFile, read: fn(&'static SourceFile) -> Input<'static>) -> Self {
        Self { file, resources: read(file).resources, locator: None, read }
    }

    pub fn input(&self) -> Input<'static> {
        let mut input = (self.read)(self.file);
        if input.resources.len() > self.resources.len() {
            let mut kept = self.resources.iter().peekable();
            input.set_aside(|origin| kept.next_if(|kept| kept.node.is(origin.node)).is_none());
        }
        input.resources.clone_from(&self.resources);
        input
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.resources.iter().map(|origin| Object::new(*origin, self.locator.clone()))
    }

    /// The text with each resource as `edit` leaves it.
    pub fn edited_text(&self, mut edit: impl FnMut(&Origin<'static>, &mut Value<'static>)) -> String {
        let mut patch = Patch::new(&self.file.stream);
        for origin in &self.resources {
            let mut value = Value::from(origin.node);
            edit(origin, &mut value);
            patch.replace(origin.node, &value);
        }
        patch.into_string()
    }

    /// The same resources, written in the same places, with their data edited.
    pub fn edited(&self, edit: impl FnMut(&Origin<'static>, &mut Value<'static>)) -> Self {
        // Only a text at the limit of size can fail here.
        self.with_text(self.edited_text(edit)).unwrap_or_else(|| self.clone())
    }

    /// Without the documents of the resources that `keeps` refuses. An item of a list always stays.
    pub fn retained(&self, keeps: impl Fn(&Object) -> bool) -> Self {
        let stays = |object: &Object| !object.origin.node.document_root().is(object.origin.node) || keeps(object);
        let (kept, dropped): (Vec<Object>, Vec<Object>) = self.objects().partition(stays);
        if dropped.is_empty() {
            return self.clone();
        }
        let mut patch = Patch::new(&self.file.stream);
        for object in dropped {
            patch.replace_document(object.origin.node, "");
        }
        let rest = Self { resources: kept.iter().map(|object| object.origin).collect(), ..self.clone() };
        rest.with_text(patch.into_string()).unwrap_or_else(|| self.clone())
    }

    /// The same resources, written in the same places, as another text has them.
    pub fn with_text(&self, text: String) -> Option<Self> {
        let mut new = Self::new(SourceFile::of_text(&self.file.name, text).ok()?, self.read);
        if new.resources.len() != self.resources.len() {
            return None;
        }
        for (new, old) in new.resources.iter_mut().zip(&self.resources) {
            *new = Origin { node: new.node, typed_list: new.typed_list, ..*old };
        }
        Some(Self { locator: self.locator.clone(), ..new })
    }
}
