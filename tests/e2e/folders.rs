//! The manual's recipes for a plain folder: to start, and to stop.

use crate::sample::{self, assert_rendered};
use crate::support::load_all;

#[test]
#[ignore = "end-to-end"]
fn a_plain_folder_is_rendered_and_then_kept_without_preadmit() {
    let workspace = sample::resources();
    // A plain folder may hold no stub.
    workspace.sh(r#"is_stub='.metadata.annotations["config.kubernetes.io/local-config"] == "true"'
        yq "select($is_stub)" pkg/web.yaml > stub.yaml
        yq -i "select(($is_stub) | not)" pkg/web.yaml
        yq -i '.spec.context = ["../stub.yaml"]' pkg/preadmit.yaml"#);
    workspace.follow("running.md", "On a plain folder");
    let rendered = workspace.manifests("pkg");
    assert_rendered(&rendered);

    workspace.follow("running.md", "Stop using preadmit");
    let kept = workspace.manifests("pkg");
    assert_rendered(&kept);
    assert!(!kept.contains("preadmit"), "{kept}");
    assert_eq!(kept.matches("# kpt-set:").count(), rendered.matches("# kpt-set:").count());
    for resource in load_all(&kept) {
        let annotations = resource["metadata"].get("annotations");
        assert!(annotations.is_none_or(|map| map.as_object().is_some_and(|map| !map.is_empty())), "{resource}");
    }
}
