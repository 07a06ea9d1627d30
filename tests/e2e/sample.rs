//! The sample package: what a render must make of it, under kpt, under kustomize and in a pipe.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::workspace::Workspace;
use crate::support::{self, FUNCTIONS, assert_same, label, list, load_all, without_bookkeeping};
use crate::way::{BUILD, Way};

const RENAME: [&str; 3] = ["kind=ConfigMap", "from=web-config", "to=storefront-settings"];

/// A workspace with the sample's resources in `pkg`, and no Kptfile or kustomization.
pub fn resources() -> Workspace {
    let workspace = Workspace::new();
    workspace.sh(r#"cp -r "$REPOSITORY/sample" pkg; rm pkg/{kustomization,functions}.yaml"#);
    workspace
}

/// The same, with the repository's Kptfile.
pub fn package() -> Workspace {
    let workspace = resources();
    workspace.sh(r#"cp "$REPOSITORY/Kptfile" pkg"#);
    workspace
}

/// Gives the CronJob in `pkg` a value that `inject-gcsfuse` refuses with `invalid-annotation`.
#[track_caller]
pub fn break_an_annotation(workspace: &Workspace) {
    workspace.replace("pkg/training.yaml", "volumes: 'true'", "volumes: 'yes'");
}

/// The sample's kustomize configs of all functions, for a package that lacks the ConfigMap that the sample renames.
pub fn transformers_without_the_rename() -> String {
    Workspace::new().sh(r#"grep -Ev '^spec:|renames:|web-config' "$REPOSITORY/sample/functions.yaml""#)
}

/// The one resource whose `Kind/name` is `wanted`.
#[track_caller]
pub fn find(manifests: &str, wanted: &str) -> Value {
    let found: Vec<_> = load_all(manifests).into_iter().filter(|item| label(item) == wanted).collect();
    let [item] = found.try_into().unwrap_or_else(|_| panic!("expected one {wanted} in:\n{manifests}"));
    item
}

/// The `name` of each entry of a list.
pub fn names(entries: &Value) -> Vec<&str> {
    list(entries).iter().map(|entry| entry["name"].as_str().unwrap()).collect()
}

/// The CPU request of the CronJob's sidecar, which the options alone decide. It is null with no sidecar.
pub fn sidecar_cpu(manifests: &str) -> Value {
    let pod = &find(manifests, "CronJob/check-drift")["spec"]["jobTemplate"]["spec"]["template"]["spec"];
    pod["initContainers"][0]["resources"]["requests"]["cpu"].clone()
}

/// What a cluster would get, in a fixed order and without the functions' records.
pub fn applied(manifests: &str) -> Vec<Value> {
    let is_applied = |item: &&Value| item["metadata"]["annotations"]["config.kubernetes.io/local-config"].is_null();
    let mut items: Vec<_> = load_all(manifests).iter().filter(is_applied).map(without_bookkeeping).collect();
    items.sort_by_key(label);
    items
}

/// Fails unless these are the resources that the binaries make of the sample.
#[track_caller]
pub fn assert_rendered(manifests: &str) {
    static RENDERED: LazyLock<Vec<Value>> = LazyLock::new(|| applied(&piped(&resources().manifests("pkg"))));
    assert_same(&RENDERED, &applied(manifests), "not the rendered sample");
}

fn piped(manifests: &str) -> String {
    FUNCTIONS.iter().fold(manifests.to_owned(), |manifests, &function| {
        let arguments: &[&str] = if function == "update-name-refs" { &RENAME } else { &[] };
        support::run(function, &[arguments, &["dropLocal=false"]].concat(), manifests).success()
    })
}

/// Each comment with the line that it is about: its own, or else the next.
fn comments(text: &str) -> Vec<(&str, &str)> {
    let lines: Vec<_> = text.lines().chain([""]).collect();
    let with_subject = |index: usize| match lines[index].split_once("# ")? {
        (code, comment) if code.trim().is_empty() => Some((comment, lines[index + 1])),
        (code, comment) => Some((comment, code)),
    };
    (0..lines.len()).filter_map(with_subject).collect()
}

/// Fails unless `after` is `before` with the two references renamed, lines added and flow maps grown.
#[track_caller]
fn assert_only_intended_lines(before: &str, after: &str) {
    let renamed = before.replacen("name: web-config", "name: storefront-settings", 1).replacen(
        r#"name: "web-config""#,
        r#"name: "storefront-settings""#,
        1,
    );
    assert_eq!(before.lines().zip(renamed.lines()).filter(|(old, new)| old != new).count(), 2);
    let mut remaining = after.lines();
    for line in renamed.lines() {
        let has_grown = |new: &str| line.strip_suffix('}').is_some_and(|open| new.starts_with(&format!("{open},")));
        assert!(remaining.any(|new| new == line || has_grown(new)), "the render lost {line:?}:\n{after}");
    }
    assert_eq!(comments(&renamed), comments(after));
}

#[test]
#[ignore = "end-to-end"]
fn a_pipe_makes_each_change_and_no_other() {
    let before = resources().manifests("pkg");
    let after = piped(&before);
    assert_only_intended_lines(&before, &after);
    assert_eq!(piped(&after), after);

    let web = &find(&after, "Deployment/storefront")["spec"]["template"]["spec"];
    let projection = "servicebinding-3c7cdee1-e7ea-56cb-9a30-216e2c5ffde8";
    assert_eq!(names(&web["volumes"]), ["features", projection]);
    assert_eq!(names(&web["containers"][0]["env"]), ["LOG_LEVEL", "SERVICE_BINDING_ROOT", "PGHOST", "PGPASSWORD"]);
    assert!(web["containers"][1]["env"].is_null(), "the binding does not list this container");
    assert_eq!(find(&after, "Service/storefront")["metadata"]["labels"]["example.com/cost-center"], "0417");
    let training = &find(&after, "Job/train-recommender")["spec"]["template"]["spec"];
    assert_eq!(names(&training["initContainers"]), ["gke-gcsfuse-sidecar", "check-manifest"]);
    assert_eq!(sidecar_cpu(&after), "250m");
}

#[test]
#[ignore = "end-to-end"]
fn kpt_at_the_repositorys_root_changes_only_the_intended_lines() {
    let workspace = Workspace::new();
    workspace.copy_repository("checkout");
    assert_eq!(workspace.sh("find checkout -name Kptfile"), "checkout/Kptfile\n");
    let before = workspace.manifests("checkout/sample");

    let render = || workspace.sh("cd checkout; kpt fn render --allow-exec; git status --porcelain");
    let changed = ["edge", "tenant", "training", "web"].map(|name| format!(" M sample/{name}.yaml\n")).concat();
    assert_eq!(render(), changed);
    let after = workspace.manifests("checkout/sample");
    assert_only_intended_lines(&before, &after);
    assert_rendered(&after);

    assert_eq!(render(), changed);
    assert_eq!(workspace.manifests("checkout/sample"), after);
}

#[test]
#[ignore = "end-to-end"]
fn kustomize_builds_the_same_resources() {
    for way in Way::both() {
        let workspace = Workspace::new();
        workspace.sh(r#"cp -r "$REPOSITORY/sample" ."#);
        workspace.write("sample/functions.yaml", &way.transformers(&workspace.read("sample/functions.yaml")));
        assert_rendered(&workspace.sh(&format!("{BUILD} sample")));
    }
}
