//! `preadmit.yaml`, and the flags that come over it.

use super::{BROKEN_POD, POD, assert_fails, config, folder};
use crate::support::load;

const WARNING: &str = "envs/prod/pod.yaml:11:13 warning missing-target";
const BUCKET_POD: &str = "\
apiVersion: v1
kind: Pod
metadata: {name: reader, annotations: {gke-gcsfuse/volumes: 'true'}}
spec:
  containers: [{name: app}]
  volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
";

#[test]
fn the_nearest_config_counts_unless_one_is_named() {
    let workspace = folder(&[("envs/prod/pod.yaml", POD), ("preadmit.yaml", &config("{strict: true}"))]);
    let error = WARNING.replace("warning", "error");
    assert_eq!(workspace.check("envs/prod"), [&*error]);
    assert_eq!(workspace.check("envs/prod/pod.yaml"), [&*error]);
    workspace.write("envs/preadmit.yaml", &config("{}"));
    assert_eq!(workspace.check("envs/prod"), [WARNING]);
    assert_eq!(workspace.check("envs/prod --config preadmit.yaml"), [&*error]);
    assert_eq!(workspace.check("envs/prod --strict"), [&*error]);
    assert_eq!(workspace.check(""), ["envs/preadmit.yaml:1:1 info passed-over", &*error]);
}

#[test]
fn packages_are_the_default_paths_and_start_at_the_config() {
    let workspace = folder(&[
        ("preadmit.yaml", &config("{packages: [envs/*]}")),
        ("envs/README.md", "Environments."),
        ("envs/dev/all.yaml", &[POD, super::SETTINGS].join("---\n")),
        ("envs/prod/pod.yaml", POD),
        ("other/broken.yaml", BROKEN_POD),
    ]);
    assert_eq!(workspace.check(""), [WARNING]);
    assert!(workspace.sh("cd other; preadmit check").starts_with("../envs/prod/pod.yaml:11:13: "));
    workspace.write("preadmit.yaml", &config("{packages: [env/*]}"));
    assert_eq!(workspace.check(""), ["preadmit.yaml:3:8 error invalid-option"]);
}

#[test]
fn only_and_skip_choose_the_functions() {
    let workspace = folder(&[("broken.yaml", BROKEN_POD), ("pod.yaml", POD)]);
    let count = |arguments| workspace.check(arguments).len();
    assert_eq!([count(""), count("--skip inject-gcsfuse"), count("--only bind-services,inject-gcsfuse")], [2, 1, 1]);
    workspace.write("preadmit.yaml", &config("{skip: [inject-gcsfuse, update-name-refs]}"));
    assert_eq!([count(""), count("--only inject-gcsfuse")], [0, 1]);
}

#[test]
fn options_come_from_the_spec_or_a_config_map_and_set_wins() {
    let config_map = "apiVersion: v1\nkind: ConfigMap\ndata: {skip: 'bind-services, resolve-kcc-refs', inject-gcsfuse.cpuRequest: 0.50}\n";
    for text in [&config("{functions: {inject-gcsfuse: {cpuRequest: 0.50}}}"), config_map] {
        let workspace = folder(&[("preadmit.yaml", text), ("pod.yaml", BUCKET_POD)]);
        let cpu = |arguments| {
            let pod = load(&workspace.sh(&format!("preadmit render --stdout {arguments}")));
            pod["spec"]["initContainers"][0]["resources"]["requests"]["cpu"].clone()
        };
        assert_eq!([cpu(""), cpu("--set inject-gcsfuse.cpuRequest=75m")], ["0.50", "75m"]);
    }
}

#[test]
fn check_reports_dangling_references_unless_the_config_says_otherwise() {
    let workspace = folder(&[("envs/prod/pod.yaml", POD)]);
    assert_eq!(workspace.sh("preadmit render --strict 2>&1"), "0 errors, 0 warnings, 0 files changed\n");
    workspace.write("preadmit.yaml", &config("{functions: {update-name-refs: {dangling: error}}}"));
    assert_eq!(workspace.check(""), [WARNING.replace("warning", "error")]);
}

