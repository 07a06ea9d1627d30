//! check-pod-admission refuses the pods and claims that a real API server refuses, for the same reason.

mod orchestrators;
mod random;

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::{Value, json};

use self::random::{Dice, item};
use crate::api_server::{ApiServer, eventually};
use crate::support::workspace::Workspace;
use crate::support::{self, load_all};

const NAMESPACES: usize = 120;
const PODS_IN_EACH: usize = 8;

const CLASSES: &str = "
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: everyday}, value: 100, globalDefault: true}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}, value: 1000}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: patient}, value: 0, preemptionPolicy: Never}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: runsc
overhead: {podFixed: {cpu: 250m, memory: 64Mi}}
scheduling: {nodeSelector: {pool: sandbox}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disks.example.com
";

/// Words of the server's refusals, and our code for each.
const REASONS: [(&str, &str); 9] = [
    ("violates PodSecurity", "pod-security"),
    ("exceeded quota", "exceeds-quota"),
    ("must specify", "quota-needs-value"),
    ("usage per", "out-of-range"),
    ("limit to request ratio", "out-of-range"),
    ("is invalid", "default-conflict"),
    ("must not be provided", "class-conflict"),
    ("RuntimeClass's defined Overhead", "class-conflict"),
    ("runtimeClass.scheduling.nodeSelector", "class-conflict"),
];

fn name_of(item: &Value) -> &str {
    item["metadata"]["name"].as_str().unwrap()
}

/// The server's reason for each item that it would not create, by name.
fn refusals(workspace: &Workspace, items: &[Value]) -> BTreeMap<String, String> {
    workspace.write_list("items.json", items);
    let run = workspace.try_sh("kubectl create --dry-run=server --validate=false --output name -f items.json");
    let named = Regex::new(r#""([\w-]+)" is (forbidden|invalid).*"#).unwrap();
    let refusals: BTreeMap<_, _> =
        named.captures_iter(&run.stderr).map(|found| (found[1].into(), found[0].into())).collect();
    assert_eq!(run.stdout.lines().count() + refusals.len(), items.len(), "{}", run.stderr);
    refusals
}

/// Creates `rules`, and waits until the server holds pods to them.
fn install(workspace: &Workspace, mut rules: Vec<Value>) {
    rules.push(item("ResourceQuota", "kube-public", "last", json!({"hard": {"pods": "0"}})));
    workspace.write_list("items.json", &rules);
    workspace.sh("kubectl create --validate=false -f items.json");

    // A quota holds only once its controller, which is not running, has said what is used.
    rules.retain(|rule| rule["kind"] == "ResourceQuota");
    for quota in &mut rules {
        let hard = quota["spec"]["hard"].clone();
        let used: BTreeMap<_, _> = hard.as_object().unwrap().keys().map(|key| (key, "0")).collect();
        quota["status"] = json!({"hard": hard, "used": used});
    }
    workspace.write_list("items.json", &rules);
    workspace.sh("kubectl replace --validate=false --subresource status -f items.json");

    let probe = [item("Pod", "kube-public", "probe", json!({"containers": [{"name": "app", "image": "app"}]}))];
    let is_in_force = || refusals(workspace, &probe).values().any(|reason| reason.contains("exceeded quota"));
    assert!(eventually(is_in_force), "the server has not seen the last quota");
}

/// Leaves out the pods that are invalid under no rule at all, as a namespace that has none shows.
fn valid_anywhere(workspace: &Workspace, mut items: Vec<Value>) -> Vec<Value> {
    let mut unruled = items.clone();
    for item in &mut unruled {
        item["metadata"]["namespace"] = "default".into();
    }
    let refused = refusals(workspace, &unruled);
    items.retain(|item| !refused.get(name_of(item)).is_some_and(|reason| reason.contains("is invalid")));
    items
}

#[test]
#[ignore = "end-to-end"]
fn random_pods_get_the_servers_verdict() {
    let mut dice = Dice::new();
    let (mut rules, mut asked) = (load_all(CLASSES), Vec::new());
    for namespace in (0..NAMESPACES).map(|number| format!("team-{number}")) {
        rules.extend(dice.namespace(&namespace));
        asked.extend((0..PODS_IN_EACH).map(|number| dice.pod(&namespace, &format!("{namespace}-pod-{number}"))));
        asked.push(dice.claim(&namespace, &format!("{namespace}-claim")));
    }

    let workspace = Workspace::new();
    let _server = ApiServer::start_with(&workspace, "--disable-admission-plugins ServiceAccount --allow-privileged");
    install(&workspace, rules.clone());
    let asked = valid_anywhere(&workspace, asked);
    let theirs = refusals(&workspace, &asked);

    let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"kubernetesVersion": "1.34"}});
    let results = support::render("check-pod-admission", &[&rules[..], &asked].concat(), &config).results();
    let mut tally: BTreeMap<&str, usize> = BTreeMap::new();
    let mut disagreements = String::new();
    for item in &asked {
        let name = name_of(item);
        let own = || results.iter().filter(|result| result["resourceRef"]["name"] == name);
        if own().any(|result| result["tags"]["code"] == "ambiguous-default") {
            continue;
        }
        let errors = own().filter(|result| result["severity"] == "error");
        let ours: BTreeSet<_> = errors.map(|result| result["tags"]["code"].as_str().unwrap()).collect();
        // The server stops at its first reason, and we give them all.
        let code =
            theirs.get(name).map(|reason| REASONS.iter().find(|(words, _)| reason.contains(words)).expect(reason).1);
        let agrees = match code {
            Some(code) => ours.contains(code),
            None => ours.is_empty(),
        };
        if !agrees {
            let namespace = &item["metadata"]["namespace"];
            let its_rules: Value =
                rules.iter().filter(|rule| rule["metadata"]["namespace"] == *namespace).cloned().collect();
            disagreements += &format!("server: {:?}\nus: {ours:?}\n{item}\n{its_rules}\n\n", theirs.get(name));
        }
        *tally.entry(code.unwrap_or("admitted")).or_default() += 1;
        *tally.entry(item["kind"].as_str().unwrap()).or_default() += 1;
    }
    println!("{tally:?}");
    assert!(disagreements.is_empty(), "{disagreements}");
    assert!(tally["Pod"] >= 500 && tally["admitted"] >= 200, "{tally:?}");
    assert!(REASONS.iter().all(|(_, code)| tally.get(code) >= Some(&10)), "some reason is hardly tried: {tally:?}");
}
