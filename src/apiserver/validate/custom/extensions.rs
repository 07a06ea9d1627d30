//! The subset of OpenAPI that a CRD may use, with Kubernetes' extensions. Each check reads one schema as written.

use crate::apiserver::validate::field::Field;
use crate::re2;
use crate::yaml::Shape;

const TYPES: [&str; 6] = ["object", "array", "string", "integer", "number", "boolean"];
const EMBEDDED: &str = "x-kubernetes-embedded-resource";
const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
const LIST_KEYS: &str = "x-kubernetes-list-map-keys";
const LIST_TYPE: &str = "x-kubernetes-list-type";
const MAP_TYPE: &str = "x-kubernetes-map-type";
const PRESERVES: &str = "x-kubernetes-preserve-unknown-fields";

pub fn check_root(root: Field, has_status: bool) {
    root.get("type").check_one_of(&["object"]);
    root.get("additionalProperties").forbid("at the root of a schema");
    if root.get("nullable").is_true() {
        root.get("nullable").forbid("at the root of a schema");
    }
    if has_status {
        for keyword in ["allOf", "anyOf", "oneOf", "not", "default", "minProperties", "maxProperties"] {
            root.get(keyword).forbid("at the root of a schema with the subresource `status`");
        }
    }
    let metadata = root.at(&["properties", "metadata"]);
    for (key, property) in metadata.get("properties").entries() {
        if key != "name" && key != "generateName" {
            property.forbid("in the schema of `metadata`, which may name only `name` and `generateName`");
        }
    }
    for keyword in ["description", "required", "default", "additionalProperties", "x-kubernetes-validations"] {
        metadata.get(keyword).forbid("in the schema of `metadata`");
    }
    check_common_fields(root);
}

/// Checks a schema that is outside every junctor, and the junctors that it has.
pub fn check_node(schema: Field) {
    let value_type = schema.get("type");
    if schema.get(INT_OR_STRING).is_off() && schema.get(PRESERVES).is_off() {
        value_type.require_one_of(&TYPES);
    } else {
        value_type.check_one_of(&TYPES);
    }
    if value_type.text() == Some("array") && schema.get("items").is_unset() {
        schema.get("items").missing("give the schema of the list's entries");
    }
    for (keyword, value) in schema.entries() {
        check_keyword(keyword, value);
        match keyword {
            "additionalProperties" if !value.is_true() && !schema.get("properties").is_empty() => {
                value.forbid("beside `properties`");
            }
            "allOf" | "anyOf" | "oneOf" => value.items().for_each(|form| check_junctor(form, keyword != "oneOf")),
            "not" => check_junctor(value, false),
            PRESERVES if value.is_true() && schema.get(INT_OR_STRING).is_true() => {
                value.forbid(format_args!("beside `{INT_OR_STRING}`"))
            }
            EMBEDDED if value.is_true() => check_embedded(schema),
            MAP_TYPE if value.exists() => {
                value.require_one_of(&["granular", "atomic"]);
                value_type.require_one_of(&["object"]);
            }
            LIST_TYPE if value.exists() => check_list_type(schema, value),
            LIST_KEYS if value.is_set() => schema.get(LIST_TYPE).require_one_of(&["map"]),
            _ => {}
        }
    }
}

/// What holds within junctors too.
fn check_keyword(keyword: &str, value: Field) {
    match keyword {
        "$ref" => value.forbid("in a CRD, so write out the schema that it names"),
        "id" | "additionalItems" | "dependencies" => value.forbid("in a CRD"),
        "definitions" | "patternProperties" if !value.is_empty() => value.forbid("in a CRD"),
        PRESERVES if value.boolean() == Some(false) => value.invalid("cannot be false; remove it"),
        "uniqueItems" if value.is_true() => value.invalid(format_args!("cannot be true; write `{LIST_TYPE}: set`")),
        "items" if value.shape() == Shape::List && value.is_set() => value.invalid("is a list; write one schema"),
        "pattern" => {
            if let Some(Err(why)) = value.text().map(re2::check) {
                value.invalid(format_args!("is no regular expression that Go reads ({why}); correct it"));
            }
        }
        _ => {}
    }
}

/// A junctor may only restrict values. Where it `may_have_type`, it may also say "a whole number or a string".
fn check_junctor(form: Field, may_have_type: bool) {
    const PLACE: &str = "within `allOf`, `anyOf`, `oneOf` or `not`";
    for (keyword, value) in form.entries() {
        check_keyword(keyword, value);
        match keyword {
            "type" if may_have_type && matches!(value.text(), Some("integer" | "string")) => {}
            "nullable" | PRESERVES | EMBEDDED | INT_OR_STRING if !value.is_true() => {}
            "type" | "title" | "description" | "default" | "nullable" => value.forbid(PLACE),
            "additionalProperties" if value.boolean() != Some(false) => value.forbid(PLACE),
            "allOf" | "anyOf" | "oneOf" => {
                value.items().for_each(|form| check_junctor(form, may_have_type && keyword == "anyOf"));
            }
            "not" | "items" => check_junctor(value, false),
            "properties" => value.entries().for_each(|(_, property)| check_junctor(property, false)),
            PRESERVES | EMBEDDED | INT_OR_STRING | LIST_KEYS | LIST_TYPE | MAP_TYPE | "x-kubernetes-validations" => {
                value.forbid(PLACE);
            }
            _ => {}
        }
    }
}

fn check_embedded(schema: Field) {
    schema.get("type").require_one_of(&["object"]);
    schema.get("additionalProperties").forbid("in an embedded resource");
    if schema.get(PRESERVES).is_off() && schema.get("properties").is_empty() {
        schema.get("properties").missing(format_args!("name the resource's fields, or set `{PRESERVES}: true`"));
    }
    check_common_fields(schema);
}

fn check_common_fields(resource: Field) {
    for (key, wanted) in [("apiVersion", "string"), ("kind", "string"), ("metadata", "object")] {
        let property = resource.at(&["properties", key]);
        if property.exists() {
            property.get("type").require_one_of(&[wanted]);
        }
    }
}

fn check_list_type(list: Field, list_type: Field) {
    list_type.require_one_of(&["atomic", "set", "map"]);
    list.get("type").require_one_of(&["array"]);
    let items = list.get("items");
    if !items.exists() || !matches!(list_type.text(), Some("set" | "map")) {
        return;
    }
    if items.get("nullable").is_true() {
        items.get("nullable").forbid("in the entries of a set or of a list with keys");
    }
    match (list_type.text(), items.get("type").text()) {
        (Some("set"), Some("object")) => items.get(MAP_TYPE).require_one_of(&["atomic"]),
        (Some("set"), Some("array")) => items.get(LIST_TYPE).check_one_of(&["atomic"]),
        (Some("map"), Some("object")) => check_list_keys(list.get(LIST_KEYS).require(), items),
        (Some("map"), _) => items.get("type").require_one_of(&["object"]),
        _ => {}
    }
}

fn check_list_keys(keys: Field, items: Field) {
    for key in keys.items() {
        let Some(name) = key.text() else { continue };
        let Some(property) = items.view().below(&["properties", name]) else {
            key.expected("the name of a property of the list's entries");
            continue;
        };
        let is_required = items.get("required").items().any(|it| it.text().is_none_or(|text| text == name));
        if matches!(property.str_at("type"), Some("object" | "array")) {
            key.expected("the name of a property that is a string, a number or a boolean");
        } else if !is_required && property.get("default").is_none() {
            key.invalid(format_args!("is {name:?}, which an entry may lack; make it required, or give it a default"));
        }
    }
}
