//! Whole packages, each in a namespace of its own, are applied to a cluster and given to `preadmit check`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::random::{Dice, item};
use super::workloads::Applied;
use super::{CLASSES, Cluster, code_for, name_of, policies};
use crate::api_server::eventually;
use crate::support::{list, load, load_all};

const PACKAGES: usize = 120;
const CONFIG: &str = "
apiVersion: fn.preadmit.dev/v1alpha1
kind: Preadmit
metadata: {name: preadmit}
spec:
  kubernetesVersion: '1.34'
  functions: {apply-admission-policies: {username: admin}}
";

/// A resource's name, and that of all that is made of it, starts with its id and a dash.
fn id_in(name: &str) -> &str {
    name.split('-').next().unwrap()
}

fn apply(cluster: &Cluster, applied: &[Applied]) -> BTreeMap<String, String> {
    cluster
        .workspace
        .sh("echo '{apiVersion: v1, kind: Node, metadata: {name: only}}' | sed '1i ---' | kubectl create -f -
        kubectl taint node only node.kubernetes.io/not-ready-");
    let probe = [item("Pod", "probe", "probe", json!({"containers": [{"name": "app", "image": "app"}]}))];
    let is_in_force = || !cluster.refusals(&probe, "--dry-run=server").is_empty();
    assert!(eventually(is_in_force), "the server has not seen the policies");

    let items: Vec<_> = applied.iter().map(|applied| applied.item.clone()).collect();
    let refused = cluster.refusals(&items, "");
    refused.into_iter().map(|(name, reason)| (id_in(&name).to_owned(), reason)).collect()
}

/// Waits until each resource has all its pods and claims or a refusal, and adds those that its controllers got.
fn wait_for_controllers(cluster: &Cluster, applied: &[Applied], refusals: &mut BTreeMap<String, String>) {
    let (mut pending, mut events) = (Vec::new(), Vec::new());
    let is_done = || {
        std::thread::sleep(std::time::Duration::from_secs(3));
        events = cluster.get("events --field-selector type=Warning");
        for event in &events {
            let (id, message) = (id_in(event["involvedObject"]["name"].as_str().unwrap()), event["message"].as_str());
            if let Some(reason) = message.filter(|message| code_for(message).is_some()) {
                refusals.entry(id.to_owned()).or_insert_with(|| reason.to_owned());
            }
        }
        let columns = "custom-columns=:.kind,:.metadata.labels.app";
        let made = cluster.workspace.sh(&format!("kubectl get pods,pvc --all-namespaces --output {columns}"));
        let count = |kind: &str, id: &str| made.lines().filter(|line| line.split_whitespace().eq([kind, id])).count();
        let is_pending = |it: &&Applied| {
            let id = id_in(name_of(&it.item));
            !refusals.contains_key(id) && (count("Pod", id) < it.pods || count("PersistentVolumeClaim", id) < it.claims)
        };
        pending = applied.iter().filter(is_pending).map(|it| it.item.clone()).collect();
        pending.is_empty()
    };
    let has_ended = eventually(is_done);
    let messages: BTreeSet<_> = events.iter().filter_map(|event| event["message"].as_str()).collect();
    let unknown: Vec<_> = messages.into_iter().filter(|message| code_for(message).is_none()).collect();
    assert!(has_ended, "no verdict on {}\n{unknown:#?}", Value::from(pending));
}

/// The command's errors and warnings, by namespace.
fn findings(cluster: &Cluster, items: &[Value]) -> BTreeMap<String, Vec<Value>> {
    let documents: Vec<_> = items.iter().map(|item| serde_yaml::to_string(item).unwrap()).collect();
    cluster.workspace.write("repository/all.yaml", &documents.join("---\n"));
    cluster.workspace.write("repository/preadmit.yaml", CONFIG);
    let run = cluster.workspace.try_sh("cd repository; preadmit check --format json");
    assert_eq!(run.exit, Some(1), "{}", run.stderr);
    let mut by_namespace: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for finding in list(&load(&run.stdout)).iter().filter(|finding| finding["severity"] != "info") {
        let namespace = finding["resource"]["namespace"].as_str().unwrap_or_default();
        by_namespace.entry(namespace.to_owned()).or_default().push(finding.clone());
    }
    by_namespace
}

/// Why our `findings` on one package are not the server's verdicts on its resources, if they are not.
fn disagreement(ids: &[&str], refusals: &BTreeMap<String, String>, findings: &[Value]) -> Option<String> {
    let has = |codes: &[&str]| findings.iter().any(|finding| codes.iter().any(|code| finding["code"] == *code));
    let is_over_quota = has(&["over-quota", "no-room-to-run"]);
    if is_over_quota && !ids.iter().any(|id| refusals.contains_key(*id)) {
        return Some("everything fits the quotas".to_owned());
    }
    for id in ids {
        let is_own_error =
            |it: &&Value| it["severity"] == "error" && it["resource"]["name"].as_str().map(id_in) == Some(id);
        let ours: Vec<_> = findings.iter().filter(is_own_error).map(|it| it["code"].as_str().unwrap()).collect();
        let agrees = match refusals.get(*id).map(|reason| code_for(reason).expect(reason)) {
            None => ours.is_empty(),
            // Which resource finds a quota full depends on the order. One that refuses outright has no total.
            Some("exceeds-quota") => is_over_quota || has(&["exceeds-quota", "quota-needs-value"]),
            // A policy's own step reports a conflict with a class that the policy sets.
            Some("class-conflict") => ours.contains(&"class-conflict") || ours.contains(&"failed-policy"),
            // The server stops at its first reason, and we give them all.
            Some(code) => ours.contains(&code),
        };
        if !agrees {
            return Some(format!("{id}: the server says {:?}", refusals.get(*id)));
        }
    }
    None
}

#[test]
#[ignore = "end-to-end"]
fn random_packages_get_the_clusters_verdict() {
    let mut dice = Dice::new();
    let namespaces: Vec<_> = (0..PACKAGES).map(|number| format!("team-{number}")).collect();
    let probe = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "probe", "labels": {"no-bare-pods": "true"}}});
    let mut rules = [load_all(CLASSES), policies::all(), vec![probe]].concat();
    let (mut pods, mut applied) = (Vec::new(), Vec::new());
    for (number, namespace) in namespaces.iter().enumerate() {
        rules.extend(dice.rules_of_package(namespace));
        pods.extend(["a", "b"].map(|letter| dice.pod(namespace, &format!("{letter}{number}"))));
        applied.push(dice.other_object(namespace, &format!("c{number}")));
    }
    let cluster = Cluster::with(&rules);
    for pod in cluster.valid_anywhere(pods) {
        // Room is tried for one Job at a time, and here no Job ends.
        let may_be_batch = name_of(&pod).starts_with('a');
        applied.push(dice.workload(pod, may_be_batch));
    }
    let mut refusals = apply(&cluster, &applied);
    let items: Vec<_> = rules.into_iter().chain(applied.iter().map(|applied| applied.item.clone())).collect();
    let mut findings = findings(&cluster, &items);
    wait_for_controllers(&cluster, &applied, &mut refusals);

    let mut tally: BTreeMap<&str, usize> = BTreeMap::new();
    let mut disagreements = String::new();
    for namespace in &namespaces {
        let is_here = |item: &&Value| item["metadata"]["namespace"] == **namespace || name_of(item) == namespace;
        let ids: Vec<_> = applied.iter().map(|it| &it.item).filter(is_here).map(name_of).map(id_in).collect();
        let ours = findings.remove(namespace).unwrap_or_default();
        if ours.iter().any(|finding| finding["code"] == "ambiguous-default") {
            continue;
        }
        if let Some(reason) = disagreement(&ids, &refusals, &ours) {
            let package: Value = items.iter().filter(is_here).cloned().collect();
            disagreements += &format!("{reason}\nus: {}\n{package}\n\n", Value::from(ours));
        }
        for id in ids {
            *tally.entry(refusals.get(id).and_then(|reason| code_for(reason)).unwrap_or("admitted")).or_default() += 1;
        }
    }
    println!("{tally:?}");
    assert!(disagreements.is_empty(), "{disagreements}");
    let others: Vec<_> = findings.into_values().flatten().filter(|finding| finding["severity"] == "error").collect();
    assert_eq!(others, [] as [Value; 0], "the server has accepted the classes and policies");
    assert!(tally["admitted"] >= 100 && tally["failed-validation"] >= 10 && tally.len() >= 8, "{tally:?}");
}
