//! Objects that are not the user's as they stand: those that controllers make, and those that admission has completed.

use super::field::Inspection;
use super::walk::Walk;
use super::{Placeholders, Violation, consequences, rules};
use crate::apiserver::Request;
use crate::kubernetes::{KubernetesVersion, Schema};
use crate::yaml::Path;

/// What the server refuses in the `spec` of a request's built-in object, but for the names that controllers derive.
pub fn refusals_in_spec(request: &Request, version: KubernetesVersion, placeholders: Placeholders) -> Vec<Violation> {
    let Some(schema) = Schema::built_in(request.api_version, request.kind) else { return Vec::new() };
    let inspection = Inspection::new(version, placeholders, false);
    let root = inspection.root(request.object.view());
    Walk::check(root, schema, true);
    rules::check(root, request.group, request.kind);

    let mut violations = inspection.take_violations();
    violations.retain(|violation| violation.reason.is_refusal() && !is_derived(&violation.path));
    consequences::drop_repeats(&mut violations);
    violations
}

fn is_derived(path: &Path) -> bool {
    let path = path.to_string();
    let is_of_template = path.starts_with("spec.template.metadata.labels") || path.starts_with("spec.selector");
    !path.starts_with("spec") || is_of_template || matches!(path.as_str(), "spec.hostname" | "spec.subdomain")
}
