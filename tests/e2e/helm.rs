//! Plain manifests: from a file, and from Helm in a pipe and as a post-renderer.

use crate::api_server::ApiServer;
use crate::sample::{self, find, names, sidecar_cpu};
use crate::support::{label, load_all};
use crate::workspace::Workspace;

fn chart() -> Workspace {
    let workspace = Workspace::new();
    workspace.sh(r#"cp -r "$REPOSITORY"/tests/e2e/fixtures/{chart,tenant.yaml} ."#);
    workspace
}

#[track_caller]
fn assert_chart_rendered(manifests: &str) {
    let pod = &find(manifests, "Deployment/shop-web")["spec"]["template"]["spec"];
    assert_eq!(names(&pod["initContainers"]), ["gke-gcsfuse-sidecar"]);
    assert_eq!(pod["containers"][0]["volumeMounts"][0]["mountPath"], "/bindings/db");
    assert_eq!(find(manifests, "Service/shop-web")["metadata"]["labels"]["example.com/cost-center"], "0417");
}

#[test]
#[ignore = "end-to-end"]
fn the_one_file_recipe_works() {
    assert_eq!(sidecar_cpu(&sample::resources().follow("pipes.md", "One file")), "500m");
}

#[test]
#[ignore = "end-to-end"]
fn a_piped_chart_is_applied_and_its_stub_spares_the_real_secret() {
    let workspace = chart();
    let _server = ApiServer::start(&workspace);
    workspace.sh(
        "kubectl create namespace shop; kubectl -n shop create secret generic db-login --from-literal password=real",
    );

    let applied = workspace.follow("pipes.md", "Helm, piped to kubectl");
    assert_eq!(applied, "service/shop-web created\ndeployment.apps/shop-web created\n");
    let get = |what: &str| workspace.sh(&format!("kubectl -n shop get {what}"));
    assert_chart_rendered(&[get("deployment shop-web -o yaml"), get("service shop-web -o yaml")].join("---\n"));
    assert_eq!(get("secret db-login -o go-template='{{base64decode .data.password}}'"), "real");
}

#[test]
#[ignore = "end-to-end"]
fn a_post_renderer_changes_the_chart_or_fails_it() {
    let workspace = chart();
    let printed = workspace.follow("pipes.md", "Helm post-renderer");
    let (_installation, manifests) = printed.split_once("---\n").unwrap();
    assert_chart_rendered(manifests);
    assert_eq!(load_all(manifests).iter().map(label).collect::<Vec<_>>(), ["Service/shop-web", "Deployment/shop-web"]);

    let run = workspace.try_sh("helm template shop ./chart -n shop --post-renderer preadmit --set gcsfuse=maybe");
    assert_eq!((run.exit, run.stdout.as_str()), (Some(1), ""));
}
