//! `preadmit rename`.

use super::{POD, SETTINGS, assert_fails, config, folder};

#[test]
fn it_changes_only_the_lines_that_hold_the_name_and_counts_them() {
    let two_pods = format!("{POD}---\n{}", POD.replace("name: web", "name: job"));
    let workspace = folder(&[("pods.yaml", &two_pods), ("settings.yaml", SETTINGS)]);
    let diff = workspace.sh("preadmit rename configmap settings options --diff");
    assert_eq!((diff.matches("\n+ ").count(), workspace.read("pods.yaml")), (3, two_pods.clone()));

    let said = workspace.sh("preadmit rename CONFIGMAP shop/settings options 2>&1");
    assert_eq!(said, "0 errors, 0 warnings, 2 files changed: the name, and 2 references in 1 file\n");
    assert_eq!(workspace.read("pods.yaml"), two_pods.replace("settings", "options"));
    assert_eq!(workspace.read("settings.yaml"), SETTINGS.replace("settings", "options"));
    assert_eq!(workspace.sh("ls -A"), "pods.yaml\nsettings.yaml\n");
}

#[test]
fn it_runs_no_other_function_and_none_of_the_configs_renames() {
    let renames = config("{functions: {update-name-refs: {renames: [{kind: Service, from: web, to: www}]}}}");
    let workspace = folder(&[
        ("preadmit.yaml", &renames),
        ("all.yaml", &[super::TENANT, super::SERVICE, super::BROKEN_POD].join("---\n")),
        ("settings.yaml", SETTINGS),
    ]);
    assert!(workspace.sh("preadmit rename ConfigMap settings options 2>&1").contains("1 file changed"));
}

#[test]
fn a_group_and_a_namespace_choose_among_namesakes() {
    let gateway = |group, namespace| {
        format!("apiVersion: {group}/v1\nkind: Gateway\nmetadata: {{name: edge, namespace: {namespace}}}\n")
    };
    let [istio, other_group, other_namespace] =
        [("networking.istio.io", "a"), ("gateway.networking.k8s.io", "a"), ("networking.istio.io", "b")]
            .map(|(g, n)| gateway(g, n));
    let workspace = folder(&[("all.yaml", &[&*istio, &other_group, &other_namespace].join("---\n"))]);
    workspace.sh("preadmit rename gateway.networking.istio.io a/edge door");
    assert_eq!(workspace.read("all.yaml"), [istio.replace("edge", "door"), other_group, other_namespace].join("---\n"));
}

#[test]
fn what_may_be_a_reference_is_a_warning() {
    let variables =
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: one, namespace: shop}\ndata: {APP_CONFIG_MAP: settings}\n";
    let workspace = folder(&[("env.yaml", variables), ("settings.yaml", SETTINGS)]);
    assert_fails(&workspace.try_sh("preadmit rename ConfigMap settings options --strict"), 1, "[possible-reference]");
    assert_eq!(workspace.read("settings.yaml"), SETTINGS);

    let renames = "functions: {update-name-refs: {kind: ConfigMap, from: settings, to: options}}";
    workspace.write("hinted.txt", &config(&format!("{{strict: true, {renames}}}")));
    workspace.write("accepted.txt", &config(&format!("{{accept: [{{code: possible-reference}}], {renames}}}")));
    assert!(workspace.sh("preadmit check --config hinted.txt").starts_with("env.yaml:4:8: info: "));
    assert!(workspace.sh("preadmit check --config accepted.txt").starts_with("0 errors"));

    assert!(workspace.sh("preadmit rename ConfigMap settings options 2>&1").starts_with("env.yaml:4:8: warning: "));
}

#[test]
fn one_of_the_packages_must_have_the_resource() {
    let workspace = folder(&[("a/all.yaml", &[POD, SETTINGS].join("---\n")), ("b/service.yaml", super::SERVICE)]);
    for paths in ["a", "a b"] {
        let run = workspace.try_sh(&format!("preadmit rename ConfigMap setings options {paths}"));
        assert_fails(&run, 1, "[nothing-to-rename]\n1 error,");
    }
    assert!(
        workspace.sh("preadmit rename configmap settings options a b 2>&1").starts_with("0 errors, 0 warnings, 1 file")
    );
}

#[test]
fn the_context_is_not_renamed() {
    let workspace = folder(&[("app/pod.yaml", POD), ("platform/settings.yaml", SETTINGS)]);
    let run = workspace.try_sh("preadmit rename ConfigMap settings options app --context platform");
    assert_fails(&run, 1, "[nothing-to-rename]");
    assert_eq!(workspace.read("app/pod.yaml"), POD);
}

#[test]
fn a_reference_in_another_package_is_left_with_a_warning() {
    let unrelated = POD.replace("settings", "absent").replace("name: web", "name: job");
    let workspace = folder(&[("a/settings.yaml", SETTINGS), ("b/pods.yaml", &[POD, &unrelated].join("---\n"))]);
    let said = workspace.sh("preadmit rename configmap settings options a b --verbose 2>&1");
    assert!(said.contains("\nb/pods.yaml:11:13: warning: ") && !said.contains("absent"), "{said}");
    assert!(said.ends_with("\n0 errors, 1 warning, 1 file changed: the name, and 0 references in 0 files\n"), "{said}");
}
