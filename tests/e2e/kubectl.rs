//! kubectl reads an edited stream as it read the input, but for the edit. It needs no server for that.

use serde_json::{Value, json};

use crate::support::workspace::Workspace;
use crate::support::{assert_same, merge, without_bookkeeping};

const STUB: &str = "\
apiVersion: capsule.clastix.io/v1beta2
kind: Tenant
metadata: {name: oil, annotations: {config.kubernetes.io/local-config: 'true'}}
spec: {serviceOptions: {additionalMetadata: {labels: {team: oil}}}}
";
const TYPE: &str = "apiVersion: v1\nkind: Service\n";

fn read_by_kubectl(workspace: &Workspace, file: &str) -> Vec<Value> {
    let printed = workspace.sh(&format!("kubectl patch --local --filename {file} --type merge --patch {{}} -o json"));
    let objects = serde_json::Deserializer::from_str(&printed).into_iter();
    objects.map(|object| without_bookkeeping(&object.unwrap())).collect()
}

#[track_caller]
fn assert_only_labelled(input: &str) {
    let workspace = Workspace::new();
    workspace.write("input.yaml", input);
    workspace.sh("set-tenant-metadata tenant=oil dropLocal=true < input.yaml > output.yaml");
    let mut wanted = read_by_kubectl(&workspace, "input.yaml");
    wanted.retain(|resource| resource["kind"] == "Service");
    assert!(!wanted.is_empty(), "{input}");
    for service in &mut wanted {
        merge(service, &json!({"metadata": {"labels": {"team": "oil"}}}));
    }
    assert_same(&wanted, &read_by_kubectl(&workspace, "output.yaml"), input);
}

#[test]
#[ignore = "end-to-end"]
fn yaml_that_only_kubectl_takes_is_edited_rightly() {
    for (separator, body) in [
        ("---# Source: web.yaml\n", "metadata: {name: web}# touching\nargs: [-f, -, http:]\n"),
        ("---\n\u{feff}", "metadata:\n  name: web\n  labels: {team: \"it\\'s\"# touching\n\t}\n"),
        ("---\n", "metadata: {\n\tname: web,\n\tlabels: {\n\t\tapp: \"web\"\n\t}\n\t}\n"),
        ("---\n", "metadata:\n  name: web\n  labels:\n    team: oil\n    <<: {team: shop}\n"),
        ("---\n", "metadata:\n  name: web\n  annotations:\n    note:\n    |\n      no line break follows"),
        ("---\n", "metadata:\n  name: web\n    \t\nspec: {}\n"),
        ("...\n---\n", "metadata: {name: web}\n"),
    ] {
        let input = [STUB, separator, TYPE, body].concat();
        assert_only_labelled(&input);
        assert_only_labelled(&input.replace('\n', "\r\n"));
    }
    assert_only_labelled(&format!("{STUB}---\napiVersion: v1\nkind: ServiceList\nitems:\n- metadata: {{name: web}}\n"));
}

#[test]
#[ignore = "end-to-end"]
fn the_json_that_kubectl_prints_is_edited_rightly() {
    let workspace = Workspace::new();
    let service = |name| format!("---\n{TYPE}metadata: {{name: {name}, annotations: {{note: \"\\x80 <&>\"}}}}\n");
    workspace.write("input.yaml", &[STUB, &service("web"), &service("api")].concat());
    assert_only_labelled(&workspace.sh("kubectl patch --local --filename input.yaml --type merge --patch {} -o json"));
}
