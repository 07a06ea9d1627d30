//! Which packages the real kustomize is run for, when only some clusters are needed.

use serde_json::{Value, json};

use crate::support::workspace::Workspace;

fn config_map(name: &str, value: &str) -> String {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": {"value": value}}).to_string()
}

fn deployer(name: &str, path: &str) -> Value {
    json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1",
        "kind": "Kustomization",
        "metadata": {"name": name, "namespace": "flux-system"},
        "spec": {
            "interval": "1m",
            "prune": true,
            "path": path,
            "sourceRef": {"kind": "GitRepository", "name": "flux-system"},
        },
    })
}

/// Two clusters of three packages. Each package has one `.yml` file, whose name tells it from the others.
fn fleet() -> Workspace {
    let workspace = Workspace::new();
    for cluster in ["east", "west"] {
        for (name, path) in [("flux-system", "root"), ("one", "one"), ("two", "two")] {
            let deployer = deployer(name, &format!("{cluster}/{path}"));
            workspace.write(&format!("repo/{cluster}/root/{name}.yaml"), &deployer.to_string());
            workspace.write(&format!("repo/{cluster}/{path}/{cluster}-{path}.yml"), &config_map(name, "old"));
        }
    }
    workspace.commit("repo");
    let (real, log) = (workspace.sh("command -v kustomize"), workspace.path("builds"));
    let script = format!("#!/bin/sh\nls *.yml >> {}\nexec {} \"$@\"\n", log.display(), real.trim());
    workspace.write("bin/kustomize", &script);
    workspace.sh("chmod +x bin/kustomize");
    workspace
}

/// What the command says, and the packages that it builds.
#[track_caller]
fn run(workspace: &Workspace, arguments: &str) -> (String, String) {
    workspace.write("builds", "");
    let said = workspace.sh(&format!("cd repo; PATH=$PWD/../bin:$PATH preadmit {arguments}"));
    let builds = workspace.read("builds");
    let mut builds: Vec<_> = builds.lines().map(|line| line.trim_end_matches(".yml")).collect();
    builds.sort_unstable();
    (said, builds.join(" "))
}

#[test]
#[ignore = "needs git and kustomize"]
fn a_package_is_built_once_and_an_untouched_cluster_not_at_all() {
    let workspace = fleet();
    workspace.replace("repo/east/one/east-one.yml", "old", "new");
    let (report, builds) = run(&workspace, "check --base main");
    assert!(report.contains("in 3 packages of 1 cluster. The change does not touch 1 other cluster."), "{report}");
    assert_eq!(builds, "east-one east-one east-root east-two west-root");
}

#[test]
#[ignore = "needs git and kustomize"]
fn only_the_chosen_clusters_are_built() {
    let workspace = fleet();
    for arguments in [
        "check east/one",
        "check east/one/east-one.yml",
        "check --select east/root",
        "list east",
        "render --stdout --select east/root:Kustomization/flux-system/one",
    ] {
        assert_eq!(run(&workspace, arguments).1, "east-one east-root east-two west-root", "{arguments}");
    }
    let (report, builds) = run(&workspace, "check --select Kustomization/flux-system/one");
    assert!(report.contains("in 2 packages of 2 clusters."), "{report}");
    assert_eq!(builds, "east-one east-root east-two west-one west-root west-two");
}

#[test]
#[ignore = "needs git and kustomize"]
fn a_cluster_is_found_that_reaches_the_path_through_a_variable() {
    let workspace = fleet();
    let mut middle = deployer("middle", "west/middle");
    middle["spec"]["postBuild"] = json!({"substituteFrom": [{"kind": "ConfigMap", "name": "folders"}]});
    workspace.write("repo/west/root/middle.yaml", &middle.to_string());
    workspace.write("repo/west/middle/west-middle.yml", &deployer("borrowed", "${value}").to_string());
    let folders = config_map("folders", "east/one").replace(r#""name""#, r#""namespace":"flux-system","name""#);
    workspace.write("repo/west/two/folders.yaml", &folders);
    let (report, _) = run(&workspace, "check east/one");
    assert!(report.contains("in 2 packages of 2 clusters."), "{report}");
}

#[test]
#[ignore = "needs git and kustomize"]
fn a_release_with_no_chart_at_hand_can_be_selected() {
    let workspace = fleet();
    let release = json!({
        "apiVersion": "helm.toolkit.fluxcd.io/v2",
        "kind": "HelmRelease",
        "metadata": {"name": "queue", "namespace": "default"},
        "spec": {"interval": "1m", "chartRef": {"kind": "OCIRepository", "name": "queue"}},
    });
    workspace.write("repo/west/two/queue.yaml", &release.to_string());
    for pattern in ["HelmRelease/default/queue", "'*/queue'", "'west/root:H*'"] {
        let (listing, _) = run(&workspace, &format!("list --select {pattern}"));
        assert!(listing.contains("HelmRelease/default/queue"), "{pattern}: {listing}");
    }
}
