//! The function's config.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Severity;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The severity of a pod or claim that the server would refuse: `error`, or `warning` if webhooks or
    /// exemptions may rescue it.
    #[schemars(extend("default" = "error"))]
    pub refusals: Refusals,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Refusals {
    #[default]
    Error,
    Warning,
}

impl From<Refusals> for Severity {
    fn from(refusals: Refusals) -> Self {
        match refusals {
            Refusals::Error => Self::Error,
            Refusals::Warning => Self::Warning,
        }
    }
}
