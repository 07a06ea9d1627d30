//! ResourceLists, streams and lists.

use super::{SERVICE, TENANT, annotated, as_items, assert_refused, resource_list, run, stream};
use crate::support::{self, FUNCTIONS, RESOURCE_LIST_HEADER, load_all};

const LOCAL: &str = "config.kubernetes.io/local-config: true";

fn list_of(kind: &str, documents: &[&str]) -> String {
    format!("apiVersion: v1\nkind: {kind}\n{}", as_items(documents))
}

#[test]
fn input_without_a_document_is_an_error() {
    for function in FUNCTIONS {
        for input in ["", "\n", "---\n# Nothing.\n---\n"] {
            assert_refused(&support::run(function, &[], input), "holds no document");
        }
    }
}

#[test]
fn malformed_input_prints_nothing() {
    assert_refused(&run(&[], format!("{RESOURCE_LIST_HEADER}items:\n- a: [\n")), "line 4, column 6");
    assert_refused(&run(&[], format!("{RESOURCE_LIST_HEADER}items: {{}}\n")), "`items` is a map");
    assert_refused(&run(&[], stream(&[SERVICE, "release not found\n"])), "line 7: found a string");
}

#[test]
fn a_resource_list_may_be_empty_and_hold_what_is_not_for_the_cluster() {
    let others = resource_list(&[
        "resources: [web.yaml]",
        "kind: Kustomization",
        "{apiVersion: v1, kind: Secret, metadata: {generateName: a-}}",
    ]);
    let empty = ["", "items:\n", "items: null\n", "items: []\n"].map(|items| format!("{RESOURCE_LIST_HEADER}{items}"));
    for function in FUNCTIONS {
        for input in empty.iter().chain([&others]) {
            assert_eq!(&support::run(function, &[], input.as_str()).success(), input);
        }
    }
}

#[test]
fn each_version_of_resource_list_gets_results() {
    for version in ["v1", "v1beta1", "v1alpha1"] {
        let input = resource_list(&[SERVICE]).replace("kubernetes.io/v1", &format!("kubernetes.io/{version}"));
        assert_eq!(run(&[], input).results().len(), 1);
    }
}

#[test]
fn an_error_changes_no_item_and_empties_a_stream() {
    let broken = SERVICE.replace("name: web", "name: api\n  labels: [a]");
    let input = resource_list(&[TENANT, SERVICE, &broken]);
    let failed = run(&["tenant=oil"], input.as_str());
    assert_eq!((failed.exit, failed.results().len()), (Some(1), 1));
    assert!(failed.stdout.starts_with(&input));
    assert_refused(&run(&["tenant=oil"], stream(&[TENANT, SERVICE, &broken])), "Service shop/api: metadata.labels: ");
}

#[test]
fn a_name_or_namespace_of_the_wrong_type_is_an_error() {
    let run = run(&[], SERVICE.replace("shop", "2024"));
    assert_refused(&run, "metadata.namespace: `namespace` is a number, but must be a string; put it in quotes");
}

#[test]
fn a_list_stands_for_its_items_and_keeps_its_shape() {
    let input = stream(&[TENANT, &list_of("List", &[&list_of("ServiceList", &[SERVICE])])]);
    let output = load_all(&run(&["tenant=oil"], input).success());
    assert_eq!(output[1]["items"][0]["items"][0]["metadata"]["labels"]["team"], "oil");
}

#[test]
fn items_behind_an_alias_are_refused_since_an_edit_could_not_reach_them() {
    assert_refused(&run(&[], "kind: List\nspare: &all [{kind: Pod}]\nitems: *all\n"), "comes from an alias");
}

#[test]
fn every_function_refuses_a_stub_in_a_stream_unless_drop_local_is_stated() {
    let stub = annotated("apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n", LOCAL);
    for function in crate::support::FUNCTIONS {
        let run = |arguments: &[&str]| crate::support::run(function, arguments, stub.as_str());
        assert_refused(&run(&[]), "dropLocal=true to leave it out, or dropLocal=false");
        assert_eq!(run(&["dropLocal=false"]).success(), stub);
        assert!(!run(&["dropLocal=true"]).success().contains("Secret"));
    }
}

#[test]
fn drop_local_leaves_stubs_out_of_a_stream() {
    let stub = annotated(TENANT, LOCAL);
    let rendered = run(&["tenant=oil", "dropLocal=false"], stream(&[&stub, SERVICE])).success();
    let service = rendered.strip_prefix(&stub).unwrap();
    assert_eq!(run(&["tenant=oil", "dropLocal=true"], stream(&[&stub, SERVICE, &stub])).success(), service);

    let in_list = run(&["tenant=oil", "dropLocal=true"], list_of("List", &[&stub, SERVICE])).success();
    assert_eq!(load_all(&in_list)[0]["items"].as_array(), Some(&load_all(service)));
    assert_eq!(
        run(&["dropLocal=true"], list_of("List", &[&stub])).success(),
        "apiVersion: v1\nkind: List\nitems: []\n"
    );
    assert_eq!(run(&["dropLocal=true"], stub).success(), "---\n");
}

#[test]
fn drop_local_keeps_what_a_dropped_item_had_anchored() {
    let stub = annotated(TENANT, LOCAL).replace("name: oil", "name: &name oil");
    let output = run(&["dropLocal=true"], list_of("List", &[&stub, "{kind: Other, owner: *name}"])).success();
    assert_eq!(output, list_of("List", &["{kind: Other, owner: oil}"]));
}

#[test]
fn drop_local_is_an_error_on_a_resource_list() {
    let run = run(&["dropLocal=true"], resource_list(&[&annotated(TENANT, LOCAL)]));
    assert_eq!((run.exit, run.items().len()), (Some(1), 1));
    assert!(run.stderr.contains("kpt delete"), "{}", run.stderr);
}

#[test]
fn kpt_is_kept_from_copying_comments_where_a_commented_field_is_filled_or_emptied() {
    let ids = "internal.config.kubernetes.io/id: '1', config.k8s.io/id: '1'";
    let kept_ids = |arguments: &[&str], annotations: &str, labels: &str| {
        let service = annotated(&format!("{SERVICE}  labels:{labels}\n"), &format!("{ids}{annotations}"));
        run(arguments, resource_list(&[TENANT, &service])).success().matches("io/id: '1'").count()
    };
    assert_eq!(kept_ids(&["tenant=oil"], "", " {}"), 2);
    assert_eq!(kept_ids(&["tenant=oil"], "", " {} # note"), 0);
    let record = r#", preadmit.dev/set-tenant-metadata: '{"v":1,"tenant":"oil","labels":{"team":"oil"}}'"#;
    assert_eq!(kept_ids(&[], record, "\n    team: oil"), 2);
    assert_eq!(kept_ids(&[], record, " # note\n    team: oil"), 0);
}

#[test]
fn kpt_is_kept_from_copying_comments_where_list_entries_move() {
    let ids = "gke-gcsfuse/volumes: 'true', internal.config.kubernetes.io/id: '1', config.k8s.io/id: '1'";
    let pod = annotated("apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers: [{name: app}]\n", ids);
    let kept_ids =
        |pod: &str| support::run("inject-gcsfuse", &[], resource_list(&[pod])).success().matches("io/id: '1'").count();
    assert_eq!(kept_ids(&pod), 2);
    assert_eq!(kept_ids(&format!("{pod}  initContainers: [{{name: first}}]\n")), 0);
}
