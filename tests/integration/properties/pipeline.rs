//! The functions, as one render, converge, on commented YAML whose workloads several of them change.

use std::collections::BTreeMap;

use preadmit::yaml::{self, Patch, Path, Stream};
use preadmit::{Render, functions};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{self, FUNCTIONS, assert_converged, assert_same, load, load_all, seeded};

const SURROUNDINGS: [(&str, &str); 6] = [
    ("tenant", "apiVersion: capsule.clastix.io/v1beta2\nkind: Tenant\nmetadata:\n  name: oil # the owner\n"),
    (
        "namespace",
        "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: shop\n  labels:\n    capsule.clastix.io/tenant: oil\n",
    ),
    ("settings", "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings # read by all\n  namespace: shop\n"),
    ("login", "apiVersion: v1\nkind: Secret\nmetadata: {name: login, namespace: shop} # bound\n"),
    ("service", "apiVersion: v1\nkind: Service\nmetadata:\n  name: web # the front door\n  namespace: shop\n"),
    (
        "network",
        "apiVersion: compute.cnrm.cloud.google.com/v1beta1\nkind: ComputeNetwork\n\
         metadata: {name: vpc, namespace: shop}\nspec: {resourceID: main}\n",
    ),
];
const SUBNET: &str = "apiVersion: compute.cnrm.cloud.google.com/v1beta1\nkind: ComputeSubnetwork\n\
                      metadata: {name: pods, namespace: shop}\nspec:\n  region: us-east1 # near\n  networkRef:\n    name: vpc\n";
/// What may be renamed, by kind and first name.
const RENAMED: [(&str, &str); 5] = [
    ("ConfigMap", "settings"),
    ("Secret", "login"),
    ("Deployment", "web"),
    ("Tenant", "oil"),
    ("ComputeNetwork", "vpc"),
];
const BINDINGS: [&str; 3] = ["cache", "db", "queue"];
const SWITCH: &str = "gke-gcsfuse/volumes";
const MEMORY: &str = "gke-gcsfuse/memory-limit";

/// The name, resources and mutation of each policy. All write where an earlier function reads or writes.
const POLICIES: [(&str, &str, &str); 4] = [
    (
        "agent",
        "pods",
        "Object{spec: Object.spec{containers: [Object.spec.containers{name: 'agent', image: 'agent:1'}]}}",
    ),
    ("team", "pods", "Object{metadata: Object.metadata{labels: {'team': 'mesh'}}}"),
    ("unbound", "deployments, cronjobs", "Object{metadata: Object.metadata{labels: {'unbound': 'policy'}}}"),
    (
        "region",
        "pods",
        "Object{spec: Object.spec{initContainers: object.spec.?initContainers.orValue([]).map(c, \
         Object.spec.initContainers{name: c.name, env: [Object.spec.initContainers.env{name: 'REGION', value: 'north'}]})}}",
    ),
];
/// The document that holds each policy's binding.
const POLICY_BINDINGS: [&str; 4] = ["use-agent", "use-team", "use-unbound", "use-region"];

#[derive(Clone, Copy, Debug)]
struct Workload {
    api_version: &'static str,
    kind: &'static str,
    name: &'static str,
    template: &'static [&'static str],
}

const WORKLOADS: [Workload; 3] = [
    Workload { api_version: "apps/v1", kind: "Deployment", name: "web", template: &["spec", "template"] },
    Workload {
        api_version: "batch/v1",
        kind: "CronJob",
        name: "report",
        template: &["spec", "jobTemplate", "spec", "template"],
    },
    Workload { api_version: "v1", kind: "Pod", name: "debug", template: &[] },
];

