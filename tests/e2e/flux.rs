//! The command's builds, against the real `flux build` and `flux envsubst`.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::workspace::{Workspace, run};
use crate::support::{label, load_all};

const RENDER: &str = "preadmit render --stdout --only resolve-kcc-refs --select Kustomization/flux-system/shop";
const FLUX_BUILD: &str =
    "flux build kustomization shop --dry-run --strict-substitute --path apps --kustomization-file cluster/shop.yaml";

const WEB: &str = r#"
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web # A comment with ${NOTHING}.
  labels: {team: own}
spec:
  replicas: "${REPLICAS:=2}"
  template:
    spec:
      containers:
        - name: web
          image: example.com/web:1
          envFrom: [{configMapRef: {name: settings}}]
          args: ["${ZONE}", "$$HOME", "$(POD)", "${SWITCH}", "${OCTAL}", "${EMPTY}"]
---
apiVersion: chat.example.com/v1
kind: Channel
metadata:
  name: alerts
  annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}
spec: {topic: "${ZONE}"}
---
apiVersion: v1
kind: Secret
metadata:
  name: stub
  annotations: {config.kubernetes.io/local-config: "true"}
"#;

fn kustomization(spec: Value) -> String {
    let mut whole = json!({"interval": "1m", "prune": true, "path": "./apps", "sourceRef": {"kind": "GitRepository", "name": "flux-system"}});
    whole.as_object_mut().unwrap().extend(spec.as_object().unwrap().clone());
    let metadata = json!({"name": "shop", "namespace": "flux-system"});
    json!({"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization", "metadata": metadata, "spec": whole})
        .to_string()
}

fn config_map(name: &str) -> String {
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: {name}}}\ndata: {{colour: blue}}\n")
}

#[track_caller]
fn assert_same_build(workspace: &Workspace, spec: Value, count: usize) {
    workspace.write("cluster/shop.yaml", &kustomization(spec.clone()));
    let [ours, theirs] = [RENDER, FLUX_BUILD].map(|command| {
        let mut resources = load_all(&workspace.sh(command));
        resources.sort_by_key(label);
        resources
    });
    assert_eq!(ours, theirs, "{spec}");
    assert_eq!(ours.len(), count, "{spec}");
}

#[test]
#[ignore = "end-to-end"]
fn overrides_and_variables_give_what_flux_builds() {
    let workspace = Workspace::new();
    workspace.write("apps/web.yaml", WEB);
    workspace.write("outside.yaml", &config_map("outside"));
    workspace.write(
        "apps/kustomization.yaml",
        "resources: [web.yaml, ../outside.yaml]\nnamespace: draft\nnamePrefix: draft-\n\
         configMapGenerator: [{name: settings, literals: ['zone=${ZONE}']}]\n\
         images: [{name: example.com/web, newTag: '2'}]\n",
    );
    workspace.write(
        "cache/kustomization.yaml",
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [cache.yaml]\n",
    );
    workspace.write("cache/cache.yaml", &config_map("cache"));
    let variables = json!({"ZONE": "north\neast", "SWITCH": "no", "OCTAL": "0417", "EMPTY": ""});
    let patches = json!([
        {"target": {"kind": "Deployment"}, "patch": "- {op: add, path: /spec/paused, value: true}"},
        {"target": {"kind": "Absent"}, "patch": "- {op: remove, path: /spec}"},
        {"patch": "{apiVersion: v1, kind: ConfigMap, metadata: {name: outside}, $patch: delete}"},
    ]);
    for (spec, count) in [
        (json!({}), 4),
        (json!({"targetNamespace": "shop", "namePrefix": "p-", "nameSuffix": "-s"}), 4),
        (json!({"images": [{"name": "example.com/web", "newName": "example.com/www", "newTag": "3"}]}), 4),
        (json!({"components": ["../cache", "../absent"], "ignoreMissingComponents": true}), 5),
        (json!({"patches": patches}), 3),
        (json!({"postBuild": {"substitute": variables}}), 4),
        (
            json!({"postBuild": {"substitute": variables}, "commonMetadata": {"labels": {"team": "all"}, "annotations": {"a": "${ZONE}"}}}),
            4,
        ),
    ] {
        assert_same_build(&workspace, spec, count);
    }
}

