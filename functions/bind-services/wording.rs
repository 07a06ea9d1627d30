//! Parts of messages that several rules share.

use std::fmt;

use crate::{Cursor, Problem, Resource};

/// Many bindings may meet many candidates, and their messages must not multiply.
const MOST_CANDIDATES: usize = 100;

/// The error that several resources answer to the `name` in `field`.
pub fn ambiguous(field: &Cursor, name: &str, candidates: &[&Resource]) -> Problem {
    let describe = |resource: &&Resource| match resource.annotation("config.kubernetes.io/path") {
        Some(file) => format!("{resource} in {file}"),
        None => resource.to_string(),
    };
    let more = (candidates.len() > MOST_CANDIDATES).then(|| "more".to_owned());
    let candidates = listed(candidates.iter().take(MOST_CANDIDATES).map(describe).chain(more));
    let message = format!("{name:?} could mean any of {candidates}; keep one, or use a name that only one has");
    field.error("ambiguous-name", message)
}

/// `"a", "b", "c"`.
pub fn quoted<'t>(texts: impl IntoIterator<Item = &'t str>) -> String {
    listed(texts.into_iter().map(|text| format!("{text:?}")))
}

fn listed(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
