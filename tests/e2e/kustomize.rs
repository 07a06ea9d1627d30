//! kustomize: the manual's recipes, and a base under an overlay.

use serde_json::json;

use crate::sample::{self, find, names, sidecar_cpu};
use crate::support::workspace::Workspace;
use crate::support::{label, load_all};
use crate::way::{BUILD, Way, require_images};

#[test]
#[ignore = "end-to-end"]
fn the_recipes_work() {
    require_images();
    let workspace = sample::resources();
    // Its rename is of a resource that the recipe does not list.
    workspace.sh("rm pkg/preadmit.yaml");
    workspace.follow("kustomize.md", "Around the build");
    assert_eq!(sidecar_cpu(&workspace.read("manifests.yaml")), "500m");

    let without_docker = [
        ("container: {image: localhost/preadmit/preadmit:dev}", "exec: {path: preadmit}"),
        ("kustomize build --enable-alpha-plugins", BUILD),
    ];
    for (heading, replacements) in
        [("As a transformer", &[][..]), ("As a transformer", &without_docker), ("Single functions", &[])]
    {
        assert_eq!(sidecar_cpu(&sample::resources().follow_with("kustomize.md", heading, replacements)), "500m");
    }
}

#[test]
#[ignore = "end-to-end"]
fn without_enable_exec_the_function_is_skipped_as_the_manual_warns() {
    let workspace = sample::resources();
    workspace.follow("kustomize.md", "Single functions");
    assert!(sidecar_cpu(&workspace.sh("kustomize build --enable-alpha-plugins pkg")).is_null());
}

#[test]
#[ignore = "end-to-end"]
fn an_error_stops_the_build_and_is_shown() {
    let workspace = sample::resources();
    workspace.follow("kustomize.md", "Single functions");
    sample::break_an_annotation(&workspace);
    let run = workspace.try_sh(&format!("{BUILD} pkg"));
    assert_eq!((run.exit, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.starts_with("error: ") && run.stderr.contains("CronJob orchard-ml/check-drift"), "{run:?}");
}

/// Builds the overlay, with all functions in each of `layers`, and that layer's CPU request for the sidecar.
fn build_with(way: Way, layers: &[(&str, &str)]) -> String {
    let workspace = Workspace::new();
    workspace.sh(
        r#"cp -r "$REPOSITORY"/tests/e2e/fixtures/layers/* .; cp "$REPOSITORY"/tests/e2e/fixtures/tenant.yaml base"#,
    );
    let configs = sample::transformers_without_the_rename();
    for (layer, cpu) in layers {
        let spec = format!("kind: InjectGcsfuse\nspec: {{cpuRequest: {cpu}}}\n");
        let configs = way.transformers(&configs.replace("kind: InjectGcsfuse\n", &spec));
        workspace.write(&format!("{layer}/functions.yaml"), &configs);
        workspace.sh(&format!("echo 'transformers: [functions.yaml]' >> {layer}/kustomization.yaml"));
    }
    let run = workspace.try_sh(&format!("{BUILD} overlay"));
    assert_eq!(run.stderr, "", "{way:?} in {layers:?}");
    run.success()
}

/// Checks what holds wherever the functions are listed.
#[track_caller]
fn assert_built(built: &str, cpu: &str) {
    let items = load_all(built);
    let secret = items.iter().find(|item| item["kind"] == "Secret").unwrap()["metadata"]["name"].as_str().unwrap();
    assert!(secret.starts_with("prod-db-login-"), "{secret} lacks the prefix or the hash");
    let secret_label = format!("Secret/{secret}");
    let wanted =
        ["Namespace/production", &secret_label, "Service/prod-web", "Deployment/prod-web", "HTTPRoute/prod-web"];
    assert_eq!(items.iter().map(label).collect::<Vec<_>>(), wanted, "stubs and the binding stay out");

    let pod = &find(built, "Deployment/prod-web")["spec"]["template"]["spec"];
    let [_, _, _, projection] = &pod["volumes"].as_array().unwrap()[..] else { panic!("wrong volumes: {pod:#}") };
    assert_eq!(projection["projected"]["sources"], json!([{"secret": {"name": secret}}]));
    let env = &pod["containers"][0]["env"];
    assert_eq!(names(env), ["SERVICE_BINDING_ROOT", "PGPASSWORD"]);
    assert_eq!(env[1]["valueFrom"]["secretKeyRef"]["name"], secret);
    assert_eq!(names(&pod["initContainers"]), ["gke-gcsfuse-sidecar"]);
    assert_eq!(pod["initContainers"][0]["resources"]["requests"]["cpu"], cpu);
    assert_eq!(find(built, "Service/prod-web")["metadata"]["labels"], json!({"example.com/cost-center": "0417"}));
}

#[test]
#[ignore = "end-to-end"]
fn functions_in_an_overlay_follow_its_namespace_and_prefix() {
    for way in Way::both() {
        for layers in [&[("overlay", "500m")][..], &[("base", "100m"), ("overlay", "500m")]] {
            let built = build_with(way, layers);
            assert_built(&built, "500m");
            let route = &find(&built, "HTTPRoute/prod-web")["spec"];
            assert_eq!(route["rules"][0]["backendRefs"][0]["name"], "prod-web");
            assert_eq!(
                route["parentRefs"],
                json!([{"name": "public", "namespace": "gateways"}]),
                "a stub is not renamed"
            );
        }
    }
}

#[test]
#[ignore = "end-to-end"]
fn the_work_of_functions_in_a_base_survives_an_overlay() {
    for way in Way::both() {
        assert_built(&build_with(way, &[("base", "100m")]), "100m");
    }
}
