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

/// The server's reply to each object, which is sent to its collection as a strict dry run. A few objects make the
/// server hang up, and those have null.
fn replies(workspace: &Workspace, requests: &[(String, Value)]) -> Vec<Value> {
    const END: &str = "<end of reply>";
    let dry_runs =
        requests.iter().map(|(path, object)| (format!("{path}?dryRun=All&fieldValidation=Strict"), object.clone()));
    workspace.write("requests", &ApiServer::curl_config(workspace, dry_runs, &format!("write-out = {END:?}\n")));
    let printed = workspace.try_sh("curl --silent --config requests").stdout;
    let replies: Vec<Value> =
        printed.split_terminator(END).map(|it| serde_json::from_str(it).unwrap_or_default()).collect();
    assert_eq!(replies.len(), requests.len());
    replies
}

/// Some mistakes pass in a workload's template, and are refused in each of its pods.
fn refuses_pod_of(workspace: &Workspace, workload: &Value) -> bool {
    let Some(spec) = workload.pointer("/spec/template/spec") else { return false };
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "made"}, "spec": spec});
    replies(workspace, &[(collection(workspace, &pod), pod)])[0]["kind"] == "Status"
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

    for ((_, valid), reply) in originals.iter().zip(replies(&workspace, &originals)) {
        assert_eq!(reply["kind"], valid["kind"], "{reply}");
    }

    let options = in_process::options(json!({"kubernetesVersion": "1.34"}));
    let (mut refused, mut missed, mut false_errors) = (0, Vec::new(), Vec::new());
    for ((_, object), reply) in requests.iter().zip(replies(&workspace, &requests)) {
        if reply.is_null() {
            continue;
        }
        let theirs = (reply["kind"] == "Status").then(|| &reply["message"]);
        let run = in_process::render("validate-resources", std::slice::from_ref(object), &options);
        refused += usize::from(theirs.is_some());
        match (theirs, run.exit) {
            (Some(reason), Some(0)) => missed.push(format!("{reason}\n{object}\n")),
            (None, Some(1)) if !refuses_pod_of(&workspace, object) => {
                false_errors.push(format!("{}{object}\n", run.stderr));
            }
            _ => {}
        }
    }
    println!("{refused} of {} refused, {} of them missed", requests.len(), missed.len());
    assert!(false_errors.is_empty(), "the server takes these:\n{}", false_errors.join("\n"));
    assert!(missed.len() * 100 <= refused, "over 1% of the refusals are missed:\n{}", missed.join("\n"));
    assert!(refused >= 1_000 && requests.len() - refused >= 500, "one verdict is hardly tried");
}
