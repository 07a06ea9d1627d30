//! What a release wrote into a package is read whole by every later one.

use std::fs;

use serde_json::{Value, json};

use crate::support::{FUNCTIONS, assert_same, label, load_all, merge, render, repository, without_bookkeeping};

/// Takes away the cause of every injection, and renames the ConfigMap once more.
fn edited_and_rendered(file: &str) -> Vec<Value> {
    let mut items = load_all(&fs::read_to_string(repository().join("testdata/records").join(file)).unwrap());
    let edits = json!({
        "ConfigMap/settings": {"metadata": {"name": "third-name"}},
        "Deployment/web": {"spec": {"template": {"metadata": {"annotations": {"gke-gcsfuse/volumes": "false"}}}}},
        "ServiceBinding/db": {"spec": {"workload": {"selector": {"matchLabels": {"app": "none"}}}}},
        "Tenant/oil": {"spec": null},
    });
    for item in &mut items {
        edits.get(label(item)).into_iter().for_each(|patch| merge(item, patch));
    }
    for function in FUNCTIONS {
        let run = render(function, &items, &Value::Null);
        assert_eq!(run.exit, Some(0), "{}", run.stderr);
        items = run.items();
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
        let mut items = load_all(&fs::read_to_string(repository().join("testdata/records").join(file)).unwrap());
        items.retain(|item| item["kind"] == "Deployment");
        items
    });
    assert_ne!(unrendered, rendered);
    let taken_back = render("apply-admission-policies", &rendered, &Value::Null).items();
    assert_same(&unrendered, &taken_back, "something was left behind");
}
