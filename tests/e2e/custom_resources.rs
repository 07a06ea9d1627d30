//! The real API server refuses just the CRDs and the custom resources that their cases expect an error for.

use serde_json::Value;

use crate::api_server::{ApiServer, eventually};
use crate::support::workspace::Workspace;
use crate::support::{list, load, read};

#[test]
#[ignore = "end-to-end"]
fn the_server_agrees_with_the_cases_of_custom_resources() {
    let workspace = Workspace::new();
    let _server = ApiServer::start(&workspace);
    for name in ["definitions", "keywords", "rules"] {
        let case = load(&read(format!("testdata/validate-resources/custom-resource-{name}.yaml")));
        for item in list(&case["items"]) {
            let (kind, name) = (item["kind"].as_str().unwrap(), item["metadata"]["name"].as_str().unwrap());
            let is_about_it = |result: &&Value| result["resource"] == format!("{kind}/{name}");
            let results: Vec<&Value> = list(&case["expect"]["results"]).iter().filter(is_about_it).collect();

            workspace.write_list("item.json", std::slice::from_ref(item));
            let refusal = workspace.try_sh("kubectl create -f item.json").stderr;
            assert_eq!(refusal.contains(" is invalid"), !results.is_empty(), "{kind}/{name}: {refusal}");
            if kind == "CustomResourceDefinition" && results.is_empty() {
                let is_served = || workspace.try_sh(&format!("kubectl get {name}")).stderr.contains("No resources");
                assert!(eventually(is_served), "{name} is not served");
            }
        }
    }
}
