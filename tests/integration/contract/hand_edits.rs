//! A value that someone changes after a render stays, and a warning names the setting that it overrides.

use serde_json::{Value, json};

use crate::support::in_process::{self, options};
use crate::support::{Run, assert_same_text};

const BIND: &str = "bind-services";
const INJECT: &str = "inject-gcsfuse";

const BINDING: &str = "\
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata: {name: orders}
  spec:
    type: postgresql
    service: {apiVersion: v1, kind: Secret, name: login}
    workload: {apiVersion: v1, kind: Pod, name: web}
    env: [{name: PGHOST, key: address}]
";

const POD: &str = "\
apiVersion: config.kubernetes.io/v1
kind: ResourceList
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    annotations:
      gke-gcsfuse/volumes: 'true'
  spec:
    containers:
    - name: app
      image: app
";

const MIRROR_POLICY: &str = "\
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: mirror}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    matchConditions: [{name: new, expression: \"!object.spec.initContainers[0].image.startsWith('mirror/')\"}]
    reinvocationPolicy: Never
    mutations:
    - patchType: JSONPatch
      jsonPatch:
        expression: >-
          [JSONPatch{op: 'add', path: '/spec/initContainers/0/image', value: 'mirror/' + object.spec.initContainers[0].image}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: mirror}
  spec: {policyName: mirror}
";

fn render(function: &str, text: &str) -> Run {
    in_process::run(function, &Value::Null, text)
}

#[track_caller]
fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old} is not in:\n{text}");
    text.replacen(old, new, 1)
}

#[track_caller]
fn assert_stays(function: &str, edited: &str, setting: &str) {
    let run = render(function, edited);
    assert_same_text(edited, &run.stdout, "the edit did not stay");
    assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    assert!(run.stderr.contains(setting) && run.stderr.ends_with("[edited-by-hand]\n"), "{}", run.stderr);
}

#[test]
fn an_edit_to_a_projection_stays_until_its_binding_goes() {
    let rendered = render(BIND, &[POD, BINDING].concat()).success();
    for (old, new, setting) in [
        (" key: address\n", " key: replica # for reports\n", "the `key` of PGHOST in `spec.env`"),
        ("mountPath: /bindings/orders", "mountPath: /bindings/db", "`spec.name`"),
        ("mountPath: /bindings/orders", "mountPath: /etc/db", "`spec.name`"),
        (": postgresql\n", ": mysql\n", "`spec.type`"),
        ("- secret:\n            name: login", "- secret:\n            name: other", "`spec.service`"),
    ] {
        let edited = replaced(&rendered, old, new);
        assert_stays(BIND, &edited, setting);
        let (pod, _) = edited.split_once("- apiVersion: servicebinding.io").unwrap();
        assert_same_text(POD, &render(BIND, pod).success(), "something outlived the binding");
    }
}

#[test]
fn the_rest_of_an_edited_projection_follows_its_binding() {
    let rendered = render(BIND, &[POD, BINDING].concat()).success();
    let edited = replaced(&rendered, " key: address\n", " key: replica\n");
    let run = render(BIND, &replaced(&edited, "kind: Secret, name: login", "kind: Secret, name: second"));
    assert!(run.stdout.contains("key: replica") && !run.stdout.contains("login"), "{run}");

    let agreed = render(BIND, &replaced(&edited, "key: address}", "key: replica}"));
    assert_eq!(agreed.stderr, "");
    let changed = render(BIND, &replaced(&agreed.stdout, "key: replica}", "key: third}"));
    assert!(changed.stderr.is_empty() && !changed.stdout.contains("replica"), "{changed}");
}

#[test]
fn a_projection_leaves_a_renamed_container_whole() {
    let rename = |text: &str| replaced(text, "- name: app", "- name: main");
    let renamed = render(BIND, &rename(&render(BIND, &[POD, BINDING].concat()).success()));
    assert_eq!(renamed.stderr, "");
    let (pod, _) = renamed.stdout.split_once("- apiVersion: servicebinding.io").unwrap();
    assert_same_text(&rename(POD), &render(BIND, pod).success(), "something outlived the binding");
}

#[test]
fn an_edit_to_a_sidecar_stays() {
    let rendered = render(INJECT, POD).success();
    for (old, new, setting) in [
        ("v1.24.4-gke.2", "v1.25.0-gke.1 # has the fix", "the option image"),
        ("memory: 256Mi", "memory: 1Gi", "gke-gcsfuse/memory-request and the option memoryRequest"),
        ("          ephemeral-storage: 5Gi\n", "", "the option ephemeralStorageRequest"),
        ("      resources:\n", "      resources:\n        limits:\n          cpu: 2\n", "gke-gcsfuse/cpu-limit"),
        ("mountPath: /gcsfuse-cache", "mountPath: /cache", "the driver's webhook"),
        ("--v=5", "--v=2", "the driver's webhook"),
    ] {
        assert_stays(INJECT, &replaced(&rendered, old, new), setting);
    }
}

#[test]
fn the_rest_of_an_edited_sidecar_follows_its_settings() {
    let edited = replaced(&render(INJECT, POD).success(), "memory: 256Mi", "memory: 1Gi");
    let edited = replaced(&edited, "      env:\n", "      env:\n      - {name: PROXY, value: mine}\n");
    let settings = options(json!({"image": "example.com/mounter:2", "memoryRequest": "2Gi", "nativeSidecar": false}));
    let run = in_process::run(INJECT, &settings, &edited);
    for kept in ["image: example.com/mounter:2", "memory: 1Gi", "name: PROXY"] {
        assert!(run.stdout.contains(kept), "{kept}\n{run}");
    }
    assert!(!run.stdout.contains("NATIVE_SIDECAR") && run.stderr.lines().count() == 1, "{run}");
}

#[test]
fn what_the_driver_needs_of_a_sidecar_returns() {
    let rendered = render(INJECT, POD).success();
    for (old, new) in [("runAsUser: 65534", "runAsUser: 0"), ("mountPath: /gcsfuse-tmp", "mountPath: /tmp")] {
        assert_same_text(&rendered, &render(INJECT, &replaced(&rendered, old, new)).success(), old);
    }
}

#[test]
fn a_policys_edit_to_a_sidecar_is_no_hand_edit() {
    let mut text = [POD, MIRROR_POLICY].concat();
    for image in ["example.com/mounter:1", "example.com/mounter:2"] {
        let injected = in_process::run(INJECT, &options(json!({"image": image})), &text);
        assert_eq!(injected.stderr, "");
        text = render("apply-admission-policies", &injected.stdout).success();
        assert!(text.contains(&format!("image: mirror/{image}")), "{text}");
    }
}
