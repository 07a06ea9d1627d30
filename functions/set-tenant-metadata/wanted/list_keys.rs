//! Which keys of `additionalMetadataList` each Namespace gets.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::set_tenant_metadata::tenant::{ListEntry, TemplatedKey};
use crate::{LabelIndex, Labels, Selector};

/// One entry's value for one key.
#[derive(Clone, Copy)]
struct Offer<'a> {
    /// Its place among all the keys of the list.
    rank: usize,
    selector: &'a Selector,
    key: &'a TemplatedKey<'a>,
}

/// Some of the Namespaces.
struct Candidates {
    positions: Vec<usize>,
    index: LabelIndex,
}

impl Candidates {
    fn new(positions: Vec<usize>, namespaces: &[Labels]) -> Self {
        let index = LabelIndex::new(positions.iter().map(|&position| namespaces[position].clone()).collect());
        Self { positions, index }
    }

    fn select(&self, selector: &Selector) -> impl Iterator<Item = usize> {
        self.index.select(selector).into_iter().map(|member| self.positions[member])
    }
}

/// For each of `namespaces`, its keys in the list's order. Of the entries that spell a key alike, only
/// the first that selects the Namespace counts.
pub fn select<'a>(list: &'a [ListEntry<'a>], namespaces: &[Labels]) -> Vec<Vec<&'a TemplatedKey<'a>>> {
    let mut offers_by_key: FxHashMap<_, Vec<Offer>> = FxHashMap::default();
    let mut rank = 0;
    for ListEntry { selector, keys } in list {
        for key in keys {
            offers_by_key.entry((key.field, key.written)).or_default().push(Offer { rank, selector, key });
            rank += 1;
        }
    }

    let everyone = Candidates::new((0..namespaces.len()).collect(), namespaces);
    let mut taken: Vec<Vec<Offer>> = vec![Vec::new(); namespaces.len()];
    for offers in offers_by_key.values() {
        let mut narrowed = None;
        let mut served = FxHashSet::default();
        let mut wasted = 0;
        for offer in offers {
            let candidates = narrowed.as_ref().unwrap_or(&everyone);
            for position in candidates.select(offer.selector) {
                if served.insert(position) {
                    taken[position].push(*offer);
                } else {
                    wasted += 1;
                }
            }
            // Many broad selectors would each go through every Namespace again. Once that has cost
            // as much as a new index, the Namespaces that have the key are left out.
            if wasted > candidates.positions.len() {
                let rest = candidates.positions.iter().copied().filter(|position| !served.contains(position));
                narrowed = Some(Candidates::new(rest.collect(), namespaces));
                wasted = 0;
            }
        }
    }

    let in_order = |mut offers: Vec<Offer<'a>>| {
        offers.sort_unstable_by_key(|offer| offer.rank);
        offers.iter().map(|offer| offer.key).collect()
    };
    taken.into_iter().map(in_order).collect()
}
