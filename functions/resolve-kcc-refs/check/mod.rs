//! Going through a resource's references, and reporting what is found.

mod cycles;
mod missing_target;
mod unmapped;

use std::cell::OnceCell;

use self::cycles::Waits;
use self::missing_target::Hints;
use super::cloud_resource::{CloudResource, Readiness};
use super::codes::{
    EXTERNAL_AND_NAME, INVALID_REFERENCE, INVALID_TARGET, LEFT_BY_NAME, MISSING_TARGET, ORPHANED, SEVERAL_PARENTS,
    UNKNOWN_VALUE, UNREADY_TARGET,
};
use super::mode::Mode;
use super::rewrite::{self, Element, Resolution, Rewrite};
use super::targets::{EXTERNAL_ONLY, Lead, TargetName};
use super::values::{NoValue, Resolver};
use crate::config_connector::{
    CloudReference, Held, KindMapping, Mappings, Site, Target, Unmapped, camel, unmapped_places,
};
use crate::wording::listed;
use crate::{Cursor, Outcome, Package, Path, Problem, Resource, Severity};

/// What a ComputeForwardingRule's `target` has gained since its mapping was written.
const NEWER_RULE_TARGETS: [&str; 3] =
    ["googleAPIsBundle", "memorystoreInstanceServiceAttachment", "redisClusterServiceAttachment"];

/// One run over a package's references.
pub struct Review<'a, 'o> {
    mode: Mode,
    mappings: &'a Mappings,
    resolver: Resolver<'a>,
    hints: OnceCell<Hints<'a>>,
    outcome: &'a Outcome<'o>,
    waits: Waits,
}

impl<'a, 'o> Review<'a, 'o> {
    pub fn new(mode: Mode, mappings: &'a Mappings, resolver: Resolver<'a>, outcome: &'a Outcome<'o>) -> Self {
        Self { mode, mappings, resolver, hints: OnceCell::new(), outcome, waits: Waits::default() }
    }

    /// Reports on each of the resource's references, and returns what the mode makes of them.
    pub fn check(&mut self, resource: &'a Resource<'a>) -> Vec<Rewrite> {
        let outcome = self.outcome;
        let mut rewrites = Vec::new();
        let Some(entry) = outcome.ok(self.mappings.entry(resource)) else { return rewrites };
        let entry = entry.unwrap_or(&KindMapping::EMPTY);
        let referrer = CloudResource::new(resource, self.mappings);
        let spec = resource.at(["spec"]);
        outcome.ok(has_one_parent(&spec, entry));

        let slots = entry.slots(&spec, |problem| outcome.report(problem));
        for slot in &slots {
            let mut elements = Vec::new();
            for element in slot.elements() {
                let path = element.path().clone();
                let resolution = outcome.ok(self.resolve(referrer, slot.site, element));
                tracing::debug!(
                    resource = resource.to_string(),
                    path = path.to_string(),
                    has_value = resolution.is_some(),
                    "mapped reference"
                );
                elements.push(Element { path, resolution: resolution.unwrap_or(Resolution::Unchanged) });
            }
            rewrite::plan(self.mode, slot, elements, &mut rewrites);
        }
        for place in unmapped_places(&spec, &slots) {
            outcome.ok(self.check_unmapped(referrer, &place));
        }
        rewrites
    }

    pub fn report_cycles(&self, package: &Package) {
        for cycle in self.waits.cycles(package) {
            self.outcome.report(cycle);
        }
    }

    fn resolve(
        &mut self,
        referrer: CloudResource<'a>,
        site: &'static Site,
        element: Cursor<'a>,
    ) -> Result<Resolution, Problem> {
        if self.mode == Mode::Inline && rewrite::is_inlined(site, &element) {
            return Ok(Resolution::Unchanged);
        }
        match site.read(element.clone()) {
            Held::Reference(at, target) => self.resolve_reference(referrer, &CloudReference::to(at, target), target),
            Held::Literal(at, "") => Ok(Resolution::Literal(at.path().clone())),
            Held::Literal(at, template) => {
                let text = at.as_str().ok_or_else(|| at.expected("a string"))?;
                let value = self.resolver.value(referrer, |values| values.through(template, text.to_owned()));
                value.map(Resolution::Given).map_err(|why| self.no_value(&at, referrer, site.field, why))
            }
            Held::Misshapen(at) if at.path() != element.path() || site.forms().is_empty() => {
                Err(at.expected("a map with `name` or `external`"))
            }
            Held::Misshapen(at) => Err(at.expected(&format!("a map with one of {}", keys(site)))),
            Held::NoKey if is_newer_rule_target(referrer.resource, site, &element) => Ok(Resolution::Unchanged),
            Held::NoKey => {
                let message = format!("has no key that says what it holds; write one of {}", keys(site));
                Err(element.error(INVALID_REFERENCE, message))
            }
        }
    }

