//! Gathers a render's findings: each once, at its final severity, and within limits.

use std::hash::{BuildHasher, RandomState};

use rustc_hash::{FxHashMap, FxHashSet};

use super::finding::Finding;
use crate::codes::is_about_reading;
use crate::resource::{Origin, Problem, Severity};
use crate::wording::shortened;
use crate::yaml::{Mark, View};

const ACCEPT: &str = "preadmit.dev/accept";
/// Of one code and severity. Nobody reads more, and kpt holds them all in memory.
const MOST_KEPT: usize = 1_000;
pub(crate) const LONGEST_MESSAGE: usize = 2_000;

/// Grades a finding, before `strict` and `preadmit.dev/accept` do.
pub(crate) type Grader<'a> = &'a dyn Fn(&Finding) -> Grade;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Grade {
    AsReported,
    Warning,
    /// An info result, which needs no attention.
    Accepted,
}

/// Who reports a problem.
#[derive(Clone, Copy)]
pub(super) struct Reporter {
    pub function: &'static str,
    pub is_strict: bool,
}

/// The resource of a problem.
#[derive(Clone, Copy)]
pub(super) struct Subject<'v, 'a> {
    pub origin: Origin<'a>,
    pub current: View<'v>,
}

#[derive(Default)]
pub(super) struct Findings<'a> {
    pub kept: Vec<Finding<'a>>,
    pub grader: Option<Grader<'a>>,
    /// Digests, since most of a flood of problems is not kept.
    seen: FxHashSet<u64>,
    hasher: RandomState,
    tallies: FxHashMap<(&'static str, Severity), Tally>,
}

#[derive(Default)]
struct Tally {
    most_kept: Option<usize>,
    kept: usize,
    omitted: usize,
    /// Where in `kept` the finding is that counts those past the limit.
    remainder: Option<usize>,
}

impl<'a> Findings<'a> {
    /// Adds a problem, unless it has been reported before.
    pub fn report(&mut self, reporter: Reporter, problem: Problem, subject: Option<Subject<'_, 'a>>) {
        let is_in_context = subject.is_some_and(|subject| subject.origin.is_context);
        if (is_in_context && !leaves_resource_unread(&problem)) || !self.seen.insert(self.hasher.hash_one(&problem)) {
            return;
        }
        let mut finding = Finding::new(reporter.function, problem, subject.map(|subject| subject.origin));
        self.grade(&mut finding, reporter, subject);
        let tally = self.tallies.entry((finding.code(), finding.severity())).or_default();
        if tally.kept < tally.most_kept.unwrap_or(MOST_KEPT) {
            tally.kept += 1;
            return self.keep(finding, subject);
        }
        tally.omitted += 1;
        let index = *tally.remainder.get_or_insert(self.kept.len());
        let Tally { kept, omitted, .. } = *tally;
        let message = format!("{omitted} more of this code are not shown; fix the first {kept}, and run again");
        let mut problem = Problem::error(finding.code(), message).with_severity(finding.severity());
        problem.is_hint = finding.problem.is_hint;
        let remainder = Finding { count: omitted, ..Finding::new(reporter.function, problem, None) };
        match self.kept.get_mut(index) {
            Some(last_count) => *last_count = remainder,
            None => self.kept.push(remainder),
        }
    }

    /// Adds the description of an edit. There is no limit to these: each has its own resource.
    pub fn describe(&mut self, reporter: Reporter, description: Problem, subject: Option<Subject<'_, 'a>>) {
        let origin = subject.map(|subject| subject.origin);
        if origin.is_none_or(|origin| !origin.is_context) {
            self.keep(Finding::new(reporter.function, description, origin), subject);
        }
    }

    pub fn raise_limit(&mut self, code: &'static str, most_warnings: usize) {
        self.tallies.entry((code, Severity::Warning)).or_default().most_kept = Some(most_warnings);
    }

    pub fn has_errors(&self) -> bool {
        self.kept.iter().any(|finding| finding.severity() == Severity::Error)
    }

    fn keep(&mut self, mut finding: Finding<'a>, subject: Option<Subject<'_, 'a>>) {
        if finding.message().len() > LONGEST_MESSAGE {
            finding.problem.message = shortened(finding.message(), LONGEST_MESSAGE).into_owned();
        }
        if let Some(Subject { origin, current }) = subject {
            finding.mark = Some(Mark::of_field(origin.source, current, &finding.problem.path));
        }
        self.kept.push(finding);
    }

    fn grade(&self, finding: &mut Finding, reporter: Reporter, subject: Option<Subject>) {
        let grade = self.grader.map_or(Grade::AsReported, |grader| grader(finding));
        let problem = &mut finding.problem;
        if grade == Grade::Warning {
            problem.severity = Severity::Warning;
        }
        let is_annotated = || subject.is_some_and(|subject| accepts(subject.current, problem.code));
        if grade == Grade::Accepted || (problem.severity != Severity::Error && is_annotated()) {
            (problem.severity, problem.is_hint) = (Severity::Info, false);
        } else if problem.severity == Severity::Warning && reporter.is_strict {
            problem.severity = Severity::Error;
        }
    }
}

fn accepts(resource: View, code: &str) -> bool {
    let accepted = resource.text_at(&["metadata", "annotations", ACCEPT]);
    accepted.split(',').any(|accepted| accepted.trim() == code)
}

/// Context is not reported on. But to pass over a Tenant or a policy that cannot be read would give a wrong render.
fn leaves_resource_unread(problem: &Problem) -> bool {
    problem.severity == Severity::Error && is_about_reading(problem.code)
}
