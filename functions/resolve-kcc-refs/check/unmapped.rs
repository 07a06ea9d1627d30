//! The references at keys that no hand-written service mapping lists.

use super::Review;
use super::forms::Referrer;
use crate::config_connector::{CloudReference, Unmapped, stated};
use crate::functions::resolve_kcc_refs::cloud_resource::{CloudResource, Readiness};
use crate::functions::resolve_kcc_refs::codes::INVALID_REFERENCE;
use crate::functions::resolve_kcc_refs::mode::Mode;
use crate::functions::resolve_kcc_refs::rewrite::Resolved;
use crate::functions::resolve_kcc_refs::targets::{Lead, NEVER_BY_NAME};
use crate::{Path, Problem};

impl<'a> Review<'a, '_> {
    /// Checks the reference at `place`, and gives its value if that is to be written.
    pub(super) fn resolve_unmapped(
        &mut self,
        referrer: Referrer<'a>,
        place: &Unmapped<'a>,
    ) -> Result<Option<Resolved>, Problem> {
        let Some(reference) = reference(place, referrer)? else { return Ok(None) };
        let (resource, at) = (referrer.cloud.resource, &reference.at);
        tracing::debug!(resource = resource.to_string(), path = at.path().to_string(), "unmapped reference");
        match self.follow(referrer, &reference, place.field, &NEVER_BY_NAME)? {
            Lead::Missing(wanted) => self.excuse_missing(referrer.cloud, at, wanted, false).map(|()| None),
            Lead::Found(found) if self.mode == Mode::External => {
                // Only a mapping says that the controller waits for the target, or what a live one must hold.
                let found = CloudResource { state: Readiness::NotApplied, ..found };
                let resolved = self.external(referrer, at, place.field, found);
                self.note_if_left(referrer, found, resolved).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// The reference at `place`, if there is one. The IAM policy kinds demand more of theirs.
fn reference<'a>(place: &Unmapped<'a>, referrer: Referrer) -> Result<Option<CloudReference<'a>>, Problem> {
    let (at, resource) = (&place.at, referrer.cloud.resource);
    if referrer.is_iam_policy() {
        let invalid = |message| Err(at.error(INVALID_REFERENCE, message));
        if place.is_in_member_from && stated(at.map()?, "name")?.is_none() {
            return invalid("has no `name`; add one, or give an `external` identity as `member` instead");
        }
        if place.key == "resourceRef" && *at.path() == Path::from(["spec", "resourceRef"]) {
            let is_unnamed = stated(at.map()?, "name")?.is_none() && stated(at, "external")?.is_none();
            match stated(at, "kind")? {
                None => return invalid("has no `kind`; add the kind of the resource that the policy is for"),
                // It stands for the namespace's project.
                Some("Project") if is_unnamed => return Ok(None),
                Some(_) => return place.reference(resource).map(Some),
            }
        }
    }
    if place.is_reference() && !place.names_secret() { place.reference(resource).map(Some) } else { Ok(None) }
}
