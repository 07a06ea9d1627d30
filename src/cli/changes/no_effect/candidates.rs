//! The changed keys of a file that only a trial can judge.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::keys::{self, Key, Step};
use super::trial::PASSED_ON;
use crate::cli::changes::Change;
use crate::cli::sources::{
    Cluster, Member, Object, SourceFile, Tree, deployers, helm, json, kustomize, may_hold_manifests,
};
use crate::resource::is_local;
use crate::yaml::{Node, View};

/// The keys below which a deployer or a kustomization holds a chart's values.
const VALUES: [&str; 3] = ["values", "valuesObject", "valuesInline"];
/// The fields of a kustomization that may match nothing and still build.
const OF_KUSTOMIZATIONS: [&str; 3] = ["patches", "patchesJson6902", "images"];

pub struct ChangedFile<'f> {
    pub file: &'static SourceFile,
    pub roots: Vec<Node<'static>>,
    pub documents: Vec<Json>,
    pub readers: Vec<(&'f Cluster, &'f Member)>,
    path: &'f Path,
    before: Vec<Json>,
}

pub struct Candidate {
    pub document: usize,
    pub key: Key,
    /// How many of its steps lead to the chart's values that it is in.
    pub values_start: usize,
    /// How many of its steps are known to be right.
    pub known_steps: usize,
}

impl<'f> ChangedFile<'f> {
    /// `None` unless it is a manifest, a patch or a values file.
    pub fn read(path: &'f Path, readers: Vec<(&'f Cluster, &'f Member)>, change: &Change) -> Option<Self> {
        if !(may_hold_manifests(path) || kustomize::is_kustomization(path)) || is_part_of_a_chart(path) {
            return None;
        }
        let file = change.head.tree.read(path).ok()?;
        let before = documents_in(&change.files.in_base(path), change.base.tree);
        let roots = file.stream.filled_documents().collect();
        Some(Self { file, roots, documents: documents_in(path, change.head.tree), readers, path, before })
    }

    pub fn candidates(&self, change: &Change) -> Vec<Candidate> {
        let mut built: FxHashMap<&str, Vec<Object>> = FxHashMap::default();
        for object in self.readers.iter().flat_map(|(_, member)| member.objects()) {
            built.entry(object.kind()).or_default().push(object);
        }
        let before: FxHashMap<_, &Json> = self.before.iter().enumerate().map(|it| (identity(it), it.1)).collect();
        let mut candidates = Vec::new();
        for (document, data) in
            self.documents.iter().enumerate().filter(|&(index, data)| self.is_judged(data, self.roots[index]))
        {
            let before = before.get(&identity((document, data))).copied();
            let mut keys = keys::changed(before, data);
            if keys.is_empty() {
                continue;
            }
            let of_its_kind = built.get(json::text(&data["kind"])).into_iter().flatten();
            let objects: Vec<&Object> = of_its_kind.filter(|object| self.is_about(document, object)).collect();
            let declared = declared_by(&objects, change);
            let is_new_resource =
                before.is_none() && objects.iter().any(|it| it.origin.source.is(self.roots[document]));
            let is_edited_in_place = self.readers.iter().all(|(_, member)| member.package.source.is_editable());
            keys.retain(|key| {
                if kustomize::is_kustomization(self.path) {
                    return key.steps.first().is_some_and(|it| it.is_one_of(&OF_KUSTOMIZATIONS))
                        || values_start(key) > 0;
                }
                if is_passed_on(key) && objects.iter().any(|object| deployers::is_deployer(object)) {
                    return !declared.is_empty() && declared.iter().all(|member| member.build.is_complete());
                }
                // A new base may well have fields that each overlay sets.
                !is_new_resource && !is_edited_in_place && !objects.iter().any(|object| shows(object, key))
            });
            self.remove_anchored(document, &mut keys);
            if !keys.is_empty() {
                let others = self.other_documents(&declared, change);
                let kept = keys
                    .into_iter()
                    .filter(|key| !self.is_restated(data, key, &others) && !self.is_declared(key, change));
                candidates.extend(kept.map(|key| candidate(document, data, key, &others)));
            }
        }
        candidates
    }

