//! We refuse what a real API server with its default plugins refuses, for the same reason.

mod orchestrators;
mod packages;
mod pods;
mod policies;
mod random;
mod workloads;

use std::collections::BTreeMap;

use regex::Regex;
use serde_json::{Value, json};

use crate::api_server::{ApiServer, MUTATING_POLICIES, eventually};
use crate::support::workspace::Workspace;
use crate::support::{list, load, merge};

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
scheduling: {nodeSelector: {pool: sandbox}, tolerations: [{key: sandbox, operator: Exists}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disks.example.com
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: public, annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}}
spec: {controller: example.com/ingress}
";

/// Words of the server's refusals, and our code for each.
const REASONS: [(&str, &str); 11] = [
    ("ValidatingAdmissionPolicy", "failed-validation"),
    ("violates PodSecurity", "pod-security"),
    ("exceeded quota", "exceeds-quota"),
    ("must specify", "quota-needs-value"),
    ("usage per", "out-of-range"),
    ("limit to request ratio", "out-of-range"),
    ("must be no more than 63", "invalid-derived-name"),
    ("is invalid", "default-conflict"),
    ("must not be provided", "class-conflict"),
    ("RuntimeClass's defined Overhead", "class-conflict"),
    ("runtimeClass.scheduling.nodeSelector", "class-conflict"),
];

fn code_for(reason: &str) -> Option<&'static str> {
    REASONS.iter().find(|(words, _)| reason.contains(words)).map(|(_, code)| *code)
}

fn name_of(item: &Value) -> &str {
    item["metadata"]["name"].as_str().unwrap()
}

struct Cluster {
    // The server must stop before its folder goes.
    _server: ApiServer,
    workspace: Workspace,
}

impl Cluster {
    /// Starts a server and its controllers, and waits until it holds requests to `rules`.
    fn with(rules: &[Value]) -> Self {
        let workspace = Workspace::new();
        let mut server = ApiServer::start_with(&workspace, &format!("--allow-privileged {MUTATING_POLICIES}"));
        server.start_controllers(&workspace);
        let cluster = Self { _server: server, workspace };
        assert_eq!(cluster.refusals(rules, ""), BTreeMap::new());

        let is_ready = || {
            let accounts = cluster.get("serviceaccounts").iter().filter(|it| name_of(it) == "default").count();
            accounts == cluster.get("namespaces").len()
                && cluster.get("resourcequotas").iter().all(|quota| quota["status"]["used"].is_object())
        };
        assert!(eventually(is_ready), "the controllers are not ready:\n{}", cluster.workspace.read("server.log"));
        cluster
    }

    fn get(&self, resources: &str) -> Vec<Value> {
        list(&load(&self.workspace.sh(&format!("kubectl get {resources} --all-namespaces --output json")))["items"])
            .into()
    }

    /// Creates `items`, and gives the server's reason for each that it refuses, by name.
    fn refusals(&self, items: &[Value], flags: &str) -> BTreeMap<String, String> {
        self.workspace.write_list("items.json", items);
        let run =
            self.workspace.try_sh(&format!("kubectl create {flags} --validate=false --output name -f items.json"));
        let named = Regex::new(r#""([\w-]+)" is (forbidden|invalid).*"#).unwrap();
        let refusals: BTreeMap<_, _> =
            named.captures_iter(&run.stderr).map(|found| (found[1].into(), found[0].into())).collect();
        assert_eq!(run.stdout.lines().count() + refusals.len(), items.len(), "{}", run.stderr);
        refusals
    }

    /// Leaves out the pods and claims that are invalid under no rule at all, as a namespace that has none shows.
    fn valid_anywhere(&self, mut items: Vec<Value>) -> Vec<Value> {
        let mut unruled = items.clone();
        for item in &mut unruled {
            // A conflict with a class is found first, and would hide the rest.
            let spec = json!({"priority": null, "preemptionPolicy": null, "overhead": null, "nodeSelector": null});
            merge(item, &json!({"metadata": {"namespace": "default"}, "spec": spec}));
        }
        let refused = self.refusals(&unruled, "--dry-run=server");
        items.retain(|item| !refused.get(name_of(item)).is_some_and(|reason| reason.contains("is invalid")));
        items
    }
}
