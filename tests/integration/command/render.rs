//! Where a render goes.

use super::{BROKEN_POD, POD, RENDERED_SERVICE, SERVICE, SETTINGS, TENANT, assert_fails, folder};
use crate::support::{label, load_all};

fn labels(manifests: &str) -> Vec<String> {
    load_all(manifests).iter().map(label).collect()
}

#[test]
fn in_place_it_changes_only_the_intended_lines_and_then_nothing() {
    let workspace = folder(&[("tenant.yaml", TENANT), ("apps/web.yml", SERVICE)]);
    assert_eq!(workspace.sh("preadmit render 2>&1"), "0 errors, 0 warnings, 1 file changed\n");
    assert_eq!(
        (workspace.read("apps/web.yml"), workspace.read("tenant.yaml")),
        (RENDERED_SERVICE.into(), TENANT.into())
    );
    assert_eq!(workspace.sh("preadmit render 2>&1"), "0 errors, 0 warnings, 0 files changed\n");
}

#[test]
fn previews_change_nothing_and_fail_while_the_render_is_stale() {
    let workspace = folder(&[("tenant.yaml", TENANT), ("apps/web.yaml", SERVICE)]);
    let list = workspace.try_sh("preadmit render --check");
    assert_eq!((list.exit, list.stdout.as_str()), (Some(1), "apps/web.yaml\n"));
    let diff = workspace.try_sh("preadmit render --diff");
    assert_eq!(diff.exit, Some(1));
    assert!(diff.stdout.starts_with("--- a/apps/web.yaml\n+++ b/apps/web.yaml\n@@ -4,3 +4,7 @@\n"), "{}", diff.stdout);
    assert_eq!(workspace.sh("preadmit check"), "0 errors, 0 warnings, 1 file to change\n");
    assert_eq!(workspace.read("apps/web.yaml"), SERVICE);

    assert_eq!(workspace.sh("preadmit render; preadmit render --check; preadmit render --diff"), "");
}

#[test]
fn an_ordinary_package_gives_no_finding_and_passes_through_a_pipe() {
    let ordinary = [SERVICE, POD, SETTINGS].join("---\n");
    let workspace = folder(&[("all.yaml", &ordinary)]);
    assert_eq!(workspace.sh("preadmit check --strict --format json"), "[]\n");
    assert_eq!(workspace.sh("preadmit render - < all.yaml 2>&1"), ordinary);
    assert_eq!(workspace.sh("preadmit < all.yaml 2>&1"), ordinary);

    workspace.write("tenant.yaml", TENANT.split_once("---\n").unwrap().0);
    assert_eq!(workspace.check(""), ["all.yaml:6:5 warning missing-namespace"]);
}

#[test]
fn an_error_in_one_package_changes_and_prints_nothing_of_any() {
    let workspace = folder(&[("a/tenant.yaml", TENANT), ("a/web.yaml", SERVICE), ("b/pod.yaml", BROKEN_POD)]);
    for command in ["render a b", "render --stdout a b", "render --diff a b", "render - < b/pod.yaml"] {
        assert_fails(&workspace.try_sh(&format!("preadmit {command}")), 1, ":6:5: error: Pod broken");
    }
    assert_eq!(workspace.read("a/web.yaml"), SERVICE);
}

#[test]
fn a_step_that_fails_hides_no_other_steps_problems() {
    let orphan = TENANT.split_once("---\n").unwrap().1;
    let workspace = folder(&[("broken.yaml", BROKEN_POD), ("namespace.yaml", orphan), ("pod.yaml", POD)]);
    let findings = [
        "broken.yaml:6:5 error invalid-annotation",
        "namespace.yaml:5:12 error missing-tenant",
        "pod.yaml:11:13 warning missing-target",
    ];
    assert_eq!(workspace.check("-n shop"), findings);
}

#[test]
fn printed_manifests_hold_only_what_the_cluster_should_get() {
    let binding = "apiVersion: servicebinding.io/v1\nkind: ServiceBinding\nmetadata: {name: db, namespace: shop}\nspec:\n  \
                   service: {apiVersion: v1, kind: Secret, name: db}\n  workload: {apiVersion: v1, kind: Pod, name: web}\n";
    let secret = |name| serde_json::json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}});
    let accepting = SERVICE.replace("shop\n", "shop\n    annotations: {preadmit.dev/accept: missing-target}");
    let workspace = folder(&[
        ("a.json", &format!("\u{feff}{}\n{}", secret("db"), secret("key"))),
        ("binding.yaml", binding),
        ("pod.yaml", &format!("notes: for another tool\n---\n{POD}")),
        ("service.yaml", &accepting),
        ("tenant.yaml", TENANT),
        ("values.yaml", "replicas: 3\n"),
    ]);
    let printed = workspace.sh("preadmit render --stdout 2>&1");
    assert_eq!(labels(&printed), ["Secret/db", "Secret/key", "Pod/web", "Service/web", "Namespace/shop"]);
    assert!(printed.contains("mountPath: /bindings/db") && printed.contains("team: oil"), "{printed}");
    assert_eq!(printed.matches("---\n").count(), 5, "{printed}");
    assert_eq!(printed.matches("preadmit.dev/").count(), 1, "{printed}");

    let kept = workspace.sh("preadmit render --stdout --keep-local | tee kept.txt");
    assert_eq!(
        labels(&kept),
        ["Secret/db", "Secret/key", "ServiceBinding/db", "Pod/web", "Service/web", "Tenant/oil", "Namespace/shop"]
    );
    assert_eq!(load_all(&workspace.sh("preadmit render - < kept.txt")), load_all(&printed));
}

#[test]
fn an_encrypted_document_is_printed_with_its_record() {
    let encrypted = format!("{RENDERED_SERVICE}sops: {{mac: 'ENC[AES256_GCM,data:abc]'}}\n");
    let workspace = folder(&[("tenant.yaml", TENANT), ("web.yaml", &encrypted)]);
    assert!(workspace.sh("preadmit render --stdout").ends_with(&encrypted));
}

#[test]
fn a_resource_that_lacks_half_of_its_type_is_never_left_out_in_silence() {
    let misspelled = SETTINGS.replace("apiVersion", "apiversion");
    for text in [misspelled.clone(), format!("{misspelled}---\n{SERVICE}"), SETTINGS.replace("kind", "Kind")] {
        let workspace = folder(&[("settings.yaml", &text), ("web.yaml", SERVICE)]);
        assert_fails(&workspace.try_sh("preadmit render --stdout"), 1, "[not-a-resource]");
        assert_eq!(workspace.check("--strict"), ["settings.yaml:1:1 info passed-over"]);
    }
}

#[test]
fn an_empty_pipe_is_an_error() {
    assert_fails(&folder(&[]).try_sh("true | preadmit render -"), 1, "holds no document");
}
