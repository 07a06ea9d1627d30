//! What a render has to say, and where in the user's text it applies.

use std::fmt;

use crate::resource::{Problem, Resource, Severity};
use crate::wording::on_one_line;
use crate::yaml::{Mark, Node, Path, View};

/// A [`Problem`] or the description of an edit, at its final severity.
///
/// It is shown as a function prints it: `error: FILE: Kind namespace/name: FIELD: message [code]`.
pub struct Finding<'a> {
    pub(super) function: &'static str,
    pub(super) problem: Problem,
    /// Its resource as that came in.
    pub(super) subject: Option<Node<'a>>,
    /// Its field, or the nearest parent that the text has.
    pub(super) mark: Option<Mark<'a>>,
}

impl<'a> Finding<'a> {
    /// The function that found it. It is empty for a fault of the input itself.
    pub fn function(&self) -> &'static str {
        self.function
    }

    /// How much it matters, after `strict` and `preadmit.dev/accept`.
    pub fn severity(&self) -> Severity {
        self.problem.severity
    }

    /// Its code. The description of an edit has an empty one.
    pub fn code(&self) -> &'static str {
        self.problem.code
    }

    /// What is wrong and how to mend it, or what was changed.
    pub fn message(&self) -> &str {
        &self.problem.message
    }

    /// Its resource, as that was before the first step.
    pub fn resource(&self) -> Option<Resource<'a>> {
        Some(Resource::new(View::Input(self.subject?), self.problem.resource?, None))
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

    /// The finding without its severity and code, on one line.
    pub(crate) fn located_message(&self) -> String {
        let mut text = String::new();
        if let Some(resource) = self.resource() {
            if let Some(file) = resource.file() {
                text += &format!("{file}: ");
            }
            text += &format!("{resource}: ");
        }
        if let Some(field) = self.field() {
            text += &format!("{field}: ");
        }
        on_one_line(&(text + self.message()))
    }
}

impl fmt::Display for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.severity().as_str(), self.located_message())?;
        if self.code().is_empty() { Ok(()) } else { write!(f, " [{}]", self.code()) }
    }
}

impl fmt::Debug for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
