//! After any edits, rendering the edited render gives what rendering the edited original gives.

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::support::in_process::render;
use crate::support::{Run, assert_same, merge, seeded, without_bookkeeping};

const RECORD: &str = "preadmit.dev/set-tenant-metadata";
/// Few keys and values, so that the user and the tenants often want the same key.
const KEYS: [&str; 3] = ["team", "tier", "example.com/zone"];
const VALUES: [&str; 4] = ["a", "b", "true", ""];
const FIELDS: [&str; 2] = ["labels", "annotations"];
const TENANTS: [&str; 2] = ["oil", "gas"];
const NAMESPACES: [&str; 3] = ["one", "two", "absent"];
/// The package starts with the Tenants, then these Namespaces, then the other resources.
const NAMESPACE_ITEMS: std::ops::Range<usize> = 2..4;
const ITEMS: usize = 10;
/// Each `metadata` that the user edits: an item, and the way to it there.
const PLACES: [(usize, &str); 10] = [
    (2, ""),
    (3, ""),
    (4, ""),
    (5, ""),
    (6, ""),
    (7, ""),
    (7, "/spec/template"),
    (8, "/spec/jobTemplate/spec/template"),
    (9, "/spec/groups/0/template"),
    (9, "/spec/groups/1/template"),
];

#[derive(Clone, Debug)]
enum Edit {
    /// Replaces one field of a Tenant's spec.
    Tenant(usize, &'static str, Value),
    /// Sets one of the user's keys, or with null removes it.
    Key((usize, &'static str), &'static str, &'static str, Value),
    TenantLabel(usize, Option<&'static str>),
    Move(usize, Option<&'static str>),
    Stub(usize, bool),
    SwapTemplates,
    DefaultTenant(Option<&'static str>),
}

#[derive(Clone)]
struct Package {
    items: Vec<Value>,
    default_tenant: Option<&'static str>,
}

impl Package {
    fn new() -> Self {
        let item = |api_version, kind, name, spec| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec});
        let pod = json!({"spec": {"containers": [{"name": "app"}]}});
        let groups = json!([{"name": "cpu", "template": pod}, {"name": "gpu", "template": pod}]);
        let items = vec![
            item("capsule.clastix.io/v1beta2", "Tenant", TENANTS[0], json!({})),
            item("capsule.clastix.io/v1beta2", "Tenant", TENANTS[1], json!({})),
            item("v1", "Namespace", NAMESPACES[0], json!({})),
            item("v1", "Namespace", NAMESPACES[1], json!({})),
            item("v1", "Service", "web", json!({"selector": {"team": "a"}})),
            item("discovery.k8s.io/v1", "EndpointSlice", "web", json!({})),
            item("v1", "Pod", "debug", pod["spec"].clone()),
            item("apps/v1", "Deployment", "web", json!({"template": pod})),
            item("batch/v1", "CronJob", "report", json!({"jobTemplate": {"spec": {"template": pod}}})),
            item("example.com/v1", "Cluster", "train", json!({"groups": groups})),
        ];
        let mut package = Self { items, default_tenant: None };
        NAMESPACE_ITEMS.zip(TENANTS).for_each(|(index, name)| package.apply(&Edit::TenantLabel(index, Some(name))));
        (NAMESPACE_ITEMS.end..ITEMS).for_each(|index| package.apply(&Edit::Move(index, Some(NAMESPACES[0]))));
        package
    }

    fn apply(&mut self, edit: &Edit) {
        let mut patch = |index: usize, pointer, metadata| {
            merge(self.items[index].pointer_mut(pointer).unwrap(), &json!({"metadata": metadata}));
        };
        match edit {
            Edit::Key((index, pointer), field, key, value) => patch(*index, *pointer, json!({*field: {*key: value}})),
            Edit::TenantLabel(index, name) => patch(*index, "", json!({"labels": {"capsule.clastix.io/tenant": name}})),
            Edit::Move(index, namespace) => patch(*index, "", json!({"namespace": namespace})),
            Edit::Stub(index, is_stub) => {
                patch(*index, "", json!({"annotations": {"config.kubernetes.io/local-config": is_stub.to_string()}}));
            }
            Edit::Tenant(index, field, value) => self.items[*index]["spec"][field] = value.clone(),
            Edit::SwapTemplates => self.items[ITEMS - 1]["spec"]["groups"].as_array_mut().unwrap().reverse(),
            Edit::DefaultTenant(name) => self.default_tenant = *name,
        }
    }

    /// Setting a key to what a render wrote there leaves no trace for the next one.
    fn hides(&self, edit: &Edit) -> bool {
        let Edit::Key((index, pointer), field, key, value) = edit else { return false };
        // Either template of an item will do, since the same step may swap them.
        let mut places = PLACES.iter().filter(|(item, place)| item == index && place.len() == pointer.len());
        value.is_string()
            && places.any(|(_, place)| self.items[*index].pointer(place).unwrap()["metadata"][field][key] == *value)
    }

    fn render(&self) -> Run {
        let config = json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"tenant": self.default_tenant}});
        let run = render("set-tenant-metadata", &self.items, &config);
        assert_eq!(run.exit, Some(0), "{}", run.stderr);
        run
    }
}

fn block() -> impl Strategy<Value = Value> {
    let map = || btree_map(select(&KEYS), select(&VALUES), 0..3);
    (map(), map()).prop_map(|(labels, annotations)| json!({"labels": labels, "annotations": annotations}))
}

/// A rule whose selector and template read keys that the other edits give to Namespaces.
fn rule() -> impl Strategy<Value = Value> {
    let kinds = subsequence(&["Namespace", "Service", "Pod", "Deployment", "Cluster"], 1..4);
    let value = prop_oneof![6 => select(&VALUES), 1 => Just("{{ .namespace.metadata.labels.team }}")];
    let setting = (select(&["default", "managed"]), value, any::<bool>())
        .prop_map(|(how, value, is_required)| json!({how: value, "required": is_required}));
    let keys = btree_map(select(&KEYS), setting, 1..3);
    let selected = option::of((select(&KEYS), select(&VALUES)));
    (kinds, select(&FIELDS), keys, selected, proptest::bool::weighted(0.1)).prop_map(
        |(kinds, field, keys, selected, has_audience)| {
            let entry = json!({"apiGroups": ["v1", "apps", "example.com"], "kinds": kinds, field: keys});
            json!({
                "namespaceSelector": selected.map(|(key, value)| json!({"matchLabels": {key: value}})),
                "audience": has_audience.then(|| json!([{"kind": "Group", "name": "admins"}])),
                "enforce": {"action": "allow", "metadata": [entry]},
            })
        },
    )
}

fn tenant_field() -> impl Strategy<Value = (&'static str, Value)> {
    let entry = (block(), option::of((select(&KEYS), select(&VALUES)))).prop_map(|(mut entry, selected)| {
        entry["namespaceSelector"] = selected.map_or(json!({}), |(key, value)| json!({"matchLabels": {key: value}}));
        entry["annotations"]["example.com/{{ tenant.name }}"] = "{{namespace}}".into();
        entry
    });
    prop_oneof![
        3 => (select(&["serviceOptions", "podOptions"]), option::weighted(0.8, block()))
            .prop_map(|(field, block)| (field, json!({"additionalMetadata": block}))),
        2 => (block(), vec(entry, 0..3), any::<bool>()).prop_map(|(block, list, is_managed)| {
            let options = json!({"additionalMetadata": block, "additionalMetadataList": list, "managedMetadataOnly": is_managed});
            ("namespaceOptions", options)
        }),
        3 => vec(rule(), 0..4).prop_map(|rules| ("rules", rules.into())),
        1 => block().prop_map(|block| ("nodeSelector", block["labels"].clone())),
    ]
}

fn edit() -> impl Strategy<Value = Edit> {
    let users_value =
        select(VALUES.map(Value::from).into_iter().chain([json!(true), json!(7), json!(null)]).collect::<Vec<_>>());
    prop_oneof![
        8 => (0..TENANTS.len(), tenant_field()).prop_map(|(index, (field, value))| Edit::Tenant(index, field, value)),
        10 => (select(&PLACES), select(&FIELDS), select(&KEYS), users_value)
            .prop_map(|(place, field, key, value)| Edit::Key(place, field, key, value)),
        2 => (NAMESPACE_ITEMS, option::weighted(0.8, select(&TENANTS))).prop_map(|(at, name)| Edit::TenantLabel(at, name)),
        2 => (NAMESPACE_ITEMS.end..ITEMS, option::weighted(0.8, select(&NAMESPACES))).prop_map(|(at, to)| Edit::Move(at, to)),
        1 => (0..ITEMS, any::<bool>()).prop_map(|(index, is_stub)| Edit::Stub(index, is_stub)),
        1 => Just(Edit::SwapTemplates),
        1 => option::of(select(&TENANTS)).prop_map(Edit::DefaultTenant),
    ]
}

/// The items without empty values, each with its record.
fn comparable(items: &[Value]) -> Vec<Value> {
    items.iter().map(|item| json!([without_bookkeeping(item), item["metadata"]["annotations"][RECORD]])).collect()
}

/// The warnings, which list keys in the order that a render happened to leave them. Only an edited
/// render can tell what a selector loses since the last one.
fn warnings(run: &Run) -> Vec<Value> {
    let warnings = run.results().into_iter().filter(|result| result["severity"] == "warning");
    let warnings = warnings.filter(|result| !result["message"].as_str().unwrap().starts_with("this render changes"));
    warnings.map(|result| json!([result["resourceRef"], result["tags"]])).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn renders_converge(start in vec(edit(), 20..50), steps in vec(vec(edit(), 1..6), 1..5)) {
        let mut original = Package::new();
        start.iter().for_each(|edit| original.apply(edit));
        let mut rendered = Package { items: original.render().items(), ..original.clone() };

        for (number, step) in (1..).zip(&steps) {
            for edit in step.iter().filter(|edit| !rendered.hides(edit)).collect::<Vec<_>>() {
                original.apply(edit);
                rendered.apply(edit);
            }
            let (fresh, again) = (original.render(), rendered.render());
            rendered.items = again.items();
            assert_same(&comparable(&fresh.items()), &comparable(&rendered.items), &format!("step {number}"));
            assert_same(&warnings(&fresh), &warnings(&again), &format!("the warnings of step {number}"));
        }

        for package in [&mut original, &mut rendered] {
            package.apply(&Edit::DefaultTenant(None));
            NAMESPACE_ITEMS.for_each(|index| package.apply(&Edit::TenantLabel(index, None)));
        }
        assert_same(&comparable(&original.items), &comparable(&rendered.render().items()), "with no tenant left");
    }
}
