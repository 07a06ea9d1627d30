//! References whose target cannot be settled.

use crate::Problem;
use crate::functions::update_name_refs::codes::{AMBIGUOUS_TARGET, CHAINED_RENAME, NAME_RETAKEN, NO_MATCHING_TARGET};
use crate::functions::update_name_refs::references::NameRef;
use crate::functions::update_name_refs::resolve::Verdict;
use crate::kubernetes::implied_group;

pub fn problem(verdict: &Verdict, reference: &NameRef) -> Option<Problem> {
    let NameRef { field, wanted, .. } = reference;
    let name = wanted.name;
    Some(match verdict {
        Verdict::Missing | Verdict::LeftToKustomize | Verdict::Held(_) | Verdict::Moved(_) => return None,
        Verdict::Retaken { holder, candidates } => {
            let (group, kind) = (holder.group(), holder.kind());
            let is_implied = implied_group(kind).is_none_or(|implied| implied == group);
            let kind = if is_implied { kind.to_owned() } else { format!("{kind}.{group}") };
            let message = format!(
                "{name:?} is left as it is: it names {holder}, but is also an earlier name of {candidates}; write \
                 the name that you mean, or confirm this one with {{kind: {kind}, from: {name}, to: {name}}} in `renames`"
            );
            field.warning(NAME_RETAKEN, message)
        }
        Verdict::Chained(target) => {
            let message = format!(
                "{name:?} should become {:?}, but that is an earlier name of another resource, to which a second \
                 pass could move it; rename one of the two so that their names do not overlap",
                target.name
            );
            field.warning(CHAINED_RENAME, message)
        }
        Verdict::NoneMatches { candidates } => {
            let message = format!(
                "{name:?} was the name of {candidates}, but none has this resource's prefixes and suffixes; write \
                 the name that you mean"
            );
            field.warning(NO_MATCHING_TARGET, message)
        }
        Verdict::Ambiguous { candidates } => {
            let message =
                format!("{name:?} could mean any of {candidates}; write the name and namespace that you mean");
            field.error(AMBIGUOUS_TARGET, message)
        }
    })
}