    fn resolve_reference(
        &mut self,
        referrer: CloudResource<'a>,
        reference: &CloudReference<'a>,
        target: &Target,
    ) -> Result<Resolution, Problem> {
        let (at, resource) = (&reference.at, referrer.resource);
        let found = match self.follow(referrer, reference, &EXTERNAL_ONLY)? {
            Lead::External { value, .. } => return Ok(Resolution::Given(value.to_owned())),
            Lead::Found(found) => found,
            Lead::Missing(wanted) => {
                let problem = self.missing(referrer, at, wanted, target.is_parent);
                return problem
                    .map(|()| Resolution::Null)
                    .map_err(|it| it.with_severity(self.mode.unavailable_target()));
            }
        };
        if !referrer.is_being_deleted() {
            if self.mode == Mode::Check && !found.is_live() {
                self.waits.add(resource, at, found.resource);
            }
            if let Readiness::Unready { reason } = found.state {
                let reason = reason.map(|reason| format!(" ({reason:?})")).unwrap_or_default();
                let message = format!(
                    "{} is not ready{reason}: its Ready status is not the string \"True\"; mend it, or remove a stale `status`",
                    found.resource
                );
                return Err(at.error(UNREADY_TARGET, message).with_severity(self.mode.unavailable_target()));
            }
        }
        let value = self.resolver.value(found, |values| values.of(target));
        value
            .map(|value| Resolution::Named(at.path().clone(), value))
            .map_err(|why| self.no_value(at, found, target.field, why))
    }

    fn check_unmapped(&mut self, referrer: CloudResource<'a>, place: &Unmapped<'a>) -> Result<(), Problem> {
        let resource = referrer.resource;
        let Some(reference) = unmapped::reference(place, resource)? else { return Ok(()) };
        tracing::debug!(resource = resource.to_string(), path = reference.at.path().to_string(), "loose reference");
        match self.follow(referrer, &reference, &["Organization"])? {
            Lead::Missing(wanted) => self.missing(referrer, &reference.at, wanted, false),
            Lead::Found(CloudResource { resource: found, .. }) if self.mode == Mode::External => {
                let message = format!(
                    "the reference to {found} is left by name, since no mapping says which value it takes; \
                     keep the two together, or write `external` yourself"
                );
                Err(reference.at.warning(LEFT_BY_NAME, message))
            }
            _ => Ok(()),
        }
    }

    fn follow(
        &mut self,
        referrer: CloudResource<'a>,
        reference: &CloudReference<'a>,
        external_only: &[&str],
    ) -> Result<Lead<'a>, Problem> {
        let lead = self.resolver.targets.follow(reference, referrer.resource, external_only)?;
        if let Lead::External { is_beside_name: true, .. } = lead {
            let message = "the API server refuses `external` beside `name` or `namespace`; keep one or the other";
            self.outcome.report(reference.at.warning(EXTERNAL_AND_NAME, message));
        }
        Ok(lead)
    }

    /// A missing target is a warning, unless the referrer is going too.
    fn missing(
        &self,
        referrer: CloudResource<'a>,
        at: &Cursor,
        wanted: TargetName<'a>,
        is_parent: bool,
    ) -> Result<(), Problem> {
        let targets = &self.resolver.targets;
        if !referrer.is_being_deleted() {
            let hints = self.hints.get_or_init(|| Hints::new(targets));
            let message = hints.message(wanted, referrer.resource, targets, self.outcome);
            return Err(at.warning(MISSING_TARGET, message));
        }
        if is_parent || is_in_hierarchy(referrer, at) {
            let message = format!("its parent, {wanted}, is gone, so the controller takes it for deleted");
            self.outcome.report(at.error(ORPHANED, message).with_severity(Severity::Info));
        }
        Ok(())
    }

    fn no_value(&self, at: &Cursor, source: CloudResource, field: &str, why: NoValue) -> Problem {
        let source = source.resource;
        let what = if field.is_empty() { "value".to_owned() } else { format!("`{}`", camel(field)) };
        match why {
            NoValue::Invalid(reason) => {
                at.error(INVALID_TARGET, format!("{source} gives no {what}: {}", reason.after(source)))
            }
            NoValue::Unknown(reason) => {
                let message = format!("the {what} of {source} is not known offline: {}", reason.after(source));
                at.error(UNKNOWN_VALUE, message).with_severity(self.mode.unknown_value())
            }
        }
    }
}

fn has_one_parent(spec: &Cursor, entry: &KindMapping) -> Result<(), Problem> {
    let parents = || entry.parent_keys.iter().filter(|key| spec.get(key).exists());
    if parents().count() < 2 {
        return Ok(());
    }
    Err(spec.error(SEVERAL_PARENTS, format!("sets `{}`; keep only one parent", listed(parents(), "` and `"))))
}

/// Whether the reference names the project, folder or organization that the referrer is in and
/// cannot leave. Projects and folders can be moved.
fn is_in_hierarchy(referrer: CloudResource, at: &Cursor) -> bool {
    let keys = referrer.entry.map_or(&[][..], |entry| entry.parent_keys);
    !matches!(referrer.resource.kind(), "Project" | "Folder")
        && keys.iter().any(|key| *at.path() == Path::from(["spec", key]))
}

fn is_newer_rule_target(referrer: &Resource, site: &Site, element: &Cursor) -> bool {
    referrer.kind() == "ComputeForwardingRule"
        && site.path == "target"
        && NEWER_RULE_TARGETS.iter().any(|key| element.get(key).exists())
}

fn keys(site: &Site) -> String {
    listed(site.forms().iter().map(|(key, _)| format!("`{key}`")), ", ")
}
