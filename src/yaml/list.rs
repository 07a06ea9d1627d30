//! Reading a list's item by its index. The tree is flat, so a long list needs a table.

use rustc_hash::FxHashMap;

use super::tree::{Id, Node, Tree};

const MOST_ITEMS_SCANNED: usize = 32;

/// The items of each list that is too long to scan for every look-up.
pub(super) type LongLists = FxHashMap<Id, Vec<Id>>;

fn long_lists(tree: &Tree) -> LongLists {
    let mut lists = LongLists::default();
    for id in 0..tree.nodes.len() as Id {
        if tree.raw(id).kind.is_list() && tree.children(id).nth(MOST_ITEMS_SCANNED).is_some() {
            lists.insert(id, tree.children(id).collect());
        }
    }
    lists
}

impl Node<'_> {
    /// The item at `index`, through an alias. Anything but a list has none.
    pub(super) fn item(self, index: usize) -> Option<Self> {
        let (list, stream) = (self.resolved(), self.stream);
        if !list.kind().is_list() {
            return None;
        }
        if index < MOST_ITEMS_SCANNED {
            return list.children().nth(index);
        }
        let items = stream.long_lists.get_or_init(|| long_lists(&stream.tree)).get(&list.id)?;
        Some(stream.node(*items.get(index)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yaml::Stream;

    #[test]
    fn every_index_gives_the_item_that_a_scan_does() {
        for length in [MOST_ITEMS_SCANNED, MOST_ITEMS_SCANNED + 1, 100] {
            let stream = Stream::parse(format!("a: &a\n{}b: *a\n", "- {c: [1]}\n".repeat(length))).unwrap();
            let root = stream.documents().next().unwrap();
            let [list, alias] = ["a", "b"].map(|key| root.key(key).unwrap().value());
            for index in 0..=length {
                let scanned = list.children().nth(index).map(|item| item.id);
                assert_eq!([list, alias].map(|node| node.item(index).map(|item| item.id)), [scanned; 2]);
            }
            assert!(root.item(0).is_none());
        }
    }
}
