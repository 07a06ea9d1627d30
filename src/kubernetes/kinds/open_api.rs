//! Reading a CRD's `openAPIV3Schema`, or a schema from a catalog. A keyword of the wrong type counts as absent.

use super::constraints::{Constraints, ValidationRule};
use super::schema::{SchemaNode, Source, Type};
use crate::yaml::{Shape, View};

impl SchemaNode {
    /// The schema of a custom resource.
    pub fn of_resource(root: View) -> Self {
        Self { is_resource: true, ..read(root) }
    }
}

fn read(schema: View) -> SchemaNode {
    let mut node = SchemaNode::new(value_type(schema), Source::Definition);
    for (keyword, value) in schema.entries() {
        match keyword {
            "properties" => {
                let fields = value.entries().filter(|(_, field)| field.is_map());
                node.fields.schemas = fields.map(|(name, field)| (name.to_owned(), read(field))).collect();
                node.fields.schemas.sort_by(|(one, _), (other, _)| one.cmp(other));
            }
            "items" if node.value_type == Type::List && value.is_map() => node.element = Some(Box::new(read(value))),
            "additionalProperties" if node.value_type == Type::Map => node.element = Some(Box::new(read(value))),
            "additionalProperties" | "x-kubernetes-preserve-unknown-fields" => {
                node.keeps_unknown_fields |= is_true(value);
            }
            "required" => node.fields.required = texts(value),
            "enum" => node.allowed_values = value.items().map(View::to_json).collect(),
            "default" if value.shape() != Shape::Null => node.default = Some(value.to_json()),
            "nullable" => node.is_nullable = is_true(value),
            "x-kubernetes-embedded-resource" => node.is_resource = is_true(value),
            "x-kubernetes-map-type" => node.is_atomic = value.as_str() == Some("atomic"),
            "x-kubernetes-list-type" => node.is_set = value.as_str() == Some("set"),
            "x-kubernetes-list-map-keys" if schema.str_at("x-kubernetes-list-type") == Some("map") => {
                node.list_keys = texts(value);
            }
            _ => read_constraint(keyword, value, &mut node),
        }
    }
    // A catalog's schemas may list several types, and give none to what they do not describe.
    node.is_nullable |= type_names(schema).any(|name| name == "null");
    node.keeps_unknown_fields |= node.value_type == Type::Any && node.fields.schemas.is_empty();
    // A list that keeps unknown fields keeps those of its entries.
    let mut current = &mut node;
    while current.keeps_unknown_fields
        && current.value_type == Type::List
        && let Some(entries) = &mut current.element
    {
        entries.keeps_unknown_fields = true;
        current = entries;
    }
    node
}

fn type_names(schema: View<'_>) -> impl Iterator<Item = &str> {
    schema.get("type").into_iter().flat_map(|stated| stated.items().chain([stated])).filter_map(View::as_str)
}

fn value_type(schema: View) -> Type {
    let mut names = type_names(schema).filter(|name| *name != "null");
    match names.next().filter(|_| names.next().is_none()).unwrap_or_default() {
        _ if schema.get("x-kubernetes-int-or-string").is_some_and(is_true) => Type::IntOrString,
        "array" => Type::List,
        // A junctor's schema has no type.
        "" if schema.get("items").is_some() && schema.get("x-kubernetes-preserve-unknown-fields").is_none() => {
            Type::List
        }
        "object" if schema.get("additionalProperties").is_some_and(View::is_map) => Type::Map,
        "object" => Type::Struct,
        "boolean" => Type::Boolean,
        "integer" => Type::Integer,
        "number" => Type::Number,
        "string" => Type::String,
        _ => Type::Any,
    }
}

fn read_constraint(keyword: &str, value: View, node: &mut SchemaNode) {
    let slot = &mut node.constraints;
    match keyword {
        "format" => slot.get_or_insert_default().format = text(value),
        "pattern" => slot.get_or_insert_default().pattern = text(value),
        "minimum" => slot.get_or_insert_default().minimum = number(value),
        "maximum" => slot.get_or_insert_default().maximum = number(value),
        "exclusiveMinimum" => slot.get_or_insert_default().exclusive_minimum = is_true(value),
        "exclusiveMaximum" => slot.get_or_insert_default().exclusive_maximum = is_true(value),
        "multipleOf" => slot.get_or_insert_default().multiple_of = number(value),
        "minLength" => slot.get_or_insert_default().min_length = count(value),
        "maxLength" => slot.get_or_insert_default().max_length = count(value),
        "minItems" => slot.get_or_insert_default().min_items = count(value),
        "maxItems" => slot.get_or_insert_default().max_items = count(value),
        "minProperties" => slot.get_or_insert_default().min_properties = count(value),
        "maxProperties" => slot.get_or_insert_default().max_properties = count(value),
        "allOf" => slot.get_or_insert_default().all_of = value.items().map(read).collect(),
        "anyOf" => slot.get_or_insert_default().any_of = value.items().map(read).collect(),
        "oneOf" => slot.get_or_insert_default().one_of = value.items().map(read).collect(),
        "not" => slot.get_or_insert_default().not = value.is_map().then(|| read(value)),
        "x-kubernetes-validations" => {
            let constraints: &mut Constraints = slot.get_or_insert_default();
            constraints.validations = value.items().filter_map(read_rule).collect();
        }
        _ => {}
    }
}

fn read_rule(entry: View) -> Option<ValidationRule> {
    Some(ValidationRule {
        rule: entry.get("rule").and_then(text)?,
        message: entry.get("message").and_then(text),
        message_expression: entry.get("messageExpression").and_then(text),
        field_path: entry.get("fieldPath").and_then(text),
        optional_old_self: entry.get("optionalOldSelf").is_some_and(is_true),
    })
}

fn is_true(value: View) -> bool {
    value.shape() == Shape::Bool(true)
}

fn text(value: View) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn texts(list: View) -> Vec<String> {
    list.items().filter_map(text).collect()
}

fn number(value: View) -> Option<f64> {
    match value.shape() {
        Shape::Integer(number) => Some(number as f64),
        Shape::Float(number) => Some(number),
        _ => None,
    }
}

fn count(value: View) -> Option<usize> {
    match value.shape() {
        Shape::Integer(number) => number.try_into().ok(),
        _ => None,
    }
}
