//! Keeps the values of Secrets out of a diff, also where a deployer has copied them into another resource.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Map, Value as Json};

use crate::cli::changes::touched::ClusterPair;
use crate::cli::sources::{Cluster, Member, json};

const HIDDEN: &str = "(hidden)";
const HIDDEN_OLD: &str = "(hidden, old)";
const HIDDEN_NEW: &str = "(hidden, new)";
/// To hide a shorter text would garble other values, and so give the text away.
const SHORTEST: usize = 4;
/// A deployer's values hold names and hosts too, which a Secret may only repeat.
const SHORTEST_IN_DEPLOYERS: usize = 8;

/// Each text with what is shown for it, the longest first.
pub struct Secrets {
    /// The values of the Secrets that deployers read.
    copied: Vec<(String, &'static str)>,
    /// The values of all Secrets. A deployer's own values may be what a chart makes one of.
    all: Vec<(String, &'static str)>,
}

impl Secrets {
    pub fn of(pair: ClusterPair) -> Self {
        let [(copied_before, all_before), (copied, all)] =
            [pair.base, pair.head].map(|it| it.map(values_in).unwrap_or_default());
        Self {
            copied: labelled(&copied_before, &copied, SHORTEST),
            all: labelled(&all_before, &all, SHORTEST_IN_DEPLOYERS),
        }
    }

    /// Null stands for a resource that is absent.
    pub fn hide(&self, old: &mut Json, new: &mut Json) {
        let [before, now] = [&*old, &*new].map(values_of);
        for (resource, others, changed) in [(old, &now, HIDDEN_OLD), (new, &before, HIDDEN_NEW)] {
            hide_data(resource, others, changed);
            replace(resource, &self.copied);
            let group = json::text(&resource["apiVersion"]).split('/').next().unwrap_or_default();
            if (group == "argoproj.io" || group.ends_with(".toolkit.fluxcd.io"))
                && let Some(spec) = resource.get_mut("spec")
            {
                replace(spec, &self.all);
            }
        }
    }
}

/// The values that the cluster's deployers read from Secrets, and those of all its Secrets.
fn values_in(cluster: &Cluster) -> (BTreeSet<String>, BTreeSet<String>) {
    let (mut copied, mut all) = (BTreeSet::new(), BTreeSet::new());
    for package in cluster.members.iter().map(|member| &member.package) {
        copied.extend(package.source.releases().into_iter().flat_map(|release| release.secrets.clone()));
    }
    let objects = cluster.members.iter().flat_map(Member::objects).chain(cluster.setup.context.objects());
    for secret in objects.filter(|object| object.is("", "Secret")) {
        all.extend(values_of(&secret.view().to_json()).values().filter_map(Json::as_str).map(str::to_owned));
    }
    let encoded: Vec<String> = copied.iter().filter(|it| it.len() >= SHORTEST).map(|it| STANDARD.encode(it)).collect();
    copied.extend(encoded);
    (copied, all)
}

fn labelled(before: &BTreeSet<String>, now: &BTreeSet<String>, shortest: usize) -> Vec<(String, &'static str)> {
    let label = |text| match (before.contains(text), now.contains(text)) {
        (true, true) => HIDDEN,
        (true, false) => HIDDEN_OLD,
        (false, _) => HIDDEN_NEW,
    };
    let mut texts: Vec<_> =
        before.union(now).filter(|it| it.len() >= shortest).map(|it| (it.clone(), label(it))).collect();
    texts.sort_by_key(|(text, _)| Reverse(text.len()));
    texts
}

/// A Secret's values as the server would store them, decoded where they are text.
fn values_of(resource: &Json) -> Map<String, Json> {
    let decoded = |value: &Json| String::from_utf8(STANDARD.decode(value.as_str()?.replace('\n', "")).ok()?).ok();
    let data =
        json::entries(&resource["data"]).map(|(key, it)| (key.clone(), decoded(it).map_or(it.clone(), Json::from)));
    data.chain(json::entries(&resource["stringData"]).map(|(key, value)| (key.clone(), value.clone()))).collect()
}

/// Hides the data of each Secret in `value`, which may be a template or a patch that holds some.
/// A value is shown as `changed` unless `others` has it too.
fn hide_data(value: &mut Json, others: &Map<String, Json>, changed: &str) {
    if value["kind"] == "Secret" && ["data", "stringData", "metadata"].iter().any(|key| value.get(key).is_some()) {
        let label = |(key, value): (String, Json)| {
            let label = if others.get(&key) == Some(&value) { HIDDEN } else { changed };
            (key, Json::from(label))
        };
        let hidden: Map<String, Json> = values_of(value).into_iter().map(label).collect();
        if let Json::Object(fields) = value {
            // Whatever else it has may be misplaced data, or what SOPS adds.
            fields.retain(|key, _| matches!(key.as_str(), "apiVersion" | "kind" | "metadata" | "type" | "immutable"));
            fields.insert("data".to_owned(), hidden.into());
        }
        if let Some(copy) = value.pointer_mut("/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration")
        {
            *copy = HIDDEN.into();
        }
        return;
    }
    let is_a_secret = |patch: &str| json::parse(patch).is_ok_and(|patch| patch["kind"] == "Secret");
    let patches_a_secret = value["target"]["kind"] == "Secret" || value["patch"].as_str().is_some_and(is_a_secret);
    if let Some(patch) = value.get_mut("patch").filter(|_| patches_a_secret) {
        *patch = changed.into();
    }
    match value {
        Json::Object(entries) => entries.values_mut().for_each(|value| hide_data(value, &Map::new(), changed)),
        Json::Array(items) => items.iter_mut().for_each(|item| hide_data(item, &Map::new(), changed)),
        _ => {}
    }
}

fn replace(value: &mut Json, secrets: &[(String, &str)]) {
    match value {
        Json::Object(entries) => entries.values_mut().for_each(|value| replace(value, secrets)),
        Json::Array(items) => items.iter_mut().for_each(|item| replace(item, secrets)),
        Json::Null | Json::Bool(_) => {}
        Json::String(_) | Json::Number(_) => {
            for (secret, label) in secrets {
                // Flux may have made a number of it.
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                if text.contains(secret) {
                    *value = text.replace(secret, label).into();
                }
            }
        }
    }
}
