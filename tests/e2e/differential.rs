//! update-name-refs against kustomize's own name-reference pass.

#[allow(dead_code, reason = "the function uses the rest")]
#[path = "../../functions/update-name-refs/field_path.rs"]
mod field_path;
#[allow(dead_code, reason = "the function uses the rest")]
#[path = "../../functions/update-name-refs/references/table.rs"]
mod table;

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::workspace::Workspace;
use crate::support::{self, assert_same, label, list, load, load_all};
use crate::way::BUILD;

const FUNCTION: &str = "update-name-refs";
const RBAC: &str = "rbac.authorization.k8s.io/v1";
const ADMISSION: &str = "admissionregistration.k8s.io/v1";
/// A base has targets with the first two names, so the third is of something outside the package.
const NAMES: [&str; 3] = ["one", "two", "outside"];
const TARGET_KINDS: [&str; 9] = [
    "ConfigMap",
    "Secret",
    "Service",
    "ServiceAccount",
    "PersistentVolumeClaim",
    "StorageClass",
    "PriorityClass",
    "Role",
    "ClusterRole",
];

fn api_version(kind: &str) -> &'static str {
    match kind {
        "Deployment" | "StatefulSet" | "ReplicaSet" | "DaemonSet" => "apps/v1",
        "Job" | "CronJob" => "batch/v1",
        "HorizontalPodAutoscaler" => "autoscaling/v2",
        "Ingress" => "networking.k8s.io/v1",
        "StorageClass" => "storage.k8s.io/v1",
        "PriorityClass" => "scheduling.k8s.io/v1",
        "RuntimeClass" => "node.k8s.io/v1",
        "ResourceClaim" | "ResourceClaimTemplate" => "resource.k8s.io/v1",
        "Role" | "ClusterRole" | "RoleBinding" | "ClusterRoleBinding" => RBAC,
        "ValidatingWebhookConfiguration" | "ValidatingAdmissionPolicy" => ADMISSION,
        _ => "v1",
    }
}

fn pod_spec_keys(kind: &str) -> &'static [&'static str] {
    match kind {
        "Pod" => &["spec"],
        "PodTemplate" => &["template", "spec"],
        "CronJob" => &["spec", "jobTemplate", "spec", "template", "spec"],
        _ => &["spec", "template", "spec"],
    }
}

/// `kind` may be `Kind.group`.
fn resource(kind: &str, name: &str, mut body: Value) -> Value {
    let (kind, version) = match kind.split_once('.') {
        Some((kind, "")) => (kind, "v1".to_owned()),
        Some((kind, group)) => (kind, format!("{group}/v1")),
        None => (kind, api_version(kind).to_owned()),
    };
    support::merge(&mut body, &json!({"apiVersion": version, "kind": kind, "metadata": {"name": name}}));
    body
}

fn write_folder(workspace: &Workspace, folder: &str, mut kustomization: Value, items: &[Value]) {
    if !items.is_empty() {
        let documents: Vec<_> = items.iter().map(|item| serde_yaml::to_string(item).unwrap()).collect();
        workspace.write(&format!("{folder}/items.yaml"), &documents.join("---\n"));
        let resources = list(&kustomization["resources"]).iter().cloned().chain(["items.yaml".into()]);
        kustomization["resources"] = resources.collect();
    }
    workspace.write(&format!("{folder}/kustomization.yaml"), &kustomization.to_string());
}

fn transformer(exec: &str) -> String {
    let metadata = json!({"name": "config", "annotations": {"config.kubernetes.io/function": format!("exec: {exec}")}});
    serde_yaml::to_string(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})).unwrap()
}

/// What one kustomization does to the names below it.
#[derive(Clone, Debug)]
struct Layer {
    has_prefix: bool,
    has_suffix: bool,
    has_namespace: bool,
}

impl Layer {
    fn kustomization(&self, word: &str, resources: Vec<String>) -> Value {
        json!({
            "resources": resources,
            "namePrefix": self.has_prefix.then(|| format!("{word}-")),
            "nameSuffix": self.has_suffix.then(|| format!("-{word}")),
            "namespace": self.has_namespace.then_some(word),
        })
    }
}

/// One base, a stack of layers for each copy of it, and a layer over them all.
#[derive(Clone, Debug)]
struct Package {
    base_namespace: Option<&'static str>,
    /// The name in each reference, in turn.
    names: Vec<&'static str>,
    copies: Vec<Vec<Layer>>,
    top: Layer,
}

