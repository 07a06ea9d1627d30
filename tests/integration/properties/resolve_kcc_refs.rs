//! resolve-kcc-refs on generated graphs of references, against naive searches of the same graphs.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::in_process::{self, options};
use crate::support::{self, Run, list};

const FUNCTION: &str = "resolve-kcc-refs";

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    New,
    Live,
    Unready,
    Stub,
    BeingDeleted,
}

/// A resource whose value is its parent's value and then its own name. An index past the end is a missing target.
#[derive(Clone, Debug)]
struct Node {
    state: State,
    parent: Option<usize>,
    peers: Vec<usize>,
}

impl Node {
    fn child_of(parent: Option<usize>) -> Self {
        Self { state: State::New, parent, peers: Vec::new() }
    }

    fn item(&self, index: usize) -> Value {
        let reference = |target: &usize| json!({"name": format!("n{target}")});
        let mut item =
            json!({"apiVersion": "example.com/v1", "kind": "Node", "metadata": {"name": format!("n{index}")}});
        if let Some(parent) = &self.parent {
            item["spec"]["parentRef"] = reference(parent);
        }
        if !self.peers.is_empty() {
            item["spec"]["peers"] = self.peers.iter().map(reference).collect();
        }
        match self.state {
            State::New => {}
            State::Live => item["status"] = json!({"conditions": [{"type": "Ready", "status": "True"}]}),
            State::Unready => item["status"] = json!({"conditions": [{"type": "Ready", "status": "False"}]}),
            State::Stub => item["metadata"]["annotations"] = json!({"config.kubernetes.io/local-config": "true"}),
            State::BeingDeleted => item["metadata"]["deletionTimestamp"] = "2026-01-01T00:00:00Z".into(),
        }
        item
    }
}

fn run(nodes: &[Node], mode: &str, template: &str) -> Run {
    let gvk = json!({"group": "example.com", "kind": "Node"});
    let mapping = json!({
        "apiVersion": "core.cnrm.cloud.google.com/v1alpha1",
        "kind": "ServiceMapping",
        "metadata": {"name": "example.com"},
        "spec": {"resources": [{"kind": "Node", "resourceReferences": [
            {"tfField": "parent", "key": "parentRef", "gvk": gvk, "valueTemplate": template},
            {"tfField": "peers", "gvk": gvk},
        ]}]},
    });
    let items: Vec<_> = nodes.iter().enumerate().map(|(index, node)| node.item(index)).chain([mapping]).collect();
    run_items(&items, mode)
}

fn run_items(items: &[Value], mode: &str) -> Run {
    in_process::render(FUNCTION, items, &options(json!({"mode": mode})))
}

const PATH: &str = "{{parent?}}/{{value}}";

fn graph() -> impl Strategy<Value = Vec<Node>> {
    (1..12_usize).prop_flat_map(|count| {
        let state = prop_oneof![
            8 => Just(State::New),
            1 => Just(State::Live),
            1 => Just(State::Unready),
            1 => Just(State::Stub),
            1 => Just(State::BeingDeleted),
        ];
        let node = (state, proptest::option::weighted(0.6, 0..=count), vec(0..=count, 0..3));
        vec(node.prop_map(|(state, parent, peers)| Node { state, parent, peers }), count)
    })
}

/// A graph in which every reference has a value, as `inline` demands.
fn sound_graph() -> impl Strategy<Value = Vec<Node>> {
    graph().prop_map(|mut nodes| {
        let count = nodes.len();
        for (index, node) in nodes.iter_mut().enumerate() {
            node.parent = node.parent.and_then(|parent| parent.checked_rem(index));
            node.peers.retain(|&peer| peer < count || node.state == State::BeingDeleted);
            if node.state == State::Unready {
                node.state = State::Live;
            }
        }
        nodes
    })
}

/// Whether one or more waits lead from `from` to `to`.
fn leads(nodes: &[Node], from: usize, to: usize) -> bool {
    let (mut reached, mut pending) = (vec![false; nodes.len()], vec![from]);
    while let Some(node) = pending.pop().map(|index| &nodes[index]) {
        let waits = !matches!(node.state, State::Stub | State::BeingDeleted);
        for &target in node.parent.iter().chain(&node.peers) {
            if waits && nodes.get(target).is_some_and(|it| it.state != State::Live) && !reached[target] {
                reached[target] = true;
                pending.push(target);
            }
        }
    }
    reached[to]
}

