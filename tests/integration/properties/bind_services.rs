//! bind-services converges under any series of edits, and reads any path or stash without a panic.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::support::in_process::{options, render, rendered_items, run};
use crate::support::{assert_converged, assert_same, label, load_all, merge, seeded};

const FUNCTION: &str = "bind-services";
const BINDINGS: [&str; 4] = ["orders", "cache", "queue", "from-cluster"];
const CONTAINERS: [&str; 3] = ["app", "worker", "debug"];

#[derive(Clone, Copy, Debug)]
struct Workload {
    api_version: &'static str,
    kind: &'static str,
    name: &'static str,
    /// A JSON pointer.
    pod_spec: &'static str,
}

const WORKLOADS: [Workload; 5] = [
    Workload { api_version: "apps/v1", kind: "Deployment", name: "web", pod_spec: "/spec/template/spec" },
    Workload { api_version: "apps/v1", kind: "Deployment", name: "api", pod_spec: "/spec/template/spec" },
    Workload {
        api_version: "batch/v1",
        kind: "CronJob",
        name: "report",
        pod_spec: "/spec/jobTemplate/spec/template/spec",
    },
    Workload { api_version: "v1", kind: "Pod", name: "probe", pod_spec: "/spec" },
    Workload { api_version: "example.com/v1", kind: "Worker", name: "mailer", pod_spec: "/spec/template/spec" },
];

#[derive(Clone, Debug)]
enum Edit {
    /// Adds a binding, or gives it another spec.
    Bind(&'static str, Value),
    Unbind(&'static str),
    /// Merges a patch into a workload's metadata.
    Describe(usize, Value),
    /// Adds a container, or writes it anew.
    Contain(usize, Value),
    /// Appends an env entry of the user's to a workload's first container.
    AddEnv(usize, Value),
    /// Gives the Worker kind a mapping with these versions, or none.
    Map(Option<Value>),
    MarkLocal(bool),
}

#[derive(Clone)]
struct Package {
    items: Vec<Value>,
    marks_local: bool,
}

impl Package {
    fn new() -> Self {
        let workload = |Workload { api_version, kind, name, pod_spec }| {
            let pod = json!({"containers": [{"name": "app"}], "volumes": [{"name": "tmp", "emptyDir": {}}]});
            let mut item =
                pod_spec.rsplit('/').filter(|key| !key.is_empty()).fold(pod, |inner, key| json!({key: inner}));
            merge(&mut item, &json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}}));
            item
        };
        Self { items: WORKLOADS.map(workload).into(), marks_local: true }
    }

    fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Bind(name, spec) => {
                let binding = self.find_or_add("ServiceBinding", name);
                binding["spec"] = spec.clone();
                let uid = (*name == "from-cluster").then_some("7d1f0c52-3b9e-4a61-8f27-5c0e9a4b6d13");
                merge(&mut binding["metadata"], &json!({"uid": uid, "deletionTimestamp": null}));
            }
            // Without its binding, a projection with a uid would pass for the controller's.
            Edit::Unbind("from-cluster") => {
                for binding in self.items.iter_mut().filter(|item| label(item) == "ServiceBinding/from-cluster") {
                    binding["metadata"]["deletionTimestamp"] = "2026-03-01T09:00:00Z".into();
                }
            }
            Edit::Unbind(name) => self.items.retain(|item| item["metadata"]["name"] != *name),
            Edit::Describe(workload, patch) => merge(&mut self.items[*workload]["metadata"], patch),
            Edit::Contain(workload, container) => {
                let containers = self.containers(*workload);
                containers.retain(|old| old["name"] != container["name"]);
                containers.insert(0, container.clone());
            }
            Edit::AddEnv(workload, entry) => {
                let env = &mut self.containers(*workload)[0]["env"];
                *env = env.as_array().into_iter().flatten().chain([entry]).cloned().collect();
            }
            Edit::Map(Some(versions)) => {
                self.find_or_add("ClusterWorkloadResourceMapping", "workers.example.com")["spec"] =
                    json!({"versions": versions});
            }
            Edit::Map(None) => self.items.retain(|item| item["kind"] != "ClusterWorkloadResourceMapping"),
            Edit::MarkLocal(marks_local) => self.marks_local = *marks_local,
        }
    }

    fn find_or_add(&mut self, kind: &str, name: &str) -> &mut Value {
        let index = self.items.iter().position(|item| item["metadata"]["name"] == name).unwrap_or_else(|| {
            self.items.push(json!({"apiVersion": "servicebinding.io/v1", "kind": kind, "metadata": {"name": name}}));
            self.items.len() - 1
        });
        &mut self.items[index]
    }

    fn containers(&mut self, workload: usize) -> &mut Vec<Value> {
        self.items[workload].pointer_mut(WORKLOADS[workload].pod_spec).unwrap()["containers"].as_array_mut().unwrap()
    }

    fn rendered(&self) -> Self {
        let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"markLocal": self.marks_local}});
        Self { items: rendered_items(FUNCTION, &self.items, &config), ..*self }
    }
}

