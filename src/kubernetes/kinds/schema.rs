//! The fields of a kind, their types, and how server-side apply merges them.
//!
//! Those of built-in kinds are in `schemas.txt`, which is text so that start-up relocates nothing. A line is a
//! kind and its struct (`apps/v1/Deployment apps.v1.Deployment`), or a struct and its fields, each as `name:type`
//! with an optional `=default` in JSON. A type is a scalar, a struct, `{}type` for a map, `[]type` for an atomic
//! list, `[*]type` for a set, or `[key,key]type` for a keyed list. `!` before a map or a struct makes it atomic,
//! and `?` before a scalar means that its zero is dropped.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use crate::resource::Cursor;
use crate::yaml::{Shape, View};

/// The rest of each line, by its first word.
static LINES: LazyLock<FxHashMap<&str, Line>> = LazyLock::new(|| {
    let lines = include_str!("schemas.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(|(name, text)| (name, Line { text, fields: OnceLock::new() })).collect()
});

struct Line {
    text: &'static str,
    /// A struct's, read when they are first needed.
    fields: OnceLock<Vec<(&'static str, Schema<'static>)>>,
}

/// The fields that a custom resource has whatever its schema says.
const OF_EVERY_RESOURCE: [(&str, &str); 3] =
    [("apiVersion", "string"), ("kind", "string"), ("metadata", "meta.v1.ObjectMeta")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// The schema does not say.
    Any,
    Boolean,
    Integer,
    Number,
    String,
    /// A string in base64.
    Bytes,
    /// A string in the form of RFC 3339.
    Time,
    IntOrString,
    Quantity,
    List,
    /// Any keys, with values of one schema.
    Map,
    /// Named fields.
    Struct,
}

/// How server-side apply lays one value over another.
#[derive(Debug, PartialEq)]
pub enum Merge<'a> {
    /// It is replaced whole, as every scalar is.
    Atomic,
    /// A map or a struct, key by key. So too a value with no schema, if it is a map.
    ByKey,
    /// A list, by its values.
    Set,
    /// A list of maps, by these keys. A key that an entry lacks has its field's default.
    Keyed(Vec<&'a str>),
}

/// The schema of a kind, or of a value in it.
#[derive(Clone, Copy)]
pub struct Schema<'a>(Source<'a>);

#[derive(Clone, Copy)]
enum Source<'a> {
    /// In the notation of `schemas.txt`.
    BuiltIn { notation: &'static str, is_atomic: bool, drops_zero: bool, default: Option<&'static str> },
    /// A node of a CRD's `openAPIV3Schema`.
    Defined { node: View<'a>, is_resource: bool },
}

impl<'a> Schema<'a> {
    /// The schema of a value of which nothing is known.
    pub const ANY: Self = Self(Source::BuiltIn { notation: "any", is_atomic: false, drops_zero: false, default: None });

    /// The schema of a kind that nothing defines. Only what every resource has is known.
    pub const UNDEFINED: Self = Self(Source::Defined { node: View::NULL, is_resource: true });

    pub fn built_in(api_version: &str, kind: &str) -> Option<Self> {
        Some(Self::parse(LINES.get(format!("{api_version}/{kind}").as_str())?.text))
    }

    /// The schema that a CRD's `spec` has for `version`.
    pub(super) fn defined(spec: &Cursor<'a>, version: &str) -> Option<Self> {
        let entry = spec.get("versions").items().find(|entry| entry.str_at("name") == Some(version))?;
        let root = entry.at(["schema", "openAPIV3Schema"]);
        root.is_map().then(|| Self(Source::Defined { node: root.view(), is_resource: true }))
    }

    pub fn value_type(self) -> Type {
        match self.0 {
            Source::BuiltIn { notation, .. } => match notation {
                _ if notation.starts_with('[') => Type::List,
                _ if notation.starts_with('{') => Type::Map,
                _ if notation.contains('.') => Type::Struct,
                "bytes" => Type::Bytes,
                "time" => Type::Time,
                "int-or-string" => Type::IntOrString,
                "quantity" => Type::Quantity,
                scalar => scalar_type(scalar),
            },
            Source::Defined { node, .. } => match node.text_at(&["type"]) {
                _ if is_set(node, "x-kubernetes-int-or-string") => Type::IntOrString,
                "array" => Type::List,
                "object" if node.get("additionalProperties").is_some_and(View::is_map) => Type::Map,
                "object" => Type::Struct,
                scalar => scalar_type(scalar),
            },
        }
    }

    /// The schema of the value at `key` of a struct or a map. `None` if the server would refuse or drop the key.
    pub fn field(self, key: &str) -> Option<Self> {
        match self.0 {
            Source::BuiltIn { notation: "any", .. } => Some(Self::ANY),
            Source::BuiltIn { notation, .. } => match notation.strip_prefix("{}") {
                Some(values) => Some(Self::parse(values)),
                None => Some(built_in_fields(notation).iter().find(|(name, _)| *name == key)?.1),
            },
            Source::Defined { node, is_resource } => {
                if is_resource && let Some((_, notation)) = OF_EVERY_RESOURCE.iter().find(|(name, _)| *name == key) {
                    return Some(Self::parse(notation));
                }
                let named = node.below(&["properties", key]);
                if let Some(field) = named.or(node.get("additionalProperties")).filter(|field| field.is_map()) {
                    return Some(Self::of_node(field));
                }
                let is_open =
                    is_set(node, "x-kubernetes-preserve-unknown-fields") || is_set(node, "additionalProperties");
                (is_open || self.is_undefined()).then_some(Self::ANY)
            }
        }
    }

