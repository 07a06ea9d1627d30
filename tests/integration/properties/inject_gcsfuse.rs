//! Rendering an edited render equals rendering the edited original, and switching off restores the original.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::in_process::rendered_items;
use crate::support::{assert_converged, assert_same, list, merge, seeded};

const SIDECAR: &str = "gke-gcsfuse-sidecar";
const PREFETCH: &str = "gke-gcsfuse-metadata-prefetch";
const DRIVER: &str = "gcsfuse.csi.storage.gke.io";
const LISTS: [&str; 2] = ["initContainers", "containers"];
/// The item and the JSON pointer of each template. Edits name a template by its index here.
const TEMPLATES: [(usize, &str); 5] = [
    (0, ""),
    (1, "/spec/template"),
    (2, "/spec/jobTemplate/spec/template"),
    (3, "/spec/workerGroupSpecs/0/template"),
    (3, "/spec/workerGroupSpecs/1/template"),
];
const RAY_CLUSTER: usize = 3;
const CLAIM: usize = 4;
const PERSISTENT_VOLUME: usize = 5;
const CREDENTIALS: usize = 6;

fn package() -> Vec<Value> {
    let template = json!({
        "metadata": {"annotations": {"gke-gcsfuse/volumes": "true"}},
        "spec": {"containers": [{"name": "app", "image": "app:1"}]},
    });
    let metadata = json!({"name": "a"});
    let item = |api, kind, spec| json!({"apiVersion": api, "kind": kind, "metadata": metadata, "spec": spec});
    let mut pod = item("v1", "Pod", json!({}));
    merge(&mut pod, &template);
    let claims = json!([{"metadata": {"name": "gke-gcsfuse-buffer"}}]);
    let groups = ["cpu", "gpu"].map(|name| json!({"groupName": name, "template": template}));
    let csi = json!({"driver": DRIVER, "volumeAttributes": {"gcsfuseMetadataPrefetchOnMount": "true"}});
    vec![
        pod,
        item("apps/v1", "StatefulSet", json!({"template": template, "volumeClaimTemplates": claims})),
        item("batch/v1", "CronJob", json!({"jobTemplate": {"spec": {"template": template}}})),
        item("ray.io/v1", "RayCluster", json!({"workerGroupSpecs": groups})),
        item("v1", "PersistentVolumeClaim", json!({"volumeName": "a"})),
        item("v1", "PersistentVolume", json!({"csi": csi})),
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "credentials"}, "data": credentials("executable")}),
    ]
}

/// A ConfigMap's `data`.
fn credentials(source: &str) -> Value {
    json!({"config.json": json!({"audience": "//pool", "credential_source": {source: {}}}).to_string()})
}

#[derive(Clone, Debug)]
enum Edit {
    Template(usize, TemplateEdit),
    /// A merge patch of an item.
    Item(usize, Value),
    /// A merge patch of the options.
    Options(Value),
    SwapRayGroups,
}

#[derive(Clone, Debug)]
enum TemplateEdit {
    Patch(Value),
    /// Appends to a list of the pod, unless the user already wrote that name there.
    Add(&'static str, Value),
    RemoveBuckets,
    /// What a setter does to the custom image, if there is one.
    SetImage(u8),
}

/// Sets one of the keys to one of its values, or removes it.
fn setting(choices: Value) -> impl Strategy<Value = Value> {
    let patches = choices
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(key, values)| list(values).iter().chain([&Value::Null]).map(move |value| json!({key: value})));
    select(patches.collect::<Vec<_>>())
}

fn template_edit() -> impl Strategy<Value = TemplateEdit> {
    let annotation = setting(json!({
        "gke-gcsfuse/volumes": ["true", "True", "false"],
        "gke-gcsfuse/enable-native-sidecar": ["true", "false", "False"],
        "gke-gcsfuse/cpu-limit": ["0", "2"],
        "gke-gcsfuse/metadata-prefetch-memory-request": ["1Gi"],
        "gke-gcsfuse/enable-numa-pinning": ["true"],
        "gke-gcsfuse/workload-identity-credential-configmap": ["credentials", "elsewhere"],
    }));
    let container = select(vec![
        json!({"name": SIDECAR, "image": "mirror.example.com/mounter:1", "args": ["--v=2"]}),
        json!({"name": PREFETCH, "image": "mirror.example.com/prefetch:1"}),
        json!({"name": "istio-proxy", "image": "proxy:1"}),
        json!({"name": "metrics", "image": "metrics:1"}),
    ]);
    let bucket = |name, attributes| json!({"name": name, "csi": {"driver": DRIVER, "volumeAttributes": attributes}});
    let volume = select(vec![
        bucket("bucket-warm", json!({"gcsfuseMetadataPrefetchOnMount": "true"})),
        bucket("bucket-federated", json!({"identityProvider": "//iam.example.com/pool"})),
        json!({"name": "bucket-claimed", "persistentVolumeClaim": {"claimName": "a"}}),
        json!({"name": "gke-gcsfuse-cache", "emptyDir": {"medium": "Memory"}}),
        json!({"name": "gke-gcsfuse-tmp", "emptyDir": {}}),
        json!({"name": "gcsfuse-sa-token", "secret": {"secretName": "token"}}),
    ]);
    prop_oneof![
        5 => annotation.prop_map(|patch| TemplateEdit::Patch(json!({"metadata": {"annotations": patch}}))),
        1 => setting(json!({"hostNetwork": [true]})).prop_map(|patch| TemplateEdit::Patch(json!({"spec": patch}))),
        4 => (select(&LISTS), container).prop_map(|(list, container)| TemplateEdit::Add(list, container)),
        4 => volume.prop_map(|volume| TemplateEdit::Add("volumes", volume)),
        1 => Just(TemplateEdit::RemoveBuckets),
        1 => any::<u8>().prop_map(TemplateEdit::SetImage),
    ]
}

