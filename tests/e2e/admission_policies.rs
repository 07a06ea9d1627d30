//! `apply-admission-policies` against a real API server that runs the same policies.

use regex::Regex;
use serde_json::{Value, json};

use crate::api_server::{ApiServer, MUTATING_POLICIES, eventually};
use crate::support::workspace::Workspace;
use crate::support::{self, assert_same, label, list, load, load_all, read, without_bookkeeping};

const FUNCTION: &str = "apply-admission-policies";
const VIEW: &str = "example.com/view";

/// Writes what a policy sees of each probe into an annotation, apart from a Secret's values and the metadata that
/// only a cluster knows.
const SHOW_THE_VIEW: &str = r#"
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata: {name: show}
spec:
  matchConstraints:
    matchPolicy: Exact
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: [CREATE], resources: ["*"]}]
  matchConditions:
  - {name: is-probe, expression: 'object.metadata.?name.orValue("").contains("probe")'}
  - {name: is-not-derived, expression: '!has(object.metadata.ownerReferences)'}
  reinvocationPolicy: Never
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: |
        [JSONPatch{op: "add", path: "/metadata/annotations", value: {"example.com/view": "%s".format([[
          dyn(object.metadata.?namespace.orValue("")),
          dyn(object.metadata.?labels.orValue({})),
          dyn(object.?data.orValue({}).map(key, key).size()),
          dyn(["spec", "status", "data", "binaryData", "stringData", "type", "rules", "roleRef", "subjects", "webhooks",
               "subsets", "endpoints", "ports", "value", "preemptionPolicy", "reclaimPolicy", "volumeBindingMode"]
            .filter(key, key in object && !(object.kind + "." + key in ["CustomResourceDefinition.status", "Secret.data"]))
            .map(key, {key: object[key]}))
        ]])}}]
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicyBinding
metadata: {name: show}
spec: {policyName: show}
"#;

/// What the built-in plugins read.
const SURROUNDINGS: &str = "
{apiVersion: v1, kind: Namespace, metadata: {name: limited}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: web}, imagePullSecrets: [{name: registry}]}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: limited}, automountServiceAccountToken: false}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: limited}
spec: {limits: [{type: Container, max: {cpu: 2, memory: 1Gi}, defaultRequest: {cpu: 100m}}]}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: everyday}, value: 1000, globalDefault: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: standard, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}
provisioner: disks.example.com
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: edge, annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}}
spec: {controller: example.com/edge}
";

struct Cluster {
    workspace: Workspace,
    _server: ApiServer,
}

impl Cluster {
    /// It has the default plugins.
    fn start() -> Self {
        let workspace = Workspace::new();
        Self { _server: ApiServer::start_with(&workspace, MUTATING_POLICIES), workspace }
    }

    fn create(&self, items: &[Value], flags: &str) -> Vec<Value> {
        self.workspace.write_list("items.json", items);
        let output = self.workspace.sh(&format!("kubectl create --validate=false -f items.json -o json {flags}"));
        let output = Regex::new("kube-api-access-[a-z0-9]{5}").unwrap().replace_all(&output, "kube-api-access-xxxxx");
        let answers = serde_json::Deserializer::from_str(&output).into_iter::<Value>().map(Result::unwrap);
        answers
            .flat_map(|answer| answer.get("items").map_or_else(|| vec![answer.clone()], |it| list(it).to_vec()))
            .collect()
    }

    /// Returns once they are in force. The server takes policies in order, so the one that shows the view tells.
    fn enforce(&self, policies: &[Value]) {
        self.create(&[policies, &load_all(SHOW_THE_VIEW)].concat(), "");
        let probe = "kubectl create configmap probe --dry-run=server -o json";
        let is_in_force = || self.workspace.try_sh(probe).stdout.contains(VIEW);
        assert!(eventually(is_in_force), "the policies do not take effect");
    }

    /// What the server makes of each item, and then of the Pod of each template.
    fn admit(&self, items: &[Value]) -> Vec<Value> {
        let mut admitted = self.create(items, "--dry-run=server");
        let mut pods = Vec::new();
        for workload in admitted.iter_mut().filter(|item| item["spec"]["template"].is_object()) {
            let mut pod = workload["spec"]["template"].take();
            let metadata =
                json!({"name": workload["metadata"]["name"], "namespace": workload["metadata"]["namespace"]});
            support::merge(&mut pod, &json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata}));
            pods.push(pod);
        }
        admitted.extend(self.create(&pods, "--dry-run=server"));
        for item in &mut admitted {
            support::merge(item, &json!({"metadata": {"uid": null, "creationTimestamp": null}}));
        }
        admitted.iter().map(without_bookkeeping).collect()
    }
}

