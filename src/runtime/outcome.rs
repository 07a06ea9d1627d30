//! Where a filter puts its edits and problems.

use std::cell::{Cell, RefCell};

use crate::resource::{Draft, Package, Problem, Resource, Severity, is_local};
use crate::suggest::nearest;
use crate::yaml::{Patch, Path, Stream, View};

/// kpt uses these only to copy the input's comments onto the output, by position.
const COMMENT_IDS: [&str; 2] = ["internal.config.kubernetes.io/id", "config.k8s.io/id"];
/// Each suggestion scans many names, so a limit keeps a failing run linear.
const MOST_SUGGESTIONS: usize = 100;

/// Collects a run's edits and problems. If any problem is an error, no edit is written.
pub struct Outcome<'a> {
    package: &'a Package<'a>,
    patch: RefCell<Patch<'a>>,
    problems: RefCell<Vec<Problem>>,
    descriptions: RefCell<Vec<Problem>>,
    is_edited: Vec<Cell<bool>>,
    is_dropped: Vec<Cell<bool>>,
    suggestions: Cell<usize>,
}

impl<'a> Outcome<'a> {
    pub(super) fn new(input: &'a Stream, package: &'a Package<'a>, problems: Vec<Problem>) -> Self {
        let drops_local = package.drop_local() == Some(true);
        Self {
            package,
            patch: RefCell::new(Patch::new(input)),
            problems: RefCell::new(problems),
            descriptions: RefCell::default(),
            is_edited: vec![Cell::new(false); package.resources().len()],
            is_dropped: package
                .resources()
                .iter()
                .map(|resource| Cell::new(drops_local && resource.is_stub()))
                .collect(),
            suggestions: Cell::new(0),
        }
    }

    /// Edits `resource`, at most once in a run. If `edit` fails, its problem is reported and its
    /// draft is discarded. A resource that changes gets an info result; see [`Draft::describe`].
    pub fn edit(&self, resource: &Resource, edit: impl FnOnce(&mut Draft<'a>) -> Result<(), Problem>) {
        let index = resource.index();
        if self.is_edited.get(index).is_none_or(|is_edited| is_edited.replace(true)) {
            let message = "the function edited this twice, or edited its config; report this as a bug";
            return self.report(resource.root().error("internal-error", message));
        }
        let resource = &self.package.resources()[index];
        let mut draft = Draft::new(resource);
        if let Err(problem) = edit(&mut draft) {
            return self.report(problem);
        }
        if self.package.drop_local() == Some(true) {
            let annotations = draft.value.view().at(&Path::from(["metadata", "annotations"]));
            self.is_dropped[index].set(is_local(annotations.unwrap_or(View::NULL)));
        }
        let mut patch = self.patch.borrow_mut();
        let mut change = patch.diff(resource.node, &draft.value);
        if change.is_empty() || self.is_dropped[index].get() {
            return;
        }
        if change.moves_list_entries && COMMENT_IDS.iter().any(|key| resource.annotation(key).is_some()) {
            let metadata = Path::from(["metadata"]);
            COMMENT_IDS.iter().for_each(|key| draft.remove(&metadata.join("annotations").join(*key), &metadata));
            change = patch.diff(resource.node, &draft.value);
        }
        patch.add(change);
        self.describe(resource, if draft.description.is_empty() { "updated".to_owned() } else { draft.description });
    }

    /// Adds a result. One that was already reported counts once.
    pub fn report(&self, problem: Problem) {
        self.problems.borrow_mut().push(problem);
    }

    /// The value, or `None` once its problem is reported.
    pub fn ok<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// Adds an info result about an edit. It is left out if the run fails, since nothing then changes.
    pub fn describe(&self, resource: &Resource, change: impl Into<String>) {
        self.descriptions.borrow_mut().push(resource.root().error("", change).with_severity(Severity::Info));
    }

    /// As [`nearest`], but only a run's first 100 calls look at their `candidates`.
    pub fn suggest<'c>(
        &self,
        name: &str,
        candidates: impl IntoIterator<Item = &'c str>,
        most_edits: usize,
    ) -> Option<&'c str> {
        let made = self.suggestions.replace(self.suggestions.get() + 1);
        (made < MOST_SUGGESTIONS).then(|| nearest(name, candidates, most_edits))?
    }

    /// The edits, the problems, the descriptions of the edits, and which resources to drop.
    pub(super) fn finish(self) -> (Patch<'a>, Vec<Problem>, Vec<Problem>, Vec<bool>) {
        let is_dropped = self.is_dropped.into_iter().map(Cell::into_inner).collect();
        (self.patch.into_inner(), self.problems.into_inner(), self.descriptions.into_inner(), is_dropped)
    }
}
