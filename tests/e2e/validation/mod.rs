//! validate-resources refuses the objects that a real API server refuses, and no others.

mod orchestrators;
mod slips;

use serde_json::{Value, json};

use self::slips::{Slips, pointers};
use crate::api_server::ApiServer;
use crate::support::workspace::Workspace;
use crate::support::{in_process, list, load, read};

const SLIPS_IN_EACH_PLACE: usize = 3;
/// They would add their own refusals, and their own fields.
const PLUGINS: &str = "NamespaceLifecycle,PodSecurity,ServiceAccount,Priority,RuntimeClass,LimitRanger,ResourceQuota";
/// A client finds the URL by these, so the server never sees a mistake in them.
const FIXED: [&str; 4] = ["/apiVersion", "/kind", "/metadata", "/metadata/namespace"];

fn collection(workspace: &Workspace, object: &Value) -> String {
    let version = object["apiVersion"].as_str().unwrap();
    let root = format!("/{}/{version}", if version.contains('/') { "apis" } else { "api" });
    let discovery = load(&workspace.sh(&format!("kubectl get --raw {root}")));
    let entry = list(&discovery["resources"]).iter().find(|entry| entry["kind"] == object["kind"]).unwrap();
    let scope = if entry["namespaced"] == true { "/namespaces/shop" } else { "" };
    format!("{root}{scope}/{}", entry["name"].as_str().unwrap())
}

/// The server's reason for refusing each object, which is sent to its collection as a strict dry run.
fn refusals(workspace: &Workspace, requests: &[(String, Value)]) -> Vec<Option<String>> {
    let dry_runs =
        requests.iter().map(|(path, object)| (format!("{path}?dryRun=All&fieldValidation=Strict"), object.clone()));
    workspace.write("requests", &ApiServer::curl_config(workspace, dry_runs, ""));
    let replies = workspace.sh("curl --silent --config requests");
    let replies: Vec<Value> = serde_json::Deserializer::from_str(&replies).into_iter().map(Result::unwrap).collect();
    assert_eq!(replies.len(), requests.len());
    replies.iter().map(|reply| (reply["kind"] == "Status").then(|| reply["message"].to_string())).collect()
}

#[test]
#[ignore = "end-to-end"]
fn mutated_objects_get_the_servers_verdict() {
    let workspace = Workspace::new();
    let _server =
        ApiServer::start_with(&workspace, &format!("--disable-admission-plugins {PLUGINS} --allow-privileged"));
    let (mut slips, mut originals, mut requests) = (Slips::new(), Vec::new(), Vec::new());
    for valid in list(&load(&read("testdata/validate-resources/valid-objects-of-many-kinds.yaml"))["items"]) {
        let path = collection(&workspace, valid);
        originals.push((path.clone(), valid.clone()));
        for pointer in pointers(valid, "").iter().filter(|pointer| !FIXED.contains(&pointer.as_str())) {
            for _ in 0..SLIPS_IN_EACH_PLACE {
                let mut object = valid.clone();
                slips.make(&mut object, pointer);
                requests.push((path.clone(), object));
            }
        }
    }

    assert_eq!(refusals(&workspace, &originals), vec![None; originals.len()]);

    let options = in_process::options(json!({"kubernetesVersion": "1.34"}));
    let (mut refused, mut missed, mut false_errors) = (0, Vec::new(), Vec::new());
    for ((_, object), theirs) in requests.iter().zip(refusals(&workspace, &requests)) {
        let run = in_process::render("validate-resources", std::slice::from_ref(object), &options);
        refused += usize::from(theirs.is_some());
        match (theirs, run.exit) {
            (Some(reason), Some(0)) => missed.push(format!("{reason}\n{object}\n")),
            (None, Some(1)) => false_errors.push(format!("{}{object}\n", run.stderr)),
            _ => {}
        }
    }
    println!("{refused} of {} refused, {} of them missed", requests.len(), missed.len());
    assert!(false_errors.is_empty(), "the server takes these:\n{}", false_errors.join("\n"));
    assert!(missed.len() * 100 <= refused, "over 1% of the refusals are missed:\n{}", missed.join("\n"));
    assert!(refused >= 1_000 && requests.len() - refused >= 500, "one verdict is hardly tried");
}