impl Package {
    fn base(&self) -> Vec<Value> {
        let mut names = self.names.iter().cycle();
        let mut name = || *names.next().unwrap();
        let mut pod = || {
            json!({"spec": {
                "containers": [{
                    "name": "app",
                    "env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": name(), "key": "one"}}}],
                    "envFrom": [{"configMapRef": {"name": name()}}, {"secretRef": {"name": name()}}],
                }],
                "volumes": [
                    {"name": "one", "persistentVolumeClaim": {"claimName": name()}},
                    {"name": "two", "projected": {"sources": [{"configMap": {"name": name()}}]}},
                ],
                "serviceAccountName": name(),
                "priorityClassName": name(),
            }})
        };
        let (web, queue, job) = (pod(), pod(), pod());
        let namespace = self.base_namespace.unwrap_or("default");
        let role = |kind, name| json!({"apiGroup": "rbac.authorization.k8s.io", "kind": kind, "name": name});
        let claims = json!([{"spec": {"storageClassName": name()}}]);
        let referrers = [
            ("Deployment", json!({"spec": {"template": web}})),
            (
                "StatefulSet",
                json!({"spec": {"template": queue, "serviceName": name(), "volumeClaimTemplates": claims}}),
            ),
            ("CronJob", json!({"spec": {"jobTemplate": {"spec": {"template": job}}}})),
            ("HorizontalPodAutoscaler", json!({"spec": {"scaleTargetRef": {"kind": "Deployment", "name": "app"}}})),
            (
                "Ingress",
                json!({"spec": {"defaultBackend": {"service": {"name": name()}}, "tls": [{"secretName": name()}]}}),
            ),
            ("Role", json!({"rules": [{"resources": ["configmaps"], "resourceNames": [name(), name()]}]})),
            (
                "RoleBinding",
                json!({"roleRef": role("Role", name()), "subjects": [{"kind": "ServiceAccount", "name": name()}]}),
            ),
            (
                "ClusterRoleBinding",
                json!({
                    "roleRef": role("ClusterRole", name()),
                    "subjects": [{"kind": "ServiceAccount", "name": name(), "namespace": namespace}],
                }),
            ),
            (
                "ValidatingWebhookConfiguration",
                json!({
                    "webhooks": [{"clientConfig": {"service": {"name": name(), "namespace": namespace}}}],
                }),
            ),
        ];
        let targets =
            TARGET_KINDS.iter().flat_map(|kind| NAMES[..2].iter().map(|name| resource(kind, name, json!({}))));
        let mut items: Vec<_> = targets.chain(referrers.map(|(kind, body)| resource(kind, "app", body))).collect();
        for item in &mut items {
            let kind = item["kind"].as_str().unwrap();
            let is_namespaced = !["Cluster", "Class", "Webhook"].iter().any(|word| kind.contains(word));
            if is_namespaced && let Some(namespace) = self.base_namespace {
                item["metadata"]["namespace"] = namespace.into();
            }
        }
        items
    }

    fn write(&self, workspace: &Workspace) {
        write_folder(workspace, "base", json!({}), &self.base());
        let copies = self.copies.iter().enumerate().map(|(copy, layers)| {
            layers.iter().enumerate().fold("../base".to_owned(), |below, (depth, layer)| {
                let word = format!("c{copy}l{depth}");
                // Copies must differ in name, or their cluster-scoped resources would collide.
                let must_differ = depth == 0 && self.copies.len() > 1 && !layer.has_suffix;
                let layer = Layer { has_prefix: layer.has_prefix || must_differ, ..*layer };
                write_folder(workspace, &word, layer.kustomization(&word, vec![below]), &[]);
                format!("../{word}")
            })
        });
        let mut top = self.top.kustomization("top", copies.collect());
        top["transformers"] = json!([transformer("{path: tee, args: [captured.txt]}")]);
        write_folder(workspace, "top", top, &[]);
    }
}

fn package() -> impl Strategy<Value = Package> {
    let layer = || {
        any::<[bool; 3]>().prop_map(|[has_prefix, has_suffix, has_namespace]| Layer {
            has_prefix,
            has_suffix,
            has_namespace,
        })
    };
    let parts =
        (proptest::option::of(Just("system")), vec(select(&NAMES[..]), 40), vec(vec(layer(), 1..3), 1..4), layer());
    parts.prop_map(|(base_namespace, names, copies, top)| Package { base_namespace, names, copies, top })
}

/// The items in one order, without annotations, which here are all the tools' own.
fn comparable(mut items: Vec<Value>) -> Vec<Value> {
    for item in &mut items {
        item["metadata"].as_object_mut().unwrap().remove("annotations");
    }
    items.sort_by_key(|item| (label(item), item["metadata"]["namespace"].to_string()));
    items
}

fn differing_scalars(one: &Value, other: &Value) -> usize {
    match other {
        Value::Object(entries) => entries.iter().map(|(key, value)| differing_scalars(&one[key], value)).sum(),
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| differing_scalars(&one[at], item)).sum(),
        _ => usize::from(one != other),
    }
}

