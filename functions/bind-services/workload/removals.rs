//! The list entries that an undo removes, and the gaps that they leave for their successors.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::bind_services::mapping::name_of;
use crate::functions::bind_services::names::is_sidecars_last_volume;
use crate::{Cursor, Draft, Path};

/// Removals by list. They are gathered before any is made, because several layouts may share a list.
#[derive(Default)]
pub struct Removals<'c>(FxHashMap<Path, Removal<'c>>);

struct Removal<'c> {
    list: Cursor<'c>,
    /// What stays even if it is left empty.
    floor: Path,
    indexes: FxHashSet<usize>,
}

impl<'c> Removals<'c> {
    pub fn add(&mut self, list: &Cursor<'c>, floor: &Path, index: usize) {
        let new = || Removal { list: list.clone(), floor: floor.clone(), indexes: FxHashSet::default() };
        self.0.entry(list.path().clone()).or_insert_with(new).indexes.insert(index);
    }

    pub fn has(&self, list: &Path, index: usize) -> bool {
        self.0.get(list).is_some_and(|removal| removal.indexes.contains(&index))
    }

    pub fn apply(&self, draft: &mut Draft) {
        for (path, removal) in &self.0 {
            let mut indexes = 0..;
            draft.remove_items(path, &removal.floor, |_| {
                indexes.next().is_some_and(|index| removal.indexes.contains(&index))
            });
        }
    }

    /// The entries that were removed from `list`, by name.
    pub fn removed_from(&self, list: &Path) -> FxHashMap<&'c str, Cursor<'c>> {
        let Some(removal) = self.0.get(list) else { return FxHashMap::default() };
        let removed = removal.list.items().enumerate().filter(|(index, _)| removal.indexes.contains(index));
        removed.map(|(_, entry)| (name_of(&entry), entry)).collect()
    }

    /// The gap left in an env by the first removed entry that a later one expands. Kubernetes fills in
    /// `$(NAME)` only from entries above, so putting that entry back last would break the other.
    pub fn first_expanded(&self, env: &Path) -> Option<usize> {
        let removal = self.0.get(env)?;
        let mut gaps = FxHashMap::default();
        let mut kept = 0;
        let mut expanded = Vec::new();
        for (index, entry) in removal.list.items().enumerate() {
            if removal.indexes.contains(&index) {
                gaps.insert(name_of(&entry), kept);
                continue;
            }
            kept += 1;
            let references = entry.str_at("value").unwrap_or_default().split("$(").skip(1);
            expanded.extend(references.filter_map(|rest| gaps.get(rest.split_once(')')?.0).copied()));
        }
        expanded.into_iter().min()
    }

    /// Where the volumes start that the sidecars' injection has put after a projection. Going behind those
    /// would make the two functions trade places in every render.
    pub fn first_of_sidecars(&self, volumes: &Path) -> Option<usize> {
        let removal = self.0.get(volumes)?;
        let all: Vec<_> = removal.list.items().collect();
        let trailing = all.iter().rev().take_while(|volume| is_sidecars_last_volume(name_of(volume))).count();
        Some(all.len() - removal.indexes.len() - trailing)
    }
}