/// The parts of a pod's spec that it may or may not have. The first two continue its container.
const OPTIONAL_PARTS: [&str; 5] = [
    "  env:\n  - name: MODE # the user's own\n    value: live\n  # from the bound Secret\n  \
     - {name: TOKEN, valueFrom: {secretKeyRef: {name: login, key: token}}}\n",
    "  volumeMounts: [{name: scratch, mountPath: /tmp}] # small\n",
    "- name: gke-gcsfuse-sidecar\n  image: example.com/mounter:1 # kpt-set: ${mounter}\n",
    "initContainers:\n- name: migrate # runs first\n  image: example.com/migrate:1\n",
    "volumes:\n# Emptied at each start.\n- name: scratch\n  emptyDir: {}\n- name: data # the bucket\n  csi:\n    \
     driver: gcsfuse.csi.storage.gke.io\n    volumeAttributes: {bucketName: data, gcsfuseMetadataPrefetchOnMount: \"true\"}\n",
];

impl Workload {
    fn text(&self, parts: [bool; 5], is_flow: bool) -> String {
        let Self { api_version, kind, name, template } = self;
        let indent =
            |text: &str, depth| text.lines().map(|line| format!("{}{line}\n", "  ".repeat(depth))).collect::<String>();
        let labels = if is_flow { "labels: {team: shop} # ours\n" } else { "labels:\n  team: shop # ours\n" };
        let mut spec =
            "containers:\n# The application.\n- name: app\n  image: example.com/app:1 # kpt-set: ${image}\n  \
                        envFrom:\n  - configMapRef:\n      name: settings # shared\n"
                .to_owned();
        spec.extend(OPTIONAL_PARTS.iter().zip(parts).filter_map(|(part, is_there)| is_there.then_some(*part)));

        let mut text = format!("# The {name}.\napiVersion: {api_version}\nkind: {kind}\n");
        text += &format!("metadata:\n  name: {name}\n  namespace: shop\n{}", indent(labels, 1));
        text.extend(template.iter().enumerate().map(|(depth, key)| indent(&format!("{key}:"), depth)));
        if !template.is_empty() {
            text += &indent(&format!("metadata:\n{}", indent(labels, 1)), template.len());
        }
        text + &indent(&format!("spec:\n{}", indent(&spec, 1)), template.len())
    }

