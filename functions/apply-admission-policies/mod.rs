//! Runs the package's MutatingAdmissionPolicies and ValidatingAdmissionPolicies on the package, as the API server would.
//!
//! `apiserver::policies` does the server's part. This decides what to write, and reports.

mod admit;
pub mod codes;
mod passwords;
mod plan;
mod record;
mod report;
mod size;
mod smallest_edit;
mod template;
mod unstated_namespace;
mod unwritten;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use self::admit::Admission;
use crate::apiserver::policies::{Bindings, Policies, is_policy_or_binding};
use crate::apiserver::{Cluster, Mutations};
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
    const REWIND: Option<fn(&Package, &Outcome)> = Some(record::rewind);

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let policies_and_bindings = package.resources().iter().filter(|resource| is_policy_or_binding(resource));
        if outcome.report_any(policies_and_bindings.filter_map(|resource| size::check(resource).err()).collect()) {
            return;
        }
        let bindings = match Bindings::read(package) {
            Ok(bindings) => bindings,
            Err(errors) => return errors.into_iter().for_each(|error| outcome.report(report::unusable(error))),
        };
        if bindings.is_empty() {
            return record::take_back_all(package, outcome);
        }
        let looked_up = Mutations::new(package);
        let unmutated = |resource: &Resource| outcome.ok(record::original(resource, package)).unwrap_or_default();
        let cluster = Cluster::with_mutations(package, &looked_up);
        let policies = Policies::new(&bindings, cluster, &unmutated, options.user_info());
        Admission::new(policies, &looked_up, outcome).admit_all();
    }
}

impl Options {
    /// The error is what a message calls it when it is unknown.
    fn user_info(&self) -> Result<Json, &'static str> {
        let username = self.username.as_ref().filter(|name| !name.is_empty());
        let username = username.ok_or("`request.userInfo` (set the option `username`)")?;
        let mut groups: Vec<&str> = self.groups.iter().map(String::as_str).collect();
        if !groups.contains(&"system:authenticated") {
            groups.push("system:authenticated");
        }
        Ok(json!({"username": username, "groups": groups}))
    }
}

/// Stubs and the tools' own files never reach the server. The context does, by another way.
fn reaches_the_server(resource: &Resource) -> bool {
    let is_applied = !crate::resource::is_local(resource.root().view()) && !resource.is_for_a_tool();
    is_applied && resource.at(["metadata"]).exists() && !is_policy_or_binding(resource)
}
