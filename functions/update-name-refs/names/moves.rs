//! A Namespace that `renames` renames takes its resources along.

use rustc_hash::FxHashSet;

use super::index::Names;
use super::named::Named;
use crate::Outcome;
use crate::functions::update_name_refs::codes::{POSSIBLE_REFERENCE, RENAME_CONFLICT};

pub fn follow_namespaces(names: &mut Names, outcome: &Outcome) {
    let renamed = names.of_kind(Some("Namespace")).filter(|it| it.is("", "Namespace") && it.is_renamed());
    names.new_namespaces = renamed.map(|it| (it.resource.name(), it.name)).collect();
    if names.new_namespaces.is_empty() {
        return;
    }
    let mut moves = Vec::new();
    let mut defaults = FxHashSet::default();
    // Context is never edited.
    for named in names.resources().iter().filter(|it| !it.resource.origin.is_context) {
        let Some((old, new)) = named.namespace.and_then(|old| Some((old, names.new_namespace(old)?))) else { continue };
        let field = named.resource.at(["metadata", "namespace"]);
        if named.own_namespace().is_some() {
            if is_taken(named, new, names) {
                let message = format!("this should move to {new:?}, where the name is taken; keep one of the two");
                outcome.report(field.error(RENAME_CONFLICT, message));
            }
            moves.push((named.id, new));
        } else if named.resource.known_namespace().is_some() && defaults.insert(old) {
            let message = format!(
                "this states no namespace, and the default is still {old:?}, which is now {new:?}; change the default"
            );
            outcome.report(field.warning(POSSIBLE_REFERENCE, message).into_hint());
        }
    }
    for (id, namespace) in moves {
        names.amend(id).move_to(namespace);
    }
}

fn is_taken<'a>(named: &Named<'a>, namespace: &'a str, names: &Names<'a>) -> bool {
    let is_rival = |it: &Named| {
        (it.group(), it.name, it.namespace) == (named.group(), named.name, Some(namespace)) && !it.resource.is_stub()
    };
    !named.resource.is_stub() && names.bearers(Some(named.kind()), named.name, Some(namespace)).any(is_rival)
}
