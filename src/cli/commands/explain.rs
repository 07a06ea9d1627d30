//! `preadmit explain`: the declared codes, for people.

use std::collections::BTreeMap;

use crate::cli::codes;
use crate::functions::{self, Code, SHARED_CODES};
use crate::suggest::nearest;

const WIDTH: usize = 96;

/// Every code, with who gives it. Several functions may share an id.
pub fn declared() -> impl Iterator<Item = (&'static str, &'static Code)> {
    let own = functions::ALL.iter().map(|function| (function.name, function.codes));
    let owners = own.chain([("any function", SHARED_CODES), ("preadmit", codes::ALL)]);
    owners.flat_map(|(owner, codes)| codes.iter().map(move |code| (owner, code)))
}

/// What to say after a word that is no code, or `None` if it is one.
pub fn complaint(id: &str) -> Option<String> {
    if declared().any(|(_, code)| code.id == id) {
        return None;
    }
    Some(match nearest(id, declared().map(|(_, code)| code.id), id.len() / 2) {
        Some(meant) => format!("is no code; did you mean {meant}?"),
        None => "is no code; `preadmit explain` lists them".to_owned(),
    })
}

pub fn list() -> String {
    let mut owners: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (owner, code) in declared() {
        owners.entry(code.id).or_default().push(owner);
    }
    let width = owners.keys().map(|id| id.len()).max().unwrap_or_default();
    owners.iter().map(|(id, owners)| format!("{id:width$}  {}\n", owners.join(", "))).collect()
}

pub fn one(id: &str) -> Result<String, String> {
    if let Some(complaint) = complaint(id) {
        return Err(format!("{id:?} {complaint}"));
    }
    let indented = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    let mut parts = Vec::new();
    for (owner, code) in declared().filter(|(_, code)| code.id == id) {
        let cause = textwrap::fill(code.summary, &indented);
        let fix = textwrap::fill(&format!("Fix: {}", code.fix), &indented);
        parts.push(format!("{id} ({}), from {owner}\n{cause}\n{fix}\n", code.severity));
    }
    Ok(parts.join("\n"))
}
