//! `apply-admission-policies` against dry runs on a local kube-apiserver that has the same policies.

use std::path::Path;

use serde_json::{Value, json};

use crate::api_server::{ApiServer, eventually};
use crate::measure::{proof, side_by_side};
use crate::packages::HEADER;
use crate::support::workspace::Workspace;
use crate::{APPLY, heading, job, milliseconds, row, save};

const WORKLOADS: usize = 1_000;
/// One workload in this many fails one check.
const FAULT_EVERY: usize = 100;
const COMPLAINT: &str = "a container is not allowed";
/// Each of the twenty checks is made of these three lists, in a policy of its own.
const LISTS: [&str; 3] = [
    "variables.pod.containers",
    "variables.pod.?initContainers.orValue([])",
    "variables.pod.containers.filter(c, c.name != 'app')",
];

/// As policy libraries do, each policy takes in Pods and workloads. So the function judges a workload twice, the
/// second time as its Pod, and the server once.
fn policies() -> Vec<Value> {
    let checks = include_str!("container_checks.txt").lines();
    let expressions = checks.flat_map(|check| LISTS.map(|list| format!("{list}.all(c, {check})")));
    let rule = json!({"apiGroups": ["", "apps"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods", "deployments"]});
    let mut items = Vec::new();
    for (number, expression) in expressions.enumerate() {
        let name = format!("check-{number}");
        let policy = json!({
            "matchConstraints": {"resourceRules": [rule]},
            "variables": [{"name": "pod", "expression": "object.kind == 'Pod' ? object.spec : object.spec.template.spec"}],
            "validations": [{"expression": expression, "message": COMPLAINT}],
        });
        let binding = json!({"policyName": name, "validationActions": ["Warn"]});
        for (kind, spec) in [("ValidatingAdmissionPolicy", policy), ("ValidatingAdmissionPolicyBinding", binding)] {
            items.push(json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}));
        }
    }
    items
}

fn workload(number: usize) -> Value {
    let container = |name: &str| {
        json!({
            "name": name,
            "image": format!("registry.example.com/shop/{name}:1.{number}"),
            "env": [{"name": "MODE", "value": "live"}, {"name": "REGION", "value": "north"}],
            "resources": {"requests": {"cpu": "100m", "memory": "64Mi"}, "limits": {"memory": "256Mi"}},
            "securityContext": {
                "allowPrivilegeEscalation": false,
                "readOnlyRootFilesystem": true,
                "runAsUser": 1000,
                "capabilities": {"drop": ["ALL"]},
            },
        })
    };
    let mut app = container("app");
    app["ports"] = json!([{"name": "http", "containerPort": 8080}]);
    app["readinessProbe"] = json!({"httpGet": {"path": "/ready", "port": "http"}});
    app["stdin"] = number.is_multiple_of(FAULT_EVERY).into();
    let labels = json!({"app": format!("web-{number}")});
    let pod = json!({"initContainers": [container("migrate")], "containers": [app, container("metrics")]});
    json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": labels["app"], "namespace": "default"},
        "spec": {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}},
    })
}

fn package(workloads: usize) -> String {
    let items: Vec<_> = policies().into_iter().chain((0..workloads).map(workload)).collect();
    format!("{HEADER}{}", serde_yaml::to_string(&items).unwrap())
}

/// A few lines whose aliases stand for that many values, under a policy that adds a label.
pub fn aliases_under_a_mutation(values: usize) -> String {
    let list = |entry: &str, count| format!("[{}]", vec![entry; count].join(", "));
    let (ten, thousand, all) = (list("1", 10), list("*ten", 100), list("*thousand", values / 1_000));
    format!(
        "{HEADER}- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {{name: tier}}
  spec:
    matchConstraints:
      resourceRules: [{{apiGroups: [example.com], apiVersions: [v1], operations: [CREATE], resources: [caches]}}]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {{expression: \"[JSONPatch{{op: 'add', path: '/metadata/labels/tier', value: 'gold'}}]\"}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {{name: tier}}
  spec: {{policyName: tier}}
- apiVersion: example.com/v1
  kind: Cache
  metadata: {{name: web, namespace: shop, labels: {{app: web}}}}
  spec: {{ten: &ten {ten}, thousand: &thousand {thousand}, all: {all}}}
"
    )
}

fn dry_runs(workspace: &Workspace) -> String {
    let path = "/apis/apps/v1/namespaces/default/deployments?dryRun=All";
    ApiServer::curl_config(
        workspace,
        (0..WORKLOADS).map(|number| (path.to_owned(), workload(number))),
        "include\nfail\n",
    )
}

pub fn table(folder: &Path) {
    let workspace = Workspace::new();
    let _server = ApiServer::start(&workspace);
    workspace.write_list("policies.json", &policies());
    workspace.sh("kubectl create -f policies.json");
    workspace.write("faulty.json", &workload(0).to_string());
    // The check that it fails is the last, so its warning says that all are in force.
    let is_in_force = || workspace.try_sh("kubectl create --dry-run=server -f faulty.json").stderr.contains(COMPLAINT);
    assert!(eventually(is_in_force), "the policies do not take effect");

    let sizes = [WORKLOADS, 10 * WORKLOADS];
    let inputs = sizes.map(|size| save(folder.join(size.to_string()), &package(size)));
    let jobs = sizes.map(|size| APPLY.job(proof("code: failed-validation", 2 * size / FAULT_EVERY)));
    let curl = ["curl", "--silent", "--parallel", "--parallel-max", "4", "--config", "-"];
    let server = job(&curl, proof(COMPLAINT, WORKLOADS / FAULT_EVERY));
    let requests = save(folder.join("requests"), &dry_runs(&workspace));
    let costs = side_by_side(&[(&server, &requests), (&jobs[0], &inputs[0]), (&jobs[1], &inputs[1])]);

    heading(&["Workloads", "Dry runs", APPLY.name, "Ratio (at least 5)", "Time, 10,000 ÷ 1,000 (at most 12)"]);
    let ratios = [costs[0].seconds / costs[1].seconds, costs[2].seconds / costs[1].seconds];
    let times = ["1,000".to_owned(), milliseconds(costs[0]), milliseconds(costs[1])];
    row(times.into_iter().chain(ratios.map(|ratio| format!("{ratio:.1}"))));
}