#[test]
#[ignore = "end-to-end"]
fn the_kustomization_at_the_path_is_read_as_leniently_as_flux_reads_it() {
    let workspace = Workspace::new();
    workspace.write("apps/web.yaml", WEB);
    for (text, count) in [
        ("", 0),
        ("# resources: [web.yaml]\n", 0),
        ("kind: Kustomization\nresources:\n", 0),
        ("resource: [web.yaml]\n", 0),
        ("configMapGenerator: [{name: settings, literals: [a=b], disableNameSuffixHash: true}]\n", 1),
        ("secretGenerator: [{name: key, literals: [a=b], options: {disableHash: true}, type: 7}]\n", 1),
    ] {
        workspace.write("apps/kustomization.yaml", text);
        assert_same_build(&workspace, json!({}), count);
    }

    let write = |field: &str| workspace.write("apps/kustomization.yaml", &format!("resources: [web.yaml]\n{field}\n"));
    for field in [
        "NameSuffix: -1",
        "namespace: 12",
        "commonAnnotations: {a: 1.10, b: yes, c: 0417, d: 1234567.5, e: 0.123456789, f: 1e3, g: 2.0}",
        "labels: [{pairs: {version: 2}, includeSelector: true}]",
        "images: [{name: example.com/web, newTag: 1.10, tag: latest}]",
        "replicas: [{name: web, count: 3, kind: Deployment}]",
        "patches: [{target: {apiVersion: v9, kind: Deployment}, patch: '- {op: add, path: /spec/paused, value: true}'}]",
        "replacements: [{source: {kind: Channel, apiVersion: v9}, targets: [{select: {kind: Deployment, apiVersion: v9}, \
         fieldPath: spec.a, fieldPaths: [metadata.labels.team]}]}]",
    ] {
        write(field);
        assert_same_build(&workspace, json!({}), 2);
    }
    for field in [
        "namespace: [shop]",
        "images: {name: example.com/web}",
        "replicas: [{name: web, count: '3'}]",
        "configMapGenerator: [{name: 1}]",
        "configMapGenerator: [{name: settings, options: {labels: {version: 2}}}]",
        "patches: [{target: {version: 1}, patch: '- {op: add, path: /spec/paused, value: true}'}]",
        "replacements: [{sourceValue: 1, targets: [{select: {kind: Deployment}, fieldPaths: [metadata.labels.team]}]}]",
        "apiVersion: kustomize.config.k8s.io/v1",
    ] {
        write(field);
        assert_eq!([RENDER, FLUX_BUILD].map(|command| workspace.try_sh(command).exit), [Some(1); 2], "{field}");
    }

    write("images: [{name: example.com/web, digest: 'sha256:0123'}]");
    assert_same_build(&workspace, json!({"images": [{"name": "example.com/web", "newTag": "3"}]}), 2);
}

#[test]
#[ignore = "end-to-end"]
fn a_folder_with_no_kustomization_gives_what_flux_builds() {
    let workspace = Workspace::new();
    for (file, name) in
        [("top.yaml", "top"), ("a/b/deep.yml", "deep"), (".hidden/one.yaml", "hidden"), ("cart/own.yaml", "own")]
    {
        workspace.write(&format!("apps/{file}"), &config_map(name));
    }
    for file in ["cart/unlisted.yaml", "upper.YAML", "data.json"] {
        workspace.write(&format!("apps/{file}"), &config_map("unread"));
    }
    workspace.write("apps/comments.yaml", "# Nothing.\n");
    workspace.write("apps/cart/kustomization.yaml", "resources: [own.yaml]\nnamePrefix: cart-\n");
    assert_same_build(&workspace, json!({"targetNamespace": "shop"}), 4);

    for text in ["replicas: 2\n", &config_map("top"), "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, name: b}\n"]
    {
        workspace.write("apps/wrong.yaml", text);
        assert_eq!([RENDER, FLUX_BUILD].map(|command| workspace.try_sh(command).exit), [Some(1); 2], "{text}");
    }
}

