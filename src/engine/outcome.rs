//! Where a filter puts its edits and problems.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::input::Item;
use super::splicer::Splicer;
use crate::codes::INTERNAL_ERROR;
use crate::kubernetes::check_annotation_size;
use crate::resource::{Draft, Problem, Resource, Severity, is_local};
use crate::suggest::nearest;
use crate::yaml::Value;

/// Each suggestion scans many names, so a limit keeps a failing run linear.
const MOST_SUGGESTIONS: usize = 100;

/// Where a step's drafts go.
pub(super) enum Edits<'a> {
    /// They are kept for the next step, each with its item's index.
    Drafts(Vec<(usize, Box<Value<'a>>)>),
    /// No step follows, so each becomes text at once. Holding them all would take several times the memory.
    Splices(Splicer<'a>),
}

/// What a step has made.
pub(super) struct Harvest<'a> {
    pub edits: Edits<'a>,
    pub problems: Vec<Problem>,
    pub descriptions: Vec<Problem>,
}

/// Collects a run's edits and problems. If any problem is an error, no edit is written.
pub struct Outcome<'a> {
    /// The step's `Package` borrows these too, but drafts must outlive that borrow.
    items: Rc<Vec<Item<'a>>>,
    harvest: RefCell<Harvest<'a>>,
    is_edited: Vec<Cell<bool>>,
    drops_local: bool,
    suggestions: Cell<usize>,
}

impl<'a> Outcome<'a> {
    pub(super) fn new(items: Rc<Vec<Item<'a>>>, edits: Edits<'a>, drops_local: bool) -> Self {
        Self {
            harvest: RefCell::new(Harvest { edits, problems: Vec::new(), descriptions: Vec::new() }),
            is_edited: vec![Cell::new(false); items.len()],
            items,
            drops_local,
            suggestions: Cell::new(0),
        }
    }

    /// Edits `resource`, at most once in a run. If `edit` fails, its problem is reported and its
    /// draft is discarded. A resource that changes gets an info result; see [`Draft::describe`].
    pub fn edit(&self, resource: &Resource, edit: impl FnOnce(&mut Draft<'a>) -> Result<(), Problem>) {
        let index = resource.index();
        if self.is_edited.get(index).is_none_or(|is_edited| is_edited.replace(true)) {
            let message = "the function edited this twice, or edited its config; report this as a bug";
            return self.report(resource.root().error(INTERNAL_ERROR, message));
        }
        let mut draft = Draft::new(index, self.items[index].to_value());
        match edit(&mut draft).and_then(|()| check_annotation_size(resource, &draft)) {
            Ok(()) => self.keep(resource, draft),
            Err(problem) => self.report(problem),
        }
    }

    /// Adds a result. One that was already reported counts once.
    pub fn report(&self, problem: Problem) {
        self.harvest.borrow_mut().problems.push(problem);
    }

    /// The value, or `None` once its problem is reported.
    pub fn ok<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// Adds an info result about an edit. It is left out if the run fails, since nothing then changes.
    pub fn describe(&self, resource: &Resource, change: impl Into<String>) {
        let description = resource.root().error("", change).with_severity(Severity::Info);
        self.harvest.borrow_mut().descriptions.push(description);
    }

    /// As [`nearest`], but only a run's first 100 calls look at their `candidates`.
    pub fn suggest<'c>(
        &self,
        name: &str,
        candidates: impl IntoIterator<Item = &'c str>,
        most_edits: usize,
    ) -> Option<&'c str> {
        let made = self.suggestions.replace(self.suggestions.get() + 1);
        if made < MOST_SUGGESTIONS { nearest(name, candidates, most_edits) } else { None }
    }

    pub(super) fn finish(self) -> Harvest<'a> {
        self.harvest.into_inner()
    }

    fn keep(&self, resource: &Resource, Draft { value, description, .. }: Draft<'a>) {
        let index = resource.index();
        let item = &self.items[index];
        if value.view().equals(item.view()) {
            return;
        }
        let is_dropped = self.drops_local && is_local(value.view());
        if !is_dropped {
            self.describe(resource, if description.is_empty() { "updated".to_owned() } else { description });
        }
        match &mut self.harvest.borrow_mut().edits {
            Edits::Drafts(drafts) => drafts.push((index, Box::new(value))),
            Edits::Splices(splicer) => splicer.add(index, item, value),
        }
    }
}
