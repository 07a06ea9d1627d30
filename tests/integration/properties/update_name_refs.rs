//! update-name-refs on generated packages: references follow each rename, and a second render changes nothing.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::{self, Run, assert_same, in_process, without_bookkeeping};

const FUNCTION: &str = "update-name-refs";
const KINDS: [&str; 4] = ["ConfigMap", "Secret", "ServiceAccount", "Service"];
const NAMESPACES: usize = 2;
const WAYS: usize = 5;
const IDENTIFIER: &str = "internal.kpt.dev/upstream-identifier";

/// Targets begin with the same few names in every kind and namespace, so that a careless match shows.
#[derive(Clone, Debug)]
struct Target {
    kind: &'static str,
    namespace: usize,
    stem: usize,
    name: String,
}

#[derive(Clone, Debug)]
struct Model {
    namespaces: [String; NAMESPACES],
    targets: Vec<Target>,
    /// Each referrer's target, and the way that it refers.
    referrers: Vec<(Index, usize)>,
}

#[derive(Clone, Debug)]
enum Step {
    /// The function makes the rename, or else it is made by hand.
    Rename { target: Index, version: usize, is_by_entry: bool },
    /// Everything in a namespace is moved by hand.
    Move { namespace: usize, version: usize },
}

impl Model {
    fn new(referrers: Vec<(Index, usize)>) -> Self {
        let places = KINDS.into_iter().flat_map(|kind| (0..NAMESPACES).map(move |namespace| (kind, namespace)));
        let targets = places.flat_map(|(kind, namespace)| {
            (0..2).map(move |stem| Target { kind, namespace, stem, name: format!("n{stem}-0") })
        });
        Self { namespaces: std::array::from_fn(|it| format!("ns{it}-0")), targets: targets.collect(), referrers }
    }

    /// The package with every reference right. The targets come first.
    fn items(&self) -> Vec<Value> {
        let metadata = |name: &str, it: &Target| json!({"name": name, "namespace": self.namespaces[it.namespace]});
        let targets = self
            .targets
            .iter()
            .map(|it| json!({"apiVersion": "v1", "kind": it.kind, "metadata": metadata(&it.name, it)}));
        let referrers = self.referrers.iter().enumerate().map(|(number, (target, way))| {
            let target = target.get(&self.targets);
            let mut item = referrer(target.kind, &self.namespaces[target.namespace], &target.name, *way);
            let own = metadata(&format!("referrer-{number}"), target);
            support::merge(&mut item, &json!({"metadata": own}));
            item
        });
        targets.chain(referrers).collect()
    }
}

/// A resource with no name of its own that refers to the target in one of [`WAYS`] ways.
fn referrer(kind: &str, namespace: &str, name: &str, way: usize) -> Value {
    const RBAC: &str = "rbac.authorization.k8s.io/v1";
    let pod = match kind {
        "ConfigMap" => json!({"containers": [{"envFrom": [{"configMapRef": {"name": name}}]}]}),
        "Secret" => json!({"containers": [], "volumes": [{"secret": {"secretName": name}}]}),
        _ => json!({"containers": [], "serviceAccountName": name}),
    };
    let stated = json!({"kind": kind, "name": name, "namespace": namespace});
    let (api_version, own_kind, mut item) = match (kind, way) {
        ("Service", 0) => ("apps/v1", "StatefulSet", json!({"spec": {"serviceName": name}})),
        ("Service", 1) => {
            let webhooks = json!({"webhooks": [{"clientConfig": {"service": stated}}]});
            ("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", webhooks)
        }
        ("ServiceAccount", 2) => (RBAC, "ClusterRoleBinding", json!({"subjects": [stated]})),
        ("Service", 3) => {
            let hosts = [name.to_owned(), format!("{name}.{namespace}"), format!("*.{name}.{namespace}.svc")];
            ("cert-manager.io/v1", "Certificate", json!({"spec": {"dnsNames": hosts}}))
        }
        ("ServiceAccount", 3) => {
            let principals = json!({"principals": [format!("cluster.local/ns/{namespace}/sa/{name}")]});
            ("security.istio.io/v1", "AuthorizationPolicy", json!({"spec": {"rules": [{"from": [principals]}]}}))
        }
        (_, 3) => ("example.com/v1", "Backup", json!({"spec": {format!("source{kind}Name"): name}})),
        (_, 4) => {
            let sources = json!({format!("source{kind}Refs"): [{"name": name, "namespace": namespace}]});
            ("example.com/v1", "Backup", json!({"spec": sources}))
        }
        (_, 0) => ("v1", "Pod", json!({"spec": pod})),
        (_, 1) => ("argoproj.io/v1alpha1", "Rollout", json!({"spec": {"template": {"spec": pod}}})),
        _ => ("gateway.networking.k8s.io/v1", "HTTPRoute", json!({"spec": {"rules": [{"backendRefs": [stated]}]}})),
    };
    support::merge(&mut item, &json!({"apiVersion": api_version, "kind": own_kind}));
    item
}