    fn in_template(&self, keys: &[&'static str]) -> Vec<&'static str> {
        [self.template, keys].concat()
    }
}

#[derive(Clone, Debug)]
enum Edit {
    /// Sets a field of a document, or with null removes it.
    Field(&'static str, Vec<&'static str>, Value),
    /// Writes a document anew, or removes it.
    Document(&'static str, Option<String>),
    /// Adds one more rename of a resource to the config.
    Rename(usize),
}

#[derive(Clone)]
struct Package {
    documents: BTreeMap<&'static str, String>,
    renames: [usize; RENAMED.len()],
    mode: &'static str,
}

impl Package {
    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Field(name, keys, value) => {
                self.documents.insert(name, with_field(&self.documents[name], keys, value));
            }
            Edit::Document(name, Some(text)) => _ = self.documents.insert(name, text.clone()),
            Edit::Document(name, None) => _ = self.documents.remove(name),
            Edit::Rename(which) => self.renames[*which] += 1,
        }
    }

    fn text(&self) -> String {
        self.documents.values().map(String::as_str).collect::<Vec<_>>().join("---\n")
    }

    fn data(&self) -> Vec<Value> {
        load_all(&self.text())
    }

    fn comments(&self) -> Vec<&str> {
        let lines = self.documents.values().flat_map(|text| text.lines());
        let mut comments: Vec<_> = lines.filter_map(|line| Some(line.split_once("# ")?.1)).collect();
        comments.sort_unstable();
        comments
    }

    fn render(&self, names: &[&str]) -> Self {
        let renames = RENAMED.iter().zip(self.renames).flat_map(|(&(kind, first), count)| {
            let name = move |number| if number == 0 { first.to_owned() } else { format!("{first}-{number}") };
            (0..count).map(move |number| json!({"kind": kind, "from": name(number), "to": name(number + 1)}))
        });
        let renames: Vec<Value> = renames.collect();

        let input = Stream::parse(self.text()).unwrap();
        let mut render = Render::new(&input);
        render.assume_whole();
        let steps = functions::pipeline(|function| {
            let options = match function.name {
                "update-name-refs" => json!({"renames": renames}),
                "resolve-kcc-refs" => json!({"mode": self.mode, "project": "demo"}),
                _ => Value::Null,
            };
            // The generated resources hold only what the functions read.
            (names.contains(&function.name) && function.name != support::VALIDATOR).then(|| function.step(options))
        });
        steps.iter().for_each(|step| render.apply(step));
        assert!(!render.has_errors(), "{:#?}\n{}", render.findings(), self.text());
        let output = render.into_string();
        let texts: Vec<_> = output.split("---\n").map(str::to_owned).collect();
        assert_eq!(texts.len(), self.documents.len(), "{output}");
        Self { documents: self.documents.keys().copied().zip(texts).collect(), ..*self }
    }

    /// Leaves the functions nothing to do but their one-way edits.
    fn remove_every_cause(&mut self) {
        self.apply(&Edit::Field("tenant", vec!["spec"], Value::Null));
        BINDINGS.iter().chain(&POLICY_BINDINGS).for_each(|name| self.apply(&Edit::Document(name, None)));
        for workload in WORKLOADS {
            self.apply(&Edit::Field(
                workload.name,
                workload.in_template(&["metadata", "annotations", SWITCH]),
                Value::Null,
            ));
        }
    }

    /// Setting a key to what a render wrote there leaves no trace for the next one.
    fn hides(&self, edit: &Edit) -> bool {
        let Edit::Field(name, keys, value) = edit else { return false };
        value.is_string() && keys.iter().fold(&load(&self.documents[name]), |map, key| &map[key]) == value
    }
}

/// Edits the text as a user would: the rest stays, and so does no map that the edit empties.
fn with_field(text: &str, keys: &[&str], value: &Value) -> String {
    let stream = Stream::parse(text.to_owned()).unwrap();
    let root = stream.documents().next().unwrap();
    let mut draft = yaml::Value::from(root);
    let path = |depth: usize| Path::default().join_all(&keys[..depth]);
    if !value.is_null() {
        draft.set(&path(keys.len()), value.clone().into()).unwrap();
    } else if draft.take(&path(keys.len())).is_some() {
        for depth in (1..keys.len()).rev() {
            if *keys[..depth].iter().fold(&draft.to_json(), |map, key| &map[key]) == json!({}) {
                draft.take(&path(depth));
            }
        }
    }
    let mut patch = Patch::new(&stream);
    patch.replace(root, &draft);
    patch.into_string()
}

fn one_of(values: &'static [&'static str]) -> impl Strategy<Value = Value> {
    option::weighted(0.8, select(values)).prop_map(|value| json!(value))
}

fn tenant_edit() -> impl Strategy<Value = Edit> {
    // Neither value needs quotes, which would stay on the user's value when that comes back.
    let labels = btree_map(select(&["team", "cost"]), select(&["oil", "gas"]), 0..3);
    (select(&["podOptions", "podOptions", "serviceOptions", "namespaceOptions"]), labels, any::<[bool; 2]>()).prop_map(
        |(options, labels, is_set)| {
            let annotations = [(SWITCH, "true"), (MEMORY, "2Gi")].into_iter().zip(is_set).filter(|(_, is_set)| *is_set);
            let annotations: BTreeMap<_, _> = annotations.map(|(entry, _)| entry).collect();
            let block = json!({"labels": labels, "annotations": annotations});
            Edit::Field("tenant", vec!["spec", options, "additionalMetadata"], block)
        },
    )
}

