//! Resources whose tenant the package does not tell.

use rustc_hash::FxHashSet;

use crate::functions::set_tenant_metadata::codes::MISSING_NAMESPACE;
use crate::functions::set_tenant_metadata::target::Target;
use crate::{Outcome, Package, Resource};

/// Gives one warning for each namespace, on its first resource that a Tenant's blocks could reach.
#[derive(Default)]
pub struct MissingNamespaces<'a> {
    reported: FxHashSet<Option<&'a str>>,
}

impl<'a> MissingNamespaces<'a> {
    pub fn add(&mut self, resource: &Resource<'a>, package: &Package, outcome: &Outcome) {
        let namespace = resource.known_namespace();
        if self.reported.contains(&namespace) {
            return;
        }
        if Target::of(resource) == Target::Other && resource.pod_templates().is_empty() {
            return;
        }
        self.reported.insert(namespace);
        let field = resource.at(["metadata", "namespace"]);
        let Some(namespace) = namespace else {
            let message = "resources with no namespace have no tenant; set the option `tenant`, \
                           or set `defaultNamespace` and add that Namespace: a local-config stub will do";
            return outcome.report(field.warning(MISSING_NAMESPACE, message));
        };
        let namesake = package.in_another_group("", "Namespace", None, namespace);
        let namesake = namesake.map(|clause| format!(" ({clause})")).unwrap_or_default();
        let message = format!(
            "the Namespace {namespace:?} is not in the input{namesake}, so its resources have no tenant; \
             set the option `tenant`, or add the Namespace: a local-config stub will do"
        );
        outcome.report(field.warning(MISSING_NAMESPACE, message).about_missing("Namespace", None, namespace));
    }
}
