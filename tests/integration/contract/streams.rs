//! A stream holds what kubectl finds in it.

use serde_json::{Value, json};

use super::{SERVICE, TENANT, annotated, as_items, assert_refused, resource_list, run, stream};
use crate::support::{self, FUNCTIONS, list, load, load_all, without_bookkeeping};

const SOPS: &str = "sops:\n  mac: ENC[AES256_GCM,data:AAAA,type:str]\n";

fn stub() -> String {
    annotated(TENANT, "config.kubernetes.io/local-config: true")
}

fn as_json(document: &str) -> String {
    load(document).to_string()
}

fn labels(resource: &Value) -> &Value {
    &resource["metadata"]["labels"]
}

#[test]
fn an_untouched_resource_keeps_its_bytes_in_a_large_stream_too() {
    let odd = "kind: Pod\nargs: [apply, -f, -]# stdin\nenv: [\n\t\"it\\'s\"\n\t]\n---# Source: web.yaml\n";
    let plain = run(&["tenant=oil"], stream(&[TENANT, SERVICE])).success();
    for count in [1, 3000] {
        let others = format!("{odd}a: 1\n---\n\u{feff}").repeat(count);
        assert_eq!(run(&["tenant=oil"], others.clone() + &stream(&[TENANT, SERVICE])).success(), others + &plain);
    }
}

#[test]
fn json_objects_in_a_row_stay_json() {
    let input = [TENANT, SERVICE, &SERVICE.replace("web", "api")].map(as_json).join("\n");
    let output = run(&["tenant=oil"], input).success();
    let objects: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let team = json!({"team": "oil"});
    assert_eq!(objects.iter().map(labels).collect::<Vec<_>>(), [&Value::Null, &team, &team]);
}

#[test]
fn drop_local_leaves_a_stream_that_kubectl_cuts_in_the_same_places() {
    let (stub, other) = (stub(), "kind: Other\n");
    let (json_stub, json_other) = (as_json(&stub), as_json(other));
    for (input, wanted) in [
        (format!("{other}---# stub\n{stub}"), other.to_owned()),
        (format!("{other}---\n\u{feff}{stub}---\n{other}"), format!("{other}---\n{other}")),
        // kubectl reads these two separators as text if they come first.
        (format!("{stub}---# real\n{other}"), format!("#\n---# real\n{other}")),
        (format!("{stub}---\n\u{feff}{other}"), format!("#\n---\n\u{feff}{other}")),
        (format!("{stub}...\n---\n{other}"), format!("---\n{other}")),
        (format!("{json_stub}\nnull\n{json_other}\n{json_stub}\n"), format!("{json_other}\n")),
        (format!("{json_other}{json_stub}{json_other}"), json_other.repeat(2)),
        (format!("{json_stub}\n{other}"), other.to_owned()),
    ] {
        assert_eq!(run(&["dropLocal=true"], input).success(), wanted);
    }
}

#[test]
fn files_joined_with_no_separator_are_refused() {
    let api = SERVICE.replace("web", "api");
    let list = |item: &str| format!("kind: List\nmetadata: {{}}\n{}", as_items(&[item]));
    for (input, line) in [
        (format!("{SERVICE}{api}"), 7),
        (format!("{SERVICE}{}", SERVICE.replace("Service", "Deployment")), 7),
        (format!("{SERVICE}{api}{SERVICE}"), 7),
        (format!("{SERVICE}apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n"), 7),
        (format!("{}{}", list(SERVICE), list(&api)), 9),
        (format!("kind: List\nitems: []\n{SERVICE}"), 4),
        (list(&format!("{SERVICE}{api}")), 10),
    ] {
        for function in FUNCTIONS {
            let run = support::run(function, &[], input.as_str());
            assert_refused(&run, &format!("line {line}: a second resource"));
            assert_refused(&run, "put a line `---` between them [not-a-resource]");
        }
    }
}

#[test]
fn a_joined_config_file_is_refused() {
    let config = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&config, format!("{TENANT}{}", TENANT.replace("oil", "gas"))).unwrap();
    assert_refused(&run(&["--config", config.path().to_str().unwrap()], SERVICE), "two resources");
}

