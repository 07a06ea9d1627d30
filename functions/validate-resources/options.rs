//! The function's config.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::resource::Applier;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// What applies the resources: `server-side` for Flux and other server-side apply, or `argocd` for Argo CD's
    /// default. The command knows this of the packages that Flux or Argo CD deploy.
    #[schemars(extend("default" = "unknown"))]
    pub applied_by: Applier,
    /// A later tool fills in each `${NAME}`, so do not judge a value that holds one.
    pub variables: bool,
}
