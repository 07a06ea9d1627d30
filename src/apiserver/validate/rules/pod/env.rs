//! Environment variables, and the downward API, which volumes use too.

use crate::apiserver::validate::{Field, metadata};
use crate::kubernetes::{NameRule, is_label_key};

const VARIABLE_NAME: &str = "printable ASCII characters other than `=`";
const FIELDS_FOR_VARIABLES: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];
const SOURCES: [&str; 5] = ["fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"];

pub fn check(container: Field) {
    for variable in container.get("env").items() {
        variable.get("name").check_text(is_variable_name, VARIABLE_NAME);
        let source = variable.get("valueFrom");
        if source.exists() {
            variable.check_at_most_one(&["value", "valueFrom"]);
            check_source(source);
        }
    }
    for source in container.get("envFrom").items() {
        source.get("prefix").check_text(is_variable_name, VARIABLE_NAME);
        source.require_exactly_one(&["configMapRef", "secretRef"]);
        for reference in [source.get("configMapRef"), source.get("secretRef")] {
            if reference.exists() {
                let rule = NameRule::Subdomain;
                reference.get("name").require_text(|name| rule.accepts_prefix(name), rule);
            }
        }
    }
}

fn is_variable_name(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'=')
}

fn check_source(source: Field) {
    // Before 1.35, the server drops the last unless a feature gate is on.
    let sources = if source.version().is_at_least(35) { &SOURCES[..] } else { &SOURCES[..4] };
    if !source.check_at_most_one(sources) && source.get("fileKeyRef").is_absent() {
        source.lacks_one_of(sources);
    }
    check_field_reference(source.get("fieldRef"), FIELDS_FOR_VARIABLES);
    check_resource_reference(source.get("resourceFieldRef"));
    for reference in [source.get("configMapKeyRef"), source.get("secretKeyRef")] {
        if reference.exists() {
            reference.get("name").require_name(NameRule::Subdomain);
            reference.get("key").check_name(NameRule::ConfigKey);
        }
    }
}

pub fn check_field_reference(reference: Field, fields: &[&str]) {
    reference.get("apiVersion").check_one_of(&["v1"]);
    let path = reference.get("fieldPath");
    let Some(text) = path.text() else { return };
    let is_valid_key = match text.strip_suffix("']").and_then(|start| start.split_once("['")) {
        Some(("metadata.labels", key)) => is_label_key(key),
        Some(("metadata.annotations", key)) => metadata::is_annotation_key(key),
        // This is an old name for the node's.
        _ if text == "spec.host" && fields.contains(&"spec.nodeName") => true,
        _ if text.starts_with("metadata.labels.") || text.starts_with("metadata.annotations.") => false,
        _ => return path.check_one_of(fields),
    };
    if !is_valid_key {
        path.expected("a valid key in brackets and single quotes, as in metadata.labels['app']");
    }
}

pub fn check_resource_reference(reference: Field) {
    let (resource, divisor) = (reference.get("resource"), reference.get("divisor"));
    let Some(text) = resource.text() else { return };
    let name = text.strip_prefix("limits.").or(text.strip_prefix("requests.")).unwrap_or_default();
    let divisors: &[&str] = match name {
        "cpu" => &["1m", "1"],
        _ if matches!(name, "memory" | "ephemeral-storage") || name.starts_with("hugepages-") => {
            &["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"]
        }
        _ => {
            return resource
                .expected("`limits.` or `requests.`, and then cpu, memory, ephemeral-storage or hugepages-SIZE");
        }
    };
    if let Some(canonical) = divisor.quantity().map(|quantity| quantity.to_string())
        && canonical != "0"
        && !divisors.contains(&canonical.as_str())
    {
        divisor.expected(format_args!("one of {}", divisors.join(", ")));
    }
}
