//! What a release wrote into a package is read whole by every later one.

use serde_json::{Value, json};

use crate::support::{FUNCTIONS, assert_same, label, load_all, merge, read, rendered_items, without_bookkeeping};

/// Takes away the cause of every injection, and renames the ConfigMap once more.
fn edited_and_rendered(file: &str) -> Vec<Value> {
    let mut items = load_all(&read(format!("testdata/records/{file}")));
    let edits = json!({
        "ConfigMap/settings": {"metadata": {"name": "third-name"}},
        "Deployment/web": {"spec": {"template": {"metadata": {"annotations": {"gke-gcsfuse/volumes": "false"}}}}},
        "ServiceBinding/db": {"spec": {"workload": {"selector": {"matchLabels": {"app": "none"}}}}},
        "Tenant/oil": {"spec": null},
    });
    for item in &mut items {
        if let Some(patch) = edits.get(label(item)) {
            merge(item, patch);
        }
    }
    for function in FUNCTIONS {
        items = rendered_items(function, &items, &Value::Null);
    }
    items.iter().map(without_bookkeeping).collect()
}

#[test]
fn everything_recorded_in_format_1_can_be_taken_back() {
    assert_same(
        &edited_and_rendered("unrendered.yaml"),
        &edited_and_rendered("format-1.yaml"),
        "something was left behind",
    );
}

#[test]
fn every_form_of_edit_in_a_format_1_journal_can_be_taken_back() {
    let [unrendered, rendered] = ["journal-unrendered.yaml", "journal-format-1.yaml"].map(|file| {
        let mut items = load_all(&read(format!("testdata/records/{file}")));
        items.retain(|item| item["kind"] == "Deployment");
        items
    });
    assert_ne!(unrendered, rendered);
    let taken_back = rendered_items("apply-admission-policies", &rendered, &Value::Null);
    assert_same(&unrendered, &taken_back, "something was left behind");
}
