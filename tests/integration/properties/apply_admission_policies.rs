//! Any patches, sound or not, give a render that converges, that can be taken back, and that the cluster would keep.

use preadmit::functions::ApplyAdmissionPolicies;
use preadmit::yaml::Stream;
use preadmit::{Render, Step};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::{assert_same, load, merge, seeded, without_bookkeeping};

const POD: &str = "\
apiVersion: v1
kind: Pod
metadata:
  name: web
  labels: {app: web} # selected
spec:
  hostPID: false
  containers:
  - name: app # the main one
    image: app
    args: [serve, -v, -v]
    env: [{name: A, value: one}, {name: B, value: two}]
    ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]
    resources: {limits: {cpu: 0.5}}
  - {name: agent, image: 'agent:1'}
  tolerations: [{key: spot, operator: Exists}]
";

/// Places in a Pod, each with values that fit it.
#[rustfmt::skip]
const PLACES: [(&str, &[&str]); 20] = [
    ("/metadata/labels", &["{}", "{'tier': 'gold'}"]),
    ("/metadata/labels/app", &["'web'", "'other'"]),
    ("/metadata/annotations", &["{'a/b': 'c'}"]),
    ("/metadata/name", &["'other'"]),
    ("/spec/hostPID", &["true", "false"]),
    ("/spec/hostNetwork", &["true"]),
    ("/spec/serviceAccountName", &["'web'", "'default'"]),
    ("/spec/automountServiceAccountToken", &["false"]),
    ("/spec/containers/0", &["{'name': 'first', 'image': 'first:1'}"]),
    ("/spec/containers/-1", &["{'name': 'last', 'image': 'last'}"]),
    ("/spec/containers/0/image", &["'app:2'"]),
    ("/spec/containers/0/args/1", &["'-v'", "'-q'"]),
    ("/spec/containers/0/env/0", &["{'name': 'A'}", "{'name': 'C', 'value': 'three'}"]),
    ("/spec/containers/0/env/1", &["{'name': 'B', 'value': ''}"]),
    ("/spec/containers/0/ports/0/containerPort", &["54"]),
    ("/spec/containers/0/resources/limits/cpu", &["'500m'", "2"]),
    ("/spec/containers/1/resources", &["{'limits': {'memory': '1024Mi'}}"]),
    ("/spec/tolerations/-", &["{'key': 'gpu', 'operator': 'Exists'}"]),
    ("/spec/tolerations/1/tolerationSeconds", &["30"]),
    ("/spec/volumes/0", &["{'name': 'scratch'}"]),
];
const STRAY_PATHS: [&str; 8] = ["", "/", "spec", "/spec", "/metadata", "/kind", "/spec/containers/-9", "/spec/~2/0"];
const STRAY_VALUES: [&str; 6] = ["null", "7.5", "[]", "[[null]]", "{}", "object.spec"];

fn operation() -> impl Strategy<Value = String> {
    let fitting = select(&PLACES).prop_flat_map(|(path, values)| (Just(path), select(values)));
    let any_path = || prop_oneof![select(&PLACES).prop_map(|(path, _)| path), select(&STRAY_PATHS)];
    let place = prop_oneof![12 => fitting, 1 => (any_path(), select(&STRAY_VALUES))];
    let op = select(&["add", "add", "add", "replace", "replace", "replace", "remove", "remove", "test"]);
    let edit =
        (op, place).prop_map(|(op, (path, value))| format!("JSONPatch{{op: '{op}', path: '{path}', value: {value}}}"));
    let swap = select(&["containers", "containers/0/env", "containers/0/args", "containers/0/ports"])
        .prop_map(|list| format!("JSONPatch{{op: 'move', from: '/spec/{list}/1', path: '/spec/{list}/0'}}"));
    let stray = (select(&["move", "copy"]), any_path(), any_path())
        .prop_map(|(op, from, path)| format!("JSONPatch{{op: '{op}', from: '{from}', path: '{path}'}}"));
    prop_oneof![12 => edit, 2 => swap, 1 => stray]
}

/// A policy and its binding. If it is guarded, it runs only once.
fn policy(operations: &[String], is_guarded: bool) -> String {
    let mark = "JSONPatch{op: 'add', path: '/spec/subdomain', value: 'patched'}".to_owned();
    let mutations = operations
        .iter()
        .chain([&mark])
        .map(|operation| json!({"patchType": "JSONPatch", "jsonPatch": {"expression": format!("[{operation}]")}}));
    let rule = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]});
    let spec = json!({
        "failurePolicy": "Ignore",
        "matchConstraints": {"resourceRules": [rule]},
        "matchConditions": [{"name": "new", "expression": if is_guarded { "!has(object.spec.subdomain)" } else { "true" }}],
        "mutations": mutations.collect::<Value>(),
    });
    let document = |kind, spec| {
        let item = json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind, "metadata": {"name": "any"}, "spec": spec});
        format!("{}---\n", serde_yaml::to_string(&item).unwrap())
    };
    document("MutatingAdmissionPolicy", spec)
        + &document("MutatingAdmissionPolicyBinding", json!({"policyName": "any"}))
}

fn deployment() -> String {
    let template = POD.replace("apiVersion: v1\nkind: Pod\n", "").replace("  name: web\n", "").replace('\n', "\n    ");
    let head =
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  selector: {matchLabels: {app: web}}";
    format!("{head}\n  template:\n    {}\n", template.trim_end())
}

/// The text of `resource` after a render under `policy`.
fn render(policy: &str, resource: &str) -> String {
    let input = Stream::parse(format!("{policy}{resource}")).unwrap();
    let mut render = Render::new(&input);
    render.assume_whole();
    render.apply(&Step::new::<ApplyAdmissionPolicies>(Value::Null));
    let is_expected = |code| ["", "failed-policy", "applies-again", "unwritten-change"].contains(&code);
    assert!(render.findings().iter().all(|finding| is_expected(finding.code())), "{:#?}", render.findings());
    render.into_string().strip_prefix(policy).unwrap().to_owned()
}

#[test]
fn any_patch_converges_and_is_taken_back() {
    let (runs, edits) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let cases = (vec(operation(), 1..6), prop::bool::weighted(0.7), select(vec![POD.to_owned(), deployment()]));
    let outcome = TestRunner::new(seeded(150)).run(&cases, |(operations, is_guarded, original)| {
        let policy = policy(&operations, is_guarded);
        let rendered = render(&policy, &original);
        runs.set(runs.get() + 1);
        edits.set(edits.get() + usize::from(rendered != original));
        prop_assert_eq!(&render(&policy, &rendered), &rendered, "a second render moved bytes");
        assert_same(&[load(&original)], &[load(&render("", &rendered))], "with no policy left");

        // With no record to take back, the function meets the output as the cluster does.
        let mut applied = load(&rendered);
        merge(&mut applied, &json!({"metadata": {"annotations": {"preadmit.dev/apply-admission-policies": null}}}));
        let again = load(&render(&policy, &serde_yaml::to_string(&applied).unwrap()));
        assert_same(&[without_bookkeeping(&applied)], &[without_bookkeeping(&again)], "the cluster would change it");
        Ok(())
    });
    outcome.unwrap();
    assert!(edits.get() * 2 > runs.get(), "only {edits:?} of {runs:?} renders made an edit");
}