/// Each form that the dialect has or refuses, and then seeded mixtures of its signs.
fn expressions() -> Vec<String> {
    let forms = r"$A $(A) $$ $${A} $$${A} ${A} ${U} ${U:=d} ${E:=d} ${A:-d} ${U=d} ${U:+d} ${U:?d} ${U:=${A}} ${U:=a${A}b}
        ${U:=} ${U:=$$} ${A:=${U}} ${#A} ${A^} ${A^^} ${B,} ${B,,} ${A:2} ${A:2:3} ${A:99} ${A:2:99} ${A:x} ${A#*.} ${A##*.}
        ${A%.*} ${A%%.*} ${A#x} ${A#?} ${A%[a-z]} ${A/./-} ${A//./-} ${A/#one/1} ${A/%four/4} ${A/./} ${A/\//-} ${A/./${B}}
        ${A-d} ${a.b} ${a[@]} ${A/x} ${{x}} ${} ${A ${A:} ${A#} ${1}";
    let signs = vec!["${A", "${B", "${E", "}", "}", "}", ":", ":=", "/", "#", "%", "*", ".", ".2", "$", "^", ",", ":1"];
    let mixture =
        prop::collection::vec(prop::sample::select(signs), 1..5).prop_map(|signs| format!("${{A{}}}", signs.concat()));
    let mut runner = TestRunner::deterministic();
    let mixtures = (0..100).map(|_| mixture.new_tree(&mut runner).unwrap().current());
    forms.split_whitespace().map(str::to_owned).chain(mixtures).collect()
}

#[test]
#[ignore = "end-to-end"]
fn each_expression_gives_what_flux_envsubst_does() {
    let variables = [("A", "one.two/three.four"), ("B", "BIG"), ("E", "")];
    let workspace = Workspace::new();
    let substitute: Value = variables.into_iter().collect();
    workspace.write("cluster/shop.yaml", &kustomization(json!({"postBuild": {"substitute": substitute}})));
    let (mut given, mut refused) = (Vec::new(), Vec::new());
    for (index, expression) in expressions().into_iter().enumerate() {
        // Nothing follows it in kustomize's output that could close an open brace.
        let text = format!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: n{index}\nvalue: x{expression}x\n");
        workspace.write(&format!("apps/{index}.yaml"), &text);
        let mut flux = workspace.command("bash");
        let run = run(flux.args(["-c", &format!("flux envsubst --strict < apps/{index}.yaml")]).envs(variables));
        match run.exit {
            Some(0) => given.push((index, expression, load_all(&run.stdout)[0]["value"].clone())),
            _ => refused.push((index, expression)),
        }
    }
    let findings: Vec<Value> =
        serde_json::from_str(&workspace.try_sh("preadmit check --only resolve-kcc-refs --format json").stdout).unwrap();
    for (index, expression) in &refused {
        let file = format!("apps/{index}.yaml");
        assert!(
            findings.iter().any(|it| it["file"] == *file && it["severity"] == "error"),
            "flux refuses {expression}"
        );
        std::fs::remove_file(workspace.path(&file)).unwrap();
    }
    let ours = load_all(&workspace.sh(RENDER));
    for (index, expression, value) in &given {
        let resource = ours.iter().find(|it| it["metadata"]["name"] == format!("n{index}")).unwrap();
        assert_eq!(&resource["value"], value, "{expression}");
    }
    assert!(given.len() > 50 && refused.len() > 20, "{} and {}", given.len(), refused.len());
}