/// Two Secrets serve all bindings and the user's own entries, so that ownership is always in doubt.
fn secret() -> impl Strategy<Value = &'static str> {
    select(&["login", "other-login"][..])
}

fn bind() -> impl Strategy<Value = Edit> {
    let selectors = vec![None, None, Some(json!({})), Some(json!({"matchLabels": {"tier": "web"}}))];
    let target = (select(&WORKLOADS[..]), select(selectors), subsequence(&CONTAINERS[..], 0..=2));
    let keys = subsequence(&["type", "provider", "host"][..], 0..=3);
    (select(&BINDINGS[..]), secret(), target, keys, any::<[bool; 3]>()).prop_map(|(name, secret, target, keys, [has_name, has_type, has_provider])| {
        let (Workload { api_version, kind, name: workload, .. }, selector, containers) = target;
        let env: Vec<_> = keys.iter().map(|key| json!({"name": format!("{key}_{name}"), "key": key})).collect();
        let workload = selector.is_none().then_some(workload);
        let spec = json!({
            "name": has_name.then(|| format!("{name}.d")),
            "type": has_type.then_some("postgresql"),
            "provider": has_provider.then_some("acme"),
            "service": {"apiVersion": "v1", "kind": "Secret", "name": secret},
            "workload": {"apiVersion": api_version, "kind": kind, "name": workload, "selector": selector, "containers": containers},
            "env": env,
        });
        Edit::Bind(name, spec)
    })
}

fn edit() -> impl Strategy<Value = Edit> {
    let workload = || 0..WORKLOADS.len();
    let metadata = vec![
        json!({"labels": {"tier": "web"}}),
        json!({"labels": null}),
        json!({"annotations": {"config.kubernetes.io/local-config": "true"}}),
        json!({"annotations": {"config.kubernetes.io/local-config": "false"}}),
    ];
    let container = (select(&CONTAINERS[..]), proptest::option::of(select(&["/bindings", "/run/bindings/"][..])));
    let container = container.prop_map(|(name, root)| match root {
        Some(root) => json!({"name": name, "env": [{"name": "SERVICE_BINDING_ROOT", "value": root}]}),
        None => json!({"name": name}),
    });
    let entry =
        secret().prop_map(|name| json!({"name": "OWN", "valueFrom": {"secretKeyRef": {"name": name, "key": "host"}}}));
    let mappings = vec![
        None,
        Some(json!([{"version": "v1", "annotations": ".spec.pod.notes", "volumes": ".spec.pod['disks']"}])),
        Some(
            json!([{"version": "*", "containers": [{"path": ".spec.template.spec.containers[0]", "env": ".run.vars"}]}]),
        ),
        Some(
            json!([{"version": "*", "containers": [{"path": ".spec.*.spec.containers.*", "name": ".name", "volumeMounts": ".mounts"}]}]),
        ),
    ];
    prop_oneof![
        5 => bind(),
        2 => select(&BINDINGS[..]).prop_map(Edit::Unbind),
        2 => (workload(), select(metadata)).prop_map(|(workload, patch)| Edit::Describe(workload, patch)),
        2 => (workload(), container).prop_map(|(workload, container)| Edit::Contain(workload, container)),
        2 => (workload(), entry).prop_map(|(workload, entry)| Edit::AddEnv(workload, entry)),
        2 => select(mappings).prop_map(Edit::Map),
        1 => any::<bool>().prop_map(Edit::MarkLocal),
    ]
}

