//! The walk over a resource's strings, and the places that it passes over.

use crate::functions::update_name_refs::names::ChangedNames;
use crate::functions::update_name_refs::references::reference::stated_at;
use crate::resource::is_tool_annotation;
use crate::yaml::{Crumb, Shape, StepKind, View};
use crate::{Cursor, Path, Resource};

/// The prefixes of more annotations in which, as in the orchestrators' own, old names are meant to stay.
const BOOKKEEPING: [&str; 3] = ["internal.", "kubectl.kubernetes.io/", "meta.helm.sh/"];

/// Room for this many levels spares the walk its reallocations.
const USUAL_DEPTH: usize = 12;

/// One key of a map, on the way to a field.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub map: View<'a>,
    pub key: &'a str,
    pub value: View<'a>,
}

impl Entry<'_> {
    /// Dapr has a list of this name, which is no object's metadata.
    pub fn is_metadata(self) -> bool {
        self.key == "metadata" && self.value.is_map()
    }
}

/// Whether the last of `entries` selects namespaces by their labels.
pub fn is_namespace_selector(entries: &[Entry]) -> bool {
    match entries {
        // The Gateway API's spelling.
        [.., outer, last] if last.key == "selector" => outer.key == "namespaces",
        [.., last] => last.key == "namespaceSelector" || last.key.ends_with("NamespaceSelector"),
        [] => false,
    }
}

/// The entries from the top of `resource` down to `field`.
pub fn entries_down_to<'a>(resource: &Resource<'a>, field: &Path) -> Vec<Entry<'a>> {
    fn descend<'a>(root: View<'a>, path: &Path, entries: &mut Vec<Entry<'a>>) -> View<'a> {
        let Some((parent, step)) = path.split_last() else { return root };
        let above = descend(root, parent, entries);
        match step {
            StepKind::Index(index) => above.item(*index).unwrap_or(View::NULL),
            StepKind::Key(key) => {
                let Some((key, value)) = above.entries().find(|(own, _)| own == key) else { return View::NULL };
                entries.push(Entry { map: above, key, value });
                value
            }
        }
    }
    let mut entries = Vec::new();
    descend(resource.root().view(), field, &mut entries);
    entries
}

type Visit<'v, 'a> = dyn FnMut(Cursor<'a>, &'a str, &[Entry<'a>]) + 'v;

/// Visits each string of `resource` that may hold a changed name, except where a name means no resource.
pub fn search<'a>(resource: &Resource<'a>, changed: &ChangedNames, visit: &mut Visit<'_, 'a>) {
    let (entries, steps) = (Vec::with_capacity(USUAL_DEPTH), Vec::with_capacity(USUAL_DEPTH));
    let mut walk = Walk { resource: resource.index(), changed, visit, entries, steps };
    walk.map(resource.root().view(), false);
}

/// Most strings hold no changed name, so a path is built only for one that may.
struct Walk<'w, 'v, 'a> {
    resource: usize,
    changed: &'w ChangedNames<'w>,
    visit: &'w mut Visit<'v, 'a>,
    entries: Vec<Entry<'a>>,
    steps: Vec<Crumb<'a>>,
}

impl<'a> Walk<'_, '_, 'a> {
    fn map(&mut self, map: View<'a>, is_in_selector: bool) {
        for (key, value) in map.entries() {
            let shape = value.shape();
            if !self.is_worth_a_look(shape) {
                continue;
            }
            self.entries.push(Entry { map, key, value });
            let is_in_selector = is_in_selector || is_namespace_selector(&self.entries);
            if is_in_selector || !is_passed_over(&self.entries) {
                self.enter(Crumb::Key(key), value, shape, is_in_selector);
            }
            self.entries.pop();
        }
    }

    fn list(&mut self, list: View<'a>, is_in_selector: bool) {
        for (index, item) in list.items().enumerate() {
            let shape = item.shape();
            if self.is_worth_a_look(shape) {
                self.enter(Crumb::Index(index), item, shape, is_in_selector);
            }
        }
    }

    fn is_worth_a_look(&self, shape: Shape) -> bool {
        match shape {
            Shape::String(text) => self.changed.may_be_in(text),
            _ => matches!(shape, Shape::Map | Shape::List),
        }
    }

    fn enter(&mut self, step: Crumb<'a>, value: View<'a>, shape: Shape<'a>, is_in_selector: bool) {
        self.steps.push(step);
        match shape {
            Shape::String(text) => {
                let field = Cursor::new(self.resource, Path::default().join_trail(&self.steps), value);
                (self.visit)(field, text, &self.entries);
            }
            Shape::List => self.list(value, is_in_selector),
            _ => self.map(value, is_in_selector),
        }
        self.steps.pop();
    }
}

/// Whether the last of `entries` is never searched.
fn is_passed_over(entries: &[Entry]) -> bool {
    let Some((&Entry { map, key, .. }, above)) = entries.split_last() else { return false };
    match above {
        [top] if top.key == "metadata" => return key != "annotations",
        [.., outer] if outer.is_metadata() && matches!(key, "name" | "generateName" | "namespace") => return true,
        [.., outer] if outer.key == "annotations" && is_bookkeeping(key) => return true,
        _ => {}
    }
    match key {
        "status" | "openAPIV3Schema" | "labels" | "selector" | "binaryData" | "encryptedData" => true,
        // Knative documents each ConfigMap in this key, which nothing reads.
        "_example" => true,
        "data" | "stringData" => stated_at(map, "kind") == Some("Secret"),
        _ => key.ends_with("Labels") || key.ends_with("Selector"),
    }
}

fn is_bookkeeping(key: &str) -> bool {
    is_tool_annotation(key) || BOOKKEEPING.iter().any(|prefix| key.starts_with(prefix))
}
