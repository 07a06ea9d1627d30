//! Quotas, indexed so that checking an object takes no longer for there being many of them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::scope::{Scope, Traits};
use super::usage::{Key, Usage, canonical_key};
use crate::apiserver::QuotaSpec;
use crate::kubernetes::{Quantity, ResourceQuantity};
use crate::resource::{Cursor, Problem, Resource};
use crate::wording::listed;

/// The findings on one object or workload name at most this many quotas.
pub const MOST_NAMED: usize = 10;

pub struct Quota<'a> {
    /// How a message names it.
    pub label: String,
    /// The ResourceQuota or the Tenant.
    pub resource: &'a Resource<'a>,
    pub hard: Cursor<'a>,
    limits: Vec<HardLimit<'a>>,
}

/// An entry of `hard`.
struct HardLimit<'a> {
    written_key: &'a str,
    key: Key,
    most: ResourceQuantity<'a>,
}

impl<'a> Quota<'a> {
    fn read(source: &QuotaSpec<'a>, problems: &mut Vec<Problem>) -> Self {
        let hard = source.spec.get("hard");
        problems.extend(hard.map().err());
        let mut limits = Vec::new();
        for (written_key, field) in hard.entries() {
            match ResourceQuantity::read(&field) {
                Ok(most) => limits.push(HardLimit { written_key, key: canonical_key(written_key), most }),
                Err(problem) => problems.push(problem),
            }
        }
        Self { label: source.label.clone(), resource: source.resource, hard, limits }
    }

    /// How it spells a canonical `key`, if it limits that.
    pub fn key_for(&self, key: &str) -> Option<&'a str> {
        self.limits.iter().find(|limit| limit.key == key).map(|limit| limit.written_key)
    }

    /// The canonical keys of the limits that `usage` is above.
    pub fn keys_exceeded_by(&self, usage: &Usage) -> impl Iterator<Item = &Key> {
        self.exceeded_by(usage).map(|(limit, _)| &limit.key)
    }

    /// Each limit that `usage` is above, as `requests.cpu 3 (it allows 2)`. `None` if it fits.
    pub fn excess(&self, usage: &Usage) -> Option<String> {
        let describe =
            |(limit, used): (&HardLimit, _)| format!("{} {used} (it allows {})", limit.written_key, limit.most);
        Some(listed(self.exceeded_by(usage).map(describe), ", ")).filter(|text| !text.is_empty())
    }

    fn exceeded_by(&self, usage: &Usage) -> impl Iterator<Item = (&HardLimit<'a>, Quantity)> {
        let used = self.limits.iter().filter_map(|limit| Some((limit, *usage.get(&limit.key)?)));
        used.filter(|(limit, used)| *used > limit.most.amount)
    }
}

/// For each key, the limits of some quotas, the lowest first. Each has the index of its quota.
pub struct LimitIndex(BTreeMap<Key, Vec<(Quantity, usize)>>);

impl LimitIndex {
    pub fn of<'q, 'a: 'q>(quotas: impl IntoIterator<Item = (usize, &'q Quota<'a>)>) -> Self {
        let mut by_key: BTreeMap<Key, Vec<_>> = BTreeMap::new();
        for (index, quota) in quotas {
            for limit in &quota.limits {
                by_key.entry(limit.key.clone()).or_default().push((limit.most.amount, index));
            }
        }
        for limits in by_key.values_mut() {
            limits.sort();
        }
        Self(by_key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The first few quotas that limit `key`.
    pub fn quotas_with(&self, key: &str) -> impl Iterator<Item = usize> {
        self.lowest(key).map(|&(_, index)| index)
    }

    /// The first few quotas that `usage` is above, for each key.
    pub fn exceeded_by(&self, usage: &Usage) -> BTreeSet<usize> {
        let mut exceeded = BTreeSet::new();
        for (key, used) in usage {
            exceeded.extend(self.lowest(key).take_while(|(most, _)| most < used).map(|(_, index)| index));
        }
        exceeded
    }

    fn lowest(&self, key: &str) -> impl Iterator<Item = &(Quantity, usize)> + use<'_> {
        self.0.get(key).into_iter().flatten().take(MOST_NAMED)
    }
}

/// Quotas with the same scopes. They hold for the same objects, and so have the same total.
pub struct Group<'a> {
    scopes: Vec<Scope<'a>>,
    pub quotas: Vec<Quota<'a>>,
    pub limits: LimitIndex,
}

/// The quotas of one namespace, or those that a Tenant's namespaces share.
pub struct Quotas<'a> {
    pub groups: Vec<Group<'a>>,
    has_scopes: bool,
    reads_requests: bool,
    reads_storage: bool,
}

impl<'a> Quotas<'a> {
    /// `None` if there are none that limit anything.
    pub fn read(specs: &[QuotaSpec<'a>], problems: &mut Vec<Problem>) -> Option<Rc<Self>> {
        let mut by_scopes: Vec<(Vec<Scope>, Vec<Quota>)> = Vec::new();
        let mut positions = FxHashMap::default();
        for source in specs {
            let Ok(scopes) = Scope::read_all(&source.spec).map_err(|problem| problems.push(problem)) else { continue };
            let quota = Quota::read(source, problems);
            if !quota.limits.is_empty() {
                let position = *positions.entry(scopes.clone()).or_insert(by_scopes.len());
                if position == by_scopes.len() {
                    by_scopes.push((scopes, Vec::new()));
                }
                by_scopes[position].1.push(quota);
            }
        }
        let mut groups = Vec::new();
        for (scopes, quotas) in by_scopes {
            groups.push(Group { scopes, limits: LimitIndex::of(quotas.iter().enumerate()), quotas });
        }
        let mut scopes = groups.iter().flat_map(|group| &group.scopes).peekable();
        let keys = || groups.iter().flat_map(|group| group.limits.0.keys());
        let is_compute =
            |key: &Key| key.starts_with("limits.") || (key.starts_with("requests.") && key != "requests.storage");
        let has_scopes = scopes.peek().is_some();
        let reads_requests = keys().any(is_compute) || scopes.any(|scope| matches!(scope, Scope::BestEffort(_)));
        let reads_storage = keys().any(|key| key.ends_with("requests.storage"));
        (!groups.is_empty()).then(|| Rc::new(Self { groups, has_scopes, reads_requests, reads_storage }))
    }

    /// The groups that hold for an object, each with its index.
    pub fn groups_for(&self, traits: &Traits) -> impl Iterator<Item = (usize, &Group<'a>)> {
        self.groups.iter().enumerate().filter(|(_, group)| group.holds_for(traits))
    }

    pub fn has_scopes(&self) -> bool {
        self.has_scopes
    }

    /// Whether any looks at a pod's requests or limits.
    pub fn reads_requests(&self) -> bool {
        self.reads_requests
    }

    /// Whether any looks at a claim's size.
    pub fn reads_storage(&self) -> bool {
        self.reads_storage
    }
}

impl Group<'_> {
    pub fn holds_for(&self, traits: &Traits) -> bool {
        self.scopes.iter().all(|scope| scope.holds_for(traits))
    }
}
