//! A workload's pod, as one layout sees it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use crate::functions::bind_services::names::is_injected_sidecar;
use crate::{Cursor, Path, Problem};

pub struct MappedPod<'c> {
    pub annotations: Cursor<'c>,
    pub volumes: Cursor<'c>,
    /// Also those that cannot be bound now, since an earlier render may have bound them.
    pub containers: Vec<MappedContainer<'c>>,
}

pub struct MappedContainer<'c> {
    pub path: Path,
    /// Names it in the record: its name, with `#2` if that is repeated, or `#1` for the first without one.
    pub key: String,
    pub is_bindable: bool,
    /// `None` if the mapping gives no name.
    pub name: Option<Cursor<'c>>,
    pub env: Cursor<'c>,
    pub mounts: Cursor<'c>,
}

impl<'c> MappedPod<'c> {
    pub fn new(root: &Cursor<'c>, layout: &Layout) -> Self {
        let mut containers = Vec::new();
        // Several paths may lead to one map.
        let mut keys: FxHashMap<Path, String> = FxHashMap::default();
        let mut matched = FxHashSet::default();
        let mut same_name: FxHashMap<&str, usize> = FxHashMap::default();
        for fields in &layout.containers {
            fields.path.visit(root, &mut |container, is_match| {
                let path = container.path().clone();
                let name = fields.name.as_ref().map(|keys| container.at(keys));
                let text = name.as_ref().and_then(Cursor::as_str).or(container.str_at("name")).unwrap_or_default();
                let key = keys.entry(path.clone()).or_insert_with(|| {
                    let count = same_name.entry(text).or_default();
                    *count += 1;
                    if *count == 1 && !text.is_empty() { text.to_owned() } else { format!("{text}#{count}") }
                });
                containers.push(MappedContainer {
                    key: key.clone(),
                    is_bindable: is_match && !is_injected_sidecar(text) && matched.insert(path.clone()),
                    path,
                    name,
                    env: container.at(&fields.env),
                    mounts: container.at(&fields.mounts),
                });
            });
        }
        Self { annotations: root.at(&layout.annotations), volumes: root.at(&layout.volumes), containers }
    }

    pub fn bindable(&self) -> impl Iterator<Item = &MappedContainer<'c>> {
        self.containers.iter().filter(|container| container.is_bindable)
    }

    /// A problem for each mapped field that has the wrong type.
    pub fn wrong_types(&self) -> Vec<Problem> {
        let mut problems = Vec::from_iter(self.annotations.map().err());
        let lists = self.bindable().flat_map(|container| [&container.env, &container.mounts]);
        for list in lists.chain([&self.volumes]) {
            problems.extend(list.list().err());
            let unnamed = list.items().filter(|entry| entry.str_at("name").is_none());
            problems.extend(unnamed.filter_map(|entry| entry.get("name").string().err()));
        }
        problems.extend(self.bindable().filter_map(|container| container.name.as_ref()?.string().err()));
        problems
    }
}

/// The name of a volume, a mount or an env entry.
pub fn name_of<'c>(entry: &Cursor<'c>) -> &'c str {
    entry.str_at("name").unwrap_or_default()
}
