//! Runs the package's MutatingAdmissionPolicies and ValidatingAdmissionPolicies on the package, as the API server would.

mod admit;
mod cluster;
pub mod codes;
mod edit;
mod mutate;
mod notes;
mod params;
mod patch;
mod plugins;
mod policy;
mod record;
mod report;
mod request;
mod runs;
mod settle;
mod template;
mod validate;

use schemars::JsonSchema;
use serde::Deserialize;

use self::admit::Admission;
use self::policy::Bindings;
use crate::codes::Code;
use crate::{Function, Outcome, Package, Resource};

pub struct ApplyAdmissionPolicies;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The user who applies the package. Without it, a policy that depends on `request.userInfo` is left to the cluster.
    username: Option<String>,
    /// That user's groups, besides `system:authenticated`.
    groups: Vec<String>,
}

impl Function for ApplyAdmissionPolicies {
    const NAME: &'static str = "apply-admission-policies";
    const ABOUT: &'static str = "Runs the package's MutatingAdmissionPolicies and ValidatingAdmissionPolicies on it: \
                                 mutations become edits, and failed validations become results.";
    const EXAMPLE: &'static str = "cat policies.yaml web.yaml | apply-admission-policies username=ci";
    const CODES: &'static [Code] = codes::ALL;
    const REWIND: Option<fn(&Package, &Outcome)> = Some(rewind);

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let Some(bindings) = Bindings::read(package, outcome) else { return };
        if bindings.is_empty() {
            return record::take_back(package.resources(), package, outcome);
        }
        let mut resources: Vec<&Resource> = package.resources().iter().filter(|it| policy::is_admitted(it)).collect();
        resources.sort_by_key(|resource| cluster::turn_of(resource));

        let mut admission = Admission::new(&options, &bindings, package, outcome);
        for resource in resources {
            admission.admit(resource);
        }
        admission.finish();
    }
}

/// Only takes the last render's edits back.
fn rewind(package: &Package, outcome: &Outcome) {
    // An encrypted document takes no edit. The function's own step undoes and redoes it in one, which may cancel.
    let editable = package.resources().iter().filter(|resource| !resource.origin.is_encrypted());
    record::take_back(editable, package, outcome);
}
