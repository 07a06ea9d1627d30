//! `validate-resources` on valid resources, against `yq`, `cat` and dry runs on a local kube-apiserver.

use std::path::Path;

use serde_json::Value;

use crate::api_server::ApiServer;
use crate::measure::{proof, side_by_side};
use crate::packages::{self, RESOURCES_PER_SHOP};
use crate::support::workspace::Workspace;
use crate::{VALIDATE, heading, job, row, save};

const SIZES: [usize; 3] = [10, 10_000, 100_000];
/// Each shop has one, in the input and in the server's replies.
const MARK: &str = "PodDisruptionBudget";
/// The URL's start and the plural of each built-in kind that a shop has.
const COLLECTIONS: [(&str, &str, &str); 6] = [
    ("ConfigMap", "api/v1", "configmaps"),
    ("Secret", "api/v1", "secrets"),
    ("ServiceAccount", "api/v1", "serviceaccounts"),
    ("Deployment", "apis/apps/v1", "deployments"),
    ("Service", "api/v1", "services"),
    (MARK, "apis/policy/v1", "poddisruptionbudgets"),
];

/// That many of the shops' built-in resources, all of which have schemas and rules, each with its URL's path.
fn resources(count: usize) -> Vec<(String, String)> {
    let with_path = |manifest: String| {
        let is_its_kind = |(kind, ..): &&(&str, &str, &str)| manifest.contains(&format!("\nkind: {kind}\n"));
        let (_, start, plural) = COLLECTIONS.iter().find(is_its_kind)?;
        let namespace = manifest.lines().find_map(|line| line.strip_prefix("  namespace: "))?;
        Some((format!("/{start}/namespaces/{namespace}/{plural}"), manifest.replace("RENAMED", "")))
    };
    packages::manifests(count * RESOURCES_PER_SHOP).filter_map(with_path).take(count).collect()
}

pub fn table(folder: &Path) {
    let [tiny, medium, large] = SIZES.map(|size| {
        let manifests = resources(size).into_iter().map(|(_, manifest)| manifest);
        (
            save(folder.join(size.to_string()), &packages::resource_list(manifests)),
            proof(MARK, size / COLLECTIONS.len()),
        )
    });
    let workspace = Workspace::new();
    let _server = ApiServer::start(&workspace);
    let dry_runs = resources(SIZES[1]).into_iter().map(|(path, manifest)| {
        (format!("{path}?dryRun=All&fieldValidation=Strict"), serde_yaml::from_str::<Value>(&manifest).unwrap())
    });
    let requests = save(folder.join("requests"), &ApiServer::curl_config(&workspace, dry_runs, "fail\n"));
    let curl = ["curl", "--silent", "--parallel", "--parallel-max", "4", "--config", "-"];

    let costs = side_by_side(&[
        (&VALIDATE.job(tiny.1), &tiny.0),
        (&job(&["cat"], tiny.1), &tiny.0),
        (&VALIDATE.job(medium.1), &medium.0),
        (&job(&["yq", "."], medium.1), &medium.0),
        (&job(&curl, medium.1), &requests),
        (&VALIDATE.job(large.1), &large.0),
    ]);
    let [tiny, cat, medium, yq, server, large] = costs[..] else { unreachable!("each job has its cost") };
    heading(&["Ratio (target)", VALIDATE.name]);
    for (name, ratio) in [
        ("`yq` ÷ function, 10,000 (at least 8)", yq.seconds / medium.seconds),
        ("Dry runs ÷ function, 10,000 (at least 100)", server.seconds / medium.seconds),
        ("Function ÷ `cat`, 10 (at most 5)", tiny.seconds / cat.seconds),
        ("Time, 100,000 ÷ 10,000 (at most 12)", large.seconds / medium.seconds),
        ("Memory, 100,000 ÷ 10,000 (at most 12)", large.peak_bytes / medium.peak_bytes),
    ] {
        row([name.to_owned(), format!("{ratio:.1}")]);
    }
}
