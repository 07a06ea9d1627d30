//! What a render has to say, and where in the user's text it applies.

use std::fmt;

use crate::resource::{MissingTarget, Origin, Problem, Resource, Severity};
use crate::wording::{on_one_line, shortened};
use crate::yaml::{Mark, Path, View};

/// Of a file, a resource or a field, where a finding shows it. Kubernetes allows none so long.
pub(crate) const LONGEST_NAME: usize = 1_000;

/// A [`Problem`] or the description of an edit, at its final severity.
///
/// It is shown as a function prints it: `error: FILE: Kind namespace/name: FIELD: message [code]`.
pub struct Finding<'a> {
    pub(super) function: &'static str,
    pub(super) problem: Problem,
    /// Its resource as that came in.
    pub(crate) origin: Option<Origin<'a>>,
    /// Its field, or the nearest parent that the text has.
    pub(crate) mark: Option<Mark<'a>>,
    /// How many problems it stands for: one, unless it counts those that are not shown.
    pub(crate) count: usize,
}

impl<'a> Finding<'a> {
    pub(crate) fn new(function: &'static str, problem: Problem, origin: Option<Origin<'a>>) -> Self {
        Self { function, problem, origin, mark: None, count: 1 }
    }

    /// The function that found it. It is empty for a fault of the input itself.
    pub fn function(&self) -> &'static str {
        self.function
    }

    /// How much it matters, after `strict` and `preadmit.dev/accept`.
    pub fn severity(&self) -> Severity {
        self.problem.severity
    }

    /// Whether it is printed without being asked for: an error, a warning, or a hint that is not accepted.
    pub(crate) fn needs_attention(&self) -> bool {
        self.severity() != Severity::Info || self.problem.is_hint
    }

    /// Its code. The description of an edit has an empty one.
    pub fn code(&self) -> &'static str {
        self.problem.code
    }

    /// What is wrong and how to fix it, or what was changed.
    pub fn message(&self) -> &str {
        &self.problem.message
    }

    /// Its resource, as that was before the first step.
    pub fn resource(&self) -> Option<Resource<'_>> {
        let origin = self.origin.as_ref()?;
        Some(Resource::new(origin, View::Input(origin.node), self.problem.resource?, None))
    }

    /// Its field, unless it is about a whole resource or none.
    pub fn field(&self) -> Option<&Path> {
        let is_root = self.problem.path.parent().is_none();
        if is_root { None } else { Some(&self.problem.path) }
    }

    /// The line of its field in the input, counted from 1. A field that is absent, or that a step
    /// wrote, has the place of the nearest parent that the input has.
    pub fn line(&self) -> Option<usize> {
        Some(self.mark?.start().line)
    }

    /// The column in that [`line`](Self::line), in characters and counted from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.mark?.start().column)
    }

    pub(crate) fn missing_target(&self) -> Option<&MissingTarget> {
        self.problem.missing.as_deref()
    }

    pub(super) fn is_description(&self) -> bool {
        self.code().is_empty() && self.severity() == Severity::Info
    }
}

impl fmt::Display for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.severity().as_str())?;
        let resource = self.resource();
        let place = [
            resource.as_ref().and_then(Resource::file).map(String::from),
            resource.map(|resource| resource.to_string()),
            self.field().map(Path::to_string),
        ];
        for part in place.iter().flatten() {
            write!(f, "{}: ", on_one_line(&shortened(part, LONGEST_NAME)))?;
        }
        f.write_str(&on_one_line(self.message()))?;
        if self.code().is_empty() { Ok(()) } else { write!(f, " [{}]", self.code()) }
    }
}

impl fmt::Debug for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
