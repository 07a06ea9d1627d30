//! RFC 6902 as the server has it: `replace` may add a key, and an index may count from the end.

use serde_json::Value as Json;

use super::schema_errors::{SchemaError, schema_errors};
use super::{Budget, PatchError};
use crate::cel::PatchOperation;
use crate::kubernetes::Schema;
use crate::yaml::Path;

const NO_PARENT: &str = "has no map or list above it; add that first, or guard the patch with `has()`";
const NO_INDEX: &str = "is not an index of its list";
const NOTHING_THERE: &str = "does not exist; guard the patch with `has()`";

/// The patched view. A failed `test` drops the whole patch.
pub fn apply(view: &Json, operations: &[PatchOperation]) -> Result<Json, PatchError> {
    let mut document = Document { root: view.clone(), budget: Budget::FULL };
    for operation in operations {
        let (path, from) = (operation.path.as_str(), operation.from.as_str());
        let value = || operation.value.clone().unwrap_or_default();
        match operation.op.as_str() {
            "add" => document.add(path, value())?,
            "remove" => _ = document.remove(path)?,
            "replace" => document.replace(path, value())?,
            "move" => {
                let moved = document.remove(from)?;
                document.add(path, moved)?;
            }
            "copy" => {
                let copied = document.get(from)?.clone();
                document.add(path, copied)?;
            }
            "test" if *document.get(path)? == value() => {}
            "test" => return Ok(view.clone()),
            _ => return Err(PatchError::new(path, "has no `op` of add, remove, replace, move, copy or test")),
        }
    }
    Ok(document.root)
}

/// What the patch has put in that the server cannot decode. Of a custom resource, it decodes only the metadata.
pub fn new_schema_error(view: &Json, patched: &Json, schema: Schema) -> Option<PatchError> {
    if !patched.is_object() {
        return Some(PatchError::new("the resource", "must be a map"));
    }
    let errors_in = |root: &Json| match schema.field("metadata") {
        Some(metadata) if schema.built_in_name().is_none() => {
            schema_errors(&root["metadata"], metadata, &Path::from(["metadata"]))
        }
        _ => schema_errors(root, schema, &Path::default()),
    };
    let found = errors_in(patched);
    let earlier = if found.is_empty() { Vec::new() } else { errors_in(view) };
    // An entry may have moved, so only the last key is compared.
    let is_same = |one: &SchemaError, other: &SchemaError| {
        one.path.last_key() == other.path.last_key() && one.message == other.message
    };
    let new = found.into_iter().find(|error| !earlier.iter().any(|old| is_same(old, error)))?;
    Some(PatchError::new(new.path, new.message))
}

struct Document {
    root: Json,
    budget: Budget,
}

impl Document {
    /// A key that its map lacks is null.
    fn get(&mut self, pointer: &str) -> Result<&Json, PatchError> {
        if pointer.is_empty() {
            return Ok(&self.root);
        }
        match self.parent(pointer)? {
            (Json::Array(list), token) => Ok(&list[index(&token, list.len(), pointer)?]),
            (map, key) => Ok(&(*map)[&key]),
        }
    }

    fn add(&mut self, pointer: &str, value: Json) -> Result<(), PatchError> {
        self.spend(pointer, &value)?;
        match self.parent(pointer)? {
            (Json::Array(list), token) if token == "-" => list.push(value),
            (Json::Array(list), token) => list.insert(index(&token, list.len() + 1, pointer)?, value),
            (map, key) => map[key] = value,
        }
        Ok(())
    }

    fn replace(&mut self, pointer: &str, value: Json) -> Result<(), PatchError> {
        self.spend(pointer, &value)?;
        if pointer.is_empty() {
            self.root = value;
            return Ok(());
        }
        match self.parent(pointer)? {
            (Json::Array(list), token) => {
                let index = index(&token, list.len(), pointer)?;
                list[index] = value;
            }
            (map, key) => map[key] = value,
        }
        Ok(())
    }

    fn remove(&mut self, pointer: &str) -> Result<Json, PatchError> {
        let removed = match self.parent(pointer)? {
            (Json::Array(list), token) => Some(list.remove(index(&token, list.len(), pointer)?)),
            (map, key) => map.as_object_mut().and_then(|map| map.shift_remove(&key)),
        };
        removed.ok_or_else(|| PatchError::new(pointer, NOTHING_THERE))
    }

    /// The map or list that holds what `pointer` names, and the last token.
    fn parent(&mut self, pointer: &str) -> Result<(&mut Json, String), PatchError> {
        let Some(tokens) = pointer.strip_prefix('/') else {
            return Err(PatchError::new(format!("the path {pointer:?}"), "must start with a slash"));
        };
        let mut tokens = tokens.split('/').map(|token| token.replace("~1", "/").replace("~0", "~"));
        let last = tokens.next_back().unwrap_or_default();
        let parent = tokens.try_fold(&mut self.root, |holder, token| match holder {
            Json::Array(list) => index(&token, list.len(), pointer).ok().map(|index| &mut list[index]),
            _ => holder.get_mut(&token),
        });
        match parent {
            Some(parent) if parent.is_object() || parent.is_array() => Ok((parent, last)),
            _ => Err(PatchError::new(pointer, NO_PARENT)),
        }
    }

    fn spend(&mut self, pointer: &str, value: &Json) -> Result<(), PatchError> {
        let level = pointer.matches('/').count();
        self.budget.spend(value, level).map_err(|message| PatchError::new("the patch", message))
    }
}

/// One of `count` places, from the start or, if negative, from the end.
fn index(token: &str, count: usize, pointer: &str) -> Result<usize, PatchError> {
    let index = match token.parse::<isize>() {
        Ok(from_end @ ..0) => count.checked_add_signed(from_end),
        Ok(from_start) => Some(from_start.unsigned_abs()),
        Err(_) => None,
    };
    index.filter(|&index| index < count).ok_or_else(|| PatchError::new(pointer, NO_INDEX))
}
