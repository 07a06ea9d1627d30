//! Which kind a key spells, as `tlsSecretName`, `storageClass` and `providerRefs` do.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::{key_words, singulars};
use crate::functions::update_name_refs::kind_name::KindName;
use crate::functions::update_name_refs::names::Names;
use crate::functions::update_name_refs::references::table::{BEYOND_KUSTOMIZE, KUSTOMIZE, POD_SPEC};
use crate::kubernetes::Kinds;

/// No kind has more words than this.
const MOST_WORDS: usize = 10;

/// Other spellings of a claim, in lower case.
const CLAIM_SPELLINGS: [&str; 3] = ["pvc", "claimname", "existingclaim"];

/// What may come after a kind in a key.
const ENDINGS: [&[&str]; 4] = [&[], &["name"], &["ref"], &["key", "ref"]];

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct KindInKey<'a> {
    pub kind: &'a str,
    pub is_plural: bool,
    pub has_ref: bool,
}

/// The kinds of the tables and of the package.
pub struct Vocabulary<'i, 'a> {
    names: &'i Names<'a>,
    kinds: &'a Kinds<'a>,
    by_spelling: OnceCell<FxHashMap<String, &'a str>>,
    /// The same few keys come up in resource after resource.
    by_key: RefCell<FxHashMap<&'a str, Option<KindInKey<'a>>>>,
    by_group: OnceCell<FxHashMap<&'a str, FxHashSet<&'a str>>>,
}

impl<'i, 'a> Vocabulary<'i, 'a> {
    pub fn new(names: &'i Names<'a>, kinds: &'a Kinds<'a>) -> Self {
        Self { names, kinds, by_spelling: OnceCell::new(), by_key: RefCell::default(), by_group: OnceCell::new() }
    }

    /// The longest kind that `key` ends with.
    pub fn kind_in(&self, key: &'a str) -> Option<KindInKey<'a>> {
        let kinds = self.by_spelling.get_or_init(|| self.spellings());
        *self.by_key.borrow_mut().entry(key).or_insert_with(|| kind_in(key, kinds))
    }

    /// The kinds of `group` that the package has a resource of.
    pub fn kinds_of(&self, group: &str) -> Option<&FxHashSet<&'a str>> {
        let by_group = self.by_group.get_or_init(|| {
            let mut by_group: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
            for it in self.names.all() {
                by_group.entry(it.group()).or_default().insert(it.kind());
            }
            by_group
        });
        by_group.get(group)
    }

    pub fn has(&self, group: &str, kind: &str) -> bool {
        self.kinds_of(group).is_some_and(|kinds| kinds.contains(kind))
    }

    fn spellings(&self) -> FxHashMap<String, &'a str> {
        let rows = POD_SPEC.iter().chain(KUSTOMIZE).chain(BEYOND_KUSTOMIZE);
        let of_tables = rows.flat_map(|row| row.referrers.iter().chain(row.targets)).map(|it| KindName::parse(it).kind);
        let mut seen = FxHashSet::default();
        // Of two that differ only in case, the package's comes last and counts.
        let of_package = self.names.all().iter().map(|it| it.kind()).filter(|&kind| seen.insert(kind));
        let kinds = self.kinds.names().chain(of_tables).chain(["SealedSecret"]).chain(of_package);
        let claims = CLAIM_SPELLINGS.map(|spelling| (spelling.to_owned(), "PersistentVolumeClaim"));
        kinds.map(|kind| (kind.to_ascii_lowercase(), kind)).chain(claims).collect()
    }
}

fn kind_in<'a>(key: &str, kinds: &FxHashMap<String, &'a str>) -> Option<KindInKey<'a>> {
    let mut words = key_words(key);
    let last = words.pop()?;
    let (mut best, mut longest) = (None, 0);
    for singular in singulars(&last) {
        let is_plural = singular != last;
        words.push(singular);
        for ending in ENDINGS {
            let Some(count) = words.len().checked_sub(ending.len()).filter(|&count| words[count..] == *ending) else {
                continue;
            };
            for first in count.saturating_sub(MOST_WORDS)..count {
                let spelling = words[first..count].concat();
                if spelling.len() > longest
                    && let Some(kind) = kinds.get(&spelling)
                {
                    best = Some(KindInKey { kind, is_plural, has_ref: ending.contains(&"ref") });
                    longest = spelling.len();
                }
            }
        }
        words.pop();
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_spells_the_longest_kind_that_it_ends_with() {
        let kinds = ["Secret", "Service", "VirtualService", "StorageClass", "NetworkPolicy", "Host", "PVC"];
        let kinds = kinds.into_iter().map(|kind| (kind.to_ascii_lowercase(), kind)).collect();
        for (key, kind) in [
            ("tlsSecretName", Some("Secret")),
            ("TLSSecretKeyRefs", Some("Secret")),
            ("secret_name", Some("Secret")),
            ("virtualService", Some("VirtualService")),
            ("storageClasses", Some("StorageClass")),
            ("networkPolicies", Some("NetworkPolicy")),
            ("existingPVCs", Some("PVC")),
            ("hostname", None),
            ("secretKey", None),
            ("webservice", None),
            ("", None),
        ] {
            assert_eq!(kind_in(key, &kinds).map(|it| it.kind), kind, "{key}");
        }
    }
}
