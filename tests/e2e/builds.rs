//! The command's scratch copy gives what the real kustomize gives, and reaches no network.

use std::net::TcpListener;

use crate::support::load_all;
use crate::support::workspace::Workspace;

const WEB: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: &metadata
  name: web
  labels: {app: web}
spec:
  template:
    metadata: *metadata
    spec:
      containers: [{name: web, image: web, envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: login}}]}]
---
{apiVersion: v1, kind: List, items: [{apiVersion: chat.example.com/v1, kind: Channel, metadata: {name: alerts},
  spec: {id: 1234567890123456789, on: yes, since: 2026-01-01, ratio: 1.50, room: none, tags: [{name: a}]}}]}
";

#[test]
#[ignore = "end-to-end"]
fn a_printed_build_has_the_data_of_kustomizes_own() {
    let workspace = Workspace::new();
    for (name, text) in [
        ("base/web.yaml", WEB),
        ("base/login.env", "USER=gardener\n"),
        ("base/keys/id", "\u{feff}not YAML: [\r\n"),
        (
            "base/Kustomization",
            "Resources: [web.yaml]\nconfigMapGenerator: [{name: settings, files: [web.yaml, key=keys/id]}]\n\
             secretGenerator: [{name: login, envs: [login.env], options: {labels: {a: b}}}]\n",
        ),
        ("app/scale.yaml", "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 5}\n"),
        ("app/tags.yaml", "apiVersion: a/v1\nkind: Any\nmetadata: {name: any}\nspec: {tags: [{name: b}]}\n"),
        (
            "app/proxy.yaml",
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {template: {spec: {containers: [{name: proxy}]}}}\n",
        ),
        ("app/notes.yaml", "- {op: add, path: /metadata/annotations, value: {all: new}}\n"),
        (
            "app/copy.yaml",
            "source: {kind: Deployment}\ntargets: [{select: {kind: Channel}, fieldPaths: [spec.room]}]\n",
        ),
        ("app/names.yaml", "nameReference: [{kind: Deployment, fieldSpecs: [{kind: Channel, path: spec/room}]}]\n"),
        ("app/patcher.yaml", "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: p}\npath: scale.yaml\n"),
        ("plugins/kustomization.yaml", "resources: [suffix.yaml]\n"),
        (
            "plugins/suffix.yaml",
            "apiVersion: builtin\nkind: SuffixTransformer\nmetadata: {name: s}\nsuffix: -s\nfieldSpecs: [{path: metadata/name}]\n",
        ),
    ] {
        workspace.write(name, text);
    }
    workspace.sh("ln -s base linked");
    for fields in [
        "namespace: shop\nnamePrefix: p-",
        "buildMetadata: [originAnnotations, transformerAnnotations]\nnameSuffix: -s",
        "sortOptions: {order: fifo}\ncommonAnnotations: {a: 'yes'}",
        "patchesStrategicMerge: [scale.yaml]\npatches: [{path: notes.yaml, target: {kind: Deployment}}]",
        "replacements: [{path: copy.yaml}]\nconfigurations: [names.yaml]",
        "namespace: shop\npatches: [{path: tags.yaml, target: {kind: Channel}}]",
        "patches: [{path: tags.yaml, target: {kind: Channel}}, {path: proxy.yaml}]",
        "transformers: [../plugins, patcher.yaml]",
        "configMapGenerator: [{name: settings, behavior: merge, literals: [colour=blue]}]",
    ] {
        workspace.write(
            "app/kustomization.yaml",
            &format!("resources: [../linked]\n{fields}\n").replace(
                "../linked",
                // An origin names the way by which kustomize came.
                if fields.contains("origin") { "../base" } else { "../linked" },
            ),
        );
        let [ours, theirs] =
            ["preadmit render --stdout --only resolve-kcc-refs app", "kustomize build app"].map(|it| workspace.sh(it));
        assert_eq!(load_all(&ours), load_all(&theirs), "{fields}");
    }
}

