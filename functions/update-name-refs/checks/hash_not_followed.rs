//! kustomize adds a hash to a generated name after the function has run, and repairs only the fields that it knows.

use crate::Problem;
use crate::functions::update_name_refs::codes::HASH_NOT_FOLLOWED;
use crate::functions::update_name_refs::names::Named;
use crate::functions::update_name_refs::references::{KnownTo, NameRef};

pub fn problem(target: &Named, reference: &NameRef, referrer: &Named) -> Option<Problem> {
    let is_missed = reference.wanted.kinds.iter().all(|kind| kind.known_to == KnownTo::OnlyUs)
        && target.awaits_hash()
        // What reaches the pods is a binding's projection, and kustomize repairs that.
        && !referrer.resource.is("servicebinding.io", "ServiceBinding");
    if !is_missed {
        return None;
    }
    let message = format!(
        "kustomize will add a hash to the name of {target}, but does not know this field; list the field in \
         kustomize's `configurations:` and in the option `nameReference`"
    );
    Some(reference.field.warning(HASH_NOT_FOLLOWED, message))
}
