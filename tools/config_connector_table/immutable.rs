//! The fields whose descriptions say that they cannot change.

use serde_json::Value;

use crate::checkout::{below, properties, text};

/// The paths of those below `schema`, which is at `path`. A list or a reference counts as one field.
pub fn fields(schema: &Value, path: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (key, property) in properties(schema).filter(|(key, _)| !key.contains(['.', ' '])) {
        let path = below(path, key);
        let is_reference = property["properties"].get("external").is_some();
        let inner = if is_reference { Vec::new() } else { fields(property, &path) };
        // The mark on an object whose fields have their own only means that it cannot be added or removed.
        if inner.is_empty() && is_immutable(property, &path) {
            found.push(path);
        }
        found.extend(inner);
    }
    found
}

fn is_immutable(property: &Value, path: &str) -> bool {
    let description = text(&property["description"]);
    // This is the `location` that chooses between a kind's global and regional variants.
    let is_variant = path == "location" && description.starts_with("Location represents");
    is_variant || description.split_whitespace().any(|word| word == "Immutable.")
}