#[test]
fn the_namespace_is_that_of_resources_that_state_none() {
    let workspace =
        folder(&[("pod.yaml", &POD.replace("  namespace: shop\n", "")), ("settings.yaml", super::SETTINGS)]);
    assert_eq!([workspace.check("-n other").len(), workspace.check("-n shop").len()], [1, 0]);
    workspace.write("preadmit.yaml", &config("{defaultNamespace: shop}"));
    assert_eq!([workspace.check("").len(), workspace.check("--namespace other").len()], [0, 1]);
}

#[test]
fn a_warning_is_accepted_if_it_has_all_that_a_rule_gives() {
    let workspace = folder(&[("envs/prod/pod.yaml", POD)]);
    for (fields, severity) in [
        ("", "info"),
        ("kind: Pod, namespace: shop, name: web", "info"),
        ("target: ConfigMap/settings", "info"),
        ("target: ConfigMap/shop/settings", "info"),
        ("path: 'envs/*/pod.yaml'", "info"),
        ("path: envs/prod/", "info"),
        ("kind: Job", "error"),
        ("kind: Pod, namespace: default", "error"),
        ("name: other", "error"),
        ("target: Secret/settings", "error"),
        ("target: ConfigMap/other/settings", "error"),
        ("path: 'prod/*'", "error"),
    ] {
        workspace.write(
            "preadmit.yaml",
            &config(&format!("{{strict: true, accept: [{{code: missing-target, {fields}}}]}}")),
        );
        assert_eq!(workspace.check(""), [WARNING.replace("warning", severity)], "{fields}");
        let from_below = workspace.try_sh("cd envs/prod; preadmit check").exit;
        assert_eq!(from_below, Some((severity == "error").into()), "{fields}");
    }
}

#[test]
fn a_target_of_several_kinds_is_accepted_as_any_of_them() {
    let binding =
        "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: a}\nroleRef: {name: reader}\n";
    let workspace = folder(&[("binding.yaml", binding)]);
    for (kind, severity) in [("Role", "info"), ("ClusterRole", "info"), ("Secret", "warning")] {
        workspace
            .write("preadmit.yaml", &config(&format!("{{accept: [{{code: missing-target, target: {kind}/reader}}]}}")));
        assert_eq!(workspace.check(""), [format!("binding.yaml:4:11 {severity} missing-target")]);
    }
}

#[test]
fn a_fault_in_the_config_names_the_fix_once_and_changes_nothing() {
    let workspace = folder(&[("a/pod.yaml", BUCKET_POD), ("b/pod.yaml", BUCKET_POD)]);
    for (spec, reason) in [
        ("{stirct: true}", "did you mean `strict`?"),
        ("{function: {}}", "did you mean `functions`?"),
        ("{skip: [inject-gcs]}", "did you mean `inject-gcsfuse`?"),
        ("{functions: {bind-service: {}}}", "did you mean `bind-services`?"),
        ("{functions: [bind-services]}", "write a map here"),
        ("{functions: {inject-gcsfuse: {cpuRequets: 1}}}", "did you mean `cpuRequest`?"),
        ("{accept: [{code: missing-targets}]}", "did you mean missing-target?"),
        ("{accept: [{kind: Pod}]}", "is missing"),
        ("{context: [platform]}", "matches no folder"),
        ("{strict: true", "[unreadable-input]"),
    ] {
        workspace.write("preadmit.yaml", &config(spec));
        let run = workspace.try_sh("preadmit render a b");
        assert_fails(&run, 1, reason);
        assert!(run.stderr.starts_with("preadmit.yaml:") && run.stderr.contains("\n1 error,"), "{}", run.stderr);
    }
    assert_eq!(workspace.read("a/pod.yaml"), BUCKET_POD);
}

#[test]
fn the_manuals_config_is_sound() {
    let page = std::fs::read_to_string(crate::support::repository().join("docs/command.md")).unwrap();
    let config = crate::support::markdown::blocks(&page, "yaml").next().unwrap();
    let workspace =
        folder(&[("preadmit.yaml", config), ("envs/prod/pod.yaml", POD), ("platform/all.yaml", super::SETTINGS)]);
    assert_eq!(workspace.check(""), [""; 0]);
}
