//! Pointing out an old name in a field that looks like a reference, but that no table knows.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::update_name_refs::codes::POSSIBLE_REFERENCE;
use crate::functions::update_name_refs::names::{Named, Names, Source};
use crate::functions::update_name_refs::references::NameRef;
use crate::kubernetes::{Kinds, implied_group};
use crate::{Cursor, Outcome, Path, Problem, Severity};

/// Lists whose items have names of their own.
const SELF_NAMED: [&str; 6] = ["containers", "initContainers", "env", "ports", "volumes", "volumeMounts"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place<'a> {
    Anywhere,
    /// No namespace is the cluster's scope.
    In(Option<&'a str>),
}

/// How well a key says that it names a kind, the weakest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `serverRef`, for any kind.
    AnyReference { is_of_same_group: bool },
    /// `class`, for StorageClass.
    LastWord,
    /// `backupStorageClass`, for StorageClass.
    WholeKind { length: usize },
}

pub struct PossibleReferences<'i, 'a> {
    kinds: &'a Kinds<'a>,
    /// By old name and place, one resource of each kind.
    renamed: FxHashMap<(&'a str, Place<'a>), Vec<&'i Named<'a>>>,
}

impl<'i, 'a> PossibleReferences<'i, 'a> {
    pub fn new(index: &'i Names<'a>, kinds: &'a Kinds<'a>) -> Self {
        let mut renamed: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let mut seen = FxHashSet::default();
        // Renaming a Namespace moves nothing into it, so `namespace` fields rightly stay.
        for it in index.all().iter().filter(|it| !it.resource.is("", "Namespace")) {
            for old in it.names_from(Source::Renames).filter(|&old| old != it.name) {
                for place in [Place::Anywhere, Place::In(it.namespace)] {
                    if seen.insert((old, place, it.resource.group(), it.resource.kind())) {
                        renamed.entry((old, place)).or_default().push(it);
                    }
                }
            }
        }
        Self { kinds, renamed }
    }

    /// Reports the old names in `referrer` that are not among its `references`.
    pub fn report(&self, referrer: &Named<'a>, references: &[NameRef<'a>], outcome: &Outcome) {
        let resource = referrer.resource;
        if self.renamed.is_empty() || matches!(resource.kind(), "Secret" | "CustomResourceDefinition") {
            return;
        }
        let known: FxHashSet<_> = references.iter().map(|it| (it.field.path(), it.wanted.name)).collect();
        let mut check = |field: &Cursor<'a>, map: &Cursor<'a>| {
            // A few annotations hold several names, with commas between.
            let names = field.as_str().into_iter().flat_map(|text| text.split(',')).map(str::trim);
            for name in names.filter(|&name| self.renamed.contains_key(&(name, Place::Anywhere))) {
                let is_known = known.contains(&(field.path(), name));
                if !is_known && let Some(target) = self.likely_target(name, field, map, referrer) {
                    outcome.report(hint(name, field, referrer, target));
                }
            }
        };
        for map in [resource.root(), resource.at(["metadata", "annotations"])] {
            visit_scalars(&map, &map, &mut check);
        }
    }

    fn likely_target(
        &self,
        name: &'a str,
        field: &Cursor,
        map: &Cursor<'a>,
        referrer: &Named<'a>,
    ) -> Option<&Named<'a>> {
        let mut keys = keys_upwards(field.path());
        let (key, is_name) = match keys.next()? {
            "name" => (keys.next().filter(|parent| !SELF_NAMED.contains(parent))?, true),
            key => (key, false),
        };
        let sibling = |key| map.str_at(key).filter(|text| is_name && !text.is_empty());
        let places = match sibling("namespace").or(referrer.namespace) {
            None => vec![Place::Anywhere],
            reach => vec![Place::In(reach), Place::In(None)],
        };
        let likeness = |it: &Named| {
            let kind = it.resource.kind();
            let is_meant = match (sibling("kind"), key) {
                (Some(stated), _) => stated == kind,
                (_, "value") => it.resource.is("", "Service") && map.str_at("name").is_some_and(is_address),
                _ if is_address(key) => it.resource.is("", "Service"),
                _ if referrer.resource.kind() == "ConfigMap" => false,
                (_, "resourceNames") => map
                    .get("resources")
                    .items()
                    .filter_map(|it| it.as_str())
                    .any(|plural| self.kinds.is_plural_of(plural, kind)),
                _ => return likeness(key, kind, it.resource.group() == referrer.resource.group()),
            };
            is_meant.then_some(Likeness::WholeKind { length: kind.len() })
        };
        let in_reach = places.into_iter().filter_map(|place| self.renamed.get(&(name, place))).flatten();
        let others = in_reach.filter(|it| it.resource.index() != referrer.resource.index());
        // A workload and its Service often share a name, and it is the Service that others call.
        others
            .filter_map(|&it| Some(((likeness(it)?, it.resource.is("", "Service")), it)))
            .max_by(|one, other| one.0.cmp(&other.0))
            .map(|(_, it)| it)
    }
}