fn edit() -> impl Strategy<Value = Edit> {
    let options = setting(json!({
        "image": ["mounter:2"], "nativeSidecar": [false], "projectID": ["one", "two"], "memoryLimit": ["1Gi"],
    }));
    let claim = setting(json!({"volumeName": ["a", "gone"], "storageClassName": ["gcsfusecsi-serving"]}));
    let attribute = setting(json!({"gcsfuseMetadataPrefetchOnMount": ["true"], "sharedMount": ["true"]}));
    let of_volume = |patch| Edit::Item(PERSISTENT_VOLUME, json!({"spec": {"csi": {"volumeAttributes": patch}}}));
    prop_oneof![
        20 => (0..TEMPLATES.len(), template_edit()).prop_map(|(template, edit)| Edit::Template(template, edit)),
        3 => options.prop_map(Edit::Options),
        1 => claim.prop_map(|patch| Edit::Item(CLAIM, json!({"spec": patch}))),
        1 => attribute.prop_map(of_volume),
        1 => select(&["executable", "aws"]).prop_map(|source| Edit::Item(CREDENTIALS, json!({"data": credentials(source)}))),
        1 => Just(Edit::SwapRayGroups),
    ]
}

/// One package, kept both as its user wrote it and as it was last rendered.
struct Twins {
    original: Vec<Value>,
    rendered: Vec<Value>,
    options: Value,
}

impl Twins {
    fn apply(&mut self, edit: &Edit) {
        let both = [&mut self.original, &mut self.rendered];
        match edit {
            Edit::Template(index, edit) => {
                let (item, pointer) = TEMPLATES[*index];
                edit.apply(both.map(|items| items[item].pointer_mut(pointer).unwrap()));
            }
            Edit::Item(index, patch) => both.into_iter().for_each(|items| merge(&mut items[*index], patch)),
            Edit::Options(patch) => merge(&mut self.options, patch),
            Edit::SwapRayGroups => {
                for items in both {
                    items[RAY_CLUSTER]["spec"]["workerGroupSpecs"].as_array_mut().unwrap().reverse();
                }
            }
        }
    }

    fn render(&self, items: &[Value]) -> Vec<Value> {
        let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": self.options});
        rendered_items("inject-gcsfuse", items, &config)
    }
}

impl TemplateEdit {
    fn apply(&self, [original, rendered]: [&mut Value; 2]) {
        let is_written = |key: &str, name: &Value| list(&original["spec"][key]).iter().any(|own| own["name"] == *name);
        let has_stub = |name: &Value| LISTS.iter().any(|key| is_written(key, name));
        let makes_sense = match self {
            // A second stub would be added beside the first in the original, but in its stead in the render.
            Self::Add(key, entry) => !is_written(key, &entry["name"]) && !has_stub(&entry["name"]),
            Self::SetImage(_) => has_stub(&SIDECAR.into()),
            Self::Patch(_) | Self::RemoveBuckets => true,
        };
        if !makes_sense {
            return;
        }
        for template in [original, rendered] {
            match self {
                Self::Patch(patch) => merge(template, patch),
                Self::Add(key, entry) => {
                    let entries = &mut template["spec"][key];
                    *entries = list(entries).iter().chain([entry]).cloned().collect();
                }
                Self::RemoveBuckets => {
                    if let Some(Value::Array(volumes)) = template["spec"].get_mut("volumes") {
                        volumes.retain(|volume| !volume["name"].as_str().unwrap().starts_with("bucket-"));
                    }
                }
                Self::SetImage(tag) => {
                    let lists = template["spec"].as_object_mut().unwrap().values_mut().filter_map(Value::as_array_mut);
                    for sidecar in lists.flatten().filter(|entry| entry["name"] == SIDECAR) {
                        sidecar["image"] = format!("mirror.example.com/mounter:{tag}").into();
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn renders_converge(setup in vec(edit(), 10..40), steps in vec(vec(edit(), 1..8), 1..8)) {
        let mut twins = Twins { original: package(), rendered: package(), options: json!({}) };
        setup.iter().for_each(|edit| twins.apply(edit));
        twins.rendered = twins.render(&twins.original);

        for (number, step) in steps.iter().enumerate() {
            step.iter().for_each(|edit| twins.apply(edit));
            twins.rendered = twins.render(&twins.rendered);
            assert_converged(&twins.render(&twins.original), &twins.rendered, &format!("step {number}"));
        }
        assert_same(&twins.rendered, &twins.render(&twins.rendered), "a second render");

        let off = TemplateEdit::Patch(json!({"metadata": {"annotations": {"gke-gcsfuse/volumes": "false"}}}));
        (0..TEMPLATES.len()).for_each(|index| twins.apply(&Edit::Template(index, off.clone())));
        assert_converged(&twins.original, &twins.render(&twins.rendered), "switched off");
    }
}
