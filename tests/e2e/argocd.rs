//! A real Argo CD syncs `fixtures/argocd` into a real API server. What it applies and refuses must be what we say.

use std::collections::BTreeMap;
use std::fs::File;
use std::process::{Child, Command};
use std::{env, thread};

use serde_json::{Value, json};

use crate::api_server::{ApiServer, eventually};
use crate::support::workspace::Workspace;
use crate::support::{assert_same, label, list, load, load_all};

const IS_ISOLATED: &str = "IS_IN_OWN_NETWORK";
const TRACKING: &str = "argocd.argoproj.io/tracking-id";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
const SERVERS: [(&str, &str); 4] = [
    ("redis-server", "--bind 127.0.0.1 --port 6379"),
    ("argocd-repo-server", "--address 127.0.0.1 --port 8091 --redis 127.0.0.1:6379"),
    ("argocd-application-controller", "--namespace argocd --repo-server 127.0.0.1:8091 --redis 127.0.0.1:6379"),
    ("argocd-applicationset-controller", "--namespace argocd --argocd-repo-server 127.0.0.1:8091"),
];

/// They stop when this is dropped.
struct ArgoCd(Vec<Child>);

impl ArgoCd {
    fn start(workspace: &Workspace) -> Self {
        let start = |(name, flags): (&str, &str)| {
            let log = File::create(workspace.path(&format!("{name}.log"))).unwrap();
            let mut command = workspace.command(if name.starts_with("argocd") { "argocd" } else { name });
            // The one binary holds every part. With the second variable, `in-cluster` is the kubeconfig's cluster.
            command
                .env("ARGOCD_BINARY_NAME", name)
                .env("ARGOCD_FAKE_IN_CLUSTER", "true")
                .env("ARGOCD_GPG_ENABLED", "false");
            for variable in ["TMPDIR", "HOME", "ARGOCD_PLUGINSOCKFILEPATH"] {
                command.env(variable, workspace.path("tmp"));
            }
            command.args(flags.split(' ')).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
        };
        Self(SERVERS.into_iter().map(start).collect())
    }
}

impl Drop for ArgoCd {
    fn drop(&mut self) {
        for child in &mut self.0 {
            _ = child.kill();
            _ = child.wait();
        }
    }
}

/// Argo CD needs its kinds to be served, and no more.
fn definition(kind: &str) -> Value {
    let plural = format!("{}s", kind.to_lowercase());
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let subresources = if kind == "ApplicationSet" { json!({"status": {}}) } else { json!({}) };
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.argoproj.io")},
        "spec": {
            "group": "argoproj.io",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1alpha1", "served": true, "storage": true, "schema": schema, "subresources": subresources}],
        },
    })
}

fn get(workspace: &Workspace, kinds: &str) -> Vec<Value> {
    let all: Value =
        serde_json::from_str(&workspace.sh(&format!("kubectl get {kinds} --all-namespaces -o json"))).unwrap();
    list(&all["items"]).to_vec()
}

/// Whether Argo CD has accepted the deployer, once it has decided. An ApplicationSet is given only if it is refused.
fn verdicts(workspace: &Workspace) -> Option<BTreeMap<String, bool>> {
    let deployers = get(workspace, "applicationsets,applications");
    let mut verdicts = BTreeMap::new();
    for deployer in &deployers {
        let (status, name) = (&deployer["status"], label(deployer).replace('/', "/argocd/"));
        let has = |kind: &str| {
            let holds = |it: &Value| it["type"] == kind && it["status"] != "False";
            list(&status["conditions"]).iter().any(holds)
        };
        let (phase, said) = (&status["operationState"]["phase"], status["conditions"].to_string());
        // The controllers may ask before the repo server listens.
        if said.contains("connection refused") {
            return None;
        } else if phase == "Failed" || has("ErrorOccurred") || has("InvalidSpecError") || has("ComparisonError") {
            verdicts.insert(name, false);
        } else if phase == "Succeeded" {
            verdicts.insert(name, true);
        } else if !has("ResourcesUpToDate") {
            return None;
        }
    }
    Some(verdicts)
}

