//! Reading a field's comments: the one on its line, and whether any makes an emptied collection worth keeping.

use super::place::Place;
use crate::yaml::path::{Path, StepKind};
use crate::yaml::tree::Node;
use crate::yaml::value::{Repr, Value};
use crate::yaml::view::View;

impl<'a> View<'a> {
    /// The comment on the line of a scalar or a flow collection of the input, from its `#`.
    pub(crate) fn comment(self) -> Option<&'a str> {
        self.as_node()?.trailing_comment()
    }

    /// The comment on the line of `key` in this map of the input.
    pub(crate) fn comment_at(self, key: &str) -> Option<&'a str> {
        self.as_node()?.key(key)?.comment_of_entry()
    }
}

impl<'a> Value<'a> {
    /// Whether the input has a comment on the key at `path`: directly above it, on its line, or on
    /// a line of its own inside its value. One that follows an entry of the value is that entry's.
    pub(crate) fn has_comment_on(&self, path: &Path) -> bool {
        self.written_key(path).is_some_and(has_comment)
    }

    /// The key at `path` as the input has it, if an edit has opened its map.
    fn written_key(&self, path: &Path) -> Option<Node<'a>> {
        let (parent, StepKind::Key(name)) = path.split_last()? else { return None };
        let Repr::Map(map) = &self.opened_at(parent)?.0 else { return None };
        map.get(name)?.key.kept()
    }

    fn opened_at(&self, path: &Path) -> Option<&Self> {
        let Some((parent, step)) = path.split_last() else { return Some(self) };
        match (&self.opened_at(parent)?.0, step) {
            (Repr::Map(map), StepKind::Key(name)) => Some(&map.get(name)?.value),
            (Repr::List(list), StepKind::Index(index)) => Some(&list.items.get(*index)?.value),
            _ => None,
        }
    }
}

fn has_comment(key: Node) -> bool {
    let (text, value) = (key.stream.text(), key.value());
    let has_lines_above = |place: &Place| place.comments_above().is_some_and(|(_, comments)| !comments.is_empty());
    let entries = Place::all_in(value);
    let before_entries = text.slice(key.end()..entries.first().map_or(value.end(), |first| first.start));
    // In brackets, a new entry goes before the comment that was there.
    let after_entries = text.slice(entries.last().map_or(value.end(), Place::end)..value.end());
    let after_comma = text.after(b',', value.end()).unwrap_or(value.end());
    let has_comment_at_end = after_entries.contains('#') || text.comment_after(after_comma).is_some();

    has_lines_above(&Place { start: key.outer_start(), key: Some(key), value })
        || before_entries.contains('#')
        || entries.iter().any(has_lines_above)
        || value.trailing_comment().is_some()
        || value.kind().is_flow_collection() && has_comment_at_end
}
