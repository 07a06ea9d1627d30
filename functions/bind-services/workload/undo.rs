//! Taking projections out of a workload.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::existing::{Existing, projection_id};
use crate::functions::bind_services::mapping::{MappedContainer, MappedPod, name_of};
use crate::functions::bind_services::names::{DEFAULT_ROOT, OVERRIDES, ROOT, SECRET, SIDECAR_TOKEN_VOLUME, STASH};
use crate::functions::bind_services::record::Record;
use crate::{Cursor, Draft, Path};

/// For the lists in which projected entries must not go last, the index that they must stay before.
pub type Limits = FxHashMap<Path, usize>;

/// Removes the projections that are to be undone, from the pod as each of `pods` sees it. Gives the
/// record of what stays.
pub fn undo(draft: &mut Draft, pods: &[MappedPod], existing: &Existing, record: &Record) -> (Record, Limits) {
    let top = Path::default();
    let is_undone = |id: &str| existing.0.get(id).is_some_and(|projection| projection.is_undone);
    let mut removals = Removals::default();
    let mut roots = BTreeSet::new();
    for pod in pods {
        removals.add(&pod.volumes, &top, |volume| projection_id(volume).is_some_and(is_undone));
        for container in &pod.containers {
            if clear(container, existing, record, &mut removals) {
                roots.insert(container.key.clone());
            }
        }
        let prefixes = [SECRET].into_iter().chain(OVERRIDES.map(|entry| entry.annotation));
        for key in pod.annotations.keys() {
            if prefixes.clone().filter_map(|prefix| key.strip_prefix(prefix)).any(is_undone) {
                draft.remove(&pod.annotations.path().join(key), &top);
            }
        }
    }
    let mut limits = removals.apply(draft);
    for pod in pods {
        let count = |volumes: &Cursor| volumes.items().count();
        if ends_with_sidecar_token(&pod.volumes) {
            limits.insert(pod.volumes.path().clone(), count(&draft.at(pod.volumes.path())).saturating_sub(1));
        }
    }

    let mut rest = Record { marked_local: record.marked_local, root: roots, ..Record::default() };
    for (id, projection) in &existing.0 {
        match (&projection.stash, projection.recorded_env) {
            (Some(_), _) if projection.is_undone => {
                draft.remove(&Path::from(["metadata", "annotations", &[STASH, id].concat()]), &top);
            }
            (_, Some(names)) if !projection.is_undone && projection.is_present() => {
                rest.env.insert((*id).to_owned(), names.clone());
            }
            _ => {}
        }
    }
    (rest, limits)
}

/// Picks what must go from one container. Says whether it is left with a root that is ours.
fn clear<'c>(
    container: &MappedContainer<'c>,
    existing: &Existing,
    record: &Record,
    removals: &mut Removals<'c>,
) -> bool {
    let MappedContainer { path, env, mounts, .. } = container;
    let is_default_root = |entry: &Cursor| name_of(entry) == ROOT && entry.str_at("value") == Some(DEFAULT_ROOT);
    let our_root = if record.root.contains(&container.key) { env.items().filter(is_default_root).last() } else { None };
    let [undone, kept] = [true, false].map(|is_undone| existing.claims(container, is_undone));
    if undone.is_empty() {
        return our_root.is_some() && !kept.is_empty();
    }
    let needs_root =
        |mount: Cursor| existing.of_entry(&mount).is_some_and(|other| !other.is_undone && other.stash.is_some());
    let keeps_root = mounts.items().any(needs_root);
    let spare_root = if keeps_root { None } else { our_root.as_ref().map(Cursor::path) };
    removals.add(mounts, path, |mount| existing.of_entry(mount).is_some_and(|projection| projection.is_undone));
    removals.add(env, path, |entry| spare_root == Some(entry.path()) || (undone.covers(entry) && !kept.records(entry)));
    our_root.is_some() && keeps_root
}

/// Whether the sidecars' injection has put its last volume after a projection. Going behind that
/// would make the two functions trade places in every render.
fn ends_with_sidecar_token(volumes: &Cursor) -> bool {
    volumes.items().any(|volume| projection_id(&volume).is_some())
        && volumes.items().last().is_some_and(|volume| name_of(&volume) == SIDECAR_TOKEN_VOLUME)
}

/// List entries to remove. They are gathered first, because several layouts may share a list.
#[derive(Default)]
struct Removals<'c>(FxHashMap<Path, Removal<'c>>);

struct Removal<'c> {
    list: Cursor<'c>,
    /// What stays even if it is left empty.
    floor: Path,
    indexes: FxHashSet<usize>,
}

impl<'c> Removals<'c> {
    fn add(&mut self, list: &Cursor<'c>, floor: &Path, is_unwanted: impl Fn(&Cursor) -> bool) {
        let mut indexes =
            list.items().enumerate().filter(|(_, entry)| is_unwanted(entry)).map(|(index, _)| index).peekable();
        if indexes.peek().is_some() {
            let new = || Removal { list: list.clone(), floor: floor.clone(), indexes: FxHashSet::default() };
            self.0.entry(list.path().clone()).or_insert_with(new).indexes.extend(indexes);
        }
    }

    fn apply(self, draft: &mut Draft) -> Limits {
        let mut limits = Limits::default();
        for (path, removal) in self.0 {
            let mut indexes = 0..;
            draft.remove_items(&path, &removal.floor, |_| {
                indexes.next().is_some_and(|index| removal.indexes.contains(&index))
            });
            if let Some(index) = removal.first_expanded() {
                limits.insert(path, index);
            }
        }
        limits
    }
}

impl Removal<'_> {
    /// The gap left by the first removed entry that a later one expands. Kubernetes fills in
    /// `$(NAME)` only from entries above, so putting that entry back last would break the other.
    fn first_expanded(&self) -> Option<usize> {
        let mut gaps = FxHashMap::default();
        let mut kept = 0;
        let mut expanded = Vec::new();
        for (index, entry) in self.list.items().enumerate() {
            if self.indexes.contains(&index) {
                gaps.insert(name_of(&entry), kept);
                continue;
            }
            kept += 1;
            let references = entry.str_at("value").unwrap_or_default().split("$(").skip(1);
            expanded.extend(references.filter_map(|rest| gaps.get(rest.split_once(')')?.0).copied()));
        }
        expanded.into_iter().min()
    }
}
