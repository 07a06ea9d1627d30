//! kpt renders in place, so each render's input is an earlier output.

use crate::sample;
use crate::support::assert_same_text;
use crate::support::workspace::Workspace;
use crate::way::RENDER;

const CONTAINERS: &str = "          containers:\n";
const IMAGE_STUB: &str = "          - name: gke-gcsfuse-sidecar
            image: mirror.example.com/gcsfuse:v1.20.0 # kpt-set: ${mirror}/gcsfuse:v1.20.0
";

/// The sample, with a custom sidecar image. The rename, which is one-way, is already made.
fn package(stub: &str) -> Workspace {
    let workspace = sample::package();
    workspace.replace("pkg/training.yaml", CONTAINERS, &format!("{CONTAINERS}{stub}"));
    workspace.replace("pkg/web.yaml", "web-config", "storefront-settings");
    workspace
}

fn render(workspace: &Workspace) -> String {
    workspace.sh(RENDER);
    workspace.manifests("pkg")
}

#[test]
#[ignore = "end-to-end"]
fn changing_a_value_and_changing_it_back_restores_every_byte() {
    let workspace = package(IMAGE_STUB);
    let first = render(&workspace);
    for (file, old, new, effect) in [
        ("pkg/training.yaml", r#"gke-gcsfuse/cpu-limit: "4""#, r#"gke-gcsfuse/cpu-limit: "8""#, r#" cpu: "8""#),
        ("pkg/tenant.yaml", r#""0417" # kpt-set"#, r#""0418" # kpt-set"#, "cost-center: \"0418\"\n"),
        ("pkg/web.yaml", "name: orders #", "name: purchases #", "mountPath: /bindings/purchases"),
    ] {
        workspace.replace(file, old, new);
        assert!(render(&workspace).contains(effect), "{new} had no effect");
        workspace.replace(file, new, old);
        assert_same_text(&first, &render(&workspace), new);
    }
}

fn take_away_every_cause(workspace: &Workspace) {
    workspace.replace("pkg/training.yaml", r#"volumes: "true""#, r#"volumes: "false""#);
    workspace.replace("pkg/training.yaml", "volumes: 'true'", "volumes: 'false'");

    let tenant = workspace.read("pkg/tenant.yaml");
    let options = tenant.find("  namespaceOptions:").unwrap()..tenant.find("---\n").unwrap();
    workspace.replace("pkg/tenant.yaml", &tenant[options], "");

    let web = workspace.read("pkg/web.yaml");
    let binding = web.split_inclusive("---\n").find(|document| document.contains("kind: ServiceBinding")).unwrap();
    workspace.replace("pkg/web.yaml", binding, "");

    workspace.sh("rm pkg/policies.yaml");
}

#[track_caller]
fn assert_restored(stub: &str) {
    let [never_rendered, workspace] = [package(stub), package(stub)];
    let rendered = render(&workspace);
    let image = IMAGE_STUB.lines().last().unwrap().trim();
    assert_eq!(rendered.matches(image).count(), 1, "the image and its comment go to the sidecar:\n{rendered}");

    take_away_every_cause(&never_rendered);
    take_away_every_cause(&workspace);
    assert_same_text(&never_rendered.manifests("pkg"), &render(&workspace), "something was left behind");
}

#[test]
#[ignore = "end-to-end"]
fn taking_away_every_cause_restores_the_original_with_its_comments() {
    assert_restored(IMAGE_STUB);
}

#[test]
#[ignore = "end-to-end"]
fn a_restored_image_stub_is_below_its_comment_again() {
    assert_restored(&format!("          # Pinned until the mirror has the next release.\n{IMAGE_STUB}"));
}
