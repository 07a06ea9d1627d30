//! A request or limit of the sidecar, which is copied as the user wrote it.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::kubernetes::Quantity;

/// A quantity that is not negative, with its text.
#[derive(Clone, Debug, Default)]
pub struct WrittenQuantity {
    text: String,
    pub value: Quantity,
}

impl WrittenQuantity {
    /// What to write, for messages.
    pub const FORM: &str = "a quantity that is not negative, such as 2, 500m or 1Gi";

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.starts_with('-') {
            return None;
        }
        Some(Self { text: text.to_owned(), value: Quantity::parse(text)? })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_zero(&self) -> bool {
        self.value == Quantity::ZERO
    }
}

impl<'de> Deserialize<'de> for WrittenQuantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| D::Error::custom(format!("is {text:?}; write {}", Self::FORM)))
    }
}

impl Serialize for WrittenQuantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for WrittenQuantity {
    fn schema_name() -> Cow<'static, str> {
        "Quantity".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["string", "number"]})
    }
}
