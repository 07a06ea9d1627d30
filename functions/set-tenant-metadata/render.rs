//! Giving each resource what its tenant wants on it.

use super::changes::Changes;
use super::checks::{self, Checks, stale_record};
use super::namespace_owners::{Owner, Owners};
use super::record::Applied;
use super::target::Target;
use super::tenant::Tenant;
use super::wanted::Wishes;
use crate::{Outcome, Package, Problem, Record, Resource};

pub struct Renderer<'a> {
    package: &'a Package<'a>,
    owners: &'a Owners<'a>,
    wishes: Wishes<'a>,
    checks: Checks<'a>,
}

impl<'a> Renderer<'a> {
    pub fn new(owners: &'a Owners<'a>, package: &'a Package<'a>) -> Result<Self, Problem> {
        Ok(Self { package, owners, wishes: Wishes::new(owners, package)?, checks: Checks::default() })
    }

    pub fn render(&mut self, resource: &'a Resource<'a>, outcome: &Outcome) {
        // Later steps must see a Namespace of the context as the cluster holds it, with its Tenant's labels.
        let is_context = resource.origin.is_context;
        if is_context
            && !(Target::of(resource) == Target::Namespace && matches!(self.owners.of(resource), Owner::Tenant(_)))
        {
            return;
        }
        let record = outcome.ok(resource.record::<Applied>());
        if !resource.is_stub()
            && let Some(absent) = self.owners.absent_tenant_of(resource)
        {
            self.checks.missing_namespaces.add_for_tenant(resource, absent, outcome);
        }
        let owner = self.owners.of(resource);
        if let Some(Some(earlier)) = &record
            && !matches!(owner, Owner::Unusable)
            && !self.package.is_partial()
            && !self.owners.may_take_back(resource, &earlier.tenant)
        {
            let cause = format!("the Tenant {:?} or its Namespace", earlier.tenant);
            return outcome.report(resource.cause_is_unseen(Applied::ANNOTATION, &cause));
        }
        let tenant = match owner {
            Owner::Unusable => return,
            _ if resource.is_stub() && !is_context => None,
            Owner::Tenant(tenant) => Some(&**tenant),
            Owner::Nobody => None,
            Owner::Unknown => {
                let is_ruled = resource.known_namespace().is_none() && self.owners.has_rules_for_any_kind();
                self.checks.missing_namespaces.add(resource, is_ruled, self.package, outcome);
                None
            }
        };
        let Some(record) = record else { return };
        let has_work = match &record {
            Some(earlier) => self.owners.may_take_back(resource, &earlier.tenant),
            None => tenant.is_some_and(|tenant| Target::of(resource) != Target::Other || tenant.reaches_any_kind()),
        };
        if has_work {
            self.update(resource, tenant, record.as_ref(), outcome);
        }
    }

    /// Makes the checks that need every resource's result.
    pub fn finish(self, outcome: &Outcome) {
        self.checks.finish(self.package, outcome);
    }

    fn update(
        &mut self,
        resource: &'a Resource<'a>,
        tenant: Option<&'a Tenant<'a>>,
        record: Option<&Applied>,
        outcome: &Outcome,
    ) {
        let (target, no_record) = (Target::of(resource), Applied::default());
        let earlier = record.unwrap_or(&no_record);
        let mut places = self.wishes.places(resource, tenant, earlier);
        if target == Target::Other && record.is_none() && places.iter().all(|place| place.is_idle()) {
            return;
        }
        let tenant_name = tenant.map_or(earlier.tenant.as_str(), |tenant| tenant.name);
        for place in &mut places {
            let earlier = earlier.on(&place.key);
            if let Some(tenant) = tenant {
                self.checks.wanted(resource, place, tenant, outcome);
            }
            // What would settle a rule may only be out of sight.
            if record.is_some() && !self.package.is_whole() {
                place.keep_declined(earlier);
            }
            self.checks.selectors(resource, place, earlier, tenant_name, outcome);
        }

        let mut applied = stale_record::check(resource, earlier, &places, outcome);

        outcome.edit(resource, |draft| {
            let mut changes = Changes::default();
            for place in &places {
                let written = changes.make(draft, &place.holder, earlier.on(&place.key), &place.wanted.block, outcome);
                applied.add(tenant_name, &place.key, written);
            }
            if let Some(tenant) = tenant {
                checks::rendered(draft, target, &places, tenant, outcome);
            }
            draft.describe(format!("{}: {}", whose(tenant, record), changes.describe()));
            if record == Some(&applied) && !applied.is_empty() { Ok(()) } else { draft.set_record(&applied) }
        });
    }
}

fn whose(tenant: Option<&Tenant>, record: Option<&Applied>) -> String {
    match (tenant.map(|tenant| tenant.name), record.map(|record| record.tenant.as_str())) {
        (Some(now), Some(before)) if now != before => format!("tenant {now:?}, instead of {before:?}"),
        (Some(now), _) => format!("tenant {now:?}"),
        (None, before) => format!("no longer tenant {:?}", before.unwrap_or_default()),
    }
}
