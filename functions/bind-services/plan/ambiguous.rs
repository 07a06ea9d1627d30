//! The error that several resources answer to one name.

use crate::functions::bind_services::{MOST_LISTED, codes};
use crate::wording::listed_up_to;
use crate::{Cursor, Problem, Resource};

pub fn ambiguous(field: &Cursor, name: &str, candidates: &[&Resource]) -> Problem {
    let describe = |resource: &&Resource| match resource.file() {
        Some(file) => format!("{resource} in {file}"),
        None => resource.to_string(),
    };
    let candidates = listed_up_to(MOST_LISTED, candidates.iter().map(describe), ", ");
    let message = format!("{name:?} could mean any of {candidates}; keep one, or use a name that only one has");
    field.error(codes::AMBIGUOUS_NAME, message)
}
