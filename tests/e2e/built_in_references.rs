//! update-name-refs against a real API server: the fields in its OpenAPI, and the names that it accepts.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use regex::Regex;
use serde_json::{Value, json};

use crate::api_server::{ApiServer, EVERY_VERSION};
use crate::kinds_table::generator::server::{Api, ServedKind, referred_name};
use crate::support;
use crate::support::workspace::Workspace;

const FUNCTION: &str = "update-name-refs";
const NO_REFERENCES: &str = include_str!("fixtures/no-references.txt");

/// Kinds that are not stored, as reviews are not; those whose names must spell their content; and Event,
/// whose two groups the server's messages do not tell apart.
const NAMES_NOT_TRIED: [&str; 8] = [
    "Binding",
    "ComponentStatus",
    "APIService",
    "ClusterTrustBundle",
    "CustomResourceDefinition",
    "IPAddress",
    "StorageVersion",
    "Event",
];

/// A string, or a list of them, in one kind.
struct Field<'a> {
    /// From the top down to the string.
    steps: Vec<Step<'a>>,
    /// The schema of the map that has it.
    map: &'a Value,
    /// As the list of fields that are no references has it: `Type.key`, or `Type.key.name`.
    id: String,
    looks_like_a_reference: bool,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Item,
}

struct Walk<'a> {
    api: &'a Api,
    key_of_a_reference: Regex,
    description_of_a_reference: Regex,
    fields: Vec<Field<'a>>,
}

impl<'a> Walk<'a> {
    fn enter(&mut self, type_name: &'a str, way_in: &str, steps: &[Step<'a>]) {
        let map = &self.api.types[type_name];
        let short_name = type_name.rsplit('.').next().unwrap();
        // A definition's schema holds itself, and names nothing.
        if short_name == "JSONSchemaProps" {
            return;
        }
        for (key, field) in map["properties"].as_object().into_iter().flatten() {
            if matches!(key.as_str(), "metadata" | "status" | "apiVersion" | "kind") {
                continue;
            }
            let (mut steps, mut schema) = ([steps, &[Step::Key(key)]].concat(), field);
            if field["type"] == "array" {
                steps.push(Step::Item);
                schema = &field["items"];
            }
            let id = format!("{short_name}.{key}");
            if let Some(inner) = referred_name(schema) {
                self.enter(inner, &id, &steps);
            } else if schema["type"] == "string" {
                let description = field["description"].as_str().unwrap_or_default();
                let looks_like_a_reference =
                    self.key_of_a_reference.is_match(key) || self.description_of_a_reference.is_match(description);
                let id = if key == "name" { format!("{way_in}.name") } else { id };
                self.fields.push(Field { steps, map, id, looks_like_a_reference });
            }
        }
    }
}

impl Field<'_> {
    fn pointer(&self) -> String {
        let step = |step: &Step| if let Step::Key(key) = step { format!("/{key}") } else { "/0".to_owned() };
        self.steps.iter().map(step).collect()
    }

    /// A resource's body with the old name in this field, and beside it whatever else its type can say.
    fn body(&self, target_kind: &str) -> Value {
        let wrap = |value, step: &Step| if let Step::Key(key) = *step { json!({key: value}) } else { json!([value]) };
        let last_key = self.steps.iter().rposition(|step| matches!(step, Step::Key(_))).unwrap();
        let (above, own) = self.steps.split_at(last_key);
        let mut map = own.iter().rfold(json!("old"), wrap);
        let siblings = json!({"kind": target_kind, "namespace": "default", "secretNamespace": "default", "scopeName": "PriorityClass"});
        for (key, value) in siblings.as_object().unwrap() {
            if self.map["properties"].get(key).is_some() && map.get(key).is_none() {
                map[key] = value.clone();
            }
        }
        above.iter().rfold(map, wrap)
    }
}

fn resource(served: &ServedKind, name: &str, mut body: Value) -> Value {
    let identity = json!({"apiVersion": served.api_version, "kind": served.kind, "metadata": {"name": name}});
    support::merge(&mut body, &identity);
    body
}

fn config(kinds: &[&ServedKind], new_name: &str) -> Value {
    let entry = |it: &&ServedKind| json!({"kind": format!("{}.{}", it.kind, it.group), "from": "old", "to": new_name});
    let renames: Vec<_> = kinds.iter().map(entry).collect();
    json!({"apiVersion": "fn.preadmit.dev/v1alpha1", "kind": "UpdateNameRefs", "spec": {"renames": renames}})
}

/// One version of each kind.
fn distinct_kinds(api: &Api) -> Vec<&ServedKind> {
    let mut seen = BTreeSet::new();
    api.kinds.iter().filter(|it| seen.insert((&it.group, &it.kind))).collect()
}

/// One field of one kind, and the items that try it.
struct Trial<'a> {
    served: &'a ServedKind,
    field: Field<'a>,
    items: Range<usize>,
}

