//! Going through a resource's references, and reporting what is found.

mod cycles;
mod external;
mod forms;
mod mapped;
mod missing_target;
mod parents;
mod unmapped;

use std::cell::OnceCell;

use self::cycles::Waits;
use self::forms::Referrer;
use self::missing_target::Hints;
use self::parents::StillNamed;
use super::cloud_resource::CloudResource;
use super::codes::{EXTERNAL_AND_NAME, INVALID_TARGET, ORPHANED, SEVERAL_PARENTS, UNKNOWN_VALUE};
use super::controllers::Controllers;
use super::mode::Mode;
use super::rewrite::{self, Rewrite};
use super::targets::{Lead, TargetName};
use super::values::{NoValue, Resolver};
use crate::config_connector::{CloudReference, KindMapping, Mappings, ReferenceField, camel, unmapped_places};
use crate::wording::listed;
use crate::{Cursor, Outcome, Package, Path, Problem, Resource, Severity};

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
        let Some(entry) = outcome.ok(self.mappings.entry(resource)) else { return rewrites };
        let entry = match entry {
            Some(entry) if self.mappings.is_mapped(resource) => entry,
            _ => &KindMapping::EMPTY,
        };
        let referrer =
            Referrer { cloud: CloudResource::new(resource, self.mappings), controller: self.controllers.of(resource) };
        let spec = resource.at(["spec"]);
        outcome.ok(has_one_parent(&spec, entry));

        let slots = entry.slots(&spec, |problem| outcome.report(problem));
        for slot in &slots {
            let elements = self.resolve_slot(referrer, slot);
            rewrite::plan(self.mode, slot, elements, &mut rewrites);
        }
        for place in unmapped_places(resource, &slots) {
            match self.resolve_unmapped(referrer, &place) {
                Ok(Some(resolved)) => rewrites.push(Rewrite::External(resolved)),
                Ok(None) => {}
                Err(problem) => outcome.report(problem),
            }
        }
        rewrites
    }

    pub fn report_cycles(&self, package: &Package) {
        for cycle in self.waits.cycles(package) {
            self.outcome.report(cycle);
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

    /// A missing target is no error if the referrer is being deleted too. Otherwise it is a warning.
    fn excuse_missing(
        &self,
        referrer: CloudResource<'a>,
        at: &Cursor,
        wanted: TargetName<'a>,
        is_parent: bool,
    ) -> Result<(), Problem> {
        let targets = &self.resolver.targets;
        if !referrer.is_being_deleted() {
            let hints = self.hints.get_or_init(|| Hints::new(targets));
            return Err(hints.warning(at, wanted, referrer.resource, targets, self.outcome));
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
