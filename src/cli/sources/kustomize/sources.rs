//! Leads each built resource back to where it was written, and to the names that it had on the way.
//!
//! Each resource in the copy is marked with an annotation, which is taken out of the output again.

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::fields::Fields;
use super::plan::Layer;
use crate::cli::sources::{Manifests, Object, SourceFile};
use crate::resource::{FileName, LOCAL_CONFIG, Origin, is_local, without_hash};
use crate::yaml::{Node, Path, Value, View};

/// kustomize keeps an annotation with this prefix even where a patch replaces them all.
pub const MARK: &str = "internal.config.kubernetes.io/preadmit-source";
const PREVIOUS_NAMES: &str = "internal.config.kubernetes.io/previousNames";
/// What a transformer would see of a resource's earlier names. kustomize leaves it out of its output.
const HISTORY: [&str; 5] = [
    PREVIOUS_NAMES,
    "internal.config.kubernetes.io/previousNamespaces",
    "internal.config.kubernetes.io/previousKinds",
    "internal.config.kubernetes.io/prefixes",
    "internal.config.kubernetes.io/suffixes",
];

#[derive(Default)]
pub struct Sources {
    all: Vec<Source>,
    /// By the address of a resource's text.
    known: FxHashMap<usize, usize>,
}

/// A resource as it was written, or the generator that makes it.
struct Source {
    origin: Origin<'static>,
    kind: String,
    namespace: String,
    name: String,
    is_stub: bool,
}

/// What one kustomization does to the names of its resources.
#[derive(Clone)]
pub struct Renaming {
    prefix: String,
    suffix: String,
    namespace: String,
}

pub fn is_history(key: &str) -> bool {
    HISTORY.contains(&key)
}

/// The resources as the cluster has them. With its history, one that counts as a stub would go by its first name.
pub fn as_applied(manifests: &Manifests) -> Manifests {
    if manifests.file.path.is_some() {
        return manifests.clone();
    }
    let annotations = Path::from(["metadata", "annotations"]);
    manifests.edited(|origin, value| {
        if !is_local(View::Input(origin.node)) {
            for key in HISTORY {
                value.take(&annotations.join(key));
            }
        }
    })
}

pub fn earlier_names(built: View<'_>) -> impl Iterator<Item = &str> {
    built.text_at(&["metadata", "annotations", PREVIOUS_NAMES]).split_terminator(',')
}

impl Renaming {
    pub fn of(fields: &Fields) -> Option<Self> {
        let texts = ["namePrefix", "nameSuffix", "namespace"].map(|key| fields.get(key).and_then(Json::as_str));
        let [prefix, suffix, namespace] = texts.map(|text| text.unwrap_or_default().to_owned());
        texts.iter().any(Option::is_some).then_some(Self { prefix, suffix, namespace })
    }
}

impl Sources {
    pub fn add_resource(&mut self, object: Object) -> usize {
        *self.known.entry(address(object.origin.node)).or_insert_with(|| {
            let identity = [object.kind(), object.text(&["metadata", "namespace"]), object.name()];
            let [kind, namespace, name] = identity.map(str::to_owned);
            self.all.push(Source { origin: object.origin, kind, namespace, name, is_stub: object.is_stub() });
            self.all.len() - 1
        })
    }

    pub fn add_generated(&mut self, file: &'static SourceFile, generator: Node<'static>, identity: [&str; 3]) -> usize {
        let [kind, namespace, name] = identity.map(str::to_owned);
        let origin = Origin::new(generator, FileName::Known(&file.name));
        self.all.push(Source { origin, kind, namespace, name, is_stub: false });
        self.all.len() - 1
    }

    /// Whether the build may have this resource, perhaps renamed. An empty kind or name fits any.
    pub fn may_have(&self, kind: &str, name: &str) -> bool {
        let is_renamed = |source: &Source| {
            let parts = name.split_once(&source.name);
            parts.is_some_and(|(prefix, suffix)| prefix.is_empty() || suffix.is_empty() || prefix.ends_with('-'))
        };
        let of_kind = |source: &&Source| kind.is_empty() || source.kind == kind;
        self.all.iter().filter(of_kind).any(|source| name.is_empty() || is_renamed(source))
    }

    /// The text that the copy has for `manifests`. With `keeps_stubs`, kustomize is told that none is a stub.
    pub fn marked(&self, manifests: &Manifests, keeps_stubs: bool) -> String {
        let annotations = Path::from(["metadata", "annotations"]);
        manifests.edited_text(|origin, value| {
            let index = self.known[&address(origin.node)];
            // kustomize says what is wrong with annotations that are no map.
            _ = value.set(&annotations.join(MARK), index.to_string().into());
            if keeps_stubs && self.all[index].is_stub {
                _ = value.set(&annotations.join(LOCAL_CONFIG), "false".into());
            }
        })
    }

