//! Subpackages repeat stubs. Copies that differ leave the cluster's state unknown.

use crate::apiserver::codes::CONFLICTING_COPIES;
use crate::resource::{Problem, Repeats, Resource};

/// The error on `later`, which differs from `first` in what is read.
pub fn conflict(first: &Resource, later: &Resource) -> Problem {
    let place = first.file().map(|file| format!(", in {file},")).unwrap_or_default();
    let message =
        format!("an earlier {first}{place} stands for the same name and differs; make them agree, or keep one");
    later.root().error(CONFLICTING_COPIES, message)
}

/// The first of the resources that have or had one name, if they agree in their names and in what `read` gives.
pub fn one_of<'a, T: PartialEq>(
    copies: &[&'a Resource<'a>],
    read: impl Fn(&'a Resource<'a>) -> T,
) -> Result<Option<&'a Resource<'a>>, Problem> {
    let [first, .., last] = copies else { return Ok(copies.first().copied()) };
    let repeats = Repeats::of(copies.iter().copied(), |copy| (copy.name(), read(copy)));
    if repeats.is_some_and(|repeats| repeats.agree()) {
        return Ok(Some(first));
    }
    let count = copies.len();
    let message =
        format!("{count} resources have or had this one's name, and they differ; make them agree, or keep one");
    Err(last.root().error(CONFLICTING_COPIES, message))
}
