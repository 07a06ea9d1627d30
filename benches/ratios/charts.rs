//! `preadmit check` on an ApplicationSet of charts, against the bare runs of Helm.

use std::path::Path;

use crate::measure::{proof, side_by_side};
use crate::packages::{self, RESOURCES_PER_SHOP};
use crate::{heading, job, row, save};

const PREADMIT: &str = env!("CARGO_BIN_EXE_preadmit");
const APPS: usize = 50;
const SET: &str = "\
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: apps, namespace: argocd}
spec:
  generators:
    - git: {repoURL: 'https://git.example.com/orchard.git', revision: HEAD, directories: [{path: charts/*}]}
  template:
    metadata: {name: '{{path.basename}}'}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source: {repoURL: 'https://git.example.com/orchard.git', path: '{{path}}'}
";

pub fn table(folder: &Path) {
    let root = folder.join("charts");
    let manifests: Vec<String> =
        packages::manifests(APPS * RESOURCES_PER_SHOP).map(|it| it.replace("RENAMED", "")).collect();
    for index in 0..APPS {
        let manifests = &manifests[index * manifests.len() / APPS..(index + 1) * manifests.len() / APPS];
        let chart = root.join(format!("charts/app-{index}"));
        save(chart.join("Chart.yaml"), &format!("apiVersion: v2\nname: app-{index}\nversion: 1.0.0\n"));
        save(chart.join("templates/all.yaml"), &manifests.join("\n---\n"));
    }
    save(root.join("argocd/set.yaml"), SET);
    let nothing = save(folder.join("nothing"), "");
    let in_root =
        |script: &str, proof| job(&["sh", "-c", &format!("cd \"$0\" && {script}"), root.to_str().unwrap()], proof);
    let jobs = [
        // The package's quotas refuse its sidecars, which is an error.
        in_root(&format!("'{PREADMIT}' check || true"), proof(" in 51 packages of 1 cluster.", 1)),
        in_root("for chart in charts/*; do helm template ./$chart; done", proof("kind: SQLUser", APPS)),
    ];
    let costs = side_by_side(&jobs.each_ref().map(|job| (job, nothing.as_path())));
    let [ours, bare] = [costs[0].processor_seconds, costs[1].processor_seconds];
    heading(&["50 Applications of charts", "`preadmit check`", "`helm template`", "Ratio"]);
    let [ours_shown, bare_shown] = [ours, bare].map(|seconds| format!("{:.0} ms", seconds * 1e3));
    row(["Processor time (at most 1.3)".to_owned(), ours_shown, bare_shown, format!("{:.2}", ours / bare)]);
}
