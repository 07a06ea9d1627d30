//! Whatever people ordinarily do to a file between renders, the policies' edits are found again, or a warning says so.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::in_process::{self, options};
use crate::support::{assert_converged, list, seeded};

const FUNCTION: &str = "apply-admission-policies";

/// Each gives the patches for the container `c`, whose path is `at`. None depends on its name or its place.
const POLICIES: [(&str, &str); 7] = [
    (
        "mirror",
        "c.image.startsWith('mirror/') ? [] : [JSONPatch{op: 'replace', path: at + '/image', value: 'mirror/' + c.image}]",
    ),
    ("pull", "[JSONPatch{op: 'add', path: at + '/imagePullPolicy', value: 'Always'}]"),
    (
        "no-debug",
        "c.?env.orValue([]).transformList(j, e, e.name == 'DEBUG', JSONPatch{op: 'remove', path: at + '/env/' + string(j)})",
    ),
    (
        "no-trace",
        "c.?args.orValue([]).transformList(j, a, a == '--trace', JSONPatch{op: 'remove', path: at + '/args/' + string(j)})",
    ),
    ("no-context", "has(c.securityContext) ? [JSONPatch{op: 'remove', path: at + '/securityContext'}] : []"),
    (
        "central",
        "c.?envFrom.orValue([]).transformList(j, e, e.configMapRef.name.startsWith('local'), \
         JSONPatch{op: 'replace', path: at + '/envFrom/' + string(j) + '/configMapRef/name', value: 'central'})",
    ),
    (
        "level",
        "c.?env.orValue([]).transformList(j, e, e.name == 'LEVEL', \
         JSONPatch{op: 'replace', path: at + '/env/' + string(j) + '/value', value: 'info'})",
    ),
];

fn item(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

fn policy((name, patches): (&str, &str)) -> [Value; 2] {
    let expression = format!(
        "object.spec.template.spec.containers.transformList(i, c, \
         ['/spec/template/spec/containers/' + string(i)].map(at, {patches}).flatten()).flatten()"
    );
    let rule =
        json!({"apiGroups": ["apps"], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["deployments"]});
    let spec = json!({
        "matchConstraints": {"resourceRules": [rule]},
        "reinvocationPolicy": "Never",
        "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": expression}}],
    });
    let version = "admissionregistration.k8s.io/v1";
    [
        item(version, "MutatingAdmissionPolicy", name, spec),
        item(version, "MutatingAdmissionPolicyBinding", name, json!({"policyName": name})),
    ]
}

fn workload() -> Value {
    let variable = |name: &str| json!({"name": name, "value": "all"});
    let containers = json!([
        {"name": "app", "image": "app:1", "args": ["serve", "--trace", "--port=80"], "env": [variable("DEBUG")],
         "envFrom": [{"configMapRef": {"name": "local-0"}}], "securityContext": {"runAsUser": 7}},
        {"name": "worker", "image": "worker:1", "args": ["--trace"],
         "env": [variable("A"), variable("DEBUG"), variable("LEVEL")]},
        {"name": "agent", "image": "mirror/agent:1", "imagePullPolicy": "Always"},
    ]);
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": {"containers": containers}});
    item("apps/v1", "Deployment", "web", json!({"selector": {"matchLabels": {"app": "web"}}, "template": template}))
}

