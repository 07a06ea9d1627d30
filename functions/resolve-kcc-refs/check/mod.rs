//! Going through a resource's references, and reporting what is found.

mod cycles;
mod external;
mod forms;
mod missing_target;
mod parents;
mod unmapped;

use std::cell::OnceCell;

use self::cycles::Waits;
use self::forms::Referrer;
use self::missing_target::Hints;
use self::parents::StillNamed;
use super::cloud_resource::{CloudResource, Readiness};
use super::codes::{
    EXTERNAL_AND_NAME, INVALID_REFERENCE, INVALID_TARGET, MISSING_TARGET, ORPHANED, SEVERAL_PARENTS, UNKNOWN_VALUE,
    UNREADY_TARGET,
};
use super::controllers::Controllers;
use super::mode::Mode;
use super::rewrite::{self, Element, Named, Resolution, Rewrite};
use super::targets::{EXTERNAL_ONLY, Lead, NEVER_BY_NAME, TargetName};
use super::values::{NoValue, Resolver};
use crate::config_connector::{
    CloudReference, Controller, Held, KindMapping, Mappings, ReferenceField, Site, Target, Unmapped, camel,
    unmapped_places,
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
    controllers: Controllers<'a>,
    resolver: Resolver<'a>,
    hints: OnceCell<Hints<'a>>,
    outcome: &'a Outcome<'o>,
    waits: Waits,
    pub still_named: StillNamed<'a>,
}

impl<'a, 'o> Review<'a, 'o> {
    pub fn new(mode: Mode, controllers: Controllers<'a>, resolver: Resolver<'a>, outcome: &'a Outcome<'o>) -> Self {
        let mappings = resolver.targets.mappings;
        let (hints, waits, still_named) = Default::default();
        Self { mode, mappings, controllers, resolver, hints, outcome, waits, still_named }
    }

    /// Reports on each of the resource's references, and returns what the mode makes of them.
    pub fn check(&mut self, resource: &'a Resource<'a>) -> Vec<Rewrite> {
        let outcome = self.outcome;
        let mut rewrites = Vec::new();
        let entry = match outcome.ok(self.mappings.entry(resource)) {
            Some(Some(entry)) if self.mappings.is_mapped(resource) => entry,
            Some(_) => &KindMapping::EMPTY,
            None => return rewrites,
        };
        let referrer =
            Referrer { cloud: CloudResource::new(resource, self.mappings), controller: self.controllers.of(resource) };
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
        for place in unmapped_places(resource, &slots) {
            if let Some(Some(named)) = outcome.ok(self.resolve_unmapped(referrer, &place)) {
                rewrites.push(Rewrite::External(named));
            }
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
        referrer: Referrer<'a>,
        site: &'static Site,
        element: Cursor<'a>,
    ) -> Result<Resolution, Problem> {
        if self.mode == Mode::Inline && rewrite::is_inlined(site, &element) {
            return Ok(Resolution::Unchanged);
        }
        match site.read(element.clone()) {
            Held::Reference(at, target) => {
                self.resolve_mapped(referrer, &CloudReference::to(at, target, referrer.cloud.resource), target)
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

    fn resolve_mapped(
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
                let problem = self.missing(referrer.cloud, at, wanted, target.is_parent);
                return problem
                    .map(|()| Resolution::Null)
                    .map_err(|it| it.with_severity(self.mode.unavailable_target()));
            }
        };
        let named = self.wait_for(referrer.cloud, at, found).and_then(|()| match self.mode {
            Mode::External if !is_terraforms => self.external(referrer, at, field, found),
            _ if reference.kind != Some(target.kind) => {
                let message = format!("its mapping gives a value only for a {}; use `external`", target.kind);
                Err(at.error(UNKNOWN_VALUE, message).with_severity(self.mode.unknown_value()))
            }
            _ => match self.resolver.value(found, |reader| reader.of(target.field, target.template)) {
                Ok(value) => Ok(Named { at: at.path().clone(), value, keeps_kind: false }),
                Err(why) => Err(self.no_value(at, found, target.field, why)),
            },
        });
        self.note_if_left(referrer, found, named).map(Resolution::Named)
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
            "{} is not ready{reason}: its Ready status is not the string \"True\"; mend it, or remove a stale `status`",
            target.resource
        );
        Err(at.error(UNREADY_TARGET, message).with_severity(self.mode.unavailable_target()))
    }

    fn resolve_unmapped(&mut self, referrer: Referrer<'a>, place: &Unmapped<'a>) -> Result<Option<Named>, Problem> {
        let Some(reference) = unmapped::reference(place, referrer)? else { return Ok(None) };
        let (resource, at) = (referrer.cloud.resource, &reference.at);
        tracing::debug!(resource = resource.to_string(), path = at.path().to_string(), "unmapped reference");
        match self.follow(referrer, &reference, place.field, &NEVER_BY_NAME)? {
            Lead::Missing(wanted) => self.missing(referrer.cloud, at, wanted, false).map(|()| None),
            Lead::Found(found) if self.mode == Mode::External => {
                // Only a mapping says that the controller waits for the target, or what a live one must hold.
                let found = CloudResource { state: Readiness::NotApplied, ..found };
                let named = self.external(referrer, at, place.field, found);
                self.note_if_left(referrer, found, named).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Where the reference leads. A hand-written `external` is checked on the way.
    fn follow(
        &mut self,
        referrer: Referrer<'a>,
        reference: &CloudReference<'a>,
        field: Option<&'static ReferenceField>,
        external_only: &[&str],
    ) -> Result<Lead<'a>, Problem> {
        let lead = self.resolver.targets.follow(reference, referrer.cloud.resource, external_only)?;
        let Lead::External { value, is_beside_name } = lead else { return Ok(lead) };
        if is_beside_name {
            let message = "the API server refuses `external` beside `name` or `namespace`; keep one or the other";
            self.outcome.report(reference.at.warning(EXTERNAL_AND_NAME, message));
        } else if let Some(parser) = referrer.parser(field) {
            self.outcome.ok(external::check(parser, value, &reference.at));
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
            let kind = wanted.kind.unwrap_or(TargetName::ANY_KIND);
            return Err(at.warning(MISSING_TARGET, message).about_missing(kind, Some(wanted.namespace), wanted.name));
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
