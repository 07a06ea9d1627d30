//! The functions. This module is for the package's own binaries and tests, and is not public API.

#[path = "apply-admission-policies/mod.rs"]
mod apply_admission_policies;
#[path = "bind-services/mod.rs"]
mod bind_services;
#[path = "check-pod-admission/mod.rs"]
mod check_pod_admission;
#[path = "inject-gcsfuse/mod.rs"]
mod inject_gcsfuse;
#[path = "resolve-kcc-refs/mod.rs"]
mod resolve_kcc_refs;
#[path = "set-tenant-metadata/mod.rs"]
mod set_tenant_metadata;
#[path = "update-name-refs/mod.rs"]
mod update_name_refs;
#[path = "validate-resources/mod.rs"]
mod validate_resources;

pub use apply_admission_policies::ApplyAdmissionPolicies;
pub use bind_services::BindServices;
pub use check_pod_admission::CheckPodAdmission;
pub use inject_gcsfuse::InjectGcsfuse;
pub use resolve_kcc_refs::ResolveKccRefs;
pub use set_tenant_metadata::SetTenantMetadata;
pub use update_name_refs::UpdateNameRefs;
pub(crate) use update_name_refs::codes::{
    MISSING_KEY, MISSING_PORT, MISSING_TARGET, MISTYPED_SELECTOR, NOTHING_TO_RENAME, POSSIBLE_REFERENCE,
};
pub use validate_resources::ValidateResources;
#[cfg(feature = "cli")]
pub(crate) use validate_resources::codes::{IMMUTABLE_FIELD, NO_SCHEMA};

pub use crate::codes::{ALL as SHARED_CODES, Code};
use crate::engine::{Config, Definition, Function, Step, schema};
use crate::yaml::{Node, Value};

/// One of this package's functions.
pub struct BuiltIn {
    pub name: &'static str,
    /// Its own codes. It may give the [`SHARED_CODES`] too.
    pub codes: &'static [Code],
    pub(crate) definition: Definition,
    pub(crate) options_schema: fn() -> serde_json::Map<String, serde_json::Value>,
}

/// Every function, in the order of a pipeline: each may need what those before it wrote.
pub const ALL: &[BuiltIn] = &[
    BuiltIn::of::<UpdateNameRefs>(),
    BuiltIn::of::<BindServices>(),
    BuiltIn::of::<SetTenantMetadata>(),
    BuiltIn::of::<InjectGcsfuse>(),
    BuiltIn::of::<ResolveKccRefs>(),
    BuiltIn::of::<ApplyAdmissionPolicies>(),
    BuiltIn::of::<ValidateResources>(),
    BuiltIn::of::<CheckPodAdmission>(),
];

/// The steps of one render, in order. `step_of` gives a function's step, or nothing to skip it.
///
/// The rewinds come first, so that every step sees what a first render would.
pub fn pipeline<'a>(step_of: impl FnMut(&BuiltIn) -> Option<Step<'a>>) -> Vec<Step<'a>> {
    let steps: Vec<Step> = ALL.iter().filter_map(step_of).collect();
    let mut pipeline: Vec<Step> = steps.iter().filter_map(Step::rewind).collect();
    pipeline.extend(steps);
    pipeline
}

impl BuiltIn {
    const fn of<F: Function>() -> Self {
        Self {
            name: F::NAME,
            codes: F::CODES,
            definition: Definition::of::<F>(),
            options_schema: schema::of_options::<F::Options>,
        }
    }

    /// As [`Step::new`].
    pub fn step<'a>(&self, options: impl Into<Value<'a>>) -> Step<'a> {
        Step::with_options(self.definition, options.into().entries())
    }

    /// The step that its binary makes of a `functionConfig`.
    pub fn step_from_config<'a>(&self, config: Node<'a>) -> Step<'a> {
        Step::configured(self.definition, Config::read(config, self.name, self.definition.config_kinds), &[])
    }
}
