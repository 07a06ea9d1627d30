//! The real API server gives each expression of the CEL table the outcome that the table has.

#[path = "../../src/cel/tests/table.rs"]
mod table;

use serde_json::{Value, json};

use crate::api_server::{ApiServer, eventually};
use crate::support::Run;
use crate::support::workspace::Workspace;
use table::Verdict;

/// No row's name is a part of another's.
fn name(index: usize) -> String {
    format!("row-{index:04}")
}

fn definition() -> Value {
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "samples.example.com"},
        "spec": {
            "group": "example.com",
            "scope": "Namespaced",
            "names": {"kind": "Sample", "plural": "samples"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        },
    })
}

fn policy(name: &str, expressions: impl IntoIterator<Item = String>) -> Value {
    let validations: Vec<Value> = expressions.into_iter().map(|expression| json!({"expression": expression})).collect();
    let rule = json!({"apiGroups": ["example.com"], "apiVersions": ["*"], "operations": ["*"], "resources": ["*"]});
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicy",
        "metadata": {"name": name},
        "spec": {"matchConstraints": {"resourceRules": [rule]}, "validations": validations},
    })
}

fn binding(name: &str) -> Value {
    json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "ValidatingAdmissionPolicyBinding",
        "metadata": {"name": name},
        "spec": {"policyName": name, "validationActions": ["Deny"]},
    })
}

fn sample(name: &str) -> Value {
    let mut sample: Value = serde_json::from_str(table::OBJECT).unwrap();
    sample["metadata"]["name"] = name.into();
    sample
}

/// Its stdout names the items that were taken, and its stderr says why the others were not.
fn create(workspace: &Workspace, flags: &str, items: impl IntoIterator<Item = Value>) -> Run {
    workspace.write_list("items.json", &Vec::from_iter(items));
    workspace.try_sh(&format!("kubectl create --validate=false {flags} -f items.json"))
}

#[test]
#[ignore = "end-to-end"]
fn the_server_agrees_with_the_table_of_expressions() {
    const DRY_RUN: &str = "--dry-run=server";
    let workspace = Workspace::new();
    let _server = ApiServer::start(&workspace);
    let rows = table::rows();

    let alone = rows.iter().enumerate().map(|(index, row)| policy(&name(index), [row.check.clone()]));
    let compiled = create(&workspace, DRY_RUN, alone).stdout;
    let accepted: Vec<usize> = (0..rows.len()).filter(|index| compiled.contains(&name(*index))).collect();

    // One policy holds them all, and an object's name picks its row.
    let guarded = accepted.iter().map(|&it| format!("object.metadata.name != '{}' || ({})", name(it), rows[it].check));
    let all = policy("table", guarded.chain(["object.metadata.name != 'probe'".to_owned()]));
    create(&workspace, "", [definition(), all, binding("table")]).success();
    let is_in_force = || create(&workspace, DRY_RUN, [sample("probe")]).stderr.contains("failed expression");
    assert!(eventually(is_in_force), "the policy does not take effect");
    let judged = create(&workspace, DRY_RUN, accepted.iter().map(|index| sample(&name(*index))));

    let mut wrong = String::new();
    for (index, row) in rows.iter().enumerate() {
        let denial = judged.stderr.lines().find(|line| line.contains(&name(index))).unwrap_or_default();
        let verdict = if !accepted.contains(&index) {
            Verdict::Refused
        } else if judged.stdout.contains(&name(index)) {
            Verdict::True
        } else if denial.contains("resulted in error") {
            Verdict::Fails
        } else {
            Verdict::False
        };
        if verdict != row.verdict_in(34) {
            wrong += &format!("{}\n    {verdict:?} {denial}\n", row.line);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