fn config(renames: &[Value]) -> Value {
    json!({"apiVersion": "fn.preadmit.dev/v1alpha1", "kind": "UpdateNameRefs", "spec": {"renames": renames}})
}

#[track_caller]
fn assert_settled(first: &Run, config: &Value) {
    let second = in_process::rendered_items(FUNCTION, &first.items(), config);
    assert_same(&first.items(), &second, "a second render changed the items");
}

/// Renders `items`, which must come out as the model has them, without a warning.
#[track_caller]
fn render(items: &[Value], renames: &[Value], model: &Model) -> Vec<Value> {
    let run = in_process::render(FUNCTION, items, &config(renames));
    assert_eq!((run.exit, run.stderr.as_str()), (Some(0), ""));
    let plain = |item: &Value| {
        let mut item = item.clone();
        item["metadata"]["annotations"].take();
        without_bookkeeping(&item)
    };
    let [wanted, actual] = [model.items(), run.items()].map(|items| items.iter().map(plain).collect::<Vec<_>>());
    assert_same(&wanted, &actual, "the references did not follow");
    assert_settled(&run, &config(renames));
    run.items()
}

/// Renames a target in the model, and in `items` unless it is left to the entry, which it gives.
fn rename(model: &mut Model, items: &mut [Value], target: Index, version: usize, is_by_entry: bool) -> Value {
    let index = target.index(model.targets.len());
    let target = &mut model.targets[index];
    let old = std::mem::replace(&mut target.name, format!("n{}-{version}", target.stem));
    if !is_by_entry {
        items[index]["metadata"]["name"] = target.name.as_str().into();
    }
    json!({"kind": target.kind, "from": old, "to": target.name, "namespace": model.namespaces[target.namespace]})
}

fn model() -> impl Strategy<Value = Model> {
    vec((any::<Index>(), 0..WAYS), 8..32).prop_map(Model::new)
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => (any::<Index>(), 0..3_usize, any::<bool>())
            .prop_map(|(target, version, is_by_entry)| Step::Rename { target, version, is_by_entry }),
        1 => (0..NAMESPACES, 0..3_usize).prop_map(|(namespace, version)| Step::Move { namespace, version }),
    ]
}

/// An account or a binding, with histories drawn from so few names that they collide.
fn tangled_item() -> impl Strategy<Value = Value> {
    let place = || (select(&["shop", "blog"][..]), select(&["a", "b", "c", "d"][..]));
    let histories = (option::weighted(0.3, place()), option::of(place()), select(&["", "x-", "y-"][..]));
    (place(), histories, option::weighted(0.4, (place(), any::<bool>()))).prop_map(|(own, histories, subject)| {
        let (by_kustomize, by_kpt, prefix) = histories;
        let mut item = json!({"apiVersion": "v1", "kind": "ServiceAccount"});
        let mut annotations = json!({"internal.config.kubernetes.io/prefixes": prefix});
        if let Some(((namespace, name), is_stated)) = subject {
            let subject = json!({"name": name, "namespace": is_stated.then_some(namespace)});
            item = json!({"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleBinding", "subjects": [subject]});
        } else if let Some((namespace, name)) = by_kustomize {
            for (list, value) in [("Kinds", "ServiceAccount"), ("Namespaces", namespace), ("Names", name)] {
                annotations[format!("internal.config.kubernetes.io/previous{list}")] = value.into();
            }
        }
        if let Some((namespace, name)) = by_kpt {
            annotations[IDENTIFIER] = format!("|ServiceAccount|{namespace}|{name}").into();
        }
        item["metadata"] = json!({"namespace": own.0, "name": own.1, "annotations": annotations});
        item
    })
}

