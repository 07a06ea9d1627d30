//! Compares a node with the value that it should hold, and finds the least to rewrite.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Change;
use super::emit::{Addition, Emitter};
use super::pair::pair;
use super::place::{Place, Slot};
use super::splice::Splice;
use super::style::Style;
use crate::yaml::text::Text;
use crate::yaml::tree::{Id, Kind, Node};
use crate::yaml::value::{List, Map, Repr, Value};
use crate::yaml::view::View;

/// The entries that a collection loses and gains.
pub(super) struct Script<'v, 'a> {
    /// By the index of the entry as it is written.
    pub removed: Vec<bool>,
    /// Each goes before the entry at its index, which ascends.
    pub added: Vec<(usize, Addition<'v, 'a>)>,
}

impl Script<'_, '_> {
    pub fn removed_among<'a>(&self, places: &[Place<'a>]) -> impl Iterator<Item = Place<'a>> {
        places.iter().copied().zip(&self.removed).filter_map(|(place, is_removed)| is_removed.then_some(place))
    }
}

pub(super) struct Differ<'a> {
    pub style: Style<'a>,
    pub text: Text<'a>,
    pub change: Change,
    /// The entries removed from block collections, each with its collection.
    pub removed: Vec<(Node<'a>, Place<'a>)>,
    uncommented: FxHashSet<Id>,
}

impl<'a> Differ<'a> {
    pub fn new(style: Style<'a>) -> Self {
        Self {
            text: style.scope().stream.text(),
            style,
            change: Change::default(),
            removed: Vec::new(),
            uncommented: FxHashSet::default(),
        }
    }

    pub fn finish(mut self) -> Change {
        for (collection, place) in std::mem::take(&mut self.removed) {
            if self.uncommented.contains(&place.key.unwrap_or(place.value).id)
                && let Some(((top, _), bottom)) = place.comments_above().zip(self.text.end_of_line_above(place.start))
            {
                self.delete(collection, top..bottom);
            }
        }
        self.change
    }

    pub fn diff(&mut self, old: Node<'a>, new: &Value<'a>, slot: Slot<'a>) {
        let view = new.view();
        if matches!(view, View::Input(node) if node.is(old)) {
            return;
        }
        let is_same_kind = (old.kind().is_map() && view.is_map()) || (old.kind().is_list() && view.is_list());
        // Empty brackets have no style to follow, so they may become a block.
        let is_blank = old.children().next().is_none() && !old.source().contains('#');
        if !is_same_kind || is_blank {
            let brings_comment = slot.block_parent().is_some() && new.comment_instead_of(old).is_some();
            if brings_comment || !view.equals(View::Input(old)) {
                self.replace(old, new, slot);
            }
            return;
        }
        let opened = new.opened();
        let script = match &opened.0 {
            Repr::Map(map) => self.diff_map(old, map),
            Repr::List(list) => self.diff_list(old, list),
            _ => return,
        };
        if script.added.is_empty() && !script.removed.contains(&true) {
            return;
        }
        let is_emptied = script.added.is_empty() && !script.removed.contains(&false);
        if is_emptied && (old.kind().is_block_collection() || !old.source().contains('#')) {
            return self.replace(old, new, slot);
        }
        let places = Place::all_in(old);
        for place in script.removed_among(&places) {
            if let Some(key) = place.key {
                self.forget(key);
            }
            self.forget(place.value);
        }
        if old.kind().is_block_collection() {
            self.edit_block(old, &places, script);
        } else {
            self.edit_flow(old, &places, script);
        }
    }

