//! The manual's example and its fix, under kpt's `validators:`, kustomize's `transformers:` and `docker run`.

use crate::support::workspace::Workspace;
use crate::way::{BUILD, RENDER, Way, image, require_images};

const FUNCTION: &str = "validate-resources";

fn assert_refused_until_fixed(workspace: &Workspace, render: &str) {
    workspace.sh(r#"mkdir -p pkg; cp "$REPOSITORY/functions/validate-resources/examples/basic/input.yaml" pkg"#);
    let run = workspace.try_sh(render);
    assert!(run.exit == Some(1) && run.stderr.contains("probably indented wrongly"), "{run:?}");

    for (mistake, fix) in [("webshop", "web"), ("8080", "\"8080\""), ("limits:", "  limits:")] {
        workspace.replace("pkg/input.yaml", mistake, fix);
    }
    workspace.sh(render);
}

fn run_under_both(way: Way) {
    let workspace = Workspace::new();
    let pipeline = format!("pipeline: {{validators: [{{{}}}]}}", way.kptfile(FUNCTION));
    workspace
        .write("pkg/Kptfile", &format!("apiVersion: kpt.dev/v1\nkind: Kptfile\nmetadata: {{name: pkg}}\n{pipeline}\n"));
    assert_refused_until_fixed(&workspace, RENDER);

    let workspace = Workspace::new();
    workspace.write("pkg/functions.yaml", &way.transformers(&crate::sample::transformers_without_the_rename()));
    workspace.write("pkg/kustomization.yaml", "resources: [input.yaml]\ntransformers: [functions.yaml]\n");
    assert_refused_until_fixed(&workspace, &format!("{BUILD} pkg"));
}

#[test]
#[ignore = "end-to-end"]
fn as_a_program_it_stops_the_render_until_the_mistakes_are_fixed() {
    run_under_both(Way::Exec);
}

#[test]
#[ignore = "end-to-end"]
fn as_an_image_it_does_the_same_and_works_in_a_pipe() {
    require_images();
    run_under_both(Way::Image);
    let pipe = format!("docker run --rm --interactive --network none {} < pkg/input.yaml", image(FUNCTION));
    assert_refused_until_fixed(&Workspace::new(), &pipe);
}
