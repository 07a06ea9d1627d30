//! Two resources in one map, as `cat *.yaml` leaves them. kubectl would keep the last of each key.

use crate::yaml::{Node, View};

pub(super) const COMPLAINT: &str =
    "a second resource runs on from the first, which kubectl would drop; put a line `---` between them";

/// The second resource's `kind` key. A chart that only repeats a resource's own keys has none.
pub(super) fn second_kind(map: Node) -> Option<Node> {
    let kinds = map.repeated_keys("kind");
    let &second = kinds.get(1)?;
    let (metadata, items) = (map.repeated_keys("metadata"), map.repeated_keys("items"));
    // A Service and its Deployment often have the same metadata, and a list or a Kustomization may have none.
    let has_two_bodies = !metadata.is_empty()
        || View::Input(map).get("items").is_some()
        || values_differ(&map.repeated_keys("apiVersion"));
    let is_joined = values_differ(&metadata) || values_differ(&items) || (has_two_bodies && values_differ(&kinds));
    is_joined.then_some(second)
}

fn values_differ(keys: &[Node]) -> bool {
    keys.windows(2).any(|pair| !View::Input(pair[0].value()).equals(View::Input(pair[1].value())))
}