fn path() -> impl Strategy<Value = String> {
    let pieces = [
        ".spec",
        ".template",
        ".containers",
        ".metadata",
        ".name",
        ".",
        "*",
        "[",
        "]",
        "'",
        "\"",
        "[*]",
        "[0]",
        "['spec']",
        "[?(@.name",
        "==",
        "!=",
        "\"app\"",
        ")]",
        "99999999999999999999",
        "é",
        "\\",
        "\n",
    ];
    prop_oneof![
        4 => proptest::collection::vec(select(pieces.to_vec()), 0..6).prop_map(|pieces| pieces.concat()),
        4 => proptest::collection::vec(select(pieces[..5].to_vec()), 0..4).prop_map(|pieces| pieces.concat()),
        1 => (0..5000_usize).prop_map(|steps| ".a".repeat(steps)),
        1 => r"\PC{0,12}",
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn renders_converge(start in proptest::collection::vec(bind(), 1..5), edits in proptest::collection::vec(edit(), 4..10)) {
        let mut original = Package::new();
        start.iter().for_each(|edit| original.apply(edit));
        let mut rendered = original.rendered();
        for edit in edits {
            original.apply(&edit);
            rendered.apply(&edit);
            rendered = rendered.rendered();
            assert_converged(&original.rendered().items, &rendered.items, &format!("after {edit:?}"));
        }
        for name in BINDINGS {
            original.apply(&Edit::Unbind(name));
            rendered.apply(&Edit::Unbind(name));
        }
        assert_same(&original.items, &rendered.rendered().items, "without bindings, the original must be back");
    }

    #[test]
    fn a_second_render_of_the_pipeline_moves_no_byte(edits in proptest::collection::vec(edit(), 4..10), is_native: bool) {
        let mut package = Package::new();
        edits.iter().for_each(|edit| package.apply(edit));
        let injected = json!({"metadata": {"annotations": {"gke-gcsfuse/volumes": "true"}}, "spec": {"hostNetwork": true}});
        for (item, Workload { pod_spec, .. }) in package.items.iter_mut().zip(WORKLOADS) {
            merge(item.pointer_mut(pod_spec.strip_suffix("/spec").unwrap()).unwrap(), &injected);
        }
        package.items.push(json!({
            "apiVersion": "capsule.clastix.io/v1beta2", "kind": "Tenant", "metadata": {"name": "oil"},
            "spec": {"podOptions": {"additionalMetadata": {"annotations": {"example.com/team": "oil"}}}},
        }));
        let steps = [
            (FUNCTION, options(json!({"dropLocal": false}))),
            ("set-tenant-metadata", options(json!({"dropLocal": false, "tenant": "oil"}))),
            ("inject-gcsfuse", options(json!({"dropLocal": false, "projectID": "p", "nativeSidecar": is_native}))),
        ];
        let mut text: String = package.items.iter().map(|item| format!("---\n{}", serde_yaml::to_string(item).unwrap())).collect();
        for (function, config) in &steps {
            text = run(function, config, &text).success();
        }
        prop_assert_eq!(load_all(&text).len(), package.items.len());
        for (function, config) in &steps {
            prop_assert_eq!(&run(function, config, &text).success(), &text, "{}", function);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_path_is_used_or_refused(text in path(), place in 0..5_usize, is_stashed: bool, cut in 0..400_usize) {
        let mut paths = [".spec.template.spec.containers[*]", "", "", "", ""];
        paths[place] = &text;
        let [path, name, env, annotations, volumes] = paths;
        let versions = json!([{"version": "*", "annotations": annotations, "volumes": volumes, "containers": [{"path": path, "name": name, "env": env}]}]);
        let mut package = Package::new();
        if is_stashed {
            let stash: String = json!({"versions": versions}).to_string().chars().take(cut).collect();
            let key = "projector.servicebinding.io/mapping-132ecd7f-2056-566b-9256-ce7ad215bd4c";
            package.apply(&Edit::Describe(4, json!({"annotations": {key: stash}})));
        } else {
            package.apply(&Edit::Map(Some(versions)));
        }
        package.apply(&Edit::Bind("orders", json!({
            "service": {"apiVersion": "v1", "kind": "Secret", "name": "login"},
            "workload": {"apiVersion": "example.com/v1", "kind": "Worker", "name": "mailer"},
        })));
        let run = render(FUNCTION, &package.items, &Value::Null);
        prop_assert_eq!(run.exit, Some(i32::from(run.stderr.contains("error: "))), "{}", run.stderr);
        prop_assert_eq!(run.items() == package.items, run.exit == Some(1));
    }
}

#[test]
fn too_many_selectors_for_one_workload_are_one_error() {
    let render_bindings = |count: usize| {
        let mut items = Package::new().items;
        items.extend((0..count).map(|number| {
            let spec = json!({
                "service": {"apiVersion": "v1", "kind": "Secret", "name": "login"},
                "workload": {"apiVersion": "apps/v1", "kind": "Deployment", "selector": {}},
            });
            json!({"apiVersion": "servicebinding.io/v1", "kind": "ServiceBinding", "metadata": {"name": format!("b{number}")}, "spec": spec})
        }));
        render(FUNCTION, &items, &Value::Null)
    };
    render_bindings(450).success();
    let refusal = render_bindings(700);
    assert_eq!((refusal.exit, refusal.stderr.lines().count()), (Some(1), 1), "{}", refusal.stderr);
    assert!(refusal.stderr.contains("narrow their selectors [annotations-too-large]"), "{}", refusal.stderr);
}

#[test]
fn a_mapping_has_a_limit_on_its_entries() {
    let render_versions = |count: usize| {
        let mut package = Package::new();
        package.apply(&Edit::Map(Some((0..count).map(|number| json!({"version": format!("v{number}")})).collect())));
        render(FUNCTION, &package.items, &Value::Null)
    };
    render_versions(1000).success();
    let refusal = render_versions(1001);
    assert_eq!(refusal.exit, Some(1));
    assert!(refusal.stderr.contains("more than 1000 versions and containers"), "{}", refusal.stderr);
}
