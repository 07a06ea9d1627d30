//! The references that a hand-written service mapping lists. Only these wait for their targets.

use super::Review;
use super::forms::Referrer;
use crate::config_connector::{CloudReference, Controller, Held, Site, Slot, Target};
use crate::functions::resolve_kcc_refs::cloud_resource::{CloudResource, Readiness};
use crate::functions::resolve_kcc_refs::codes::{INVALID_REFERENCE, UNKNOWN_VALUE, UNREADY_TARGET};
use crate::functions::resolve_kcc_refs::mode::Mode;
use crate::functions::resolve_kcc_refs::rewrite::{self, Element, Resolution, Resolved};
use crate::functions::resolve_kcc_refs::targets::{EXTERNAL_ONLY, Lead, NEVER_BY_NAME};
use crate::wording::listed;
use crate::{Cursor, Problem, Resource};

/// What a ComputeForwardingRule's `target` has gained since its mapping was written.
const NEWER_RULE_TARGETS: [&str; 3] =
    ["googleAPIsBundle", "memorystoreInstanceServiceAttachment", "redisClusterServiceAttachment"];

impl<'a> Review<'a, '_> {
    /// What each element of the slot comes to. One with a problem is reported, and stays as it is.
    pub(super) fn resolve_slot(&mut self, referrer: Referrer<'a>, slot: &Slot<'a>) -> Vec<Element> {
        let mut elements = Vec::new();
        for element in slot.elements() {
            let path = element.path().clone();
            let resolution = self.outcome.ok(self.resolve_element(referrer, slot.site, element));
            tracing::debug!(
                resource = referrer.cloud.resource.to_string(),
                path = path.to_string(),
                has_value = resolution.is_some(),
                "mapped reference"
            );
            elements.push(Element { path, resolution: resolution.unwrap_or(Resolution::Unchanged) });
        }
        elements
    }

    fn resolve_element(
        &mut self,
        referrer: Referrer<'a>,
        site: &'static Site,
        element: Cursor<'a>,
    ) -> Result<Resolution, Problem> {
        if self.mode == Mode::Inline && rewrite::is_inlined(site, &element) {
            return Ok(Resolution::Unchanged);
        }
        match site.read(element.clone()) {
            Held::Reference(at, target) => {
                self.resolve_reference(referrer, &CloudReference::to(at, target, referrer.cloud.resource), target)
            }
            Held::Literal(at, "") => Ok(Resolution::Literal(at.path().clone())),
            Held::Literal(at, template) => {
                let text = at.as_str().ok_or_else(|| at.expected("a string"))?;
                let value = self.resolver.value(referrer.cloud, |reader| reader.through(template, text.to_owned()));
                value.map(Resolution::Given).map_err(|why| self.no_value(&at, referrer.cloud, site.field, why))
            }
            Held::Misshapen(at) if at.path() != element.path() || site.forms().is_empty() => {
                Err(at.expected("a map with `name` or `external`"))
            }
            Held::Misshapen(at) => Err(at.expected(&format!("a map with one of {}", keys(site)))),
            Held::NoKey if is_newer_rule_target(referrer.cloud.resource, site, &element) => Ok(Resolution::Unchanged),
            Held::NoKey => {
                let message = format!("has no key that says what it holds; write one of {}", keys(site));
                Err(element.error(INVALID_REFERENCE, message))
            }
        }
    }

    fn resolve_reference(
        &mut self,
        referrer: Referrer<'a>,
        reference: &CloudReference<'a>,
        target: &Target,
    ) -> Result<Resolution, Problem> {
        let at = &reference.at;
        let is_terraforms = referrer.controller == Ok(Controller::Terraform) && reference.kind == Some(target.kind);
        let field = if is_terraforms { None } else { referrer.cloud.kind.and_then(|kind| kind.field_at(at.path())) };
        let has_direct_form = field.and_then(|field| field.target(target.kind)).is_some_and(|it| it.direct.is_some());
        let external_only = if referrer.is_direct() && has_direct_form { &NEVER_BY_NAME[..] } else { &EXTERNAL_ONLY };
        let found = match self.follow(referrer, reference, field, external_only)? {
            Lead::External { value, .. } => return Ok(Resolution::Given(value.to_owned())),
            Lead::Found(found) => found,
            Lead::Missing(wanted) => {
                let excuse = self.excuse_missing(referrer.cloud, at, wanted, target.is_parent);
                excuse.map_err(|problem| problem.with_severity(self.mode.unavailable_target()))?;
                return Ok(Resolution::Null);
            }
        };
        let resolved = if let Err(unready) = self.wait_for(referrer.cloud, at, found) {
            Err(unready)
        } else if self.mode == Mode::External && !is_terraforms {
            self.external(referrer, at, field, found)
        } else {
            self.mapped_value(reference, target, found)
        };
        self.note_if_left(referrer, found, resolved).map(Resolution::ByName)
    }

    /// The value that Terraform's controller takes from `found`.
    fn mapped_value(
        &mut self,
        reference: &CloudReference<'a>,
        target: &Target,
        found: CloudResource<'a>,
    ) -> Result<Resolved, Problem> {
        let at = &reference.at;
        if reference.kind != Some(target.kind) {
            let message = format!("its mapping gives a value only for a {}; use `external`", target.kind);
            return Err(at.error(UNKNOWN_VALUE, message).with_severity(self.mode.unknown_value()));
        }
        match self.resolver.value(found, |reader| reader.of(target.field, target.template)) {
            Ok(value) => Ok(Resolved { at: at.path().clone(), value, keeps_kind: false }),
            Err(why) => Err(self.no_value(at, found, target.field, why)),
        }
    }

    /// Notes that the referrer waits for `target`. It is a problem if that is not ready.
    fn wait_for(&mut self, referrer: CloudResource, at: &Cursor, target: CloudResource) -> Result<(), Problem> {
        if referrer.is_being_deleted() {
            return Ok(());
        }
        if self.mode == Mode::Check && !target.is_live() {
            self.waits.add(referrer.resource, at, target.resource);
        }
        let Readiness::Unready { reason } = target.state else { return Ok(()) };
        let reason = reason.map(|reason| format!(" ({reason:?})")).unwrap_or_default();
        let message = format!(
            "{} is not ready{reason}: its Ready status is not the string \"True\"; fix it, or remove a stale `status`",
            target.resource
        );
        Err(at.error(UNREADY_TARGET, message).with_severity(self.mode.unavailable_target()))
    }
}

fn is_newer_rule_target(referrer: &Resource, site: &Site, element: &Cursor) -> bool {
    referrer.kind() == "ComputeForwardingRule"
        && site.path == "target"
        && NEWER_RULE_TARGETS.iter().any(|key| element.get(key).exists())
}

fn keys(site: &Site) -> String {
    listed(site.forms().iter().map(|(key, _)| format!("`{key}`")), ", ")
}
