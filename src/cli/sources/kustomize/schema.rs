//! kustomize spends most of a small build on loading Kubernetes' schemas, which it does for the first strategic merge
//! patch. If such patches can only be for custom kinds, which those schemas lack, an empty one gives the same result.

use super::plan::Plan;
use crate::yaml::View;

pub const EMPTY_SCHEMA: &str = r#"{"definitions": {}}"#;
pub const EMPTY_SCHEMA_FILE: &str = ".preadmit-schema.json";
/// With one of these, a patch may make a custom resource a built-in one, or may not be among those that we noted.
const SIGNS_OF_DOUBT: [&str; 5] = ["openapi", "allowKindChange", "PatchStrategicMerge", "/kind", "/apiVersion"];

impl Plan<'_> {
    /// `kustomizations` has the text of each layer.
    pub fn needs_no_schema(&self, kustomizations: &[String]) -> bool {
        let patches = self.patches.texts().map(|patch| patch.stream.source());
        let mut texts = kustomizations.iter().map(String::as_str).chain(patches);
        let mut kinds = self.patches.merged_kinds().peekable();
        kinds.peek().is_some()
            && !texts.any(|text| SIGNS_OF_DOUBT.iter().any(|sign| text.contains(sign)))
            && kinds.all(|kind| self.sources.of_kind(kind).all(is_custom))
    }
}

fn is_custom(resource: View) -> bool {
    let (group, _) = resource.text_at(&["apiVersion"]).split_once('/').unwrap_or_default();
    group.contains('.') && !group.ends_with(".k8s.io")
}
