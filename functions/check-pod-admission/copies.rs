//! Subpackages repeat stubs. Copies that differ leave the cluster's state unknown.

use crate::{Problem, Resource};

use super::codes::CONFLICTING_COPIES;

/// The error on `later`, which differs from `first` in what is read.
pub fn conflict(first: &Resource, later: &Resource) -> Problem {
    let place = first.file().map(|file| format!(", in {file},")).unwrap_or_default();
    let message =
        format!("an earlier {first}{place} stands for the same name and differs; make them agree, or keep one");
    later.root().error(CONFLICTING_COPIES, message)
}

/// The error on the last of the candidates that a [`Lookup`](crate::Lookup) could not choose from.
pub fn conflict_among(candidates: &[&Resource]) -> Problem {
    let (count, last) = (candidates.len(), candidates[candidates.len() - 1]);
    let message =
        format!("{count} resources have or had this one's name, and they differ; make them agree, or keep one");
    last.root().error(CONFLICTING_COPIES, message)
}