#[test]
#[ignore = "end-to-end"]
fn no_url_is_fetched_that_kustomize_alone_would_fetch() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/file.yaml", listener.local_addr().unwrap());
    let (connected, connections) = std::sync::mpsc::channel();
    std::thread::spawn(move || listener.incoming().try_for_each(|_stream| connected.send(())));

    let workspace = Workspace::new();
    workspace.write("app/web.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\n");
    let config =
        |kind: &str, fields: &str| format!("apiVersion: builtin\nkind: {kind}\nmetadata: {{name: a}}\n{fields}\n");
    workspace.write("app/patcher.yaml", &config("PatchTransformer", &format!("Path: {url}")));
    workspace.write("app/merger.yaml", &config("PatchStrategicMergeTransformer", &format!("paths: ['{url}']")));
    workspace
        .write("app/copier.yaml", &config("ReplacementTransformer", &format!("replacements: [{{path: '{url}'}}]")));
    workspace.write("app/maker.yaml", &config("ConfigMapGenerator", &format!("envs: ['{url}']")));
    workspace.write("plugins/patcher.yaml", &config("PatchTransformer", "path: web.yaml"));
    let patch = format!("- {{op: replace, path: /path, value: \"{url}\"}}");
    workspace.write(
        "plugins/kustomization.yaml",
        &format!("resources: [patcher.yaml]\npatches: [{{patch: '{patch}', target: {{name: a}}}}]\n"),
    );
    for fields in [
        "transformers: [patcher.yaml]".to_owned(),
        "transformers: [merger.yaml]".to_owned(),
        "validators: [copier.yaml]".to_owned(),
        "generators: [maker.yaml]".to_owned(),
        "transformers: [../plugins]".to_owned(),
        format!("transformers: [{:?}]", config("PatchTransformer", &format!("path: {url}"))),
        format!("patcheſ: [{{path: '{url}'}}]"),
        format!("openapi: {{path: '{url}'}}"),
        format!("configurations:\n  - >-\n    {url}"),
    ] {
        workspace.write("app/kustomization.yaml", &format!("resources: [web.yaml]\n{fields}\n"));
        let said = workspace.sh("preadmit check app");
        assert!(said.contains("Not checked: 1 remote base") && !said.contains("Checked 0"), "{fields}\n{said}");
        assert!(connections.try_recv().is_err(), "{fields}");

        workspace.try_sh("env -u HTTP_PROXY -u http_proxy kustomize build app");
        assert!(connections.try_iter().count() > 0, "kustomize does not fetch {fields}");
    }
}

/// Each list has one entry, which is named `NAME`. The server merges some of them that kustomize does not.
const LISTS: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, finalizers: [a.io/NAME], ownerReferences: [{apiVersion: apps/v1, kind: Deployment, uid: NAME}]}
spec:
  template:
    spec:
      containers:
      - {name: web, args: [NAME], env: [{name: NAME}], ports: [{containerPort: 53, protocol: NAME}]}
      initContainers: [{name: NAME}]
      resourceClaims: [{name: NAME}]
      tolerations: [{key: NAME}]
      volumes: [{name: data, ephemeral: {volumeClaimTemplate: {metadata: {finalizers: [a.io/NAME]}}}}]
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 53, protocol: NAME}]}}
---
{apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: known, finalizers: [a.io/NAME]}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: newer, finalizers: [a.io/NAME]}}
---
apiVersion: chat.example.com/v1
kind: Channel
metadata: {name: alerts, finalizers: [a.io/NAME]}
spec:
  tags: [{name: NAME}]
  embedded: {apiVersion: v1, kind: Pod, spec: {containers: [{name: NAME}]}}
";

const CHANNEL_SCHEMA: &str = r#"{"definitions": {"Channel": {
  "x-kubernetes-group-version-kind": [{"group": "chat.example.com", "version": "v1", "kind": "Channel"}],
  "properties": {"spec": {"properties": {"tags":
    {"type": "array", "x-kubernetes-patch-strategy": "merge", "x-kubernetes-patch-merge-key": "name"}}}}}}}"#;

#[test]
#[ignore = "end-to-end"]
fn lists_are_merged_as_with_kustomizes_own_schema() {
    let workspace = Workspace::new();
    workspace.write("app/patch.yaml", &LISTS.replace("NAME", "second"));
    workspace.write("base/schema.json", CHANNEL_SCHEMA);
    workspace.write("app/kustomization.yaml", "resources: [../base]\npatches: [{path: patch.yaml}]\n");
    let (real, log) = (workspace.sh("command -v kustomize"), workspace.path("files"));
    workspace.write("bin/kustomize", &format!("#!/bin/sh\nls -A > {}\nexec {} \"$@\"\n", log.display(), real.trim()));
    workspace.sh("chmod +x bin/kustomize");

    let comment = r##"spec: # {"$ref": "#/definitions/io.k8s.api.core.v1.PodSpec"}
  volumes: [{name: data}]
  tags:"##;
    for (fields, start_of_channel, gets_our_schema) in
        [("", "spec:\n  tags:", true), ("openapi: {path: schema.json}", "spec:\n  tags:", false), ("", comment, false)]
    {
        workspace.write("base/all.yaml", &LISTS.replace("NAME", "first").replace("spec:\n  tags:", start_of_channel));
        workspace.write("base/kustomization.yaml", &format!("resources: [all.yaml]\n{fields}\n"));
        let ours = workspace.sh("PATH=$PWD/bin:$PATH preadmit render --stdout --only resolve-kcc-refs app");
        assert_eq!(load_all(&ours), load_all(&workspace.sh("kustomize build app")), "{fields}");
        assert_eq!(workspace.read("files").contains("schema"), gets_our_schema, "{fields}");
    }
}