/// The manifests that Argo CD applied.
fn applied(workspace: &Workspace) -> Vec<Value> {
    let live = get(workspace, "configmaps,deployments");
    let texts = live.iter().filter_map(|resource| resource["metadata"]["annotations"][LAST_APPLIED].as_str());
    texts.map(|text| serde_json::from_str(text).unwrap()).collect()
}

/// Without what Argo CD adds, and with the destination's namespace.
fn comparable(mut manifests: Vec<Value>) -> Vec<Value> {
    for manifest in &mut manifests {
        let metadata = manifest["metadata"].as_object_mut().unwrap();
        metadata.entry("namespace").or_insert("shop".into());
        metadata.entry("annotations").or_insert(json!({})).as_object_mut().unwrap().shift_remove(TRACKING);
    }
    manifests.sort_by_key(label);
    manifests
}

#[test]
#[ignore = "end-to-end"]
fn we_build_and_refuse_what_argo_cd_does() {
    // Some of Argo CD's ports listen on every address, so the test runs again in a network of its own.
    if env::var_os(IS_ISOLATED).is_none() {
        let mut command = Command::new("unshare");
        command.args(["--net", "--map-root-user", "sh", "-c", r#"ip link set lo up && exec "$@""#, "sh"]);
        command.arg(env::current_exe().unwrap()).args(["--ignored", "--exact", thread::current().name().unwrap()]);
        let output = command.env(IS_ISOLATED, "true").output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        return assert!(output.status.success() && said.contains("1 passed"), "{said}");
    }
    let workspace = Workspace::new();
    workspace.sh(r#"cp -r "$REPOSITORY/tests/e2e/fixtures/argocd" orchard; mkdir tmp
        sed -i "s|https://git.example.com/orchard.git|file://$PWD/orchard|" orchard/argocd/*.yaml"#);
    workspace.commit("orchard");
    let _server = ApiServer::start(&workspace);
    workspace.write_list("kinds.json", &["Application", "ApplicationSet", "AppProject"].map(definition));
    workspace.sh("kubectl create -f kinds.json; kubectl wait --for condition=Established -f kinds.json
        kubectl config set-context --current --namespace argocd; kubectl create -f orchard/argocd/setup.yaml");
    let _argo_cd = ArgoCd::start(&workspace);
    assert!(eventually(|| std::net::TcpStream::connect("127.0.0.1:8091").is_ok()));
    workspace.sh("cd orchard/argocd; kubectl create -f applications.yaml -f sets.yaml -f refused.yaml");
    let mut theirs = None;
    let has_settled = eventually(|| {
        thread::sleep(std::time::Duration::from_secs(2));
        theirs = verdicts(&workspace);
        theirs.is_some()
    });
    assert!(has_settled, "{}", workspace.sh("kubectl get applications,applicationsets -o yaml; tail argocd-*.log"));
    let theirs = theirs.unwrap();
    for (name, is_accepted) in &theirs {
        assert_eq!(*is_accepted, !name.contains("/refused-"), "{name}");
    }

    let preadmit =
        |arguments: &str| workspace.try_sh(&format!("cd orchard; preadmit {arguments} --kubernetes-version 1.34"));
    let [packages, findings] =
        ["list", "check"].map(|command| load(&preadmit(&format!("{command} --format json")).stdout));
    let errors = list(&findings).iter().filter(|finding| finding["severity"] == "error");
    let refused: Vec<&Value> = errors.flat_map(|error| list(&error["packages"])).collect();
    let names =
        list(&packages).iter().map(|it| &it["package"]).filter(|it| it.as_str().unwrap().starts_with("Application"));
    let ours: BTreeMap<_, _> = names.map(|name| (name.as_str().unwrap(), !refused.contains(&name))).collect();
    assert_same(&[json!(theirs)], &[json!(ours)], "which deployers are accepted");

    let accepted = ours.iter().filter(|(_, is_accepted)| **is_accepted);
    let selectors: Vec<String> = accepted.map(|(name, _)| format!("--select {name}")).collect();
    let printed = load_all(&preadmit(&format!("render --stdout {}", selectors.join(" "))).success());
    assert_same(&comparable(applied(&workspace)), &comparable(printed), "what is applied");
}