fn binding(name: &str, workload: Workload, [is_by_name, has_type, has_env, is_narrow]: [bool; 4]) -> String {
    let Workload { api_version, kind, .. } = workload;
    let mut text = format!(
        "apiVersion: servicebinding.io/v1\nkind: ServiceBinding\nmetadata:\n  name: {name} # a binding\n  \
         namespace: shop\nspec:\n  service: {{apiVersion: v1, kind: Secret, name: login}}\n  \
         workload:\n    apiVersion: {api_version}\n    kind: {kind}\n"
    );
    let parts = [
        (is_by_name, format!("    name: {}\n", workload.name)),
        (!is_by_name, "    selector: {matchExpressions: [{key: unbound, operator: DoesNotExist}]}\n".to_owned()),
        (is_narrow, "    containers: [app]\n".to_owned()),
        (has_type, "  type: redis\n".to_owned()),
        (has_env, format!("  env: [{{name: {name}_URL, key: url}}, {{name: {name}_TYPE, key: type}}]\n")),
    ];
    text.extend(parts.into_iter().filter_map(|(is_there, part)| is_there.then_some(part)));
    text
}

fn binding_edit() -> impl Strategy<Value = Edit> {
    (select(&BINDINGS), select(&WORKLOADS), any::<[bool; 4]>())
        .prop_map(|(name, workload, form)| Edit::Document(name, Some(binding(name, workload, form))))
}

fn policy((name, resources, expression): (&'static str, &str, &str)) -> (&'static str, String) {
    let text = format!(
        "apiVersion: admissionregistration.k8s.io/v1beta1\nkind: MutatingAdmissionPolicy\nmetadata: {{name: {name}}}\n\
         spec:\n  matchConstraints:\n    resourceRules:\n    \
         - {{apiGroups: ['*'], apiVersions: [v1], operations: [CREATE], resources: [{resources}]}}\n  \
         mutations: [{{patchType: ApplyConfiguration, applyConfiguration: {{expression: {expression:?}}}}}]\n"
    );
    (name, text)
}

/// Binds a policy, or unbinds it.
fn policy_edit(which: usize, is_bound: bool) -> Edit {
    let (name, policy) = (POLICY_BINDINGS[which], POLICIES[which].0);
    let text = format!(
        "apiVersion: admissionregistration.k8s.io/v1beta1\nkind: MutatingAdmissionPolicyBinding\n\
         metadata: {{name: {name}}}\nspec: {{policyName: {policy}}}\n"
    );
    Edit::Document(name, is_bound.then_some(text))
}

fn workload_edit() -> impl Strategy<Value = Edit> {
    let field = prop_oneof![
        3 => (Just(["metadata", "annotations", SWITCH]), one_of(&["true", "true", "false"])),
        1 => (Just(["metadata", "annotations", MEMORY]), one_of(&["1Gi", "2Gi"])),
        1 => (Just(["metadata", "annotations", "gke-gcsfuse/enable-native-sidecar"]), one_of(&["true", "false"])),
        1 => (Just(["metadata", "labels", "cost"]), one_of(&["oil", "low"])),
    ];
    let in_template = (select(&WORKLOADS), field)
        .prop_map(|(workload, (keys, value))| Edit::Field(workload.name, workload.in_template(&keys), value));
    let selected = (select(&WORKLOADS), option::of(Just("yes")))
        .prop_map(|(workload, value)| Edit::Field(workload.name, vec!["metadata", "labels", "unbound"], json!(value)));
    prop_oneof![5 => in_template, 1 => selected]
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        6 => tenant_edit(),
        6 => binding_edit(),
        6 => workload_edit(),
        5 => (0..POLICIES.len(), prop::bool::weighted(0.7)).prop_map(|(which, is_bound)| policy_edit(which, is_bound)),
        2 => select(&BINDINGS).prop_map(|name| Edit::Document(name, None)),
        3 => (0..RENAMED.len()).prop_map(Edit::Rename),
        1 => Just(Edit::Document("subnet", Some(SUBNET.to_owned()))),
        1 => one_of(&["oil"]).prop_map(|name| Edit::Field("namespace", vec!["metadata", "labels", "capsule.clastix.io/tenant"], name)),
    ]
}

