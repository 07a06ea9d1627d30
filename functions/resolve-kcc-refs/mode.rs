//! The three modes, and how much each finding matters in them.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Severity::{self, Error, Info, Warning};

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Check,
    External,
    Inline,
}

impl Mode {
    /// A missing or unready target may be in another package, or fix itself. But `inline` needs every value.
    pub fn unavailable_target(self) -> Severity {
        if self == Self::Inline { Error } else { Warning }
    }

    /// A value that only the cloud knows is no error, until it has to be written.
    pub fn unknown_value(self) -> Severity {
        match self {
            Self::Check => Info,
            Self::External => Warning,
            Self::Inline => Error,
        }
    }
}