fn render(documents: &[&str]) -> Vec<Value> {
    load_all(
        &support::run(
            FUNCTION,
            &["strict=true", "dropLocal=false", "defaultNamespace=default", "kubernetesVersion=1.34"],
            documents.join("---\n"),
        )
        .success(),
    )
}

#[test]
#[ignore = "end-to-end"]
fn policies_see_each_default_as_the_server_has_it() {
    let probes = read("tests/e2e/fixtures/defaults.yaml");
    let views = |items: &[Value]| -> Vec<Value> {
        let view = |item: &Value| Some(json!({label(item): load(item["metadata"]["annotations"][VIEW].as_str()?)}));
        items.iter().filter_map(view).collect()
    };
    let ours = views(&render(&[SHOW_THE_VIEW, SURROUNDINGS, &probes]));
    assert_eq!(ours.len(), load_all(&probes).len());

    let cluster = Cluster::start();
    cluster.create(&load_all(SURROUNDINGS), "");
    cluster.enforce(&[]);
    assert_same(&views(&cluster.create(&load_all(&probes), "--dry-run=server")), &ours, "the views differ");
}

#[test]
#[ignore = "end-to-end"]
fn the_server_makes_our_output_of_the_input_and_leaves_that_unchanged() {
    let package = [read("sample/policies.yaml"), read("tests/e2e/fixtures/admission.yaml")];
    let is_stub = |item: &Value| item["metadata"]["annotations"]["config.kubernetes.io/local-config"] == "true";
    let is_policy = |item: &Value| item["apiVersion"].as_str().unwrap().starts_with("admissionregistration");
    let (stubs, rest): (Vec<_>, Vec<_>) = load_all(&package.join("---\n")).into_iter().partition(is_stub);
    let (policies, input): (Vec<_>, Vec<_>) = rest.into_iter().partition(is_policy);
    let mut output = render(&[&package[0], &package[1]]);
    output.retain(|item| !is_stub(item) && !is_policy(item));
    assert!(input.iter().zip(&output).all(|(before, after)| before != after), "some resource tests nothing");

    let cluster = Cluster::start();
    cluster.create(&stubs, "");
    cluster.workspace.sh("kubectl create serviceaccount default --namespace shop");
    let as_written = cluster.admit(&output);
    cluster.enforce(&policies);
    assert_same(&cluster.admit(&input), &as_written, "the policies make something else of the input");
    assert_same(&as_written, &cluster.admit(&output), "the policies change the output");
}

/// The policy's rule names a version that the object is not in.
const ANOTHER_VERSION: &str = r#"
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: caches.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Cache, plural: caches}
  versions:
  - {name: v1beta1, served: false, storage: false, schema: {openAPIV3Schema: {type: object}}}
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: old}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [example.com], apiVersions: [v2, v1beta1], operations: [CREATE], resources: [caches]}]
  validations:
  - expression: 'false'
    messageExpression: |
      "saw %s.".format([[string(object.apiVersion), request.kind.version, request.resource.version,
        request.requestKind.version, request.requestResource.version].join(" ")])
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: old}
spec: {policyName: old, validationActions: [Deny]}
"#;

#[test]
#[ignore = "end-to-end"]
fn a_policy_sees_a_custom_resource_in_the_version_of_its_rule() {
    const CACHE: &str = "{apiVersion: example.com/v1, kind: Cache, metadata: {name: web, namespace: default}}\n";
    let message = |text: &str| Some(Regex::new(r"saw .*\.").unwrap().find(text)?.as_str().to_owned());
    let ours = message(&support::run(FUNCTION, &[], format!("{ANOTHER_VERSION}---\n{CACHE}")).stderr);

    let cluster = Cluster::start();
    cluster.create(&load_all(ANOTHER_VERSION), "");
    cluster.workspace.write("cache.yaml", &load(CACHE).to_string());
    let theirs = || message(&cluster.workspace.try_sh("kubectl create --dry-run=server -f cache.yaml").stderr);
    assert!(eventually(|| theirs().is_some()), "the policy does not take effect");
    assert_eq!(ours, theirs());
}
