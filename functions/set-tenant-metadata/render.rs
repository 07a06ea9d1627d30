//! Giving each resource what its tenant wants on it.

use crate::{Outcome, Package, Path, Resource};
use rustc_hash::FxHashSet;

use super::changes::Changes;
use super::metadata::{Block, Field};
use super::owners::{Owner, Owners, is_namespace};
use super::record::Applied;
use super::selectors::Relabelled;
use super::tenant::Tenant;
use super::{forbidden, namespace};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Service,
    /// Endpoints or an EndpointSlice.
    Endpoints,
    Namespace,
    Pod,
    /// Anything else may have pod templates.
    Other,
}

impl Kind {
    fn of(resource: &Resource) -> Self {
        match (resource.kind(), resource.api_version()) {
            ("Service", "v1") => Self::Service,
            ("Endpoints", "v1") => Self::Endpoints,
            _ if resource.is("discovery.k8s.io", "EndpointSlice") => Self::Endpoints,
            _ if resource.is("", "Pod") => Self::Pod,
            _ if is_namespace(resource) => Self::Namespace,
            _ => Self::Other,
        }
    }
}

pub struct Renderer<'a> {
    owners: &'a Owners<'a>,
    relabelled: Relabelled<'a>,
    /// The namespaces that have had their warning for being absent.
    absent: FxHashSet<Option<&'a str>>,
    /// The entries of Tenants that have had their error for being invalid.
    refused: FxHashSet<(usize, Path)>,
}

impl<'a> Renderer<'a> {
    pub fn new(owners: &'a Owners<'a>) -> Self {
        Self { owners, relabelled: Relabelled::default(), absent: FxHashSet::default(), refused: FxHashSet::default() }
    }

    pub fn render(&mut self, resource: &'a Resource<'a>, outcome: &Outcome) {
        let record = outcome.ok(resource.record::<Applied>());
        let tenant = match self.owners.of(resource) {
            Owner::Unusable => return,
            _ if resource.is_stub() => None,
            Owner::Tenant(tenant) => Some(&**tenant),
            Owner::Nobody => None,
            Owner::Unknown => {
                self.warn_of_absent_namespace(resource, outcome);
                None
            }
        };
        let Some(record) = record else { return };
        let has_work = match &record {
            Some(earlier) => self.owners.may_take_back(resource, &earlier.tenant),
            None => tenant.is_some_and(|tenant| Kind::of(resource) != Kind::Other || !tenant.pods.is_empty()),
        };
        if has_work {
            self.update(resource, tenant, record.as_ref(), outcome);
        }
    }

    /// Makes the checks that need every resource's result.
    pub fn finish(self, package: &Package, outcome: &Outcome) {
        self.relabelled.check_services(package, outcome);
    }

    fn update(
        &mut self,
        resource: &'a Resource<'a>,
        tenant: Option<&'a Tenant<'a>>,
        record: Option<&Applied>,
        outcome: &Outcome,
    ) {
        let (kind, root) = (Kind::of(resource), resource.root());
        let (no_keys, no_record) = (Block::default(), Applied::default());
        let earlier = record.unwrap_or(&no_record);
        let on_pods = tenant.map_or(&no_keys, |tenant| &tenant.pods);
        let on_itself = match (tenant, kind) {
            (Some(tenant), Kind::Service | Kind::Endpoints) => &tenant.services,
            (Some(tenant), Kind::Namespace) => {
                &namespace::wanted(tenant, resource.name(), earlier.on("").users_labels(&root))
            }
            (_, Kind::Pod) => on_pods,
            _ => &no_keys,
        };
        let has_templates = kind == Kind::Other && (!on_pods.is_empty() || earlier.has_templates());
        let templates = if has_templates { resource.pod_templates() } else { Vec::new() };
        if kind == Kind::Other && templates.is_empty() && record.is_none() {
            return;
        }
        let templates = templates.iter().map(|template| (template.key.as_str(), &template.cursor, on_pods));

        outcome.edit(resource, |draft| {
            let (mut changes, mut applied) = (Changes::default(), Applied::default());
            for (place, holder, wanted) in [("", &root, on_itself)].into_iter().chain(templates) {
                let written = changes.make(draft, holder, earlier.on(place), wanted, outcome);
                let Some(tenant) = tenant else { continue };
                self.check_valid(wanted, tenant, outcome);
                if kind == Kind::Pod || !place.is_empty() {
                    self.relabelled.add(resource, holder, [earlier.on(place), &written], tenant, outcome);
                }
                applied.add(tenant.name, place, written);
            }
            match (tenant, kind) {
                (Some(tenant), Kind::Service) => forbidden::check_service(&draft.root(), tenant, outcome),
                (Some(tenant), Kind::Namespace) => {
                    forbidden::check_namespace(&draft.root(), on_itself, tenant, outcome)
                }
                _ => {}
            }
            draft.describe(format!("{}: {}", whose(tenant, record), changes.describe()));
            if record == Some(&applied) && applied != no_record { Ok(()) } else { draft.set_record(&applied) }
        });
    }

    fn check_valid(&mut self, wanted: &Block, tenant: &Tenant, outcome: &Outcome) {
        for field in Field::BOTH {
            for (key, wanted) in &wanted[field] {
                if let Some(refusal) = field.refusal(key, &wanted.value)
                    && self.refused.insert((tenant.index, wanted.source.path().clone()))
                {
                    let written = wanted.source.path().last_key().unwrap_or_default();
                    let message = format!("cannot set the {} {written:?}: {refusal}", field.noun());
                    outcome.report(wanted.source.error("invalid-metadata", message));
                }
            }
        }
    }

    fn warn_of_absent_namespace(&mut self, resource: &'a Resource<'a>, outcome: &Outcome) {
        let namespace = resource.known_namespace();
        if self.absent.contains(&namespace) || Kind::of(resource) == Kind::Other && resource.pod_templates().is_empty()
        {
            return;
        }
        self.absent.insert(namespace);
        let message = match namespace {
            Some(namespace) => format!(
                "the Namespace {namespace:?} is not in the input, so its resources have no tenant; \
                 set the option `tenant`, or add the Namespace: a local-config stub will do"
            ),
            None => "resources with no namespace have no tenant; set the option `tenant`, \
                     or set `defaultNamespace` and add that Namespace: a local-config stub will do"
                .to_owned(),
        };
        outcome.report(resource.at(["metadata", "namespace"]).warning("missing-namespace", message));
    }
}

fn whose(tenant: Option<&Tenant>, record: Option<&Applied>) -> String {
    match (tenant.map(|tenant| tenant.name), record.map(|record| record.tenant.as_str())) {
        (Some(now), Some(before)) if now != before => format!("tenant {now:?}, instead of {before:?}"),
        (Some(now), _) => format!("tenant {now:?}"),
        (None, before) => format!("no longer tenant {:?}", before.unwrap_or_default()),
    }
}
