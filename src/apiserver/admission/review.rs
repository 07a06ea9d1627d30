//! One request under review, and what is found in it.

use std::cell::RefCell;

use crate::apiserver::{ClassKind, Cluster, Request, User};
use crate::resource::{Cursor, Problem, Severity};

pub struct Review<'a, 'r> {
    pub cluster: &'r Cluster<'a>,
    pub request: &'r Request<'a>,
    pub object: Cursor<'r>,
    refusals: Severity,
    found: RefCell<Vec<Problem>>,
}

impl<'a, 'r> Review<'a, 'r> {
    pub fn new(cluster: &'r Cluster<'a>, request: &'r Request<'a>, refusals: Severity) -> Self {
        // An operator may still change its template.
        let refusals = if request.user == User::Operator { Severity::Warning } else { refusals };
        Self { cluster, request, object: request.cursor(), refusals, found: RefCell::default() }
    }

    /// Reports a reason for which the server would refuse the object.
    pub fn refuse(&self, field: &Cursor, code: &'static str, message: String) {
        self.refuse_with(field.error(code, message));
    }

    pub fn refuse_with(&self, mut refusal: Problem) {
        // The user would look for the cause in the file, and not find it.
        if self.cluster.has_mutations(self.request.resource) && !self.request.is_as_written(&refusal.path) {
            refusal.message.insert_str(0, "once the mutating policies have run, ");
        }
        let refusal = refusal.with_severity(self.refusals);
        // Other objects are refused only for their number, which no mutator changes.
        let may_be_rescued = !ClassKind::named_by(self.request).is_empty();
        self.report(if may_be_rescued { self.cluster.soften(self.request, refusal) } else { refusal });
    }

    pub fn report(&self, problem: Problem) {
        self.found.borrow_mut().push(problem);
    }

    /// The value, or `None` once its problem is reported.
    pub fn ok<T>(&self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    /// What `read` gives, unless it meets problems. Those are reported.
    pub fn read_whole<T>(&self, read: impl FnOnce(&mut Vec<Problem>) -> T) -> Option<T> {
        let mut problems = Vec::new();
        let value = read(&mut problems);
        let is_whole = problems.is_empty();
        self.found.borrow_mut().extend(problems);
        is_whole.then_some(value)
    }

    /// Hands over the problems, each at the place where the user wrote its field.
    pub fn finish(&self, report: &mut dyn FnMut(Problem)) {
        for problem in self.found.take() {
            report(self.request.locate(problem));
        }
    }
}