#[derive(Clone, Debug)]
enum Edit {
    TogglePolicy(usize),
    RenameContainer(Index),
    DeleteContainer(Index),
    InsertContainer,
    /// Adds an entry at the end of a container's list, which a policy may have emptied.
    Append(Index, &'static str),
    Prepend(Index, &'static str),
    AddToSecurityContext(Index),
    RenameConfigMap,
}

fn edit() -> impl Strategy<Value = Edit> {
    let list = || (any::<Index>(), select(&["env", "args"]));
    prop_oneof![
        4 => (0..POLICIES.len()).prop_map(Edit::TogglePolicy),
        3 => any::<Index>().prop_map(Edit::RenameContainer),
        1 => any::<Index>().prop_map(Edit::DeleteContainer),
        1 => Just(Edit::InsertContainer),
        2 => list().prop_map(|(container, key)| Edit::Append(container, key)),
        3 => list().prop_map(|(container, key)| Edit::Prepend(container, key)),
        1 => any::<Index>().prop_map(Edit::AddToSecurityContext),
        2 => Just(Edit::RenameConfigMap),
    ]
}

/// One package twice: as its user wrote it, and as renders have left it.
struct History {
    /// The workload and its ConfigMap.
    copies: [Vec<Value>; 2],
    is_bound: [bool; POLICIES.len()],
    /// Keeps new names apart.
    edits: usize,
    /// The list entries that were added since the last render.
    unrendered: Vec<Value>,
}

impl History {
    fn apply(&mut self, edit: &Edit) {
        self.edits += 1;
        let name = format!("new-{}", self.edits);
        let rendered = self.copies[1][0]["spec"]["template"]["spec"]["containers"].clone();
        if let Edit::TogglePolicy(which) = edit {
            self.is_bound[*which] ^= true;
        }
        for items in &mut self.copies {
            let containers = items[0]["spec"]["template"]["spec"]["containers"].as_array_mut().unwrap();
            match edit {
                Edit::RenameContainer(which) => which.get_mut(containers)["name"] = json!(name),
                Edit::DeleteContainer(which) if containers.len() > 1 => {
                    _ = containers.remove(which.index(containers.len()))
                }
                Edit::InsertContainer => containers.insert(0, json!({"name": name, "image": name})),
                Edit::Append(which, key) | Edit::Prepend(which, key) => {
                    let entries = &mut which.get_mut(containers)[key];
                    let mut new = list(entries).to_vec();
                    // Nothing says on which side of the removed entries a new one belongs, if a render left none.
                    let kept = list(&which.get(list(&rendered))[key]);
                    let is_first =
                        matches!(edit, Edit::Prepend(..)) && kept.iter().any(|entry| !self.unrendered.contains(entry));
                    let entry = if *key == "env" { json!({"name": name, "value": "mine"}) } else { json!(name) };
                    self.unrendered.push(entry.clone());
                    new.insert(if is_first { 0 } else { new.len() }, entry);
                    *entries = new.into();
                }
                Edit::AddToSecurityContext(which) => {
                    which.get_mut(containers)["securityContext"]["runAsGroup"] = json!(9)
                }
                Edit::RenameConfigMap => {
                    let from = &items[1]["metadata"]["name"];
                    let rename = json!({"kind": "ConfigMap", "from": from, "to": format!("local-{}", self.edits)});
                    *items = in_process::rendered_items("update-name-refs", items, &options(rename));
                }
                Edit::TogglePolicy(_) | Edit::DeleteContainer(_) => {}
            }
        }
    }

    /// Renders both copies, and says whether they were compared, which a warning excuses.
    fn render_and_compare(&mut self) -> bool {
        let bound = POLICIES.into_iter().zip(self.is_bound).filter(|(_, is_bound)| *is_bound);
        let policies: Vec<Value> = bound.flat_map(|(which, _)| policy(which)).collect();
        let [fresh, again] = self.copies.each_ref().map(|items| {
            let run = in_process::render(FUNCTION, &[&items[..], &policies].concat(), &Value::Null);
            assert_eq!(run.exit, Some(0), "{}", run.stderr);
            run
        });
        assert_eq!(fresh.stderr, "");
        if again.stderr.contains("[stale-record]") {
            return false;
        }
        assert_converged(&fresh.items(), &again.items(), "the history ends elsewhere, with no warning");
        self.copies[1] = again.items()[..2].to_vec();
        self.unrendered.clear();
        true
    }
}

#[test]
fn renamed_container_does_not_inherit_the_edits_of_a_deleted_one() {
    let items = vec![workload(), json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "local-0"}})];
    let is_bound = POLICIES.map(|(name, _)| name == "no-context");
    let mut history = History { copies: [items.clone(), items], is_bound, edits: 0, unrendered: Vec::new() };
    assert!(history.render_and_compare());
    for items in &mut history.copies {
        let containers = items[0]["spec"]["template"]["spec"]["containers"].as_array_mut().unwrap();
        containers.remove(0);
        containers[0]["name"] = json!("renamed");
    }
    assert!(!history.render_and_compare(), "there is no warning");
}

#[test]
fn new_container_does_not_get_what_was_removed_from_the_one_that_it_replaces() {
    let items = vec![workload(), json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "local-0"}})];
    let is_bound = POLICIES.map(|(name, _)| name == "no-context");
    let mut history = History { copies: [items.clone(), items], is_bound, edits: 0, unrendered: Vec::new() };
    assert!(history.render_and_compare());
    for items in &mut history.copies {
        items[0]["spec"]["template"]["spec"]["containers"][0] = json!({"name": "other", "image": "other:1"});
    }
    history.is_bound.fill(false);
    assert!(!history.render_and_compare(), "there is no warning");
}

#[test]
fn every_history_ends_where_a_fresh_render_does_or_with_a_warning() {
    let (histories, warned) = (Cell::new(0), Cell::new(0));
    let cases = (any::<[bool; POLICIES.len()]>(), vec(vec(edit(), 1..3), 1..4));
    let outcome = TestRunner::new(seeded(150)).run(&cases, |(is_bound, steps)| {
        let config_map = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "local-0"}});
        let items = vec![workload(), config_map];
        let mut history = History { copies: [items.clone(), items], is_bound, edits: 0, unrendered: Vec::new() };
        let mut is_silent = history.render_and_compare();
        for step in &steps {
            if is_silent {
                step.iter().for_each(|edit| history.apply(edit));
                is_silent = history.render_and_compare();
            }
        }
        history.is_bound.fill(false);
        is_silent = is_silent && history.render_and_compare();
        histories.set(histories.get() + 1);
        warned.set(warned.get() + usize::from(!is_silent));
        Ok(())
    });
    outcome.unwrap();
    println!("{} of {} histories ended with a warning", warned.get(), histories.get());
    assert!(warned.get() * 10 < histories.get(), "{warned:?} of {histories:?} histories ended with a warning");
}
