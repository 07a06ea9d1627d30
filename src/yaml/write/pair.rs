//! Decides which entries of an edited list are the ones that it had before.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::yaml::tree::Node;
use crate::yaml::value::Item;
use crate::yaml::view::View;

/// For each new item, the index of the old one that it edits in place. The indexes ascend.
///
/// An item that never left the list keeps its place. Others pair by equal value, then by `name`,
/// and never by position, which would hand one entry's comments to another.
pub(super) fn pair(old: &[Node], new: &[Item]) -> Vec<Option<usize>> {
    let index_of = |origin: Node| old.binary_search_by_key(&origin.id, |node| node.id).ok();
    let mut pairs: Vec<_> = new.iter().map(|item| item.origin.and_then(index_of)).collect();
    pair_by(old, new, &mut pairs, |view| Some(view.fingerprint()), View::equals);
    pair_by(old, new, &mut pairs, |view| view.str_at("name"), |_, _| true);
    pairs
}

fn pair_by<'v, K: Hash + Eq>(
    old: &[Node<'v>],
    new: &'v [Item],
    pairs: &mut [Option<usize>],
    key: impl Fn(View<'v>) -> Option<K>,
    is_match: impl Fn(View<'v>, View<'v>) -> bool,
) {
    // Pairs that exist stay, so each gap between them is paired on its own.
    let (mut old_start, mut new_start) = (0, 0);
    for new_end in 0..=new.len() {
        let Some(old_end) = pairs.get(new_end).copied().unwrap_or(Some(old.len())) else { continue };
        if old_start < old_end && new_start < new_end {
            let mut unpaired: FxHashMap<K, VecDeque<usize>> = FxHashMap::default();
            for (index, &node) in old.iter().enumerate().take(old_end).skip(old_start) {
                if let Some(key) = key(View::Input(node)) {
                    unpaired.entry(key).or_default().push_back(index);
                }
            }
            let candidates = (new_start..new_end).filter_map(|at| {
                let view = new[at].value.view();
                let index = unpaired.get_mut(&key(view)?)?.pop_front()?;
                is_match(View::Input(old[index]), view).then_some((at, index))
            });
            for (at, index) in longest_ascending(candidates.collect()) {
                pairs[at] = Some(index);
            }
        }
        (old_start, new_start) = (old_end + 1, new_end + 1);
    }
}

/// The longest run of pairs, not necessarily adjacent, whose second halves ascend.
fn longest_ascending(pairs: Vec<(usize, usize)>) -> impl Iterator<Item = (usize, usize)> {
    let mut run_ends: Vec<usize> = Vec::new();
    let mut previous = Vec::with_capacity(pairs.len());
    for (at, &(_, index)) in pairs.iter().enumerate() {
        let length = run_ends.partition_point(|&end| pairs[end].1 < index);
        previous.push(length.checked_sub(1).map(|shorter| run_ends[shorter]));
        match run_ends.get_mut(length) {
            Some(end) => *end = at,
            None => run_ends.push(at),
        }
    }
    std::iter::successors(run_ends.last().copied(), move |&at| previous[at]).map(move |at| pairs[at])
}
