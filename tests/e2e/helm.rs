//! A chart: in a pipe, and through the post-renderers of Helm 3 and 4.

use crate::api_server::ApiServer;
use crate::sample::{find, names};
use crate::support::workspace::Workspace;
use crate::support::{VERSION, labels_in, load, read};

const HOOK: &str = "\
apiVersion: v1
kind: Pod
metadata:
  name: migrate
  annotations: {helm.sh/hook: pre-install, gke-gcsfuse/volumes: 'true'}
spec:
  containers: [{name: app, image: 'registry.example.com/web:1.0'}]
";
const BROKEN: &str = "template shop ./chart -n shop --post-renderer preadmit --set gcsfuse=maybe";

/// A workspace with `chart`, its `tenant.yaml`, and the checkout as `preadmit`.
pub fn chart() -> Workspace {
    let workspace = Workspace::new();
    workspace.sh(r#"cp -r "$REPOSITORY"/tests/e2e/fixtures/{chart,tenant.yaml} .; ln -s "$REPOSITORY" preadmit"#);
    workspace
}

#[track_caller]
pub fn assert_chart_rendered(manifests: &str) {
    let pod = &find(manifests, "Deployment/shop-web")["spec"]["template"]["spec"];
    assert_eq!(names(&pod["initContainers"]), ["gke-gcsfuse-sidecar"]);
    assert_eq!(pod["containers"][0]["volumeMounts"][0]["mountPath"], "/bindings/db");
    let is_local = |label: &String| label.starts_with("Secret/") || label.starts_with("ServiceBinding/");
    assert_eq!(labels_in(manifests).into_iter().find(is_local), None);
}

#[track_caller]
fn assert_has_tenants_label(manifests: &str) {
    assert_eq!(find(manifests, "Service/shop-web")["metadata"]["labels"]["example.com/cost-center"], "0417");
}

#[test]
#[ignore = "end-to-end"]
fn a_piped_chart_is_applied_and_its_stub_spares_the_real_secret() {
    let workspace = chart();
    let _server = ApiServer::start(&workspace);
    workspace.sh(
        "kubectl create namespace shop; kubectl -n shop create secret generic db-login --from-literal password=real",
    );

    let applied = workspace.follow("pipes.md", "kubectl");
    assert_eq!(applied, "service/shop-web created\ndeployment.apps/shop-web created\n");
    let get = |what: &str| workspace.sh(&format!("kubectl -n shop get {what}"));
    assert_chart_rendered(&get("deployment shop-web -o yaml"));
    assert_has_tenants_label(&get("service shop-web -o yaml"));
    assert_eq!(get("secret db-login -o go-template='{{base64decode .data.password}}'"), "real");
}

#[test]
#[ignore = "end-to-end"]
fn single_functions_render_a_piped_chart() {
    let manifests = chart().follow("pipes.md", "Single functions");
    assert_chart_rendered(&manifests);
    assert_has_tenants_label(&manifests);
}

#[test]
#[ignore = "end-to-end"]
fn helm_4_renders_hooks_too_and_hides_why_it_fails() {
    let workspace = chart();
    workspace.write("chart/templates/hook.yaml", HOOK);
    let printed = workspace.follow("pipes.md", "Helm 4");
    let (_installation, manifests) = printed.split_once("---\n").unwrap();
    assert_chart_rendered(manifests);
    assert_eq!(names(&find(manifests, "Pod/migrate")["spec"]["initContainers"]), ["gke-gcsfuse-sidecar"]);

    let run = workspace.try_sh(&format!("helm {BROKEN}"));
    assert_eq!((run.exit, run.stdout.as_str()), (Some(1), ""));
    assert!(!run.stderr.contains("maybe"), "{run:?}");
}

#[test]
#[ignore = "end-to-end"]
fn helm_3_passes_hooks_by_and_shows_why_it_fails() {
    let workspace = chart();
    workspace.write("chart/templates/hook.yaml", HOOK);
    let manifests = workspace.follow_with("pipes.md", "Helm 3", &[("helm template", "helm3 template")]);
    assert_chart_rendered(&manifests);
    assert_eq!(find(&manifests, "Pod/migrate"), load(HOOK));

    let run = workspace.try_sh(&format!("helm3 {BROKEN}"));
    assert_eq!((run.exit, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains("shop/templates/web.yaml:") && run.stderr.contains("maybe"), "{run:?}");
}

#[test]
fn the_plugin_has_the_crates_version() {
    assert_eq!(load(&read("integrations/helm/plugin.yaml"))["version"], VERSION);
}