#[test]
fn keys_that_a_chart_repeats_are_one_resource() {
    for repeated in ["apiVersion: v1\nkind: Service\n", "kind: Other\n", "metadata: {name: old}\n", SERVICE] {
        let output = run(&["tenant=oil"], stream(&[TENANT, &format!("{repeated}{SERVICE}")])).success();
        assert_eq!(labels(&load_all(&output)[1]), &json!({"team": "oil"}));
    }
}

#[test]
fn items_of_a_typed_list_take_its_kind_and_do_not_gain_it() {
    let items =
        ["metadata: {name: a}", "{kind: '', apiVersion: null, metadata: {name: b}}", "{apiVersion: v1, kind: Pod}"];
    let typed = format!("apiVersion: v1\nkind: ServiceList\n{}", as_items(&items));
    assert_eq!(run(&[], typed.as_str()).success(), typed);

    let output = run(&["tenant=oil"], stream(&[TENANT, &typed])).success();
    let labelled = |name| json!({"metadata": {"name": name, "labels": {"team": "oil"}}});
    let mut second = labelled("b");
    second["kind"] = json!("");
    let wanted = [labelled("a"), second, json!({"apiVersion": "v1", "kind": "Pod"})];
    assert_eq!(list(&without_bookkeeping(&load_all(&output)[1])["items"]), wanted);
    assert_eq!(run(&["tenant=oil"], output.as_str()).success(), output);

    let broken = typed.replace("name: a", "name: a, labels: []");
    assert_refused(&run(&["tenant=oil"], stream(&[TENANT, &broken])), "Service a: metadata.labels: ");
}

#[test]
fn an_item_of_a_typed_list_can_be_looked_up() {
    let (_, tenant) = TENANT.split_once("Tenant\n").unwrap();
    let tenants = format!("apiVersion: capsule.clastix.io/v1beta2\nkind: TenantList\n{}", as_items(&[tenant]));
    let output = run(&["tenant=oil"], stream(&[&tenants, SERVICE])).success();
    assert_eq!(labels(&load_all(&output)[1]), &json!({"team": "oil"}));
}

#[test]
fn a_resource_list_needs_no_api_version() {
    let config = "functionConfig: {kind: ConfigMap, data: {tenant: oil}}\n";
    let run = run(&[], format!("kind: ResourceList\n{config}{}", as_items(&[TENANT, SERVICE])));
    assert_eq!(labels(&run.items()[1]), &json!({"team": "oil"}));
    assert_eq!(run.results()[0]["severity"], "info");
}

#[test]
fn a_later_merge_overrides_a_key() {
    let service = format!("{SERVICE}  labels:\n    team: oil # ours\n    <<: {{team: shop}}\n");
    let output = run(&["tenant=oil"], stream(&[TENANT, &service])).success();
    assert!(output.contains("  labels:\n    <<: {team: shop}\n    team: oil # ours\n"), "{output}");
}

#[test]
fn an_edit_to_an_encrypted_document_is_an_error() {
    let encrypted = format!("{SERVICE}{SOPS}");
    let encrypted_list = format!("kind: List\n{}{SOPS}", as_items(&[SERVICE]));
    for document in [&encrypted, &encrypted_list] {
        let run = run(&["tenant=oil"], stream(&[TENANT, document]));
        assert_refused(&run, "Service shop/web: SOPS encrypted");
        assert_refused(&run, "[encrypted-document]");
    }
    let input = resource_list(&[TENANT, &encrypted]);
    let failed = run(&["tenant=oil"], input.as_str());
    assert_eq!((failed.exit, &failed.results()[0]["tags"]["code"]), (Some(1), &json!("encrypted-document")));
    assert!(failed.stdout.starts_with(&input));
}

#[test]
fn an_encrypted_document_may_be_read_and_dropped() {
    let labelled = run(&["tenant=oil"], stream(&[TENANT, SERVICE])).success();
    let rendered = labelled + SOPS;
    assert_eq!(run(&["tenant=oil"], rendered.as_str()).success(), rendered);

    let input = stream(&[&(stub() + SOPS), &format!("{SERVICE}sops: {{note: no mac}}\n")]);
    assert_eq!(labels(&load(&run(&["tenant=oil", "dropLocal=true"], input).success())), &json!({"team": "oil"}));
}
