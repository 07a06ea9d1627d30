//! A large context is narrowed for each cluster, which must change no finding.

use super::folder;
use crate::support::workspace::Workspace;

fn object(kind: &str, namespace: &str, name: &str, rest: &str) -> String {
    format!("---\n{{apiVersion: v1, kind: {kind}, metadata: {{name: {name}, namespace: {namespace}}}, {rest}}}\n")
}

fn namespace(name: &str, labels: &str) -> String {
    format!("---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: {name}, labels: {{{labels}}}}}}}\n")
}

fn pod(namespace: &str, config_map: &str) -> String {
    let container = format!("{{name: app, image: app, envFrom: [{{configMapRef: {{name: {config_map}}}}}]}}");
    object("Pod", namespace, "web", &format!("spec: {{containers: [{container}]}}"))
}

/// Each package meets the context in another way.
fn packages() -> Workspace {
    let tenant = "---\n{apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: {name: oil}, \
                  spec: {owners: [{kind: User, name: oil}], resourceQuotas: {scope: Tenant, items: [{hard: {pods: 1}}]}}}\n";
    let mut context = [
        namespace("plain", ""),
        namespace("counted", ""),
        namespace("strict", "pod-security.kubernetes.io/enforce: restricted"),
        namespace("oil-one", "capsule.clastix.io/tenant: oil"),
        namespace("oil-two", "capsule.clastix.io/tenant: oil"),
        object("ResourceQuota", "counted", "maps", "spec: {hard: {configmaps: 150}}"),
        object("ConfigMap", "oil-one", "settings", ""),
        object("ConfigMap", "strict", "settings", ""),
        pod("oil-two", "settings"),
        tenant.to_owned(),
    ]
    .concat();
    for number in 0..150 {
        context += &object("ConfigMap", "plain", &format!("map-{number}"), "");
        context += &object("ConfigMap", "counted", &format!("map-{number}"), "");
    }
    folder(&[
        ("cluster/dump.yaml", &context),
        ("named/pod.yaml", &pod("plain", "map-77")),
        ("elsewhere/pod.yaml", &pod("plain", "settings")),
        ("counted/map.yaml", &object("ConfigMap", "counted", "one-more", "")),
        ("labelled/pod.yaml", &pod("strict", "settings")),
        ("tenant/pod.yaml", &pod("oil-one", "settings")),
        ("unstated/pod.yaml", &pod("null", "settings")),
    ])
}

#[test]
fn objects_that_no_package_can_reach_change_no_finding() {
    let workspace = packages();
    let arguments = "--context cluster named elsewhere counted labelled tenant unstated";
    let findings = workspace.check(arguments);
    for file in ["elsewhere/pod.yaml", "counted/map.yaml", "labelled/pod.yaml", "tenant/pod.yaml", "unstated/pod.yaml"]
    {
        assert!(findings.iter().any(|finding| finding.starts_with(file)), "{file}: {findings:#?}");
    }
    assert!(
        !findings.iter().any(|finding| finding.starts_with("named/") && !finding.contains(" info ")),
        "{findings:#?}"
    );

    let mut others = String::new();
    for number in 0..1_000 {
        others += &object("Secret", &format!("other-{}", number % 5), &format!("secret-{number}"), "");
    }
    workspace.write("cluster/others.yaml", &others);
    assert_eq!(workspace.check(arguments), findings);
}
