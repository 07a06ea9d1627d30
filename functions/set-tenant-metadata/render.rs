//! Giving each resource what its tenant wants on it.

use super::changes::Changes;
use super::checks::forbidden_key;
use super::checks::invalid_metadata::InvalidMetadata;
use super::checks::missing_namespace::MissingNamespaces;
use super::checks::selectors::Relabelled;
use super::metadata::Block;
use super::namespace_keys;
use super::namespace_owners::{Owner, Owners};
use super::record::Applied;
use super::target::Target;
use super::tenant::Tenant;
use crate::{Cursor, Outcome, Package, Resource};

/// A `metadata` to write: a resource's own, or a pod template's.
struct Place<'p, 'a> {
    /// Names it in the record.
    key: &'p str,
    holder: &'p Cursor<'a>,
    wanted: &'p Block<'a>,
}

pub struct Renderer<'a> {
    owners: &'a Owners<'a>,
    relabelled: Relabelled<'a>,
    missing_namespaces: MissingNamespaces<'a>,
    invalid_metadata: InvalidMetadata,
}

impl<'a> Renderer<'a> {
    pub fn new(owners: &'a Owners<'a>) -> Self {
        Self {
            owners,
            relabelled: Relabelled::default(),
            missing_namespaces: MissingNamespaces::default(),
            invalid_metadata: InvalidMetadata::default(),
        }
    }

    pub fn render(&mut self, resource: &'a Resource<'a>, outcome: &Outcome) {
        let record = outcome.ok(resource.record::<Applied>());
        let tenant = match self.owners.of(resource) {
            Owner::Unusable => return,
            _ if resource.is_stub() => None,
            Owner::Tenant(tenant) => Some(&**tenant),
            Owner::Nobody => None,
            Owner::Unknown => {
                self.missing_namespaces.add(resource, outcome);
                None
            }
        };
        let Some(record) = record else { return };
        let has_work = match &record {
            Some(earlier) => self.owners.may_take_back(resource, &earlier.tenant),
            None => tenant.is_some_and(|tenant| Target::of(resource) != Target::Other || !tenant.pods.is_empty()),
        };
        if has_work {
            self.update(resource, tenant, record.as_ref(), outcome);
        }
    }

    /// Warns of the Services that lose pods to what was rendered.
    pub fn check_services(self, package: &Package, outcome: &Outcome) {
        self.relabelled.check_services(package, outcome);
    }

    fn update(
        &mut self,
        resource: &'a Resource<'a>,
        tenant: Option<&'a Tenant<'a>>,
        record: Option<&Applied>,
        outcome: &Outcome,
    ) {
        let (target, root) = (Target::of(resource), resource.root());
        let (no_keys, no_record) = (Block::default(), Applied::default());
        let earlier = record.unwrap_or(&no_record);
        let on_pods = tenant.map_or(&no_keys, |tenant| &tenant.pods);
        let on_itself = match (tenant, target) {
            (Some(tenant), Target::Service | Target::Endpoints) => &tenant.services,
            (Some(tenant), Target::Namespace) => {
                &namespace_keys::wanted(tenant, resource.name(), earlier.on("").users_labels(&root))
            }
            (_, Target::Pod) => on_pods,
            _ => &no_keys,
        };
        let has_templates = target == Target::Other && (!on_pods.is_empty() || earlier.has_templates());
        let templates = if has_templates { resource.pod_templates() } else { Vec::new() };
        if target == Target::Other && templates.is_empty() && record.is_none() {
            return;
        }
        let mut places = vec![Place { key: "", holder: &root, wanted: on_itself }];
        for template in &templates {
            places.push(Place { key: &template.key, holder: &template.cursor, wanted: on_pods });
        }

        outcome.edit(resource, |draft| {
            let (mut changes, mut applied) = (Changes::default(), Applied::default());
            for Place { key, holder, wanted } in places {
                let written = changes.make(draft, holder, earlier.on(key), wanted, outcome);
                let Some(tenant) = tenant else { continue };
                self.invalid_metadata.check(wanted, tenant, outcome);
                if target == Target::Pod || !key.is_empty() {
                    self.relabelled.add(resource, holder, earlier.on(key), &written, tenant, outcome);
                }
                applied.add(tenant.name, key, written);
            }
            match (tenant, target) {
                (Some(tenant), Target::Service) => forbidden_key::check_service(&draft.root(), tenant, outcome),
                (Some(tenant), Target::Namespace) => {
                    forbidden_key::check_namespace(&draft.root(), on_itself, tenant, outcome)
                }
                _ => {}
            }
            draft.describe(format!("{}: {}", whose(tenant, record), changes.describe()));
            if record == Some(&applied) && applied != no_record { Ok(()) } else { draft.set_record(&applied) }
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
