//! The parsers of names, schedules, addresses and formats, on any text. They are reached through `validate-resources`.

#![no_main]

use preadmit::functions::ValidateResources;
use preadmit::yaml::Stream;
use preadmit::{Render, Step};
use serde_json::{Value, json};

const FORMATS: &str = "byte date date-time duration uri email hostname ipv4 ipv6 cidr mac uuid uuid3 uuid4 uuid5 \
    bsonobjectid hexcolor rgbcolor isbn creditcard ssn k8s-short-name k8s-long-name";

fn resource(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
}

/// A CRD with a field of each format, and a resource with `text` in each.
fn custom(text: &str) -> [Value; 2] {
    let typed =
        |format| json!({"type": "string", "format": format, "x-kubernetes-validations": [{"rule": "self == self"}]});
    let properties: Value = FORMATS.split(' ').map(|format| (format, typed(format))).collect();
    let rule = json!({"rule": "false", "fieldPath": text});
    let spec = json!({"type": "object", "properties": properties, "x-kubernetes-validations": [rule]});
    let schema = json!({"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}});
    let definition = json!({
        "group": "example.com",
        "scope": "Cluster",
        "names": {"kind": "Sample", "plural": "samples"},
        "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
    });
    [
        resource("apiextensions.k8s.io/v1", "CustomResourceDefinition", "samples.example.com", definition),
        resource("example.com/v1", "Sample", "a", FORMATS.split(' ').map(|format| (format, text)).collect()),
    ]
}

fn built_in(text: &str) -> [Value; 3] {
    let metadata = json!({"generateName": text, "namespace": text, "labels": {text: text}, "finalizers": [text]});
    let peer = json!({"ipBlock": {"cidr": text, "except": [text]}});
    let ingress = json!({"ingress": [{"from": [peer], "ports": [{"port": text}]}]});
    [
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": {text: text}}),
        resource("batch/v1", "CronJob", text, json!({"schedule": text, "timeZone": text})),
        resource("networking.k8s.io/v1", "NetworkPolicy", "a", ingress),
    ]
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let items: Vec<Value> = custom(text).into_iter().chain(built_in(text)).collect();
    let list = json!({"apiVersion": "config.kubernetes.io/v1", "kind": "ResourceList", "items": items});
    let Ok(stream) = Stream::parse(list.to_string()) else { return };
    let mut render = Render::new(&stream);
    render.apply(&Step::new::<ValidateResources>(json!({})));
    for finding in render.findings() {
        assert!(!finding.message().contains('\n'), "{}", finding.message());
    }
});
