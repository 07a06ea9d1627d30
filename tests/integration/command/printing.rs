//! `render --stdout`.

use super::{POD, SERVICE, TENANT, folder};
use crate::support::{labels_in, load_all};

#[test]
fn printed_manifests_hold_only_what_the_cluster_should_get() {
    let binding = "apiVersion: servicebinding.io/v1\nkind: ServiceBinding\nmetadata: {name: db, namespace: shop}\nspec:\n  \
                   service: {apiVersion: v1, kind: Secret, name: db}\n  workload: {apiVersion: v1, kind: Pod, name: web}\n";
    let secret = |name| serde_json::json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}});
    let accepting = SERVICE
        .replace("shop\n", "shop\n    annotations: {preadmit.dev/accept: missing-target}\n")
        .trim_end()
        .to_owned();
    let workspace = folder(&[
        ("a.json", &format!("\u{feff}{}\n{}", secret("db"), secret("key"))),
        ("binding.yaml", binding),
        ("pod.yaml", &format!("notes: for another tool\n---\n{POD}")),
        ("service.yaml", &accepting),
        (
            "tenant.yaml",
            &TENANT.replacen("oil\n", "oil\n  annotations: {config.kubernetes.io/local-config: 'true'}\n", 1),
        ),
        ("values.yaml", "replicas: 3\n"),
    ]);
    let printed = workspace.sh("preadmit render --stdout 2>&1");
    assert_eq!(labels_in(&printed), ["Secret/db", "Secret/key", "Pod/web", "Service/web", "Namespace/shop"]);
    assert!(printed.contains("mountPath: /bindings/db") && printed.contains("team: oil"), "{printed}");
    assert_eq!(printed.matches("---\n").count(), 5, "{printed}");
    assert_eq!(printed.matches("preadmit.dev/").count(), 1, "{printed}");

    let kept = workspace.sh("preadmit render --stdout --keep-local | tee kept.txt");
    assert_eq!(
        labels_in(&kept),
        ["Secret/db", "Secret/key", "ServiceBinding/db", "Pod/web", "Service/web", "Tenant/oil", "Namespace/shop"]
    );
    assert_eq!(load_all(&workspace.sh("preadmit render - < kept.txt")), load_all(&printed));
}
