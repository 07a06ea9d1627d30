//! Which of the values at keys that no mapping lists are references to check.

use super::forms::Referrer;
use crate::config_connector::{CloudReference, Unmapped};
use crate::functions::resolve_kcc_refs::codes::INVALID_REFERENCE;
use crate::functions::resolve_kcc_refs::targets::text;
use crate::{Path, Problem};

/// The reference at `place`, if there is one. The IAM policy kinds demand more of theirs.
pub fn reference<'a>(place: &Unmapped<'a>, referrer: Referrer) -> Result<Option<CloudReference<'a>>, Problem> {
    let (at, resource) = (&place.at, referrer.cloud.resource);
    if referrer.is_iam_policy() {
        let invalid = |message| Err(at.error(INVALID_REFERENCE, message));
        if place.is_in_member_from && text(at.map()?, "name")?.is_none() {
            return invalid("has no `name`; add one, or give an `external` identity as `member` instead");
        }
        if place.key == "resourceRef" && *at.path() == Path::from(["spec", "resourceRef"]) {
            let is_unnamed = text(at.map()?, "name")?.is_none() && text(at, "external")?.is_none();
            match text(at, "kind")? {
                None => return invalid("has no `kind`; add the kind of the resource that the policy is for"),
                // It stands for the namespace's project.
                Some("Project") if is_unnamed => return Ok(None),
                Some(_) => return place.reference(resource).map(Some),
            }
        }
    }
    if place.is_reference() && !place.names_secret() { place.reference(resource).map(Some) } else { Ok(None) }
}