    /// Takes the marks out of kustomize's `output`, and adds each resource's history.
    pub fn unmarked(&self, mut output: Manifests, layers: &[Layer], keeps_stubs: bool) -> Manifests {
        let annotations = Path::from(["metadata", "annotations"]);
        let index_of = |origin: &Origin| {
            let mark = View::Input(origin.node).text_at(&["metadata", "annotations", MARK]);
            mark.parse::<usize>().ok().filter(|&index| index < self.all.len())
        };
        for origin in &mut output.resources {
            if let Some(index) = index_of(origin) {
                (origin.source, origin.file) = (self.all[index].origin.source, self.all[index].origin.file);
            }
        }
        let mut ways = vec![Vec::new(); self.all.len()];
        if let Some(top) = layers.last() {
            note_ways(top, layers, &mut Vec::new(), &mut ways);
        }
        output.edited(|origin, value| {
            let Some(index) = index_of(origin) else { return };
            let (source, built) = (&self.all[index], View::Input(origin.node));
            value.take(&annotations.join(MARK));
            if keeps_stubs && source.is_stub {
                _ = value.set(&annotations.join(LOCAL_CONFIG), "true".into());
            }
            for (key, list) in HISTORY.iter().zip(source.history(built, &ways[index])) {
                if !list.is_empty() {
                    _ = value.set(&annotations.join(*key), Value::from(list.join(",")));
                }
            }
            if value.view().at(&annotations).is_some_and(View::is_empty_collection) {
                value.take(&annotations);
            }
        })
    }
}

/// Notes for each source the renamings on each way from it to the top, innermost first.
fn note_ways<'l>(
    layer: &'l Layer,
    layers: &'l [Layer],
    outer: &mut Vec<&'l Renaming>,
    ways: &mut [Vec<Vec<&'l Renaming>>],
) {
    let length = outer.len();
    // A component's renamings are among its user's.
    if !layer.is_component() {
        outer.extend(layer.renamings.iter().rev());
    }
    for &source in &layer.sources {
        ways[source].push(outer.iter().rev().copied().collect());
    }
    for &child in &layer.children {
        note_ways(&layers[child], layers, outer, ways);
    }
    outer.truncate(length);
}

impl Source {
    /// The lists of [`HISTORY`]. A base that is used twice has two ways, and the built name tells which this took.
    fn history(&self, built: View, ways: &[Vec<&Renaming>]) -> [Vec<String>; 5] {
        let (name, namespace) = (built.text_at(&["metadata", "name"]), built.text_at(&["metadata", "namespace"]));
        let leads_there = |way: &&Vec<&Renaming>| {
            let (last_name, last_namespace) = self.identities(way).pop().unwrap_or_default();
            let has_the_name = name == last_name || without_hash(name) == Some(&last_name);
            has_the_name && (namespace.is_empty() || namespace == last_namespace)
        };
        let way = ways.iter().find(leads_there).map_or(&[][..], Vec::as_slice);
        let mut identities = self.identities(way);
        if identities.last().is_some_and(|last| last.0 == name && (namespace.is_empty() || last.1 == namespace)) {
            identities.pop();
        }
        let affixes =
            |of: fn(&Renaming) -> &String| way.iter().map(|it| of(it).clone()).filter(|it| !it.is_empty()).collect();
        let noted =
            |earlier: &str| if earlier.is_empty() || namespace.is_empty() { "default" } else { earlier }.to_owned();
        [
            identities.iter().map(|(name, _)| name.clone()).collect(),
            identities.iter().map(|(_, namespace)| noted(namespace)).collect(),
            identities.iter().map(|_| self.kind.clone()).collect(),
            affixes(|renaming| &renaming.prefix),
            affixes(|renaming| &renaming.suffix),
        ]
    }

    /// Its name and namespace as written, and after each change on `way`.
    fn identities(&self, way: &[&Renaming]) -> Vec<(String, String)> {
        let (mut name, mut namespace) = (self.name.clone(), self.namespace.clone());
        let mut identities = vec![(name.clone(), namespace.clone())];
        for renaming in way {
            if !renaming.namespace.is_empty() {
                namespace.clone_from(&renaming.namespace);
                identities.push((name.clone(), namespace.clone()));
            }
            name = format!("{}{name}{}", renaming.prefix, renaming.suffix);
            identities.push((name.clone(), namespace.clone()));
        }
        identities.dedup();
        identities
    }
}

fn address(node: Node) -> usize {
    node.source().as_ptr().addr()
}