proptest! {
    #![proptest_config(support::seeded(10))]

    #[test]
    fn references_follow_a_fetched_package_through_any_renames_and_moves(mut model in model(), steps in vec(step(), 1..8)) {
        let mut items = model.items();
        for (item, it) in items.iter_mut().zip(&model.targets) {
            let identifier = format!("|{}|{}|{}", it.kind, model.namespaces[it.namespace], it.name);
            item["metadata"]["annotations"][IDENTIFIER] = identifier.into();
        }
        for step in steps {
            let mut renames = Vec::new();
            match step {
                Step::Rename { target, version, is_by_entry } => {
                    let entry = rename(&mut model, &mut items, target, version, is_by_entry);
                    if is_by_entry {
                        renames.push(entry);
                    }
                }
                Step::Move { namespace, version } => {
                    let new = format!("ns{namespace}-{version}");
                    let old = std::mem::replace(&mut model.namespaces[namespace], new.clone());
                    for item in items.iter_mut().filter(|item| item["metadata"]["namespace"] == old) {
                        item["metadata"]["namespace"] = new.as_str().into();
                    }
                }
            }
            items = render(&items, &renames, &model);
        }
    }

    #[test]
    fn a_growing_list_of_renames_gives_the_same_step_by_step_and_at_once(
        mut model in model(),
        steps in vec((any::<Index>(), any::<bool>(), any::<Index>()), 1..8),
    ) {
        let original = model.items();
        let (mut items, mut renames) = (original.clone(), Vec::new());
        for (version, (target, is_by_entry, place)) in (1..).zip(steps) {
            let entry = rename(&mut model, &mut items, target, version, is_by_entry);
            renames.insert(place.index(renames.len() + 1), entry);
            items = render(&items, &renames, &model);
        }
        render(&original, &renames, &model);
    }
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn a_second_render_changes_nothing_however_tangled_the_histories(items in vec(tangled_item(), 3..10)) {
        let first = in_process::render(FUNCTION, &items, &Value::Null);
        if first.exit == Some(0) {
            assert_settled(&first, &Value::Null);
        } else {
            prop_assert!(first.stderr.contains("[ambiguous-target]"), "{}", first.stderr);
            assert_same(&items, &first.items(), "a failed run changed the items");
        }
    }
}

#[test]
fn each_of_many_copies_of_a_base_finds_its_own() {
    let copy = |number: usize, name: &str| {
        let prefix = format!("c{number}-");
        let history = json!({
            "internal.config.kubernetes.io/previousKinds": "ConfigMap",
            "internal.config.kubernetes.io/previousNames": "settings",
            "internal.config.kubernetes.io/previousNamespaces": "default",
            "internal.config.kubernetes.io/prefixes": format!("{prefix},top-"),
        });
        let metadata = json!({"name": format!("top-{prefix}settings"), "annotations": history});
        let mut pod = referrer("ConfigMap", "default", name, 0);
        pod["metadata"] = metadata.clone();
        [json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}), pod]
    };
    let items: Vec<_> = (0..50).flat_map(|number| copy(number, "settings")).collect();
    let wanted: Vec<_> = (0..50).flat_map(|number| copy(number, &format!("top-c{number}-settings"))).collect();
    assert_same(
        &wanted,
        &in_process::render(FUNCTION, &items, &Value::Null).items(),
        "a copy missed its own ConfigMap",
    );
}
