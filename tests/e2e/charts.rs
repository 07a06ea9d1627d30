//! Charts that a scenario file cannot describe: archives, links, and one that would reach a network.

use std::net::TcpListener;

use crate::support::workspace::Workspace;
use crate::support::{assert_refused, labels_in};

const RENDER: &str = "cd repo; preadmit render --stdout web";

/// A repository with the chart `web`, which depends on `echo`. That lies outside, as the fixture has it.
fn repository() -> Workspace {
    let workspace = Workspace::new();
    workspace.sh(r#"cp -r "$REPOSITORY/tests/e2e/fixtures/argocd/charts/echo" .; git init --quiet repo"#);
    let dependency = "{name: echo, version: 1.x, repository: 'https://charts.example.com'}";
    workspace.write(
        "repo/web/Chart.yaml",
        &format!("{{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{dependency}]}}"),
    );
    workspace.write("repo/.gitignore", "*.tgz\n");
    workspace
}

#[test]
#[ignore = "end-to-end"]
fn an_archive_counts_in_its_chart_or_in_a_charts_folder_with_its_newest_version_in_range() {
    let workspace = repository();
    assert_refused(&workspace.try_sh(RENDER), "[unread-chart]");
    workspace.write(
        "echo/templates/values.yaml",
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: v{{ .Chart.Version }} }}",
    );
    workspace.write(
        "repo/preadmit.yaml",
        "{apiVersion: fn.preadmit.dev/v1alpha1, kind: Preadmit, spec: {charts: [../pulled]}}",
    );
    workspace
        .sh("for version in 1.2.0 1.10.0 2.0.0; do helm package echo --version $version --destination pulled; done");
    assert_eq!(labels_in(&workspace.sh(RENDER)), ["ConfigMap/v1.10.0"]);
    workspace.sh("helm package echo --destination repo/web/charts");
    assert_eq!(labels_in(&workspace.sh(RENDER)), ["ConfigMap/v1.0.0"]);
}

#[test]
#[ignore = "end-to-end"]
fn a_chart_that_leaves_its_folder_or_never_ends_is_refused() {
    let archive = "mkdir repo/web/charts; tar --create --gzip --file repo/web/charts/echo.tgz";
    for (script, reason) in [
        ("ln -s ../../echo/templates repo/web/templates", "out of the repository"),
        ("ln -s . repo/web/again", "over the limit"),
        (&format!("{archive} --absolute-names echo/../echo/Chart.yaml"), "leaves the chart"),
        (&format!("truncate --size 101M echo/large; {archive} echo"), "over the limit"),
        ("mkdir repo/web/charts; echo text > repo/web/charts/echo.tgz", "cannot unpack"),
    ] {
        let workspace = repository();
        workspace.sh(script);
        assert_refused(&workspace.try_sh(RENDER), reason);
    }
}

#[test]
#[ignore = "end-to-end"]
fn a_schema_in_an_archive_does_not_make_helm_dial_out() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let workspace = repository();
    let schema = format!(r#"{{"$ref": "http://{}/schema.json"}}"#, listener.local_addr().unwrap());
    workspace.write("echo/values.schema.json", &schema);
    workspace.sh("helm package echo --destination repo/web/charts");
    assert_eq!(labels_in(&workspace.sh(RENDER)), ["ConfigMap/web"]);
    assert!(listener.accept().is_err());

    // Helm alone does dial.
    let mut helm = workspace.command("helm").args(["template", "repo/web"]).spawn().unwrap();
    assert!(crate::api_server::eventually(|| listener.accept().is_ok()));
    helm.kill().unwrap();
    helm.wait().unwrap();
}