    /// The fields that a struct names.
    pub fn fields(self) -> Vec<(&'a str, Self)> {
        match self.0 {
            Source::BuiltIn { notation, .. } => built_in_fields(notation).to_vec(),
            Source::Defined { node, .. } => {
                let properties = node.get("properties").unwrap_or(View::NULL);
                properties.entries().filter_map(|(name, _)| Some((name, self.field(name)?))).collect()
            }
        }
    }

    /// The schema of a list's entries.
    pub fn items(self) -> Self {
        let items = match self.0 {
            Source::BuiltIn { notation, .. } => split_list(notation).map(|(_, items)| Self::parse(items)),
            Source::Defined { node, .. } => node.get("items").map(Self::of_node),
        };
        items.unwrap_or(Self::ANY)
    }

    pub fn merge(self) -> Merge<'a> {
        let has_keys = matches!(self.value_type(), Type::Map | Type::Struct | Type::Any);
        match self.0 {
            Source::BuiltIn { notation, is_atomic, .. } => match split_list(notation) {
                Some(("*", _)) => Merge::Set,
                Some((keys, _)) if !keys.is_empty() => Merge::Keyed(keys.split(',').collect()),
                None if has_keys && !is_atomic => Merge::ByKey,
                _ => Merge::Atomic,
            },
            Source::Defined { node, .. } => match node.text_at(&["x-kubernetes-list-type"]) {
                "set" => Merge::Set,
                "map" => {
                    let keys = node.get("x-kubernetes-list-map-keys").unwrap_or(View::NULL);
                    Merge::Keyed(keys.items().filter_map(View::as_str).collect())
                }
                _ if has_keys && node.text_at(&["x-kubernetes-map-type"]) != "atomic" => Merge::ByKey,
                _ => Merge::Atomic,
            },
        }
    }

    /// The default that the schema states. A built-in kind states few, but has `{}`, `""`, `0` or `false` for a
    /// field that the server always writes.
    pub fn default(self) -> Option<Json> {
        match self.0 {
            Source::BuiltIn { default, .. } => serde_json::from_str(default?).ok(),
            Source::Defined { node, .. } => Some(node.get("default")?.to_json()),
        }
    }

    /// Whether the server reads `""`, `0` or `false` here as no value, as it does for `hostNetwork`.
    pub fn drops_zero(self) -> bool {
        matches!(self.0, Source::BuiltIn { drops_zero: true, .. })
    }

    /// Whether the server keeps a null here.
    pub fn is_nullable(self) -> bool {
        match self.0 {
            Source::BuiltIn { notation, .. } => notation == "any",
            Source::Defined { node, .. } => is_set(node, "nullable"),
        }
    }

    /// The name of its Go type, such as `core.v1.Container`, unless a CRD gives it.
    pub fn built_in_name(self) -> Option<&'static str> {
        match self.0 {
            Source::BuiltIn { notation, .. } => Some(notation),
            Source::Defined { .. } => None,
        }
    }

    pub fn is_undefined(self) -> bool {
        matches!(self.0, Source::Defined { node, .. } if node.shape() == Shape::Null)
    }

    fn parse(field: &'static str) -> Self {
        let (notation, default) = match field.split_once('=') {
            Some((notation, default)) => (notation, Some(default)),
            None => (field, None),
        };
        Self(Source::BuiltIn {
            notation: notation.trim_start_matches(['!', '?']),
            is_atomic: notation.starts_with('!'),
            drops_zero: notation.starts_with('?'),
            default,
        })
    }

    fn of_node(node: View<'a>) -> Self {
        Self(Source::Defined { node, is_resource: is_set(node, "x-kubernetes-embedded-resource") })
    }
}

fn built_in_fields(struct_name: &str) -> &'static [(&'static str, Schema<'static>)] {
    let Some(line) = LINES.get(struct_name) else { return &[] };
    line.fields.get_or_init(|| {
        let fields = line.text.split(' ').filter_map(|field| field.split_once(':'));
        fields.map(|(name, notation)| (name, Schema::parse(notation))).collect()
    })
}

/// A list's keys, and the type of its entries.
fn split_list(notation: &'static str) -> Option<(&'static str, &'static str)> {
    notation.strip_prefix('[')?.split_once(']')
}

fn scalar_type(name: &str) -> Type {
    match name {
        "boolean" => Type::Boolean,
        "integer" => Type::Integer,
        "number" => Type::Number,
        "string" => Type::String,
        _ => Type::Any,
    }
}

fn is_set(node: View, key: &str) -> bool {
    node.get(key).is_some_and(|value| value.shape() == Shape::Bool(true))
}
