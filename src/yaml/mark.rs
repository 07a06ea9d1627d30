//! Where a field stands in the text, for messages.

use super::path::{Path, StepKind};
use super::tree::Node;
use super::value::{Repr, Value};
use super::view::View;

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

/// A key, a list's item or a document of the input.
#[derive(Clone, Copy)]
pub(crate) struct Mark<'a> {
    node: Node<'a>,
}

/// How far a path could be followed in the text.
struct Progress<'v, 'a> {
    mark: Mark<'a>,
    /// The text's value at the path, if it has one.
    written: Option<Node<'a>>,
    /// The value there now, if an edit has opened it.
    edited: Option<&'v Value<'a>>,
}

impl<'a> Mark<'a> {
    pub fn of(node: Node<'a>) -> Self {
        Self { node }
    }

    /// The field at `path` of `root`, or its nearest parent that the text has. If `root` has been
    /// edited, the path is one in its `draft`, whose lists may have other indexes.
    pub fn of_field(root: Node<'a>, draft: Option<&Value<'a>>, path: &Path) -> Self {
        follow(root, draft, path).mark
    }

    pub fn start(self) -> Position {
        self.node.stream.position(self.node.start())
    }
}

fn follow<'v, 'a>(root: Node<'a>, draft: Option<&'v Value<'a>>, path: &Path) -> Progress<'v, 'a> {
    let Some((parent, step)) = path.split_last() else {
        return Progress { mark: Mark::of(root), written: Some(root), edited: draft };
    };
    let above = follow(root, draft, parent);
    let lost = Progress { mark: above.mark, written: None, edited: None };
    let Some(collection) = above.written else { return lost };
    let edited_collection = above.edited.map(|value| &value.0);
    match step {
        StepKind::Key(name) => {
            let Some(key) = collection.key(name) else { return lost };
            let edited = match edited_collection {
                Some(Repr::Map(map)) => map.get(name).map(|entry| &entry.value),
                _ => None,
            };
            Progress { mark: Mark::of(key), written: Some(key.value()), edited }
        }
        &StepKind::Index(index) => {
            let mut written_items = View::Input(collection).items().filter_map(View::as_node);
            let (written, edited) = match edited_collection {
                Some(Repr::List(list)) => {
                    let Some(item) = list.items.get(index) else { return lost };
                    // An entry that was taken out and written again has no origin.
                    let is_same = |node: &Node| item.value.view().equals(View::Input(*node));
                    (item.origin.or_else(|| written_items.find(is_same)), Some(&item.value))
                }
                _ => (written_items.nth(index), None),
            };
            match written {
                Some(item) => Progress { mark: Mark::of(item), written, edited },
                None => lost,
            }
        }
    }
}
