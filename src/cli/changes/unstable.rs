//! What differs between two renders of one chart, such as a generated certificate.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value as Json;

use crate::cli::sources::{Member, Object, Tree, build};

const MASK: &str = "(differs in each render)";

#[derive(Default)]
pub struct Unstable {
    fields: FxHashMap<String, Vec<Field>>,
    /// The objects whose very names differ.
    objects: FxHashSet<String>,
}

struct Field {
    pointer: String,
    /// The lines of its text that differ. With none, all of it does.
    lines: Vec<usize>,
}

impl Unstable {
    /// Builds the package once more, if Helm has a part in it.
    pub fn of(member: &Member, tree: &Tree) -> Self {
        let mut unstable = Self::default();
        let Some(again) = member.uses_helm().then(|| build(&member.package, &tree.unbuilt())) else { return unstable };
        let others: FxHashMap<String, Object> = again.objects().map(|object| (id(&object), object)).collect();
        for object in member.build.objects().filter(|_| !again.has_errors()) {
            match others.get(&id(&object)) {
                Some(other) if other.view().equals(object.view()) => {}
                Some(other) => {
                    let fields = unstable.fields.entry(id(&object)).or_default();
                    add_differences(&object.view().to_json(), &other.view().to_json(), String::new(), fields);
                }
                None => _ = unstable.objects.insert(id(&object)),
            }
        }
        unstable
    }

    pub fn has_name_of(&self, object: &Object) -> bool {
        self.objects.contains(&id(object))
    }

    /// Overwrites the unstable parts of `data`, which is a form of `object`.
    pub fn mask(&self, object: &Object, data: &mut Json) {
        for Field { pointer, lines } in self.fields.get(&id(object)).into_iter().flatten() {
            let Some(value) = data.pointer_mut(pointer) else { continue };
            *value = match value.as_str().filter(|_| !lines.is_empty()) {
                Some(text) => {
                    let masked = |(index, line)| if lines.binary_search(&index).is_ok() { MASK } else { line };
                    text.split('\n').enumerate().map(masked).collect::<Vec<_>>().join("\n").into()
                }
                None => MASK.into(),
            };
        }
    }
}

/// Tells the objects of one package apart.
pub fn id(object: &Object) -> String {
    [object.group(), object.kind(), object.text(&["metadata", "namespace"]), object.name()].join("/")
}

fn add_differences(one: &Json, other: &Json, pointer: String, fields: &mut Vec<Field>) {
    match (one, other) {
        _ if one == other => {}
        (Json::Object(one), Json::Object(other)) if one.keys().all(|key| other.contains_key(key)) => {
            for (key, value) in one {
                let token = key.replace('~', "~0").replace('/', "~1");
                add_differences(value, &other[key], format!("{pointer}/{token}"), fields);
            }
        }
        (Json::Array(one), Json::Array(other)) if one.len() == other.len() => {
            for (index, (item, other)) in one.iter().zip(other).enumerate() {
                add_differences(item, other, format!("{pointer}/{index}"), fields);
            }
        }
        (Json::String(one), Json::String(other)) if one.split('\n').count() == other.split('\n').count() => {
            let pairs = one.split('\n').zip(other.split('\n')).enumerate();
            fields.push(Field {
                pointer,
                lines: pairs.filter(|(_, (one, other))| one != other).map(|it| it.0).collect(),
            });
        }
        _ => fields.push(Field { pointer, lines: Vec::new() }),
    }
}
