//! Reading `schemas.txt`, the table of built-in kinds. It is text, so that start-up relocates nothing, and a line is
//! parsed when it is first needed.
//!
//! A line is a kind and its struct (`apps/v1/Deployment apps.v1.Deployment`), or a struct and its fields, each as
//! `name:type` with an optional `=default` in JSON. A type is a scalar, `(One|Other)` for a string from a list, a
//! struct, `{}type` for a map, `[]type` for an atomic list, `[*]type` for a set, or `[key,key]type` for a keyed list.
//!
//! Marks may come before a type, in this order:
//! - `35..37~` says which Kubernetes versions have the field or kind, here 1.35 and 1.36. Either end may be open.
//! - `+` makes the field required.
//! - `?` means that a scalar's zero is dropped, and `!` makes a map or a struct atomic.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use super::schema::{Fields, SchemaNode, Source, Type};
use super::versions::Lifetime;
use crate::kubernetes::KubernetesVersion;

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    let lines = include_str!("schemas.txt").lines().filter(|line| !line.starts_with('#'));
    for (name, text) in lines.map(|line| line.split_once(' ').unwrap_or((line, ""))) {
        match name.rsplit_once('/') {
            Some((api_version, kind)) => {
                table.kinds.entry(kind).or_default().push(KindVersion { api_version, text, node: OnceLock::new() });
            }
            None => _ = table.structs.insert(name, GoType { name, text, fields: OnceLock::new() }),
        }
    }
    table
});

#[derive(Default)]
struct Table {
    kinds: FxHashMap<&'static str, Vec<KindVersion>>,
    structs: FxHashMap<&'static str, GoType>,
}

struct KindVersion {
    api_version: &'static str,
    text: &'static str,
    node: OnceLock<Box<SchemaNode>>,
}

impl KindVersion {
    fn node(&self) -> &SchemaNode {
        self.node.get_or_init(|| Box::new(parse_field(self.text).0))
    }
}

/// A struct of Kubernetes' own API.
pub(super) struct GoType {
    pub name: &'static str,
    text: &'static str,
    fields: OnceLock<Fields>,
}

impl GoType {
    pub fn fields(&self) -> &Fields {
        self.fields.get_or_init(|| {
            let mut fields = Fields { schemas: Vec::new(), required: Vec::new() };
            for (name, notation) in self.text.split(' ').filter_map(|field| field.split_once(':')) {
                let (node, is_required) = parse_field(notation);
                fields.schemas.push((name.to_owned(), node));
                if is_required {
                    fields.required.push(name.to_owned());
                }
            }
            fields
        })
    }
}

pub(super) fn kind(api_version: &str, kind: &str) -> Option<&'static SchemaNode> {
    Some(TABLE.kinds.get(kind)?.iter().find(|version| version.api_version == api_version)?.node())
}

/// Each `apiVersion` that a kind of this name has, in any group and any Kubernetes version.
pub(super) fn versions_of(kind: &str) -> impl Iterator<Item = (&'static str, Lifetime)> + use<> {
    TABLE.kinds.get(kind).into_iter().flatten().map(|version| (version.api_version, version.node().lifetime))
}

/// The fields that a custom resource has whatever its schema says.
pub(super) fn field_of_every_resource(key: &str) -> Option<&'static SchemaNode> {
    static STRING: SchemaNode = SchemaNode::new(Type::String, Source::BuiltIn("string"));
    static METADATA: LazyLock<SchemaNode> = LazyLock::new(|| parse_type("meta.v1.ObjectMeta"));
    match key {
        "apiVersion" | "kind" => Some(&STRING),
        "metadata" => Some(&METADATA),
        _ => None,
    }
}

/// The node, and whether the field is required.
fn parse_field(text: &'static str) -> (SchemaNode, bool) {
    let (text, default) = text.split_once('=').map_or((text, None), |(text, default)| (text, Some(default)));
    let (versions, text) = text.split_once('~').unwrap_or(("..", text));
    let (since, until) = versions.split_once("..").unwrap_or_default();
    let version = |minor: &str| minor.parse().ok().map(KubernetesVersion::new);

    let mut node = parse_type(text.trim_start_matches('+'));
    node.default = default.and_then(|default| serde_json::from_str(default).ok());
    node.lifetime = Lifetime { since: version(since), removed_in: version(until) };
    (node, text.starts_with('+'))
}

fn parse_type(marked: &'static str) -> SchemaNode {
    let notation = marked.trim_start_matches(['!', '?']);
    let mut node = SchemaNode::new(Type::Any, Source::BuiltIn(notation));
    if let Some((keys, entry)) = notation.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        node.value_type = Type::List;
        node.element = Some(Box::new(parse_type(entry)));
        node.is_set = keys == "*";
        node.list_keys = keys.split(',').filter(|key| !matches!(*key, "" | "*")).map(str::to_owned).collect();
    } else if let Some(value) = notation.strip_prefix("{}") {
        node.value_type = Type::Map;
        node.element = Some(Box::new(parse_type(value)));
    } else if let Some(values) = notation.strip_prefix('(') {
        node.value_type = Type::String;
        node.allowed_values = values.trim_end_matches(')').split('|').map(Into::into).collect();
    } else if let Some(go_type) = TABLE.structs.get(notation) {
        node = SchemaNode::new(Type::Struct, Source::BuiltInStruct(go_type));
    } else if notation == "any" {
        node = SchemaNode::open(node.source);
    } else {
        node.value_type = scalar_type(notation);
        node.has_32_bits = notation == "int32";
    }
    node.is_atomic = marked.starts_with('!');
    node.drops_zero = marked.starts_with('?');
    node
}

fn scalar_type(name: &str) -> Type {
    match name {
        "boolean" => Type::Boolean,
        "int32" | "int64" => Type::Integer,
        "number" => Type::Number,
        "string" => Type::String,
        "bytes" => Type::Bytes,
        "time" => Type::Time,
        "int-or-string" => Type::IntOrString,
        "quantity" => Type::Quantity,
        _ => Type::Any,
    }
}