    /// Stubs and functions' configs are not meant to be in the output, and encrypted values cannot be edited.
    fn is_judged(&self, document: &Json, root: Node) -> bool {
        let is_resource = document["kind"].is_string() && document["metadata"].is_object();

        if is_resource {
            let annotations = &document["metadata"]["annotations"];
            let is_config = annotations.get("config.kubernetes.io/function").is_some()
                || json::text(&document["apiVersion"]).starts_with("fn.preadmit.dev/");
            return !is_config && !is_local(View::Input(root)) && document.get("sops").is_none();
        }
        kustomize::is_kustomization(self.path)
            || document[0].get("op").is_some()
            || (document.is_object() && self.readers.iter().any(|(_, member)| member.uses_helm()))
    }

    /// Whether `object` was built from the document, or has the name that it has as a patch.
    fn is_about(&self, document: usize, object: &Object) -> bool {
        let name = json::text(&self.documents[document]["metadata"]["name"]);
        object.origin.source.is(self.roots[document]) || object.name() == name
    }

    /// A value with an anchor has its effect through the aliases, which a trial does not edit.
    fn remove_anchored(&self, document: usize, keys: &mut Vec<Key>) {
        let address = |key: &Key| {
            let (path, in_text) = keys::split_at_text(&key.steps);
            let value = View::Input(self.roots[document]).at(&path).filter(|_| in_text.is_none())?;
            Some(value.spelling()?.as_ptr())
        };
        let mut counts: FxHashMap<_, usize> = FxHashMap::default();
        for address in keys.iter().filter_map(address) {
            *counts.entry(address).or_default() += 1;
        }
        keys.retain(|key| address(key).is_none_or(|address| counts[&address] == 1));
    }

    /// What else sets values of the packages that the file is for, now or in the base.
    fn other_documents(&self, declared: &[&Member], change: &Change) -> Vec<Json> {
        let members = || self.readers.iter().map(|(_, member)| *member).chain(declared.iter().copied());
        let names: BTreeSet<&str> = members().map(|member| member.package.name.as_str()).collect();
        let in_base = change.touched.iter().filter_map(|pair| pair.base).flat_map(|cluster| &cluster.members);
        let read_before = in_base.filter(|it| names.contains(it.package.name.as_str())).flat_map(|it| &it.build.inputs);
        let mut documents = Vec::new();
        for path in read_before
            .collect::<BTreeSet<_>>()
            .into_iter()
            .filter(|it| may_hold_manifests(it) && !is_part_of_a_chart(it))
        {
            documents.extend(documents_in(path, change.base.tree));
        }
        let releases = members().flat_map(|member| member.package.source.releases());
        let charts: FxHashMap<&Path, _> = releases.map(|release| (release.chart.as_path(), release)).collect();
        for release in charts.into_values().filter(|release| release.chart.join(helm::VALUES_FILE) != self.path) {
            documents.push(helm::default_values(release, change.head.tree));
        }
        documents
    }

    /// Whether the key is new here, and another document already gave it this value.
    fn is_restated(&self, document: &Json, key: &Key, others: &[Json]) -> bool {
        let has = |other: &Json, steps| keys::follow(other, steps).as_ref() == Some(&key.value);
        key.before.is_none()
            && others.iter().any(|other| {
                let is_alike =
                    other["kind"] == document["kind"] && other["metadata"]["name"] == document["metadata"]["name"];
                let is_of_this_file = self.before.contains(other);
                (is_alike && !is_of_this_file && has(other, &key.steps))
                    || (values_start(key) > 0 && has(other, &key.steps[values_start(key)..]))
            })
    }

