//! What to tell the user about a verdict.

use crate::Problem;

use super::chooser::Verdict;
use super::fields::KnownTo;
use super::kinds;
use super::named::Named;
use super::reference::Reference;

/// The error or warning for a reference that cannot be settled.
pub fn doubt(verdict: &Verdict, reference: &Reference) -> Option<Problem> {
    let Reference { field, wanted, .. } = reference;
    let name = wanted.name;
    Some(match verdict {
        Verdict::Missing | Verdict::LeftToKustomize | Verdict::Held(_) | Verdict::Moved(_) => return None,
        Verdict::Retaken { holder, candidates } => {
            let (group, kind) = (holder.resource.group(), holder.resource.kind());
            let is_implied = kinds::group_of(kind).is_none_or(|implied| implied == group);
            let kind = if is_implied { kind.to_owned() } else { format!("{kind}.{group}") };
            let message = format!(
                "{name:?} is left as it is: it names {holder}, but is also an earlier name of {candidates}; write \
                 the name that you mean, or confirm this one with {{kind: {kind}, from: {name}, to: {name}}} in `renames`"
            );
            field.warning("name-retaken", message)
        }
        Verdict::Chained(target) => {
            let message = format!(
                "{name:?} should become {:?}, but that is an earlier name of another resource, to which a second \
                 pass could move it; rename one of the two so that their names do not overlap",
                target.name
            );
            field.warning("chained-rename", message)
        }
        Verdict::NoneMatches { candidates } => {
            let message = format!(
                "{name:?} was the name of {candidates}, but none has this resource's prefixes and suffixes; write \
                 the name that you mean"
            );
            field.warning("no-matching-target", message)
        }
        Verdict::Ambiguous { candidates } => {
            let message =
                format!("{name:?} could mean any of {candidates}; write the name and namespace that you mean");
            field.error("ambiguous-target", message)
        }
    })
}

/// The warning that kustomize will add a hash to the target's name, but not to this field.
pub fn missed_hash(target: &Named, reference: &Reference, referrer: &Named) -> Option<Problem> {
    let is_missed = reference.wanted.kinds.iter().all(|kind| kind.known_to == KnownTo::OnlyUs)
        && target.awaits_hash()
        // What reaches the pods is a binding's projection, and kustomize repairs that.
        && !referrer.resource.is("servicebinding.io", "ServiceBinding");
    is_missed.then(|| {
        let message = format!(
            "kustomize will add a hash to the name of {target}, but does not know this field; list the field in \
             kustomize's `configurations:` and in the option `nameReference`"
        );
        reference.field.warning("hash-not-followed", message)
    })
}
