//! The keys that a Tenant's rules set, but that only the cluster can decide.

use std::collections::{BTreeMap, BTreeSet};

use crate::functions::set_tenant_metadata::codes::RULES_NOT_APPLIED;
use crate::functions::set_tenant_metadata::metadata::{Field, PerField, name_keys};
use crate::functions::set_tenant_metadata::tenant::Tenant;
use crate::functions::set_tenant_metadata::wanted::{Doubt, Policy};
use crate::wording::listed;
use crate::{Cursor, Outcome, Resource};

/// Gives one warning for each Tenant. They are by their index.
#[derive(Default)]
pub struct RulesNotApplied<'a>(BTreeMap<usize, Declined<'a>>);

struct Declined<'a> {
    /// The Tenant's rules or, since context is not reported on, the first resource that they reach.
    place: Cursor<'a>,
    tenant: &'a str,
    keys: BTreeMap<Doubt, PerField<BTreeSet<&'a str>>>,
}

impl<'a> RulesNotApplied<'a> {
    /// Notes what `policy` declines, now that it has reached a resource.
    pub fn add(&mut self, policy: &Policy<'a>, tenant: &'a Tenant<'a>, resource: &Resource<'a>) {
        if resource.origin.is_context {
            return;
        }
        for field in Field::BOTH {
            for (key, doubt) in &policy.declined[field] {
                let Some(doubt) = *doubt else { continue };
                let declined = self.0.entry(tenant.index()).or_insert_with(|| {
                    let is_context = tenant.resource.origin.is_context;
                    let place = if is_context { resource.root() } else { tenant.resource.at(["spec", "rules"]) };
                    Declined { place, tenant: tenant.name, keys: BTreeMap::new() }
                });
                declined.keys.entry(doubt).or_default()[field].insert(key);
            }
        }
    }

    pub fn report(self, outcome: &Outcome) {
        for Declined { place, tenant, keys } in self.0.into_values() {
            let clauses = keys.iter().map(|(&doubt, keys)| {
                let fields = Field::BOTH.into_iter().filter(|&field| !keys[field].is_empty());
                let named = fields.map(|field| name_keys(field, keys[field].iter().copied()));
                format!("the {}, since {}", listed(named, " and the "), explain(doubt))
            });
            let message = format!(
                "some keys of spec.rules of the Tenant {tenant:?} are left to Capsule: {}",
                listed(clauses, "; and ")
            );
            outcome.report(place.warning(RULES_NOT_APPLIED, message));
        }
    }
}

/// The cause, and the fix.
fn explain(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Audience => "a rule depends on who applies the resource (remove its audience, or accept this warning)",
        Doubt::AbsentNamespace => "a namespaceSelector needs a Namespace that is not in the package (add it)",
        Doubt::UnknownLabel => {
            "a namespaceSelector reads a label that is left to Capsule too, or in which two copies of the Namespace \
             differ (settle that label)"
        }
        Doubt::UnknownScope => {
            "a * fits a kind that may be cluster-scoped (add its CustomResourceDefinition, or state the resource's \
             namespace)"
        }
        Doubt::RichTemplate => {
            "a template does more than read the name, a label or an annotation of .tenant or .namespace \
             (simplify it, or accept this warning)"
        }
        Doubt::LackingValue => "a template reads a key or a Namespace that the package lacks (add it)",
    }
}