#[test]
#[ignore = "end-to-end"]
fn our_references_equal_kustomizes() {
    let config = support::seeded(40);
    let (packages, rewritten, refused) = (config.cases as usize, Cell::new(0), Cell::new(0));
    let outcome = TestRunner::new(config).run(&package(), |package| {
        let workspace = Workspace::new();
        package.write(&workspace);
        let build = workspace.try_sh(&format!("{BUILD} top"));
        let mut captured = list(&load(&workspace.read("top/captured.txt"))["items"]).to_vec();
        for item in &mut captured {
            // With it, the function would leave these references to kustomize.
            item["metadata"]["annotations"].as_object_mut().unwrap().remove("kustomize.config.k8s.io/id").unwrap();
        }
        let run = support::render(FUNCTION, &captured, &Value::Null);
        assert_eq!(run.exit, build.exit, "we said: {}\nkustomize said: {}", run.stderr, build.stderr);
        if build.exit != Some(0) {
            assert!(build.stderr.contains("multiple possible referrals"), "{}", build.stderr);
            assert!(run.stderr.contains("[ambiguous-target]"), "{}", run.stderr);
            refused.set(refused.get() + 1);
            return Ok(());
        }
        let [theirs, ours] = [load_all(&build.stdout), run.items()].map(comparable);
        assert_same(&theirs, &ours, "our references differ from kustomize's");
        rewritten.set(rewritten.get() + differing_scalars(&comparable(captured).into(), &ours.into()));
        Ok(())
    });
    outcome.unwrap();
    println!("{packages} packages: {} refused by both, and {} fields rewritten", refused.get(), rewritten.get());
    assert!(rewritten.get() >= 20 * packages, "only {} fields were rewritten", rewritten.get());
}

/// One field of one kind, in a resource of its own. The names are those before the prefix.
struct Trial {
    referrer: String,
    target: String,
    field: String,
    /// Whether the function takes the field for one that kustomize repairs.
    is_known: bool,
}

impl Trial {
    fn has_followed(&self, built: &[Value]) -> bool {
        // kustomize does not prefix an APIService.
        let is_referrer =
            |item: &&Value| item["metadata"]["name"].as_str().unwrap().trim_start_matches("p-") == self.referrer;
        built.iter().find(is_referrer).unwrap().to_string().contains(&format!("\"p-{}\"", self.target))
    }
}

/// A field that we wrongly took for kustomize's would be repaired by neither of us.
#[test]
#[ignore = "end-to-end"]
fn kustomize_repairs_exactly_the_fields_that_we_leave_to_it() {
    let workloads = ["Pod", "PodTemplate", "ReplicationController", "Deployment", "ReplicaSet", "StatefulSet"];
    let in_pod_specs = workloads.into_iter().chain(["DaemonSet", "Job", "CronJob"]).flat_map(|kind| {
        let above = pod_spec_keys(kind);
        table::POD_SPEC.iter().map(move |row| (kind, above, row, row.referrers.contains(&kind)))
    });
    let elsewhere =
        table::KUSTOMIZE.iter().flat_map(|row| row.referrers.iter().map(move |&kind| (kind, &[][..], row, true)));

    let (mut items, mut trials) = (Vec::new(), Vec::new());
    for (kind, above, row, is_known) in in_pod_specs.chain(elsewhere) {
        for (path, target) in
            field_path::expand(row.path).iter().flat_map(|path| row.targets.iter().map(move |it| (path, it)))
        {
            let name = format!("to-{}", target.split('.').next().unwrap().to_lowercase());
            let keys = [above.iter().map(|&key| key.to_owned()).collect(), field_path::parse(path).unwrap()].concat();
            let value = match keys.last().unwrap().as_str() {
                "subjects" => json!([{"kind": target, "name": name}]),
                "service" | "configMap" => json!({"name": name}),
                _ => json!(name),
            };
            let mut body = keys.iter().rfold(value, |value, key| json!({key: value}));
            if path == "roleRef/name" {
                support::merge(
                    &mut body,
                    &json!({"roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": target}}),
                );
            }
            let own_name = format!("from-{}", trials.len());
            items.push(resource(kind, &own_name, body));
            let target = resource(target, &name, json!({}));
            if !items.contains(&target) {
                items.push(target);
            }
            trials.push(Trial { referrer: own_name, target: name, field: format!("{kind} {path}"), is_known });
        }
    }
    let workspace = Workspace::new();
    write_folder(&workspace, "alone", json!({"namePrefix": "p-"}), &items);
    let with_us = json!({"namePrefix": "p-", "transformers": [transformer(&format!("{{path: {FUNCTION}}}"))]});
    write_folder(&workspace, "with-us", with_us, &items);
    let [alone, with_us] = ["alone", "with-us"].map(|folder| load_all(&workspace.sh(&format!("{BUILD} {folder}"))));
    for trial in trials {
        assert_eq!(trial.has_followed(&alone), trial.is_known, "whether kustomize knows {}", trial.field);
        assert!(trial.has_followed(&with_us), "neither repaired {}", trial.field);
    }
}
