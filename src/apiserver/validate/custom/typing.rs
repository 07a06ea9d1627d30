//! How a rule sees a schema and its values: their types in CEL, and the escaped names of their fields.

use std::borrow::Cow;
use std::cell::RefCell;

use base64::prelude::{BASE64_URL_SAFE, Engine};
use chrono::DateTime;
use rustc_hash::FxHashMap;

use super::formats;
use super::instance::{Data, Instance, is_of_every_resource};
use crate::cel::{self, Value};
use crate::kubernetes::{Merge, Schema, Type};
use crate::yaml::Shape;

const RESERVED_WORDS: [&str; 21] = [
    "as",
    "break",
    "const",
    "continue",
    "else",
    "false",
    "for",
    "function",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "namespace",
    "null",
    "package",
    "return",
    "true",
    "var",
    "void",
    "while",
];

/// The types of the objects that have been worked out, by the `id` of their schema.
#[derive(Default)]
pub struct Types(RefCell<FxHashMap<usize, cel::Type>>);

impl Types {
    /// `None` if rules cannot see the value, since the schema gives it no type. An object's type is called `name`.
    pub fn of(&self, schema: Schema, name: &str) -> Option<cel::Type> {
        Some(match schema.value_type() {
            Type::Boolean => cel::Type::Bool,
            Type::Integer => cel::Type::Int,
            Type::Number => cel::Type::Double,
            Type::IntOrString => cel::Type::Dyn,
            Type::String => match format(schema) {
                "byte" => cel::Type::Bytes,
                "duration" => cel::Type::Duration,
                "date" | "date-time" => cel::Type::Timestamp,
                _ => cel::Type::String,
            },
            Type::List => cel::Type::list(self.of(schema.items(), name)?),
            Type::Map => cel::Type::map(cel::Type::String, self.of(schema.field("")?, name)?),
            Type::Struct => {
                if let Some(known) = self.0.borrow().get(&schema.id()) {
                    return Some(known.clone());
                }
                let object = self.of_object(schema, name, &[]);
                self.0.borrow_mut().insert(schema.id(), object.clone());
                object
            }
            _ => return None,
        })
    }

    /// It has the string fields `implied`, whether or not the schema names them.
    fn of_object(&self, schema: Schema, name: &str, implied: &[&'static str]) -> cel::Type {
        let mut fields: Vec<_> = implied.iter().map(|key| (Cow::from(*key), cel::Type::String)).collect();
        for (key, field) in schema.fields() {
            if let Some(field) = self.of(field, key) {
                fields.extend(names(key).map(|name| (name, field.clone())));
            }
        }
        if schema.is_resource() {
            fields.retain(|(key, _)| !is_of_every_resource(key));
            let declared = schema.declared_field("metadata").unwrap_or(Schema::ANY);
            let metadata = self.of_object(declared, "metadata", &["name", "generateName"]);
            let common = [("apiVersion", cel::Type::String), ("kind", cel::Type::String), ("metadata", metadata)];
            fields.extend(common.map(|(key, field)| (key.into(), field)));
        }
        cel::Type::object(name, fields)
    }
}

/// The names by which a rule reads the field `key`. A reserved word has two.
fn names(key: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let plain = if key.contains(['.', '-', '/']) || key.contains("__") {
        let marked = key.replace("__", "__underscores__");
        marked.replace('.', "__dot__").replace('-', "__dash__").replace('/', "__slash__").into()
    } else {
        key.into()
    };
    [plain].into_iter().chain(RESERVED_WORDS.contains(&key).then(|| format!("__{key}__").into()))
}

fn format(schema: Schema<'_>) -> &str {
    schema.constraints().and_then(|constraints| constraints.format.as_deref()).unwrap_or_default()
}

pub fn value_of(instance: &Instance) -> Value {
    if instance.is_unknown() {
        return unknown();
    }
    instance.as_cel.get_or_init(|| convert(instance)).clone()
}

fn unknown() -> Value {
    Value::unknown("a value that is filled in later")
}

fn convert(instance: &Instance) -> Value {
    let schema = instance.schema;
    match &instance.data {
        Data::Scalar(Shape::Null) => Value::Null,
        Data::Scalar(Shape::Bool(value)) => Value::Bool(*value),
        Data::Scalar(Shape::Integer(number)) if schema.value_type() == Type::Number => Value::Double(*number as f64),
        Data::Scalar(Shape::Integer(number)) => Value::Int(*number),
        Data::Scalar(Shape::Float(number)) if matches!(schema.value_type(), Type::Integer | Type::IntOrString) => {
            Value::Int(*number as i64)
        }
        Data::Scalar(Shape::Float(number)) => Value::Double(*number),
        Data::Scalar(Shape::String(text)) if schema.value_type() == Type::String => {
            convert_text(text, format(schema)).unwrap_or_else(unknown)
        }
        Data::Scalar(Shape::String(text)) => (*text).into(),
        Data::List(items) => {
            let items = items.iter().map(value_of).collect();
            match schema.merge() {
                Merge::Set => Value::from_unordered_items(items, [].into()),
                Merge::Keyed(keys) => {
                    Value::from_unordered_items(items, keys.into_iter().flat_map(names).map(Into::into).collect())
                }
                Merge::Atomic | Merge::ByKey => Value::from_items(items),
            }
        }
        Data::Map(entries) if schema.value_type() == Type::Struct => {
            let present = entries.iter().filter(|(_, entry)| !entry.is_null());
            Value::from_entries(present.flat_map(|(key, entry)| names(key).map(move |name| (name, value_of(entry)))))
        }
        Data::Map(entries) => Value::from_entries(entries.iter().map(|(key, entry)| (key, value_of(entry)))),
        _ => unknown(),
    }
}

fn convert_text(text: &str, format: &str) -> Option<Value> {
    Some(match format {
        "byte" => Value::Bytes(BASE64_URL_SAFE.decode(text).ok()?.into()),
        "duration" => Value::Duration(formats::read_duration(text)?),
        "date" => Value::Timestamp(DateTime::parse_from_rfc3339(&format!("{text}T00:00:00Z")).ok()?),
        "date-time" => Value::Timestamp(DateTime::parse_from_rfc3339(text).ok()?),
        _ => text.into(),
    })
}
