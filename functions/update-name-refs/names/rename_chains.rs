//! The entries of `renames`, and the histories that entries make by sharing names.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::update_name_refs::codes::INVALID_RENAME;
use crate::functions::update_name_refs::kind_name::KindName;
use crate::functions::update_name_refs::options::GivenRename;
use crate::kubernetes::Kinds;
use crate::wording::{listed, quoted};
use crate::{Outcome, Problem};

/// An absent group or namespace is any.
pub struct RenameEntry<'a> {
    /// Its index in `renames`. The one that the scalar options make has none.
    pub index: Option<usize>,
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
        Ok(Self { index: *place, kind, group, namespace, from, to })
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

/// Names that entries link, of any kind and in any namespace. Each history lies within one family.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Family(usize);

/// The names that one resource has had. Resources that the same entries apply to share one.
pub struct History<'a> {
    /// Histories are numbered as they are found.
    pub id: usize,
    pub kind: &'a str,
    pub family: Family,
    /// Places in [`Histories::entries`], in order.
    pub entries: Vec<usize>,
    pub names: Vec<&'a str>,
    pub last_name: Result<&'a str, Problem>,
    /// Whether an entry is for any group.
    pub spans_groups: bool,
    /// The name that each earlier name was changed to.
    next: FxHashMap<&'a str, &'a str>,
}

impl History<'_> {
    pub fn has_earlier_name(&self, name: &str) -> bool {
        self.next.contains_key(name)
    }
}

/// What decides which entries apply to a resource.
#[derive(Clone, PartialEq, Eq, Hash)]
struct EntryScope<'a> {
    kind: &'a str,
    group: Option<&'a str>,
    /// Only those that an entry of the family is limited to.
    namespaces: Vec<&'a str>,
}

/// A name as an entry gives it.
#[derive(PartialEq, Eq, Hash)]
struct Link<'a> {
    kind: &'a str,
    namespace: Option<&'a str>,
    name: &'a str,
}

pub struct Histories<'a> {
    pub entries: Vec<RenameEntry<'a>>,
    pub families: FxHashMap<&'a str, Family>,
    /// The entries under each of their two names.
    links: FxHashMap<Link<'a>, Vec<usize>>,
    /// The namespaces that each family's entries are limited to.
    limits: FxHashSet<(Family, &'a str)>,
    /// Each history under each of its names, so that a long chain is followed once.
    found: RefCell<FxHashMap<(EntryScope<'a>, &'a str), Rc<History<'a>>>>,
}

impl<'a> Histories<'a> {
    pub fn new(entries: Vec<RenameEntry<'a>>) -> Self {
        let families = families(&entries);
        let mut links: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let mut limits = FxHashSet::default();
        for (place, entry) in entries.iter().enumerate() {
            for name in [entry.from, entry.to] {
                links.entry(Link { kind: entry.kind, namespace: entry.namespace, name }).or_default().push(place);
            }
            if let Some(namespace) = entry.namespace {
                limits.insert((families[entry.from], namespace));
            }
        }
        Self { entries, families, links, limits, found: RefCell::default() }
    }

    /// The history with `name` in it, for a resource of `group` that is or was in `namespaces`.
    pub fn of(
        &self,
        kind: &'a str,
        name: &'a str,
        group: Option<&'a str>,
        namespaces: impl IntoIterator<Item = Option<&'a str>>,
    ) -> Option<Rc<History<'a>>> {
        let family = *self.families.get(name)?;
        let namespaces = namespaces.into_iter().flatten().filter(|&it| self.limits.contains(&(family, it)));
        let scope = EntryScope { kind, group, namespaces: namespaces.collect() };
        let mut found = self.found.borrow_mut();
        if let Some(history) = found.get(&(scope.clone(), name)) {
            return Some(Rc::clone(history));
        }
        let places = self.linked_entries(&scope, name);
        if places.is_empty() {
            return None;
        }
        let history = Rc::new(self.history(found.len(), kind, family, places));
        for &name in &history.names {
            found.insert((scope.clone(), name), Rc::clone(&history));
        }
        Some(history)
    }

    fn linked_entries(&self, scope: &EntryScope<'a>, name: &'a str) -> Vec<usize> {
        let (mut seen, mut unvisited, mut places) = (FxHashSet::from_iter([name]), vec![name], Vec::new());
        while let Some(name) = unvisited.pop() {
            let namespaces = scope.namespaces.iter().copied().map(Some).chain([None]);
            let links = namespaces.filter_map(|namespace| self.links.get(&Link { kind: scope.kind, namespace, name }));
            for &place in links.flatten() {
                let entry = &self.entries[place];
                if entry.group.is_none() || entry.group == scope.group {
                    places.push(place);
                    unvisited.extend([entry.from, entry.to].into_iter().filter(|&name| seen.insert(name)));
                }
            }
        }
        places.sort_unstable();
        places.dedup();
        places
    }

    fn history(&self, id: usize, kind: &'a str, family: Family, places: Vec<usize>) -> History<'a> {
        let entries = || places.iter().map(|&place| &self.entries[place]);
        let mut seen = FxHashSet::default();
        let names: Vec<_> = entries().flat_map(|it| [it.from, it.to]).filter(|&name| seen.insert(name)).collect();
        let next: FxHashMap<_, _> = entries().map(|it| (it.from, it.to)).collect();
        let fork = entries().find(|it| next[it.from] != it.to);
        let last_name = match (fork, names.iter().find(|&name| !next.contains_key(name))) {
            (None, Some(&last)) => Ok(last),
            (None, None) => Err("go in a circle; to swap names, rename through a spare name, in three runs".to_owned()),
            (Some(fork), _) => Err(format!("give {:?} two new names; keep one, or give each a `namespace`", fork.from)),
        };
        let last_name = last_name.map_err(|reason| {
            Problem::error(INVALID_RENAME, format!("the renames of {kind} {} {reason}", quoted(&names, ", ")))
        });
        let spans_groups = entries().any(|it| it.group.is_none());
        History { id, kind, family, entries: places, names, last_name, spans_groups, next }
    }
}

fn families<'a>(entries: &[RenameEntry<'a>]) -> FxHashMap<&'a str, Family> {
    let mut neighbours: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    for entry in entries {
        neighbours.entry(entry.from).or_default().push(entry.to);
        neighbours.entry(entry.to).or_default().push(entry.from);
    }
    let mut families = FxHashMap::default();
    for (place, entry) in entries.iter().enumerate() {
        let mut unvisited = vec![entry.from];
        while let Some(name) = unvisited.pop() {
            if let Some(linked) = neighbours.remove(name) {
                families.insert(name, Family(place));
                unvisited.extend(linked);
            }
        }
    }
    families
}
