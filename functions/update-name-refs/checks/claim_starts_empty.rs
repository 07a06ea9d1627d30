//! A claim under another name, or in another namespace, is another claim, and gets another volume.

use crate::Problem;
use crate::functions::update_name_refs::codes::CLAIM_STARTS_EMPTY;
use crate::functions::update_name_refs::names::Named;

pub fn problem(named: &Named) -> Option<Problem> {
    let resource = named.resource;
    if !named.is("", "PersistentVolumeClaim") || resource.is_stub() || !(named.is_renamed() || named.is_moved()) {
        return None;
    }
    let message = format!(
        "{named} is a new claim, which starts empty, and pruning the old one may delete its data; copy the data \
         first, or set the volume's reclaim policy to Retain and bind it to the new claim"
    );
    let key = if named.is_renamed() { "name" } else { "namespace" };
    Some(resource.at(["metadata", key]).warning(CLAIM_STARTS_EMPTY, message))
}
