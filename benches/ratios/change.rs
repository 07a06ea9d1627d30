//! `preadmit check --base` after a change to one package, against a full check.

use std::path::Path;
use std::process::Command;

use crate::measure::{proof, side_by_side};
use crate::packages::{self, RESOURCES_PER_SHOP};
use crate::repository::deployer;
use crate::{heading, job, row, save};

const PREADMIT: &str = env!("CARGO_BIN_EXE_preadmit");
const CLUSTERS: usize = 10;
const APPS_PER_CLUSTER: usize = 10;

/// Each cluster has a root that applies itself, and apps of its own.
fn write_repository(root: &Path) {
    let manifests: Vec<String> =
        packages::manifests(APPS_PER_CLUSTER * 2 * RESOURCES_PER_SHOP).map(|it| it.replace("RENAMED", "")).collect();
    for cluster in 0..CLUSTERS {
        let mut deployers = deployer("flux-system", &format!("clusters/{cluster}"));
        for app in 0..APPS_PER_CLUSTER {
            let [start, end] = [app, app + 1].map(|app| app * manifests.len() / APPS_PER_CLUSTER);
            let path = format!("apps/{cluster}/{app}");
            save(root.join(&path).join("all.yaml"), &manifests[start..end].join("\n---\n"));
            save(root.join(&path).join("kustomization.yaml"), "resources: [all.yaml]\n");
            deployers += &deployer(&format!("app-{app}"), &path);
        }
        save(root.join(format!("clusters/{cluster}/sync.yaml")), &deployers);
    }
    let commit = "git init -q && git add . && \
                  git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit -qm base";
    assert!(Command::new("sh").args(["-c", commit]).current_dir(root).status().unwrap().success());
    save(root.join("apps/0/0/kustomization.yaml"), "resources: [all.yaml]\nlabels: [{pairs: {stage: prod}}]\n");
}

pub fn table(folder: &Path) {
    let root = folder.join("change");
    write_repository(&root);
    let nothing = save(folder.join("nothing"), "");
    // The package's quotas refuse its sidecars, which is an error.
    let check = |arguments: &str, summary| {
        let script = format!("cd \"$0\" && '{PREADMIT}' check {arguments} || true");
        job(&["sh", "-c", &script, root.to_str().unwrap()], proof(summary, 1))
    };
    let jobs = [check("--base HEAD", " in 11 packages of 1 cluster."), check("", " in 110 packages of 10 clusters.")];
    let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
    let [change, full] = [costs[0].seconds, costs[1].seconds];

    heading(&["100 packages in 10 clusters", "`check --base`", "`check`", "Ratio"]);
    let [change_shown, full_shown] = [change, full].map(|seconds| format!("{:.0} ms", seconds * 1e3));
    row(["One package changed (at most 0.33)".to_owned(), change_shown, full_shown, format!("{:.2}", change / full)]);
}