    /// Whether it is a new default of a chart whose templates name it. They may use it only once it is turned on.
    fn is_declared(&self, key: &Key, change: &Change) -> bool {
        let Some(chart) = self.path.parent().filter(|chart| chart.join(helm::CHART_FILE).is_file()) else {
            return false;
        };
        if !self.path.ends_with(helm::VALUES_FILE) || key.before.is_some() {
            return false;
        }
        let inputs: BTreeSet<_> = self.readers.iter().flat_map(|(_, member)| &member.build.inputs).collect();
        let templates = inputs.into_iter().filter(|path| path.starts_with(chart) && is_part_of_a_chart(path));
        let first_new = keys::shown(&key.steps[key.old_steps..=key.old_steps]);
        templates.filter_map(|path| change.head.tree.bytes(path).ok()).any(|text| {
            String::from_utf8_lossy(&text)
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == first_new)
        })
    }
}

fn candidate(document: usize, data: &Json, key: Key, others: &[Json]) -> Candidate {
    let values_start = values_start(&key);
    let is_known =
        |depth: &usize| others.iter().any(|other| keys::follow(other, &key.steps[values_start..*depth]).is_some());
    let is_of_values = values_start > 0 || data.get("kind").is_none();
    let in_others = (values_start..key.steps.len()).rfind(is_known).filter(|_| is_of_values);
    let known_steps = key.old_steps.max(values_start).max(in_others.unwrap_or_default());
    Candidate { document, key, values_start, known_steps }
}

fn documents_in(path: &Path, tree: &Tree) -> Vec<Json> {
    let file = tree.read(path).ok().filter(|_| tree.holds(path));
    file.iter().flat_map(|file| file.stream.filled_documents()).map(|root| View::Input(root).to_json()).collect()
}

/// What a document is known by in both revisions of its file.
fn identity((index, document): (usize, &Json)) -> String {
    match document["metadata"]["name"].as_str() {
        Some(name) => format!("{} {} {name}", document["kind"], document["metadata"]["namespace"]),
        None => index.to_string(),
    }
}

/// Whether it is one of a chart's files that hold no values.
fn is_part_of_a_chart(path: &Path) -> bool {
    let Some(chart) = path.ancestors().skip(1).find(|folder| folder.join(helm::CHART_FILE).is_file()) else {
        return false;
    };
    let own_parts = ["templates", "crds", "files", helm::CHART_FILE, "requirements.yaml", "values.schema.json"];
    own_parts.iter().any(|part| path.starts_with(chart.join(part)))
}

/// The packages that the deployers among `objects` declare.
fn declared_by<'c>(objects: &[&Object], change: &Change<'c>) -> Vec<&'c Member> {
    let own: Vec<_> = objects.iter().filter(|object| deployers::is_deployer(object)).collect();
    let members = change.touched.iter().filter_map(|pair| pair.head).flat_map(|cluster| &cluster.members);
    let is_theirs = |member: &&Member| {
        member
            .package
            .deployer
            .as_ref()
            .is_some_and(|it| own.iter().any(|object| deployers::declares(object, &it.object)))
    };
    if own.is_empty() { Vec::new() } else { members.filter(is_theirs).collect() }
}

fn is_passed_on(key: &Key) -> bool {
    key.steps.iter().take_while(|step| !step.is_one_of(&["generators"])).any(|step| step.is_one_of(&PASSED_ON))
}

fn values_start(key: &Key) -> usize {
    let holder = key.steps.iter().position(|step| step.is_one_of(&VALUES));
    let is_in_a_resource = key.steps.first().is_some_and(|first| first.is_one_of(&["spec", "helmCharts"]));
    match holder.filter(|&index| is_in_a_resource && index + 1 < key.steps.len()) {
        Some(index) if key.steps[index + 1] == Step::Text => index + 2,
        Some(index) if matches!(key.steps[index + 1], Step::Key(_)) => index + 1,
        _ => 0,
    }
}

/// Whether the built object has the key with its value.
fn shows(object: &Object, key: &Key) -> bool {
    let (path, in_text) = keys::split_at_text(&key.steps);
    let Some(value) = object.view().at(&path).map(View::to_json) else { return false };
    let steps = in_text.map(|inner| [&[Step::Text], inner].concat()).unwrap_or_default();
    // Flux has filled in a variable.
    json::text(&key.value).contains("${") || keys::follow(&value, &steps).as_ref() == Some(&key.value)
}