/// The value of a node's `parentRef`, if it has one.
fn path(nodes: &[Node], referrer: &Node) -> Option<String> {
    let (mut path, mut child) = (String::new(), referrer);
    for step in 0..=nodes.len() {
        let Some(index) = child.parent else { return (step > 0).then_some(path) };
        child = nodes.get(index).filter(|node| node.state != State::Unready || child.state == State::BeingDeleted)?;
        path = format!("/n{index}{path}");
    }
    None
}

/// The members that each reported cycle names, the resource that it is reported on first.
fn reported_cycles(run: &Run) -> Vec<Vec<usize>> {
    let lines = run.stderr.lines().filter(|line| line.ends_with("[reference-cycle]"));
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
    let mut cycles: Vec<Vec<usize>> = lines.map(|line| line.split("Node n").skip(1).map(number).collect()).collect();
    cycles.sort();
    cycles
}

fn assert_idempotent(first: &Run, mode: &str) {
    let second = run_items(&first.items(), mode);
    assert_eq!((second.exit, second.items()), (first.exit, first.items()));
}

proptest! {
    #![proptest_config(support::seeded(64))]

    #[test]
    fn cycles_are_those_of_a_naive_search(nodes in graph()) {
        let members = |of| (0..nodes.len()).filter(|&it| leads(&nodes, of, it) && leads(&nodes, it, of)).collect();
        let cycles = (0..nodes.len()).map(|first| (first, members(first)));
        let wanted: Vec<_> = cycles
            .filter(|(first, members): &(_, Vec<_>)| members.first() == Some(first))
            .map(|(first, members)| [vec![first], members].concat())
            .collect();
        let run = run(&nodes, "check", PATH);
        prop_assert_eq!(run.exit, Some(i32::from(!wanted.is_empty())));
        prop_assert_eq!(reported_cycles(&run), wanted);
        for (index, (node, item)) in nodes.iter().zip(run.items()).enumerate() {
            prop_assert_eq!(node.item(index), item);
        }
    }

    #[test]
    fn external_writes_the_values_of_a_naive_walk_once(nodes in graph()) {
        let run = run(&nodes, "external", PATH);
        prop_assert_eq!(run.exit, Some(0), "{}", run.stderr);
        for (node, item) in nodes.iter().zip(run.items()).filter(|(node, _)| node.state != State::Stub) {
            let written = item["spec"]["parentRef"]["external"].as_str().map(str::to_owned);
            prop_assert_eq!(written, path(&nodes, node));
        }
        assert_idempotent(&run, "external");
    }

    #[test]
    fn inline_writes_the_values_of_a_naive_walk_once(nodes in sound_graph()) {
        let run = run(&nodes, "inline", PATH);
        prop_assert_eq!(run.exit, Some(0), "{}", run.stderr);
        for (node, item) in nodes.iter().zip(run.items()).filter(|(node, _)| node.state != State::Stub) {
            prop_assert_eq!(&item["spec"]["parent"], &json!(path(&nodes, node)));
            let peers: Vec<_> = node.peers.iter().map(|&it| json!(nodes.get(it).map(|_| format!("n{it}")))).collect();
            prop_assert_eq!(list(&item["spec"]["peers"]), peers);
        }
        assert_idempotent(&run, "inline");
    }
}

/// How one resource of [`warehouse`] is set up.
#[derive(Clone, Debug)]
struct Setup {
    is_direct: bool,
    has_project: bool,
    is_unready: bool,
}