/// An unrendered package, as the edits that make it.
#[derive(Clone, Debug)]
struct Start {
    edits: Vec<Edit>,
    mode: &'static str,
}

fn package() -> impl Strategy<Value = Start> {
    let workloads = WORKLOADS.map(|workload| {
        any::<([bool; 5], bool)>()
            .prop_map(move |(parts, is_flow)| Edit::Document(workload.name, Some(workload.text(parts, is_flow))))
    });
    (workloads, vec(edit(), 8..20), select(&["check", "external"]))
        .prop_map(|(workloads, edits, mode)| Start { edits: workloads.into_iter().chain(edits).collect(), mode })
}

fn build(Start { edits, mode }: &Start) -> Package {
    let documents = SURROUNDINGS.into_iter().chain([("subnet", SUBNET)]).map(|(name, text)| (name, text.to_owned()));
    let mut package =
        Package { documents: documents.chain(POLICIES.map(policy)).collect(), renames: Default::default(), mode };
    edits.iter().for_each(|edit| package.apply(edit));
    package
}

#[track_caller]
fn assert_same_text(wanted: &Package, actual: &Package, context: &str) {
    support::assert_same_text(&wanted.text(), &actual.text(), context);
}

/// Renames and rewritten Config Connector references are never taken back.
const ONE_WAY: [&str; 2] = ["update-name-refs", "resolve-kcc-refs"];

/// The laws below would also hold if the functions did nothing.
#[test]
fn every_function_that_edits_changes_the_package() {
    let workloads = WORKLOADS.map(|workload| Edit::Document(workload.name, Some(workload.text([true; 5], false))));
    let block = json!({"labels": {"team": "oil"}, "annotations": {SWITCH: "true"}});
    let causes = [
        Edit::Rename(0),
        policy_edit(0, true),
        Edit::Document("db", Some(binding("db", WORKLOADS[0], [true; 4]))),
        Edit::Field("tenant", vec!["spec", "podOptions", "additionalMetadata"], block),
    ];
    let mut package = build(&Start { edits: workloads.into_iter().chain(causes).collect(), mode: "external" });
    for function in
        FUNCTIONS.into_iter().filter(|function| !["check-pod-admission", support::VALIDATOR].contains(function))
    {
        let document = if function == "resolve-kcc-refs" { "subnet" } else { "web" };
        let next = package.render(&[function]);
        assert_ne!(package.documents[document], next.documents[document], "{function} did nothing");
        package = next;
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn renders_converge(start in package(), steps in vec(vec(edit(), 1..4), 1..4)) {
        let mut original = build(&start);
        let mut rendered = original.render(&FUNCTIONS);
        assert_same_text(&rendered, &rendered.render(&FUNCTIONS), "a second render moved bytes");

        for (number, step) in (1..).zip(&steps) {
            for edit in step.iter().filter(|edit| !rendered.hides(edit)).collect::<Vec<_>>() {
                original.apply(edit);
                rendered.apply(edit);
            }
            rendered = rendered.render(&FUNCTIONS);
            assert_converged(&original.render(&FUNCTIONS).data(), &rendered.data(), &format!("step {number}"));
            assert_same_text(&rendered, &rendered.render(&FUNCTIONS), &format!("step {number}: a second render moved bytes"));
        }

        original.remove_every_cause();
        rendered.remove_every_cause();
        let (original, rendered) = (original.render(&ONE_WAY), rendered.render(&FUNCTIONS));
        assert_same(&original.data(), &rendered.data(), "with no cause left");
        assert_eq!(original.comments(), rendered.comments(), "with no cause left\n{}", rendered.text());
    }

    #[test]
    fn undoing_a_render_restores_the_text(start in package()) {
        let mut original = build(&start);
        let mut rendered = original.render(&FUNCTIONS);
        original.remove_every_cause();
        rendered.remove_every_cause();
        assert_same_text(&original.render(&ONE_WAY), &rendered.render(&FUNCTIONS), "with no cause left");
    }
}
