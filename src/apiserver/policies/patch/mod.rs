//! The two kinds of patch that a mutation gives.

pub mod apply_configuration;
pub mod json_patch;
mod schema_errors;

use serde_json::Value as Json;

pub use self::schema_errors::schema_errors;

/// The server takes no larger request.
const MOST_BYTES: usize = 3 << 20;
/// What is written must stay within what the next render can read.
const MOST_LEVELS: usize = 100;

/// What is wrong with a patch. The message quotes no value, but a policy may have built the place from some.
pub struct PatchError {
    pub place: String,
    pub message: String,
}

impl PatchError {
    fn new(place: impl ToString, message: impl Into<String>) -> Self {
        Self { place: place.to_string(), message: message.into() }
    }
}

/// How much one patch may still add. A few `copy` operations would otherwise fill the memory.
struct Budget {
    bytes: usize,
}

impl Budget {
    const FULL: Self = Self { bytes: MOST_BYTES };

    /// Counts `value`, which goes `level` steps below the root.
    fn spend(&mut self, value: &Json, level: usize) -> Result<(), String> {
        if level > MOST_LEVELS {
            return Err(format!("is nested more than {MOST_LEVELS} levels deep"));
        }
        let own_bytes = match value {
            Json::String(text) => text.len(),
            Json::Object(fields) => fields.keys().map(String::len).sum(),
            _ => 0,
        };
        let too_large = || format!("adds more than {} MiB", MOST_BYTES >> 20);
        self.bytes = self.bytes.checked_sub(own_bytes + 2).ok_or_else(too_large)?;
        match value {
            Json::Array(entries) => entries.iter().try_for_each(|entry| self.spend(entry, level + 1)),
            Json::Object(fields) => fields.values().try_for_each(|field| self.spend(field, level + 1)),
            _ => Ok(()),
        }
    }
}
