//! kpt's apply-setters writes a value from its `# kpt-set:` comment on each render, and so undoes a rewrite.

use crate::functions::update_name_refs::codes::SETTER_WILL_UNDO;
use crate::functions::update_name_refs::names::Named;
use crate::functions::update_name_refs::references::{NameRef, Spelling};
use crate::{Outcome, Path, Problem, Severity};

/// Warns of a setter on a resource's own name.
pub fn report_rename(named: &Named, outcome: &Outcome) {
    if named.is_renamed() {
        let comment = named.resource.at(["metadata"]).view().comment_at("name");
        report(named, &Path::from(["metadata", "name"]), comment, named.name, outcome);
    }
}

/// Warns of setters on a reference that is pointed at `target`.
pub fn report_rewrite<'a>(referrer: &Named, reference: &NameRef<'a>, target: &Named<'a>, outcome: &Outcome) {
    if matches!(reference.spelling, Spelling::InKey) {
        return;
    }
    let (old, new) = (reference.wanted.address(), reference.wanted.rewritten(target));
    let has_new_name = new.name != old.name;
    if has_new_name {
        report(referrer, reference.field.path(), comment_on(reference), new.name, outcome);
    }
    if let Some(namespace) = new.namespace
        && new.namespace != old.namespace
    {
        match &reference.spelling {
            Spelling::Whole { namespace_key: Some(key) } => {
                report(referrer, &reference.path_beside(key), reference.map.comment_at(key), namespace, outcome);
            }
            Spelling::Within { namespaces, .. } if !has_new_name && !namespaces.is_empty() => {
                report(referrer, reference.field.path(), comment_on(reference), namespace, outcome);
            }
            _ => {}
        }
    }
}

/// A setter may stand on a list's item, or on the whole list.
fn comment_on<'a>(reference: &NameRef<'a>) -> Option<&'a str> {
    let own = reference.field.view().comment().filter(|comment| is_setter(comment));
    own.or_else(|| reference.map.comment_at(reference.key_path().last_key()?))
}

fn is_setter(comment: &str) -> bool {
    comment.trim_start_matches('#').trim_start().starts_with("kpt-set:")
}

fn report(named: &Named, field: &Path, comment: Option<&str>, value: &str, outcome: &Outcome) {
    let Some(setter) = comment.filter(|comment| is_setter(comment)) else { return };
    let message = format!(
        "{value:?} is written here, but apply-setters will write over it from `{}`; change the setter's value or its \
         comment too",
        setter.trim_end()
    );
    let problem = Problem::error(SETTER_WILL_UNDO, message).at(named.resource.index(), field.clone());
    outcome.report(problem.with_severity(Severity::Warning));
}
