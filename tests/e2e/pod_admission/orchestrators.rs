//! The manual's refused sidecar and its fix, under kpt's `validators:` and kustomize's `transformers:`.

use crate::sample;
use crate::support::workspace::Workspace;
use crate::way::{BUILD, RENDER, Way, require_images};

const SWITCH: &str = "        gke-gcsfuse/volumes: \"true\"\n";

fn assert_refused_until_fixed(workspace: &Workspace, render: &str) {
    workspace.sh(r#"cp "$REPOSITORY/functions/check-pod-admission/examples/injected-sidecar/input.yaml" pkg"#);
    let run = workspace.try_sh(render);
    assert!(run.exit == Some(1) && run.stderr.contains("gke-gcsfuse/cpu-limit to 250m"), "{run:?}");

    workspace.replace("pkg/input.yaml", SWITCH, &format!("{SWITCH}        gke-gcsfuse/cpu-limit: 250m\n"));
    workspace.sh(render);
}

fn run_under_both(way: Way) {
    let workspace = Workspace::new();
    let [inject, check] = ["inject-gcsfuse", "check-pod-admission"].map(|function| way.kptfile(function));
    let pipeline = format!("pipeline: {{mutators: [{{{inject}}}], validators: [{{{check}}}]}}");
    workspace
        .write("pkg/Kptfile", &format!("apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {{name: pkg}}\n{pipeline}\n"));
    assert_refused_until_fixed(&workspace, RENDER);

    let workspace = Workspace::new();
    workspace.write("pkg/functions.yaml", &way.transformers(&sample::transformers_without_the_rename()));
    workspace.write("pkg/kustomization.yaml", "resources: [input.yaml]\ntransformers: [functions.yaml]\n");
    assert_refused_until_fixed(&workspace, &format!("{BUILD} pkg"));
}

#[test]
#[ignore = "end-to-end"]
fn as_a_program_it_stops_the_render_until_the_sidecar_has_a_limit() {
    run_under_both(Way::Exec);
}

#[test]
#[ignore = "end-to-end"]
fn as_an_image_it_does_the_same() {
    require_images();
    run_under_both(Way::Image);
}
