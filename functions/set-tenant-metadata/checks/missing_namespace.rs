//! Resources whose tenant the package does not tell.

use rustc_hash::FxHashSet;

use crate::capsule::TENANT;
use crate::functions::set_tenant_metadata::codes::{MISSING_NAMESPACE, MISSING_TENANT};
use crate::functions::set_tenant_metadata::target::Target;
use crate::{Outcome, Package, Resource};

/// Gives one warning for each namespace, on its first resource that a Tenant's blocks could reach.
#[derive(Default)]
pub struct MissingNamespaces<'a> {
    reported: FxHashSet<Option<&'a str>>,
}

impl<'a> MissingNamespaces<'a> {
    /// If `is_ruled`, a Tenant's rules could reach the resource whatever its kind.
    pub fn add(&mut self, resource: &Resource<'a>, is_ruled: bool, package: &Package, outcome: &Outcome) {
        if !self.is_first_in_reach(resource, is_ruled) {
            return;
        }
        let field = resource.at(["metadata", "namespace"]);
        let Some(namespace) = resource.known_namespace() else {
            let message = "resources with no namespace have no tenant; set the option `tenant`, \
                           or set `defaultNamespace` to a Namespace that is in the input";
            return outcome.report(field.warning(MISSING_NAMESPACE, message));
        };
        let in_another_group = package.in_another_group("", "Namespace", None, namespace);
        let in_another_group = in_another_group.map(|clause| format!(" ({clause})")).unwrap_or_default();
        let message = format!(
            "the Namespace {namespace:?} is not in the input{in_another_group}, so its resources have no tenant; \
             set the option `tenant`, or {}",
            package.how_to_add_or_accept()
        );
        outcome.report(field.warning(MISSING_NAMESPACE, message).about_missing("Namespace", None, namespace));
    }

    /// For a resource whose Namespace is in the context, and names a `tenant` that is nowhere.
    pub fn add_for_tenant(&mut self, resource: &Resource<'a>, tenant: &str, outcome: &Outcome) {
        if !self.is_first_in_reach(resource, false) {
            return;
        }
        let message = format!(
            "the context's Namespace {:?} belongs to the Tenant {tenant:?}, which is missing, so its resources get \
             none of its keys; add the Tenant to the context, or skip set-tenant-metadata",
            resource.namespace()
        );
        let warning = resource.at(["metadata", "namespace"]).warning(MISSING_TENANT, message);
        outcome.report(warning.about_missing(TENANT.1, None, tenant));
    }

    fn is_first_in_reach(&mut self, resource: &Resource<'a>, is_ruled: bool) -> bool {
        let namespace = resource.known_namespace();
        if self.reported.contains(&namespace) {
            return false;
        }
        let is_in_reach = (is_ruled && !resource.is_for_a_tool())
            || Target::of(resource) != Target::Other
            || !resource.pod_templates().is_empty();
        is_in_reach && self.reported.insert(namespace)
    }
}
