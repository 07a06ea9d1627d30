//! A path below a schema, such as `.spec.labels['example.com/team']`.

use crate::kubernetes::{Schema, Type};

/// Its keys, if it is well formed. An escape in a quoted key stays as it is written.
pub fn parse(path: &str) -> Option<Vec<&str>> {
    let mut keys = Vec::new();
    let mut rest = path;
    while !rest.is_empty() {
        let (key, after) = match rest.strip_prefix("['") {
            Some(quoted) => quoted.split_once("']")?,
            None => {
                let plain = rest.strip_prefix('.').filter(|plain| !plain.is_empty())?;
                plain.split_at(plain.find(['.', '[', ']']).unwrap_or(plain.len()))
            }
        };
        keys.push(key);
        rest = after;
    }
    Some(keys)
}

/// The schema of the field at `path`, if there is one. That of a key with an escape is not worked out.
pub fn follow<'a>(schema: Schema<'a>, path: &str) -> Option<Schema<'a>> {
    let mut current = schema;
    for key in parse(path)? {
        current = match current.value_type() {
            _ if key.contains('\\') => return Some(Schema::ANY),
            Type::Map => current.field(key)?,
            _ if current.keeps_unknown_fields() && current.fields().next().is_none() => return Some(Schema::ANY),
            _ => current.declared_field(key)?,
        };
    }
    Some(current)
}