    fn diff_map<'v>(&mut self, old: Node<'a>, new: &'v Map<'a>) -> Script<'v, 'a> {
        let keys: Vec<Node> = old.written_keys().collect();
        let index_of = |key: Node| keys.binary_search_by_key(&key.id, |own| own.id).ok();
        let merged_keys = || keys.iter().filter(|key| key.raw().is_merge()).flat_map(|merge| merge.merged_keys());
        let has_merge = keys.iter().any(|key| key.raw().is_merge());
        let overridden = if has_merge { overridden_keys(old, &keys) } else { FxHashMap::default() };
        // A key that is set must move after the `<<` that overrides it.
        let is_set = |name| new.get(name).zip(old.key(name)).is_some_and(|(entry, key)| !holds(key, &entry.value));
        // The `<<` gives way to its keys if one of them is removed, or if a move would cost comments.
        let dissolves = merged_keys().any(|key| new.get(key.text()).is_none())
            || overridden.iter().any(|(name, &own)| is_set(name) && !moves_whole(old, own));
        let is_gone = |key: &Node| if key.raw().is_merge() { dissolves } else { new.get(key.text()).is_none() };
        let mut script = Script { removed: keys.iter().map(is_gone).collect(), added: Vec::new() };
        let mut placed = 0;
        for entry in new.entries() {
            let own = overridden.get(entry.name.as_str()).copied();
            // Most entries still have their own key, which saves a large map a search by name for each.
            let kept = entry.key.kept().filter(|&kept| index_of(kept).is_some_and(|index| keys[index].is(kept)));
            let key = if dissolves && own.is_some() { own } else { kept.or_else(|| old.key(&entry.name)) };
            let is_equal = || key.is_some_and(|key| holds(key, &entry.value));
            let mut addition = Addition::Entry(entry, entry.key.kept());
            match key.zip(key.and_then(index_of)) {
                Some((key, index)) if slot_has_room(old, key) || is_equal() => {
                    // New keys go last, unless one took the place of another.
                    if !has_merge && entry.key.kept().is_some_and(|kept| kept.is(key)) {
                        script.added[placed..].iter_mut().for_each(|(before, _)| *before = index);
                        placed = script.added.len();
                    }
                    self.diff(key.value(), &entry.value, Slot::Value { map: old, key });
                    continue;
                }
                Some((_, index)) => script.removed[index] = true,
                None if !dissolves && is_equal() => continue,
                None => {
                    if let Some(index) = own.and_then(index_of) {
                        script.removed[index] = true;
                        addition = Addition::Entry(entry, own);
                    }
                }
            }
            script.added.push((keys.len(), addition));
        }
        script.added.sort_by_key(|&(before, _)| before);
        script
    }

    fn diff_list<'v>(&mut self, old: Node<'a>, new: &'v List<'a>) -> Script<'v, 'a> {
        let items: Vec<Node> = old.children().collect();
        let mut script = Script { removed: vec![true; items.len()], added: Vec::new() };
        let mut placed = 0;
        for (at, (item, paired)) in new.items.iter().zip(pair(&items, &new.items)).enumerate() {
            self.change.shifts_comments |= at < items.len() && paired != Some(at);
            let Some(index) = paired else {
                script.added.push((items.len(), Addition::Item(&item.value)));
                continue;
            };
            script.removed[index] = false;
            script.added[placed..].iter_mut().for_each(|(before, _)| *before = index);
            placed = script.added.len();
            let previous = index.checked_sub(1).map(|previous| items[previous]);
            self.diff(items[index], &item.value, Slot::Item { list: old, previous });
        }
        script
    }

    /// Writes `new` in the place of `old`, which keeps only its anchor and the comments around it.
    pub fn replace(&mut self, old: Node<'a>, new: &Value<'a>, slot: Slot<'a>) {
        self.forget(old);
        match slot.block_parent() {
            Some(parent) => self.replace_in_block(old, new, slot, parent),
            None => self.replace_in_flow(old, new, slot),
        }
    }

    /// Notes the anchors and aliases in text that goes.
    pub fn forget(&mut self, node: Node) {
        let tree = &node.stream.tree;
        if !tree.aliases.is_empty() {
            let matters = |&id: &_| tree.raw(id).has_properties || tree.raw(id).kind == Kind::Alias;
            self.change.erased.extend(node.ids().filter(matters));
        }
    }

    pub fn emit(&mut self, write: impl FnOnce(&mut Emitter<'_, 'a>)) -> String {
        let mut emitter = Emitter::new(&self.style);
        write(&mut emitter);
        self.uncommented.extend(emitter.uncommented);
        emitter.out
    }

    pub fn splice(&mut self, owner: Node, range: Range<usize>, text: impl Into<String>) {
        self.change.splices.push(Splice { range, owner: owner.id, text: text.into(), may_end_plain_scalar: false });
    }

    /// Notes that a plain scalar inside brackets may end where the last splice does.
    pub fn note_plain_end(&mut self) {
        if let Some(splice) = self.change.splices.last_mut() {
            splice.may_end_plain_scalar = self.style.document.json.is_none();
        }
    }

    pub fn insert(&mut self, owner: Node, at: usize, text: impl Into<String>) {
        self.splice(owner, at..at, text);
    }

    pub fn delete(&mut self, owner: Node, range: Range<usize>) {
        self.splice(owner, range, "");
    }
}

/// By name, the last of the map's own `keys` that a later `<<` overrides.
fn overridden_keys<'a>(map: Node<'a>, keys: &[Node<'a>]) -> FxHashMap<&'a str, Node<'a>> {
    let own = keys.iter().filter(|key| !key.raw().is_merge());
    let mut last: FxHashMap<_, _> = own.map(|&key| (key.text(), key)).collect();
    last.retain(|name, own| !map.key(name).is_some_and(|key| key.is(*own)));
    last
}

/// A key may lack its colon, as in `? key`. Only a simple `{key}` can be given one.
fn slot_has_room(map: Node, key: Node) -> bool {
    let is_simple = || {
        let is_scalar = matches!(key.kind(), Kind::Plain | Kind::SingleQuoted | Kind::DoubleQuoted);
        map.kind() == Kind::FlowMap
            && is_scalar
            && !key.stream.text().slice(key.outer_start()..key.end()).contains(['\n', '\r'])
    };
    key.value().kind() != Kind::Omitted || Slot::Value { map, key }.after_indicator().is_some() || is_simple()
}

fn holds(key: Node, value: &Value) -> bool {
    value.view().equals(View::Input(key.value()))
}

/// Whether an entry can be written anew with all its comments.
fn moves_whole(map: Node, key: Node) -> bool {
    let (text, value) = (map.stream.text(), key.value());
    let is_one_line = !text.slice(key.start()..value.end()).contains(['\n', '\r']);
    is_one_line
        && (map.kind() == Kind::BlockMap
            || text.end_of_bare_line(text.after(b',', value.end()).unwrap_or(value.end())).is_none())
}
