//! What a release wrote into a package is read whole by every later one.

use serde_json::{Value, json};

use crate::support::{
    FUNCTIONS, assert_same, label, load_all, merge, read, render, rendered_items, without_bookkeeping,
};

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
    for function in FUNCTIONS.into_iter().filter(|&function| function != crate::support::VALIDATOR) {
        items = rendered_items(function, &items, &Value::Null);
    }
    items.iter().map(without_bookkeeping).collect()
}

#[test]
fn everything_recorded_in_any_format_can_be_taken_back() {
    for file in ["format-1.yaml", "format-2.yaml"] {
        assert_same(&edited_and_rendered("unrendered.yaml"), &edited_and_rendered(file), file);
    }
}

#[test]
fn every_form_of_edit_in_a_journal_of_any_format_can_be_taken_back() {
    let deployments = |file: &str| {
        let mut items = load_all(&read(format!("testdata/records/{file}")));
        items.retain(|item| item["kind"] == "Deployment");
        items
    };
    let unrendered = deployments("journal-unrendered.yaml");
    for file in ["journal-format-1.yaml", "journal-format-2.yaml"] {
        let rendered = deployments(file);
        assert_ne!(unrendered, rendered);
        assert_same(&unrendered, &rendered_items("apply-admission-policies", &rendered, &Value::Null), file);
    }
}

#[test]
fn a_hand_edit_is_recognised_by_format_2() {
    let edited = read("testdata/records/format-2.yaml")
        .replace("memory: 256Mi", "memory: 1Gi")
        .replace("key: host\n", "key: a\n");
    for (function, options) in [("bind-services", json!({})), ("inject-gcsfuse", json!({"projectID": "demo"}))] {
        let run =
            render(function, &load_all(&edited), &json!({"apiVersion": "v1", "kind": "ConfigMap", "data": options}));
        assert!(run.stderr.contains("[edited-by-hand]"), "{function}: {}", run.stderr);
    }
}
