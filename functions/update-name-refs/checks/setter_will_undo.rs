//! kpt's apply-setters writes a value from its `# kpt-set:` comment on each render, and so undoes a rewrite.

use crate::functions::update_name_refs::codes::SETTER_WILL_UNDO;
use crate::functions::update_name_refs::names::Named;
use crate::functions::update_name_refs::references::{NameRef, Spelling};
use crate::{Path, Problem, Severity};

/// The warning about a resource's own name.
pub fn of_rename(named: &Named) -> Option<Problem> {
    if !named.is_renamed() {
        return None;
    }
    let comment = named.resource.at(["metadata"]).view().comment_at("name");
    problem(named, &Path::from(["metadata", "name"]), comment, named.name)
}

/// The warnings about a reference that is pointed at `target`.
pub fn of_rewrite<'a>(referrer: &Named, reference: &NameRef<'a>, target: &Named<'a>) -> impl Iterator<Item = Problem> {
    let (old, new) = (reference.wanted.address(), reference.wanted.rewritten(target));
    let of_field = |value: &str| {
        // A setter may stand on a list's item, or on the whole list.
        let of_key = || reference.map.comment_at(reference.key_path().last_key()?);
        let comment = reference.field.view().comment().filter(|it| is_setter(it)).or_else(of_key);
        problem(referrer, reference.field.path(), comment, value)
    };
    let has_new_name = new.name != old.name;
    let new_namespace = new.namespace.filter(|&it| Some(it) != old.namespace);
    let of_name = || if has_new_name { of_field(new.name) } else { None };
    let problems = match (&reference.spelling, new_namespace) {
        (Spelling::InKey, _) => [None, None],
        (&Spelling::Whole { namespace_key: Some(key) }, Some(namespace)) => {
            [of_name(), problem(referrer, &reference.path_beside(key), reference.map.comment_at(key), namespace)]
        }
        (Spelling::Within { namespaces, .. }, Some(namespace)) if !has_new_name && !namespaces.is_empty() => {
            [of_field(namespace), None]
        }
        _ => [of_name(), None],
    };
    problems.into_iter().flatten()
}

fn is_setter(comment: &str) -> bool {
    comment.trim_start_matches('#').trim_start().starts_with("kpt-set:")
}

fn problem(named: &Named, field: &Path, comment: Option<&str>, value: &str) -> Option<Problem> {
    let setter = comment.filter(|it| is_setter(it))?.trim_end();
    let message = format!(
        "{value:?} is written here, but apply-setters will write over it from `{setter}`; change the setter's value \
         or its comment too"
    );
    Some(
        Problem::error(SETTER_WILL_UNDO, message)
            .at(named.resource.index(), field.clone())
            .with_severity(Severity::Warning),
    )
}
