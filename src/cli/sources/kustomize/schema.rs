//! A small schema that takes the place of the one built into kustomize.
//!
//! kustomize loads all of Kubernetes' schemas for the first strategic merge patch, which takes five times as long as
//! the rest of a small build. It uses them only to learn which lists are merged, and by which keys. Ours says just that.

use std::sync::LazyLock;

use super::plan::Plan;
use crate::cli::sources::child;

pub const TEXT: &str = include_str!("merge_schema.json");
pub const FILE: &str = ".preadmit-schema.json";
/// How kustomize names the schema from which ours was made.
const ORIGINAL: &str = "{title:Kubernetes,version:v1.21.2}";

/// Whether the build would load the built-in schema, and gives the same result with ours.
pub fn suits(plan: &Plan) -> bool {
    static IS_BUILT_IN: LazyLock<bool> =
        LazyLock::new(|| child::kustomize_schema_info().is_some_and(|info| info.trim() == ORIGINAL));
    let mut texts = plan.manifests.values().map(|manifests| manifests.file).chain(plan.patches.texts());
    plan.patches.has_strategic_merge()
        && !plan.layers.iter().any(|layer| layer.fields.contains_key("openapi"))
        // A comment on a field may name any definition as its schema.
        && !texts.any(|text| text.stream.source().contains("#/definitions/"))
        && *IS_BUILT_IN
}
