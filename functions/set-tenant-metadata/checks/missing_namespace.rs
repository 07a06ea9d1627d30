//! Resources whose tenant the package does not tell.

use rustc_hash::FxHashSet;

use crate::functions::set_tenant_metadata::codes::MISSING_NAMESPACE;
use crate::functions::set_tenant_metadata::target::Target;
use crate::{Outcome, Resource};

/// Gives one warning for each namespace, on its first resource that a Tenant's blocks could reach.
#[derive(Default)]
pub struct MissingNamespaces<'a> {
    reported: FxHashSet<Option<&'a str>>,
}

impl<'a> MissingNamespaces<'a> {
    pub fn add(&mut self, resource: &Resource<'a>, outcome: &Outcome) {
        let namespace = resource.known_namespace();
        if self.reported.contains(&namespace) {
            return;
        }
        if Target::of(resource) == Target::Other && resource.pod_templates().is_empty() {
            return;
        }
        self.reported.insert(namespace);
        let message = match namespace {
            Some(namespace) => format!(
                "the Namespace {namespace:?} is not in the input, so its resources have no tenant; \
                 set the option `tenant`, or add the Namespace: a local-config stub will do"
            ),
            None => "resources with no namespace have no tenant; set the option `tenant`, \
                     or set `defaultNamespace` and add that Namespace: a local-config stub will do"
                .to_owned(),
        };
        outcome.report(resource.at(["metadata", "namespace"]).warning(MISSING_NAMESPACE, message));
    }
}
