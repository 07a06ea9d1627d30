//! `preadmit check` on a Flux monorepo, against its bare builds and against `flux build`.

use std::path::Path;

use crate::measure::{proof, side_by_side};
use crate::packages::{self, RESOURCES_PER_SHOP};
use crate::{heading, job, row, save};

const PREADMIT: &str = env!("CARGO_BIN_EXE_preadmit");
const APPS: usize = 50;
const RESOURCES_PER_APP: usize = 2 * RESOURCES_PER_SHOP;
/// kustomize loads a schema for this, which flux does only once for all builds.
const PATCH: &str =
    "patches: [{target: {kind: Deployment}, patch: '{kind: Any, metadata: {name: any}, spec: {replicas: 3}}'}]\n";

pub fn deployer(name: &str, path: &str) -> String {
    let source = "{kind: GitRepository, name: flux-system}";
    format!(
        "---\napiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {{name: {name}, namespace: flux-system}}\n\
         spec: {{interval: 1m, prune: true, path: ./{path}, sourceRef: {source}}}\n"
    )
}

/// A root that applies itself and every app. Each app is an overlay on a base of its own, with these `fields`.
fn write_repository(root: &Path, fields: &str) {
    let manifests: Vec<String> =
        packages::manifests(APPS * RESOURCES_PER_APP).map(|it| it.replace("RENAMED", "")).collect();
    let mut deployers = String::new();
    for index in 0..APPS {
        let manifests = &manifests[index * manifests.len() / APPS..(index + 1) * manifests.len() / APPS];
        let app = root.join(format!("apps/{index}"));
        save(app.join("base/all.yaml"), &manifests.join("\n---\n"));
        save(app.join("base/kustomization.yaml"), "resources: [all.yaml]\n");
        save(
            app.join("prod/kustomization.yaml"),
            &format!("resources: [../base]\nlabels: [{{pairs: {{stage: prod}}}}]\n{fields}"),
        );
        deployers += &deployer(&format!("app-{index}"), &format!("apps/{index}/prod"));
    }
    save(root.join("cluster/apps.yaml"), &deployers);
    save(root.join("cluster/root.yaml"), &deployer("flux-system", "cluster"));
    save(root.join("cluster/kustomization.yaml"), "resources: [root.yaml, apps.yaml]\n");
    // It stands for the root as flux gets it. One that applies itself would have it recurse without end.
    save(root.join(".flux/root.yaml"), &deployer("root", ".flux/cluster"));
    save(root.join(".flux/cluster/apps.yaml"), &deployers);
}

pub fn table(folder: &Path) {
    compare(folder, "51 Flux Kustomizations", "");
    compare(folder, "The same, with patches", PATCH);
}

fn compare(folder: &Path, title: &str, fields: &str) {
    let root = folder.join("repository");
    write_repository(&root, fields);
    let nothing = save(folder.join("nothing"), "");
    let in_root =
        |script: &str, proof| job(&["sh", "-c", &format!("cd \"$0\" && {script}"), root.to_str().unwrap()], proof);
    let built = proof("kind: SQLUser", APPS * RESOURCES_PER_APP / RESOURCES_PER_SHOP);
    let flux = "flux build kustomization root --dry-run --recursive --path .flux/cluster \
                --kustomization-file .flux/root.yaml --local-sources GitRepository/flux-system/flux-system=.";
    let jobs = [
        // The package's quotas refuse its sidecars, which is an error.
        in_root(&format!("'{PREADMIT}' check || true"), proof(" in 51 packages of 1 cluster.", 1)),
        in_root("for folder in cluster apps/*/prod; do kustomize build $folder; done", built),
        in_root(flux, built),
    ];
    let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
    let [check, bare, flux] = costs[..] else { unreachable!("each job has a cost") };

    heading(&[title, "`preadmit check`", "Peer", "Ratio"]);
    for (name, ours, peers) in [
        ("Processor time, against the bare builds (at most 1.3)", check.processor_seconds, bare.processor_seconds),
        ("Wall time, against `flux build --recursive` (under 1)", check.seconds, flux.seconds),
    ] {
        let [ours_shown, peers_shown] = [ours, peers].map(|seconds| format!("{:.0} ms", seconds * 1e3));
        row([name.to_owned(), ours_shown, peers_shown, format!("{:.2}", ours / peers)]);
    }
}
