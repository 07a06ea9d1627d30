//! The entries of `renames`, and the histories that entries make by sharing names.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::update_name_refs::codes::INVALID_RENAME;
use crate::functions::update_name_refs::kind_name::KindName;
use crate::functions::update_name_refs::options::GivenRename;
use crate::kubernetes::Kinds;
use crate::wording::{listed, quoted};
use crate::{Outcome, Problem};

/// An absent group or namespace is any.
pub struct RenameEntry<'a> {
    pub kind: &'a str,
    pub group: Option<&'a str>,
    pub namespace: Option<&'a str>,
    pub from: &'a str,
    pub to: &'a str,
}

impl<'a> RenameEntry<'a> {
    /// The entries that are complete. The others are reported.
    pub fn read_all(renames: &'a [GivenRename], kinds: &Kinds, outcome: &Outcome) -> Vec<Self> {
        renames.iter().filter_map(|given| outcome.ok(Self::read(given, kinds))).collect()
    }

    fn read(GivenRename { place, rename }: &'a GivenRename, kinds: &Kinds) -> Result<Self, Problem> {
        let given = |text: &'a Option<String>| text.as_deref().filter(|text| !text.is_empty());
        let parts = [&rename.kind, &rename.from, &rename.to].map(given);
        let [Some(kind), Some(from), Some(to)] = parts else {
            let keys = ["`kind`", "`from`", "`to`"].into_iter().zip(parts);
            let lacking: Vec<_> = keys.filter(|(_, part)| part.is_none()).map(|(key, _)| key).collect();
            let entry = place.map_or("the rename in the options".to_owned(), |place| format!("`renames[{place}]`"));
            let fix = if lacking.len() > 1 { "add them" } else { "add it" };
            return Err(Problem::error(INVALID_RENAME, format!("{entry} lacks {}; {fix}", listed(lacking, " and "))));
        };
        let KindName { kind, group } = KindName::parse(kind);
        let namespace = if kinds.is_cluster(group, kind) { None } else { given(&rename.namespace) };
        Ok(Self { kind, group, namespace, from, to })
    }

    /// Where it looks, for a message.
    pub fn place(&self) -> String {
        let mut place = String::new();
        if let Some(group) = self.group.filter(|group| !group.is_empty()) {
            place += &format!(" of the group {group:?}");
        }
        if let Some(namespace) = self.namespace {
            place += &format!(" in the namespace {namespace:?}");
        }
        place
    }
}

pub struct Histories<'a> {
    pub entries: Vec<RenameEntry<'a>>,
    /// The entries by kind, namespace and each of their two names.
    links: FxHashMap<(&'a str, Option<&'a str>, &'a str), Vec<usize>>,
}

/// The names that one resource has had.
pub struct History<'a> {
    pub kind: &'a str,
    /// Places in [`Histories::entries`], in order.
    pub entries: Vec<usize>,
    pub names: Vec<&'a str>,
    pub last_name: Result<&'a str, Problem>,
}

impl<'a> Histories<'a> {
    pub fn new(entries: Vec<RenameEntry<'a>>) -> Self {
        let mut links: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (place, entry) in entries.iter().enumerate() {
            for name in [entry.from, entry.to] {
                links.entry((entry.kind, entry.namespace, name)).or_default().push(place);
            }
        }
        Self { entries, links }
    }

    /// The history with `name` in it, for a resource of `group` that is or was in `namespaces`.
    pub fn of(
        &self,
        kind: &'a str,
        name: &'a str,
        group: Option<&str>,
        namespaces: impl IntoIterator<Item = Option<&'a str>>,
    ) -> Option<History<'a>> {
        let namespaces: FxHashSet<_> = namespaces.into_iter().chain([None]).collect();
        let (mut seen, mut unvisited, mut places) = (FxHashSet::from_iter([name]), vec![name], Vec::new());
        while let Some(name) = unvisited.pop() {
            for &place in namespaces.iter().filter_map(|&namespace| self.links.get(&(kind, namespace, name))).flatten()
            {
                let entry = &self.entries[place];
                if entry.group.is_none() || entry.group == group {
                    places.push(place);
                    unvisited.extend([entry.from, entry.to].into_iter().filter(|&name| seen.insert(name)));
                }
            }
        }
        places.sort_unstable();
        places.dedup();
        (!places.is_empty()).then(|| self.history(kind, places))
    }

    fn history(&self, kind: &'a str, places: Vec<usize>) -> History<'a> {
        let steps = || places.iter().map(|&place| (self.entries[place].from, self.entries[place].to));
        let mut seen = FxHashSet::default();
        let names: Vec<_> = steps().flat_map(|(from, to)| [from, to]).filter(|&name| seen.insert(name)).collect();
        let next: FxHashMap<_, _> = steps().collect();
        let fork = steps().find(|(from, to)| next.get(from) != Some(to));
        let last_name = match (fork, names.iter().find(|&name| !next.contains_key(name))) {
            (None, Some(&last)) => Ok(last),
            (None, None) => Err("go in a circle; to swap names, rename through a spare name, in three runs".to_owned()),
            (Some((from, _)), _) => Err(format!("give {from:?} two new names; keep one, or give each a `namespace`")),
        };
        let last_name = last_name.map_err(|fault| {
            Problem::error(INVALID_RENAME, format!("the renames of {kind} {} {fault}", quoted(&names, ", ")))
        });
        History { kind, entries: places, names, last_name }
    }
}
