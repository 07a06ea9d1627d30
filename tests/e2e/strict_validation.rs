//! A real API server must accept what the functions write.

use crate::api_server::ApiServer;
use crate::sample;
use crate::support::{files, load_all, read, repository, run_example};
use crate::way::RENDER;

/// The name and output of each example that has no error.
fn rendered_examples() -> Vec<(String, String)> {
    let mut rendered = Vec::new();
    for input in files(&repository().join("functions"), "/input.yaml") {
        let run = run_example(input.parent().unwrap(), &read(&input));
        if !run.stderr.starts_with("error: ") {
            rendered.push((input.display().to_string(), run.success()));
        }
    }
    rendered
}

fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

#[test]
#[ignore = "end-to-end"]
fn the_sample_and_every_example_pass_strict_validation() {
    let workspace = sample::package();
    let _server = ApiServer::start(&workspace);
    let served = workspace.sh("kubectl api-versions");
    let is_applied_built_in = |document: &&str| {
        load_all(document).first().is_some_and(|item| {
            served.lines().any(|version| group(version) == group(item["apiVersion"].as_str().unwrap()))
                && item["metadata"]["annotations"]["config.kubernetes.io/local-config"] != "true"
        })
    };
    // kubectl gets the functions' own text, so that Kubernetes' reading of it is what counts.
    let validate = |documents: &[&str]| {
        workspace.write("built-in.yaml", &documents.join("\n---\n"));
        workspace.try_sh("kubectl create --dry-run=server --validate=strict -f built-in.yaml")
    };

    workspace.sh(RENDER);
    let sample = workspace.manifests("pkg");
    let mut refusals = String::new();
    for (name, manifests) in rendered_examples().into_iter().chain([("sample".to_owned(), sample.clone())]) {
        let documents: Vec<_> = manifests.split("\n---\n").filter(is_applied_built_in).collect();
        if !documents.is_empty() {
            let run = validate(&documents);
            if run.exit != Some(0) || run.stdout.lines().count() < documents.len() {
                refusals += &format!("{name}:\n{}\n", run.stderr);
            }
        }
    }
    assert!(refusals.is_empty(), "{refusals}");

    let misspelled = sample.replace("runAsNonRoot", "runAsNotRoot");
    let run = validate(&misspelled.split("\n---\n").filter(is_applied_built_in).collect::<Vec<_>>());
    assert!(run.exit == Some(1) && run.stderr.contains("unknown field"), "validation is not strict: {run:?}");
}