/// Renames one resource of every kind, each from the same name to the same name, and sees which fields follow.
fn check_fields(api: &Api) -> Vec<String> {
    // A pod's field names this kind, though only a definition serves it.
    let windows_credentials = ServedKind {
        api_version: "windows.k8s.io/v1".to_owned(),
        group: "windows.k8s.io".to_owned(),
        kind: "GMSACredentialSpec".to_owned(),
        plural: "gmsacredentialspecs".to_owned(),
        is_namespaced: false,
        type_name: String::new(),
    };
    let kinds = [distinct_kinds(api), vec![&windows_credentials]].concat();
    let policy = json!({"spec": {"paramKind": {"apiVersion": "v1", "kind": "ConfigMap"}}});
    let mut items: Vec<_> = kinds.iter().map(|served| resource(served, "old", policy.clone())).collect();
    let mut walk = Walk {
        api,
        key_of_a_reference: Regex::new("^name$|(Name|Ref|Class|Secret|Account)(e?s)?$").unwrap(),
        description_of_a_reference: Regex::new(r"(?i)^[^.]*\b(names? of|refer(s|ence) to)\b").unwrap(),
        fields: Vec::new(),
    };
    let mut trials = Vec::new();
    for served in &api.kinds {
        walk.enter(&served.type_name, &served.kind, &[]);
        for field in walk.fields.drain(..).filter(|field| field.looks_like_a_reference) {
            let first = items.len();
            let can_state_a_kind = field.map["properties"].get("kind").is_some();
            let target_kinds: &[&str] =
                if can_state_a_kind { &["ServiceAccount", "ClusterRole"] } else { &["ServiceAccount"] };
            for kind in target_kinds {
                let mut body = field.body(kind);
                if field.id.ends_with("paramRef.name") {
                    body["spec"]["policyName"] = "old".into();
                }
                items.push(resource(served, &format!("referrer-{}", items.len()), body));
            }
            trials.push(Trial { served, field, items: first..items.len() });
        }
    }
    let rendered = support::rendered_items(FUNCTION, &items, &config(&kinds, "new"));

    let listed: BTreeSet<_> =
        NO_REFERENCES.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect();
    let mut faults = BTreeMap::new();
    let mut followed = 0;
    for Trial { served, field, items } in &trials {
        let pointer = field.pointer();
        let is_followed = rendered[items.clone()].iter().any(|item| item.pointer(&pointer).unwrap() == "new");
        followed += usize::from(is_followed);
        if is_followed == listed.contains(field.id.as_str()) {
            let fault =
                if is_followed { "is listed as no reference, but follows" } else { "neither follows nor is listed" };
            faults.insert(field.id.as_str(), format!("{} {fault}: {} {pointer}", field.id, served.kind));
        }
    }
    println!("{} fields look like references, and {followed} follow", trials.len());
    let unknown = listed.iter().filter(|id| !trials.iter().any(|trial| trial.field.id == **id));
    faults.into_values().chain(unknown.map(|id| format!("{id} is listed, but the server has no such field"))).collect()
}

/// The function must refuse a new name if and only if the server does.
fn check_names(api: &Api, workspace: &Workspace) -> Vec<String> {
    let mut kinds = distinct_kinds(api);
    kinds.retain(|it| !it.kind.ends_with("Review") && !NAMES_NOT_TRIED.contains(&it.kind.as_str()));
    let mut faults = Vec::new();
    for name in ["A_b", "a.b", &"a".repeat(53), &"a".repeat(64)] {
        let documents: Vec<_> = kinds.iter().map(|served| resource(served, name, json!({})).to_string()).collect();
        workspace.write("named.json", &documents.join("\n"));
        let refusals = workspace.try_sh("kubectl create --dry-run=server --validate=false -f named.json").stderr;
        for served in &kinds {
            let subject = format!("{}.{}", served.kind, served.group);
            let opening = format!(" {} \"{name}\" is invalid", subject.trim_end_matches('.'));
            let is_refused = refusals.lines().any(|line| line.contains(&opening) && line.contains("metadata.name"));
            let run = support::render(FUNCTION, &[resource(served, "old", json!({}))], &config(&[served], name));
            if is_refused != run.stderr.contains("[invalid-rename]") {
                faults.push(format!("whether {subject} refuses the name {name}: the server says {is_refused}"));
            }
        }
    }
    faults
}

#[test]
#[ignore = "end-to-end"]
fn every_field_that_looks_like_a_reference_follows_and_names_obey_the_servers_rules() {
    let workspace = Workspace::new();
    let flags = format!("{EVERY_VERSION} --disable-admission-plugins ServiceAccount");
    let _server = ApiServer::start_with(&workspace, &flags);
    let api = Api::read(&|program| workspace.command(program)).unwrap();
    let faults = [check_fields(&api), check_names(&api, &workspace)].concat();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