/// Resources of all four controllers whose values depend on one another's references.
fn warehouse(setups: &[Setup]) -> Vec<Value> {
    let it = json!({"name": "it"});
    let resources = [
        ("resourcemanager", "Project", json!({})),
        ("bigquery", "BigQueryDataset", json!({"projectRef": it})),
        ("bigquery", "BigQueryTable", json!({"datasetRef": it})),
        ("pubsub", "PubSubSubscription", json!({"bigqueryConfig": {"tableRef": it}})),
        ("dlp", "DLPStoredInfoType", json!({"largeCustomDictionary": {"bigQueryField": {"table": {"tableRef": it}}}})),
        ("iam", "IAMPolicyMember", json!({"resourceRef": {"kind": "BigQueryTable", "name": "it"}})),
        ("kms", "KMSKeyRing", json!({"location": "us"})),
        ("kms", "KMSCryptoKey", json!({"keyRingRef": it})),
        ("redis", "RedisCluster", json!({"projectRef": it, "kmsKeyRef": it})),
        ("spanner", "SpannerInstance", json!({})),
        ("spanner", "SpannerDatabase", json!({"instanceRef": it, "encryptionConfig": {"kmsKeyRef": it}})),
        ("spanner", "SpannerBackupSchedule", json!({"spannerDatabaseRef": it})),
    ];
    let mut items = Vec::new();
    for ((service, kind, spec), setup) in resources.into_iter().zip(setups) {
        let api_version = format!("{service}.cnrm.cloud.google.com/v1beta1");
        let mut item = json!({"apiVersion": api_version, "kind": kind, "metadata": it, "spec": spec});
        if setup.is_direct {
            item["metadata"]["annotations"]["alpha.cnrm.cloud.google.com/reconciler"] = "direct".into();
        }
        if setup.has_project {
            item["metadata"]["annotations"]["cnrm.cloud.google.com/project-id"] = "own".into();
        }
        if setup.is_unready {
            item["status"] = json!({"conditions": [{"type": "Ready", "status": "False"}]});
        }
        items.push(item);
    }
    items
}

fn setup() -> impl Strategy<Value = Setup> {
    let flags = (proptest::bool::weighted(0.4), any::<bool>(), proptest::bool::weighted(0.15));
    flags.prop_map(|(is_direct, has_project, is_unready)| Setup { is_direct, has_project, is_unready })
}

proptest! {
    #![proptest_config(support::seeded(128))]

    #[test]
    fn external_converges_and_passes_its_own_check_under_any_controllers(setups in vec(setup(), 12)) {
        let first = run_items(&warehouse(&setups), "external");
        let second = run_items(&first.items(), "external");
        prop_assert_eq!((first.exit, second.exit), (Some(0), Some(0)), "{}{}", first.stderr, second.stderr);
        prop_assert_eq!(first.items(), second.items());
        prop_assert!(second.results().iter().all(|result| result["tags"]["code"] != "malformed-external"));
    }
}

#[test]
fn two_thousand_missing_targets_are_each_reported_and_the_rest_counted() {
    let orphans = vec![Node::child_of(Some(usize::MAX)); 2_007];
    assert_eq!(run(&orphans, "check", "{{value}}").results().len(), 2_001);
}

/// Long enough to strain a walk that recurses, or that starts afresh at each node.
const LONG: usize = 10_000;

fn chain(length: usize) -> Vec<Node> {
    (1..=length).map(|next| Node::child_of((next < length).then_some(next))).collect()
}

#[test]
fn a_long_chain_resolves() {
    let output = run(&chain(LONG), "external", "[{{parent}}|{{value}}]").success();
    assert_eq!(output.matches(&format!("\"n{}\"", LONG - 1)).count(), LONG);
}

#[test]
fn a_long_cycle_is_one_error() {
    let nodes: Vec<_> = (1..=LONG).map(|next| Node::child_of(Some(next % LONG))).collect();
    let cycles = reported_cycles(&run(&nodes, "check", PATH));
    assert_eq!(cycles.len(), 1);
    // So long a message loses its middle.
    assert!(cycles[0].starts_with(&[0, 0, 1]) && cycles[0].ends_with(&[LONG - 2, LONG - 1]), "{cycles:?}");
}

#[test]
fn a_value_that_doubles_at_each_step_is_given_up() {
    let run = run(&chain(100), "external", "{{parent?}}{{parent?}}x");
    assert_eq!(run.exit, Some(0));
    // Twelve steps make 4,095 bytes.
    assert_eq!(run.stderr.matches("over 4096 bytes").count(), 99 - 12);
}
