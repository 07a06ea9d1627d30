//! Resources that are looked up, but belong to no package.

use super::{POD, RENDERED_SERVICE, SERVICE, TENANT, config, folder};
use crate::support::{label, load_all};

#[test]
fn it_is_found_but_never_edited_printed_or_reported_on() {
    let platform = [TENANT, &SERVICE.replace("web", "shared"), POD].join("---\n").replace("local-config", "other");
    let workspace = folder(&[
        ("preadmit.yaml", &config("{context: [platform]}")),
        ("platform/all.yaml", &platform),
        ("app/web.yaml", SERVICE),
    ]);
    for path in ["", "app"] {
        assert_eq!(workspace.check(path), [""; 0]);
        let printed = load_all(&workspace.sh(&format!("preadmit render --stdout --keep-local {path}")));
        assert_eq!(printed.iter().map(label).collect::<Vec<_>>(), ["Service/web"]);
    }
    workspace.sh("preadmit render");
    assert_eq!(
        (workspace.read("app/web.yaml"), workspace.read("platform/all.yaml")),
        (RENDERED_SERVICE.into(), platform)
    );
    assert_eq!(workspace.check("platform"), ["platform/all.yaml:34:13 warning missing-target"]);
}

#[test]
fn the_packages_own_resource_wins_over_a_list_from_the_cluster() {
    let items = load_all(&TENANT.replace("team: oil", "team: old"));
    let dump = serde_json::json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
    let workspace = folder(&[("cluster.json", &dump), ("app/web.yaml", SERVICE)]);
    assert!(workspace.sh("preadmit render - --context cluster.json < app/web.yaml").contains("team: old"));
    workspace.write("app/tenant.yaml", TENANT.split_once("---\n").unwrap().0);
    workspace.sh("preadmit render app --context cluster.json");
    assert_eq!(workspace.read("app/web.yaml"), RENDERED_SERVICE);
}

#[test]
fn context_that_cannot_be_read_is_an_error() {
    let tenant = TENANT.replace("{team: oil}", "[team]");
    let workspace = folder(&[("tenant.txt", &tenant), ("values.txt", "replicas: 3\n"), ("web.yaml", SERVICE)]);
    assert_eq!(workspace.check("--context tenant.txt"), ["tenant.txt:9:7 error invalid-field"]);
    workspace.write("tenant.txt", &TENANT.replace("v1beta2", "v1alpha9"));
    assert_eq!(workspace.check("--context tenant.txt"), ["tenant.txt:1:1 error unsupported-version"]);
    assert_eq!(workspace.check("--context values.txt"), ["values.txt error no-resources"]);
    assert_eq!(workspace.check("--context absent.yaml"), ["absent.yaml error unreadable-input"]);
}

#[test]
fn a_tenant_that_the_context_lacks_warns_on_the_package() {
    let namespace = TENANT.split_once("---\n").unwrap().1;
    let workspace = folder(&[("cluster.yaml", namespace), ("app/web.yaml", SERVICE), ("data/a.yaml", super::SETTINGS)]);
    assert_eq!(workspace.check("app --context cluster.yaml"), ["app/web.yaml:6:5 warning missing-tenant"]);
    assert_eq!(workspace.check("data --context cluster.yaml"), [""; 0]);
}

#[test]
fn a_policy_that_is_left_to_the_cluster_warns_on_the_package() {
    let policy = "
        {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: who}, spec: {
          matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: ['*'], resources: ['*']}]},
          validations: [{expression: request.userInfo.username == 'ci'}]}}";
    let binding = "
        {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: who},
          spec: {policyName: who, validationActions: [Deny]}}";
    let workspace = folder(&[("cluster.yaml", &[policy, binding].join("\n---")), ("app/web.yaml", SERVICE)]);
    assert_eq!(workspace.check("app --context cluster.yaml"), ["app/web.yaml:2:1 warning needs-cluster"]);
}
