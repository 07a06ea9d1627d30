//! The fields of admission policies and their bindings. Their expressions are compiled where they are run.

use super::selectors;
use crate::apiserver::validate::{Field, Seen};
use crate::kubernetes::NameRule;

pub fn check_validating_policy(spec: Field) {
    check_policy(spec);
    let (validations, annotations) = (spec.get("validations"), spec.get("auditAnnotations"));
    if validations.is_unset() && annotations.is_unset() {
        spec.lacks_one_of(&["validations", "auditAnnotations"]);
    }
    for validation in validations.items() {
        require_expression(validation.get("expression"));
        let is_one_line = |text: &str| !text.trim().is_empty() && !text.trim().contains(['\n', '\r']);
        validation.get("message").check_text(is_one_line, "one line of text");
        validation.get("reason").check_written_one_of(&[
            "Forbidden",
            "Invalid",
            "RequestEntityTooLarge",
            "Unauthorized",
        ]);
    }
    annotations.check_most_entries(20);
    annotations.check_unique("key");
    for annotation in annotations.items() {
        annotation.get("key").require_name(NameRule::LabelValue);
        require_expression(annotation.get("valueExpression"));
    }
}

pub fn check_mutating_policy(spec: Field) {
    check_policy(spec);
    spec.get("reinvocationPolicy").require_one_of(&["Never", "IfNeeded"]);
    for rule in spec.at(&["matchConstraints", "resourceRules"]).items() {
        for operation in rule.get("operations").items() {
            operation.check_one_of(&["CREATE", "UPDATE", "CONNECT", "*"]);
        }
    }
    for mutation in spec.get("mutations").require().items() {
        let kind = mutation.get("patchType");
        let (own, other) = match kind.text() {
            Some("ApplyConfiguration") => ("applyConfiguration", "jsonPatch"),
            Some("JSONPatch") => ("jsonPatch", "applyConfiguration"),
            _ => {
                kind.require_one_of(&["ApplyConfiguration", "JSONPatch"]);
                continue;
            }
        };
        require_expression(mutation.get(own).require().get("expression"));
        if mutation.get(own).exists() {
            mutation.get(other).forbid("with this `patchType`");
        }
    }
}

fn check_policy(spec: Field) {
    spec.require().get("failurePolicy").check_written_one_of(&["Fail", "Ignore"]);
    let constraints = spec.get("matchConstraints").require();
    constraints.get("resourceRules").require();
    check_match_resources(constraints);
    check_match_conditions(spec.get("matchConditions"));

    let kind = spec.get("paramKind");
    if kind.exists() {
        let is_version = |text: &str| {
            let (group, version) = text.split_once('/').unwrap_or(("", text));
            (group.is_empty() || NameRule::Subdomain.accepts(group)) && NameRule::LetterLabel.accepts(version)
        };
        kind.get("apiVersion").require_text(is_version, "a version, such as v1 or example.com/v1");
        kind.get("kind")
            .require_text(|kind| NameRule::LetterLabel.accepts(&kind.to_lowercase()), "a kind, such as ConfigMap");
    }
    for variable in spec.get("variables").items() {
        let is_identifier = |name: &str| {
            !name.starts_with(|c: char| c.is_ascii_digit())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        variable.get("name").require_text(is_identifier, "letters, digits and `_`, with no digit first");
        require_expression(variable.get("expression"));
    }
}

fn require_expression(expression: Field) {
    expression.require_text(|text| !text.trim().is_empty(), "an expression in CEL");
}

pub fn check_match_conditions(conditions: Field) {
    conditions.check_most_entries(64);
    conditions.check_unique("name");
    for condition in conditions.items() {
        condition.get("name").require_name(NameRule::LabelKey);
        require_expression(condition.get("expression"));
    }
}

pub fn check_validating_binding(root: Field) {
    check_binding(root);
    let actions = root.at(&["spec", "validationActions"]);
    if actions.is_unset() {
        actions.missing("list Deny, Warn or Audit");
    }
    let mut seen = Seen::default();
    actions.items().for_each(|action| seen.check_text(action));
    if ["Deny", "Warn"].into_iter().all(|name| actions.items().any(|action| action.text() == Some(name))) {
        actions.invalid("has both Deny and Warn; keep one of the two");
    }
}

pub fn check_binding(root: Field) {
    let spec = root.get("spec").require();
    spec.get("policyName").require_name(NameRule::Subdomain);
    check_match_resources(spec.get("matchResources"));
    let reference = spec.get("paramRef");
    if reference.exists() {
        reference.require_exactly_one(&["name", "selector"]);
        reference.get("name").check_name(NameRule::PathSegment);
        selectors::check_label_selector(reference.get("selector"));
        // Only the first version gives it a default.
        let action = reference.get("parameterNotFoundAction");
        if action.exists() || root.get("apiVersion").text().is_some_and(|version| !version.ends_with("/v1alpha1")) {
            action.require_one_of(&["Allow", "Deny"]);
        }
    }
}

fn check_match_resources(resources: Field) {
    resources.get("matchPolicy").check_written_one_of(&["Equivalent", "Exact"]);
    selectors::check_label_selector(resources.get("namespaceSelector"));
    selectors::check_label_selector(resources.get("objectSelector"));
    for rule in resources.get("resourceRules").items().chain(resources.get("excludeResourceRules").items()) {
        check_rule(rule);
        let mut seen = Seen::default();
        for name in rule.get("resourceNames").items() {
            name.check_name(NameRule::PathSegment);
            seen.check_text(name);
        }
    }
}

/// For a rule of a policy or of a webhook.
pub fn check_rule(rule: Field) {
    for key in ["operations", "apiGroups", "apiVersions"] {
        let list = rule.get(key).require();
        if list.view().item(1).is_some() && list.items().any(|entry| entry.text() == Some("*")) {
            list.invalid("has `*` beside other entries; keep `*` alone, or remove it");
        }
    }
    for operation in rule.get("operations").items() {
        operation.require_one_of(&["CREATE", "UPDATE", "DELETE", "CONNECT", "*"]);
    }
    rule.get("apiVersions").items().for_each(|version| _ = version.require());
    rule.get("scope").check_written_one_of(&["Cluster", "Namespaced", "*"]);
    check_resources(rule.get("resources").require());
}

/// The server refuses a resource that a wildcard before it covers, and any beside `*/*`.
fn check_resources(resources: Field) {
    let mut wildcards = Vec::new();
    let (mut has_star, mut last_plain) = (false, None);
    for field in resources.items() {
        let Some(resource) = field.require().text() else { continue };
        if resource == "*/*" && resources.view().item(1).is_some() {
            return resources.invalid("has `*/*` beside other entries; keep `*/*` alone, or remove it");
        }
        let Some((name, subresource)) = resource.split_once('/') else {
            has_star |= resource == "*";
            last_plain = Some(resource);
            continue;
        };
        if wildcards.iter().take(100).any(|&wildcard| wildcard == (name, "*") || wildcard == ("*", subresource)) {
            field.invalid(format_args!("is {resource:?}, which an earlier wildcard covers; remove it"));
        } else if name == "*" || subresource == "*" {
            wildcards.push((name, subresource));
        }
    }
    if has_star && last_plain != Some("*") {
        resources.invalid("has `*` beside other resources; keep only `*` and subresources");
    }
}
