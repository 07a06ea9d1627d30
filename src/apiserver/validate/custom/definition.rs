//! What the server demands of a CRD, apart from its schemas.

use super::field_path;
use crate::apiserver::validate::field::Field;
use crate::apiserver::validate::rules::{check_client, check_review_versions};
use crate::kubernetes::{NameRule, Schema, Type};

const APPROVAL: &str = "api-approved.kubernetes.io";
const MOST_SELECTABLE_FIELDS: usize = 8;

pub fn check(root: Field) {
    let spec = root.get("spec");
    let is_group = |group: &str| group.contains('.') && NameRule::Subdomain.accepts(group);
    spec.get("group").require_text(is_group, "a DNS name with a dot in it, such as example.com");
    spec.get("scope").require_one_of(&["Namespaced", "Cluster"]);
    check_names(spec.get("names"));
    if let (Some(plural), Some(group)) = (spec.at(&["names", "plural"]).text(), spec.get("group").text()) {
        let wanted = format!("{plural}.{group}");
        root.at(&["metadata", "name"])
            .check_text(|name| name == wanted, format_args!("{wanted}, its plural and group"));
        check_approval(root.at(&["metadata", "annotations", APPROVAL]), group);
    }
    let preserves = spec.get("preserveUnknownFields");
    if preserves.is_true() {
        preserves.invalid("cannot be true; set `x-kubernetes-preserve-unknown-fields` in the schema instead");
    }
    check_versions(spec.get("versions"));
    check_conversion(spec.get("conversion"));
}

fn check_names(names: Field) {
    names.get("plural").check_name(NameRule::LetterLabel);
    names.get("singular").check_name(NameRule::LetterLabel);
    for name in names.get("shortNames").items().chain(names.get("categories").items()) {
        name.require_name(NameRule::LetterLabel);
    }
    let (kind, list_kind) = (names.get("kind"), names.get("listKind"));
    for kind in [kind, list_kind] {
        let is_kind = |text: &str| NameRule::LetterLabel.accepts(&text.to_ascii_lowercase());
        kind.check_text(is_kind, "a name of letters and digits, such as CronTab");
    }
    if list_kind.is_set() && list_kind.text() == kind.text() {
        list_kind.invalid("is the same as `kind`; remove it, or add List to it");
    }
}

/// Kubernetes' own groups need a link to the review that approved the API.
fn check_approval(annotation: Field, group: &str) {
    let is_within = |domain| group.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
    if is_within("k8s.io") || is_within("kubernetes.io") {
        let is_approval = |text: &str| text.starts_with("unapproved") || text.contains("://");
        annotation
            .require_text(is_approval, "the URL of the API's review, or a reason that starts with \"unapproved\"");
    }
}

fn check_versions(versions: Field) {
    versions.check_unique("name");
    let storage = || versions.items().map(|version| version.get("storage"));
    if let Some(second) = storage().filter(|flag| flag.is_true()).nth(1) {
        second.invalid("is true in a second version; store only one");
    } else if versions.is_set() && storage().all(Field::is_off) {
        versions.invalid("has no version to store; set `storage: true` in one");
    }
    for version in versions.items() {
        version.get("name").check_name(NameRule::LetterLabel);
        let schema = version.at(&["schema", "openAPIV3Schema"]);
        if schema.is_absent() {
            schema.missing("add it, with at least `type: object`");
        }
        let warning = version.get("deprecationWarning");
        if warning.exists() && version.get("deprecated").is_off() {
            warning.invalid("is only for a deprecated version; remove it, or set `deprecated: true`");
        } else if warning.exists() {
            warning.require_text(
                |text| text.len() <= 256 && !text.contains(char::is_control),
                "one line of up to 256 bytes",
            );
        }
        for column in version.get("additionalPrinterColumns").items() {
            column.get("type").check_one_of(&["integer", "number", "string", "boolean", "date"]);
            let formats = ["int32", "int64", "float", "double", "byte", "date", "date-time", "password"];
            column.get("format").check_one_of(&formats);
            column.get("jsonPath").check_text(|path| path.starts_with('.'), "a path that starts with a dot");
        }
        let scale = version.at(&["subresources", "scale"]);
        let is_in_spec = |path: &str| path.starts_with(".spec.");
        let is_in_status = |path: &str| path.starts_with(".status.");
        scale.get("specReplicasPath").check_text(is_in_spec, "a path below .spec");
        scale.get("statusReplicasPath").check_text(is_in_status, "a path below .status");
        let selector = scale.get("labelSelectorPath");
        selector.check_text(|path| is_in_spec(path) || is_in_status(path), "a path below .spec or .status");
    }
}

pub fn check_selectable_fields(fields: Field, schema: Schema) {
    fields.check_most_entries(MOST_SELECTABLE_FIELDS);
    fields.check_unique("jsonPath");
    let is_selectable = |path: &str| {
        let found = field_path::follow(schema, path).map(Schema::value_type);
        !path.starts_with(".metadata.")
            && !path.contains('[')
            && matches!(found, Some(Type::String | Type::Integer | Type::Boolean | Type::IntOrString))
    };
    for field in fields.items() {
        field.get("jsonPath").check_text(is_selectable, "the path of a string, integer or boolean outside `metadata`");
    }
}

fn check_conversion(conversion: Field) {
    let (strategy, webhook) = (conversion.get("strategy"), conversion.get("webhook"));
    strategy.check_one_of(&["None", "Webhook"]);
    let (client, versions) = (webhook.get("clientConfig"), webhook.get("conversionReviewVersions"));
    match strategy.text() {
        Some("Webhook") if webhook.is_absent() => webhook.missing("add it, or write `strategy: None`"),
        Some("Webhook") => {
            check_client(client.require());
            check_review_versions(versions);
        }
        Some("None") if client.exists() || versions.is_set() => {
            webhook.invalid("is only for `strategy: Webhook`; remove it");
        }
        _ => {}
    }
}
