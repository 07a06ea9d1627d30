//! Subpackages repeat stubs. Copies that differ leave the cluster's state unknown.

use crate::apiserver::codes::CONFLICTING_COPIES;
use crate::resource::{Problem, Repeats, Resource, copies_differ};

/// The error on `later`, which differs from `first` in a `part` that is read.
pub fn conflict(first: &Resource, later: &Resource, part: &str) -> Problem {
    let place = first.file().map(|file| format!(" (the first is in {file})")).unwrap_or_default();
    later.root().error(CONFLICTING_COPIES, copies_differ(format!("the {first}{place}"), part))
}

/// The first of the resources that have or had one name, if they agree in their names and in what `read` gives.
pub fn one_of<'a, T: PartialEq>(
    copies: &[&'a Resource<'a>],
    read: impl Fn(&'a Resource<'a>) -> T,
) -> Result<Option<&'a Resource<'a>>, Problem> {
    let Some(repeats) = Repeats::of(copies.iter().copied(), |copy| (copy.name(), read(copy))) else { return Ok(None) };
    match repeats.differing.last() {
        Some(later) => Err(conflict(repeats.first, later, "what admission reads")),
        None => Ok(Some(repeats.first)),
    }
}
