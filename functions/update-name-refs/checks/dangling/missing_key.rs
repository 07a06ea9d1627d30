//! Keys that a reference asks for, and that its ConfigMap or Secret lacks.

use super::has_placeholder;
use super::spelling::is_slip;
use crate::Problem;
use crate::functions::update_name_refs::codes::MISSING_KEY;
use crate::functions::update_name_refs::names::{MOST_LISTED, Named};
use crate::functions::update_name_refs::references::NameRef;
use crate::wording::listed_up_to;

const DATA: [&str; 3] = ["data", "stringData", "binaryData"];

pub fn problems(reference: &NameRef, referrer: &Named, target: &Named) -> Vec<Problem> {
    let Some(selector) = reference.field.path().parent() else { return Vec::new() };
    if reference.is_optional || !matches!(reference.field.path().last_key(), Some("name" | "secretName")) {
        return Vec::new();
    }
    let selector = referrer.resource.root().follow(selector);
    let items = selector.get("items").items().map(|item| item.get("key"));
    let data = DATA.map(|key| target.resource.at([key]));
    let mut problems = Vec::new();
    for field in [selector.get("key"), selector.get("valuesKey")].into_iter().chain(items) {
        let Some(key) = field.as_str().filter(|key| !key.is_empty() && !has_placeholder(key)) else { continue };
        if data.iter().any(|map| map.has(key)) {
            continue;
        }
        let keys = || data.iter().flat_map(|map| map.keys());
        // A map may have thousands of keys, and as many references may miss.
        let near = keys().take(1000).find(|own| is_slip(own, key));
        let fix = match (near, keys().next()) {
            (Some(near), _) => format!("did you mean {near:?}?"),
            (None, Some(_)) => format!("add it there, or write one of {}", listed_up_to(MOST_LISTED, keys(), ", ")),
            (None, None) => "add it there".to_owned(),
        };
        problems.push(field.warning(MISSING_KEY, format!("{target} has no key {key:?}; {fix}")));
    }
    problems
}
