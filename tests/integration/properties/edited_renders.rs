//! Whatever someone does to a rendered pod, the next render keeps what they wrote, and Kubernetes accepts the pod.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::in_process::render;
use crate::support::{assert_same, list, merge, seeded};

const FUNCTIONS: [&str; 2] = ["bind-services", "inject-gcsfuse"];
const LISTS: [&str; 2] = ["initContainers", "containers"];
/// What the user writes has this in its name or path.
const OWN: &str = "own";

fn package() -> Vec<Value> {
    let binding = |name: &str| {
        json!({"apiVersion": "servicebinding.io/v1", "kind": "ServiceBinding", "metadata": {"name": name}, "spec": {
            "service": {"apiVersion": "v1", "kind": "Secret", "name": "login"},
            "workload": {"apiVersion": "v1", "kind": "Pod", "name": "web"},
            "env": [{"name": format!("{name}_host"), "key": "host"}],
        }})
    };
    let credentials = json!({"audience": "//pool", "credential_source": {"file": "/run/token/jwt"}}).to_string();
    vec![
        json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": "web", "annotations": {
                "gke-gcsfuse/volumes": "true", "gke-gcsfuse/workload-identity-credential-configmap": "credentials",
            }},
            "spec": {"containers": [{"name": "app", "image": "app"}, {"name": "worker", "image": "worker"}]},
        }),
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "credentials"}, "data": {"key": credentials}}),
        binding("orders"),
        binding("cache"),
    ]
}

#[derive(Clone, Debug)]
enum Edit {
    /// A merge patch of the pod's annotations.
    Annotate(Value),
    /// A merge patch of the sidecar.
    Sidecar(Value),
    RemoveMounts(Index),
    /// Mounts a volume in a container.
    Mount(Index, Index),
    /// Gives a container an entry that reads the bound Secret.
    AddEnv(Index),
    RemoveBinding(Index),
}

fn edit() -> impl Strategy<Value = Edit> {
    let annotations = vec![
        json!({"gke-gcsfuse/volumes": "false"}),
        json!({"gke-gcsfuse/volumes": "true"}),
        json!({"gke-gcsfuse/workload-identity-credential-configmap": null}),
        json!({"gke-gcsfuse/enable-native-sidecar": "false"}),
        json!({"preadmit.dev/inject-gcsfuse": null}),
        json!({"preadmit.dev/bind-services": r#"{"v":1,"root":["app"]}"#}),
    ];
    let sidecar = vec![
        json!({"securityContext": {"runAsUser": 0}}),
        json!({"securityContext": null}),
        json!({"volumeMounts": null}),
    ];
    prop_oneof![
        4 => select(annotations).prop_map(Edit::Annotate),
        2 => select(sidecar).prop_map(Edit::Sidecar),
        1 => any::<Index>().prop_map(Edit::RemoveMounts),
        2 => any::<(Index, Index)>().prop_map(|(container, volume)| Edit::Mount(container, volume)),
        1 => any::<Index>().prop_map(Edit::AddEnv),
        1 => any::<Index>().prop_map(Edit::RemoveBinding),
    ]
}

impl Edit {
    /// `number` keeps names and paths apart.
    fn apply(&self, items: &mut Vec<Value>, number: usize) {
        let volumes = list(&items[0]["spec"]["volumes"]).to_vec();
        let mut append = |container: &Index, key: &str, entry: Value| {
            let entries = &mut users_container(&mut items[0], container)[key];
            *entries = list(entries).iter().chain([&entry]).cloned().collect();
        };
        match self {
            Self::Mount(container, volume) if !volumes.is_empty() => {
                let name = &volume.get(&volumes)["name"];
                append(
                    container,
                    "volumeMounts",
                    json!({"name": name, "mountPath": format!("/{OWN}{number}"), "subPath": "a"}),
                );
            }
            Self::AddEnv(container) => {
                let source = json!({"secretKeyRef": {"name": "login", "key": "host"}});
                append(container, "env", json!({"name": format!("{OWN}{number}"), "valueFrom": source}));
            }
            Self::Annotate(patch) => merge(&mut items[0]["metadata"]["annotations"], patch),
            Self::Sidecar(patch) => {
                for container in
                    containers(&mut items[0]).filter(|container| container["name"] == "gke-gcsfuse-sidecar")
                {
                    merge(container, patch);
                }
            }
            Self::RemoveMounts(container) => {
                merge(users_container(&mut items[0], container), &json!({"volumeMounts": null}))
            }
            Self::RemoveBinding(binding) if items.len() > 2 => _ = items.remove(2 + binding.index(items.len() - 2)),
            Self::Mount(..) | Self::RemoveBinding(_) => {}
        }
    }
}

fn containers(pod: &mut Value) -> impl Iterator<Item = &mut Value> {
    let fields = pod["spec"].as_object_mut().unwrap().iter_mut();
    fields.filter(|(key, _)| LISTS.contains(&key.as_str())).flat_map(|(_, list)| list.as_array_mut().unwrap())
}

fn users_container<'p>(pod: &'p mut Value, which: &Index) -> &'p mut Value {
    containers(pod).find(|container| container["name"] == *which.get(&["app", "worker"])).unwrap()
}

/// `None` if a function refused.
fn rendered(items: &[Value]) -> Option<Vec<Value>> {
    let mut items = items.to_vec();
    for function in FUNCTIONS {
        let run = render(function, &items, &Value::Null);
        if run.exit != Some(0) {
            assert!(run.stderr.contains("[volume-in-use]"), "{}", run.stderr);
            return None;
        }
        items = run.items();
    }
    Some(items)
}

fn users_entries(pod: &Value) -> BTreeSet<String> {
    let containers = list(&pod["spec"]["containers"]).iter();
    let entries =
        containers.flat_map(|container| list(&container["env"]).iter().chain(list(&container["volumeMounts"])));
    entries.map(Value::to_string).filter(|entry| entry.contains(OWN)).collect()
}

/// The values of `key`, which Kubernetes does not let repeat.
#[track_caller]
fn unique<'v>(entries: impl IntoIterator<Item = &'v Value>, key: &str) -> BTreeSet<&'v str> {
    let mut seen = BTreeSet::new();
    for entry in entries {
        assert!(seen.insert(entry[key].as_str().unwrap()), "{entry} repeats");
    }
    seen
}

fn assert_acceptable(pod: &Value) {
    let volumes = unique(list(&pod["spec"]["volumes"]), "name");
    let containers: Vec<&Value> = LISTS.iter().flat_map(|key| list(&pod["spec"][key])).collect();
    unique(containers.iter().copied(), "name");
    for container in containers {
        unique(list(&container["env"]), "name");
        unique(list(&container["volumeMounts"]), "mountPath");
        for mount in list(&container["volumeMounts"]) {
            assert!(volumes.contains(mount["name"].as_str().unwrap()), "{mount} has no volume");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_is_lost_or_left_broken(steps in vec(vec(edit(), 1..4), 1..5)) {
        let mut items = rendered(&package()).unwrap();
        let mut number = 0;
        for step in steps {
            for edit in step {
                number += 1;
                edit.apply(&mut items, number);
            }
            let Some(next) = rendered(&items) else { break };
            assert_acceptable(&next[0]);
            prop_assert_eq!(users_entries(&items[0]), users_entries(&next[0]));
            assert_same(&next, &rendered(&next).unwrap(), "a second render");
            items = next;
        }
    }
}