/// Visits each scalar below `value` with the map that it is in, except where names mean no resource.
fn visit_scalars<'a>(value: &Cursor<'a>, map: &Cursor<'a>, visit: &mut impl FnMut(&Cursor<'a>, &Cursor<'a>)) {
    let is_passed_over = |key: &str| {
        matches!(key, "metadata" | "status" | "labels" | "selector" | "affinity" | "stringData")
            || key.ends_with("Labels")
            || key.ends_with("Selector")
    };
    if value.is_map() {
        value.entries().filter(|(key, _)| !is_passed_over(key)).for_each(|(_, it)| visit_scalars(&it, value, visit));
    } else if value.is_list() {
        value.items().for_each(|item| visit_scalars(&item, map, visit));
    } else {
        visit(value, map);
    }
}

/// Whether a key or a variable is named as one that holds a host.
fn is_address(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ["host", "hosts", "hostname", "url", "addr", "address"].iter().any(|ending| key.ends_with(ending))
        // A pod's `hostname` is its own.
        && key != "hostname"
}

fn likeness(key: &str, kind: &str, is_of_same_group: bool) -> Option<Likeness> {
    let mut said = words(key.strip_suffix('s').filter(|rest| !rest.ends_with('s')).unwrap_or(key));
    let is_reference = said.last().is_some_and(|word| word == "Ref");
    while said.last().is_some_and(|word| matches!(word.as_str(), "Ref" | "Name" | "Key")) {
        said.pop();
    }
    let of_kind = words(kind);
    if said.ends_with(&of_kind) {
        Some(Likeness::WholeKind { length: kind.len() })
    } else if (1..=3).filter_map(|count| said.rchunks(count).next()).any(|it| implied_group(&it.concat()).is_some()) {
        // It names another kind, as `secretKeyRef` does.
        None
    } else if said.last() == of_kind.last() {
        Some(Likeness::LastWord)
    } else {
        is_reference.then_some(Likeness::AnyReference { is_of_same_group })
    }
}

/// The words of `storageClass` or `example.com/storage-class`, each with a capital.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for part in text.split(|c: char| !c.is_ascii_alphanumeric()) {
        for (place, letter) in part.char_indices() {
            match words.last_mut() {
                Some(word) if place > 0 && !letter.is_ascii_uppercase() => word.push(letter),
                _ => words.push(letter.to_ascii_uppercase().into()),
            }
        }
    }
    words
}

fn keys_upwards(path: &Path) -> impl Iterator<Item = &str> {
    successors(Some(path), |path| path.parent()).filter_map(Path::last_key)
}

fn hint(name: &str, field: &Cursor, referrer: &Named, target: &Named) -> Problem {
    // A path to `value` would take in every variable.
    let fix = if field.as_str() == Some(name) && field.path().last_key() != Some("value") {
        let mut keys: Vec<_> = keys_upwards(field.path()).map(|key| key.replace('/', r"\/")).collect();
        keys.reverse();
        let (to, from, path) = (kind_and_group(target), kind_and_group(referrer), keys.join("/"));
        format!("add {{{to}, fieldSpecs: [{{{from}, path: {path}}}]}} to `nameReference`")
    } else {
        "change this text by hand".to_owned()
    };
    let message = format!("{name:?} is left as it is, but was the name of {target}; if it means that, {fix}");
    field.warning(POSSIBLE_REFERENCE, message).with_severity(Severity::Info)
}

fn kind_and_group(it: &Named) -> String {
    match (it.resource.kind(), it.resource.group()) {
        (kind, "") => format!("kind: {kind}"),
        (kind, group) => format!("kind: {kind}, group: {group}"),
    }
}

#[cfg(test)]
mod tests {
    use super::likeness;

    #[test]
    fn a_key_counts_only_if_it_could_name_the_kind() {
        let of = |key, kind| likeness(key, kind, false);
        assert!(of("virtualServiceRef", "VirtualService") > of("virtualServiceRef", "Service"));
        assert!(of("class", "StorageClass") > of("paramRef", "ConfigMap"));
        assert!(of("paramRef", "ConfigMap").is_some() && of("gateways", "Gateway").is_some());
        for (key, kind) in [("displayName", "Project"), ("secretKeyRef", "Service"), ("port", "Export"), ("", "Job")] {
            assert!(of(key, kind).is_none(), "{key}");
        }
    }
}
