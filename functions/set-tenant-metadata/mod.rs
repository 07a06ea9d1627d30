//! Puts the labels and annotations that a Capsule Tenant asks for on the resources in its namespaces.

mod changes;
mod checks;
pub mod codes;
mod metadata;
mod namespace_owners;
mod record;
mod render;
mod target;
mod tenant;
mod tenants;
mod wanted;

use schemars::JsonSchema;
use serde::Deserialize;

use self::namespace_owners::Owners;
use self::render::Renderer;
use crate::codes::Code;
use crate::{Function, Outcome, Package, Record, Resource, capsule};

pub struct SetTenantMetadata;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The tenant of resources that have no namespace, or whose Namespace is not in the package.
    /// A Tenant that is given as the config is the default.
    tenant: Option<String>,
}

impl Function for SetTenantMetadata {
    const NAME: &'static str = "set-tenant-metadata";
    const ABOUT: &'static str = "Puts the labels and annotations that a Capsule Tenant asks for on what it owns, \
                                 and takes them off again when it no longer does.";
    const EXAMPLE: &'static str = "helm template shop ./chart | set-tenant-metadata --config tenant.yaml";
    const CONFIG_KINDS: &'static [(&'static str, &'static str)] = &[capsule::TENANT];
    const CODES: &'static [Code] = codes::ALL;

    type Options = Options;

    fn has_work(package: &Package) -> bool {
        let speaks_of_a_tenant = |resource: &Resource| {
            resource.is(capsule::TENANT.0, capsule::TENANT.1)
                || resource.annotation(record::Applied::ANNOTATION).is_some()
                || (resource.is("", "Namespace") && !matches!(capsule::tenant_of(resource), Ok(None)))
        };
        package.resources().iter().any(speaks_of_a_tenant)
    }

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let owners = Owners::find(options.tenant.as_deref(), package, outcome);
        let Some(mut renderer) = outcome.ok(Renderer::new(&owners, package)) else { return };
        for resource in package.resources() {
            renderer.render(resource, outcome);
        }
        renderer.finish(outcome);
    }
}
