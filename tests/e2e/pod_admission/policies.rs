//! Policies that read what the plugins and controllers make, or that change what later stages read.
//! Each holds in the namespaces that have its name as a label.

use serde_json::{Value, json};

/// A name, a resource and an expression.
type Policy = (&'static str, &'static str, &'static str);

const VALIDATING: [Policy; 9] = [
    (
        "small-memory",
        "pods",
        "object.spec.containers.all(c, !quantity(c.resources.?limits.?memory.orValue('0')).isGreaterThan(quantity('1Gi')))",
    ),
    ("modest-priority", "pods", "object.spec.priority <= 100 && object.spec.priorityClassName != 'patient'"),
    ("no-overhead", "pods", "!has(object.spec.overhead)"),
    ("few-tolerations", "pods", "size(object.spec.tolerations) <= 2"),
    ("no-bare-pods", "pods", "'system:serviceaccounts:kube-system' in request.userInfo.groups"),
    ("no-standard-disks", "persistentvolumeclaims", "object.spec.storageClassName != 'standard'"),
    ("no-public-ingress", "ingresses", "object.spec.ingressClassName != 'public'"),
    ("no-scheduled-jobs", "jobs", "!request.userInfo.username.endsWith(':cronjob-controller')"),
    (
        "single-replica-sets",
        "replicasets",
        "!('pod-template-hash' in object.metadata.?labels.orValue({})) || object.spec.replicas < 2",
    ),
];

/// Their expressions are JSON patches. No two write one field, since the server runs them in any order.
const MUTATING: [Policy; 4] = [
    (
        "node-logs",
        "pods",
        "[JSONPatch{op: 'add', path: '/spec/volumes/-', value: Object.spec.volumes{name: 'logs', \
         hostPath: Object.spec.volumes.hostPath{path: '/var/log'}}}]",
    ),
    ("sandboxed", "pods", "[JSONPatch{op: 'add', path: '/spec/runtimeClassName', value: 'sandbox'}]"),
    ("fast-disks", "persistentvolumeclaims", "[JSONPatch{op: 'add', path: '/spec/storageClassName', value: 'fast'}]"),
    ("deadline", "jobs", "[JSONPatch{op: 'add', path: '/spec/template/spec/activeDeadlineSeconds', value: 600}]"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    VALIDATING.iter().chain(&MUTATING).map(|(name, ..)| *name)
}

/// The policies and their bindings.
pub fn all() -> Vec<Value> {
    let mut items = Vec::new();
    for (name, resource, expression) in MUTATING {
        let mutation = json!({"patchType": "JSONPatch", "jsonPatch": {"expression": expression}});
        let policy = json!({"mutations": [mutation], "reinvocationPolicy": "Never"});
        items.extend(pair("v1beta1", "MutatingAdmissionPolicy", name, resource, [policy, json!({})]));
    }
    for (name, resource, expression) in VALIDATING {
        let specs = [json!({"validations": [{"expression": expression}]}), json!({"validationActions": ["Deny"]})];
        items.extend(pair("v1", "ValidatingAdmissionPolicy", name, resource, specs));
    }
    items
}

fn pair(version: &str, kind: &str, name: &str, resource: &str, [mut policy, mut binding]: [Value; 2]) -> [Value; 2] {
    let rule = json!({"apiGroups": ["*"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": [resource]});
    policy["matchConstraints"] = json!({"resourceRules": [rule], "namespaceSelector": {"matchLabels": {name: "true"}}});
    binding["policyName"] = name.into();
    let api_version = format!("admissionregistration.k8s.io/{version}");
    [(kind.to_owned(), policy), (format!("{kind}Binding"), binding)]
        .map(|(kind, spec)| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec}))
}
