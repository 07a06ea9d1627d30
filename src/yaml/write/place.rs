//! Where nodes and entries stand in the text.

use crate::yaml::tree::{Kind, Node};

/// A node's place in its parent.
#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    /// A document's root, or a node that will keep its kind, so that its place does not matter.
    Root,
    Key {
        map: Node<'a>,
    },
    Value {
        map: Node<'a>,
        key: Node<'a>,
    },
    Item {
        list: Node<'a>,
        previous: Option<Node<'a>>,
    },
}

impl<'a> Slot<'a> {
    pub fn of_root_or_alias(node: Node<'a>) -> Self {
        let aliases = &node.stream.tree.aliases;
        let Ok(found) = aliases.binary_search_by_key(&node.id, |site| site.id) else { return Self::Root };
        let site = &aliases[found];
        let parent = node.stream.node(site.parent);
        match site.previous.map(|id| node.stream.node(id)) {
            _ if site.is_key => Self::Key { map: parent },
            Some(key) if parent.kind().is_map() => Self::Value { map: parent, key },
            previous => Self::Item { list: parent, previous },
        }
    }

    pub fn parent(self) -> Option<Node<'a>> {
        match self {
            Self::Root => None,
            Self::Key { map } | Self::Value { map, .. } => Some(map),
            Self::Item { list, .. } => Some(list),
        }
    }

    /// The parent, if a value here may take lines of its own.
    pub fn block_parent(self) -> Option<Node<'a>> {
        self.parent().filter(|parent| parent.kind().is_block_collection() && !matches!(self, Self::Key { .. }))
    }

    /// The end of the `:` or `-` before the node.
    pub fn after_indicator(self) -> Option<usize> {
        match self {
            Self::Value { map, key } => map.raw().after_colon(map.stream.text(), key.end()),
            Self::Item { list, previous } if list.kind() == Kind::BlockList => {
                Some(list.raw().entry_start(list.stream.text(), previous.map(Node::end)) + 1)
            }
            _ => None,
        }
    }
}

/// A list's item with its dash, or a map's key with its value.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub start: usize,
    pub key: Option<Node<'a>>,
    pub value: Node<'a>,
}

impl<'a> Place<'a> {
    pub fn all_in(collection: Node<'a>) -> Vec<Self> {
        let mut children = collection.children();
        let mut places: Vec<Self> = Vec::new();
        while let Some(first) = children.next() {
            let start = collection.raw().entry_start(collection.stream.text(), places.last().map(Self::end));
            let value = if collection.kind().is_map() { children.next() } else { None };
            places.push(Self { start, key: value.and(Some(first)), value: value.unwrap_or(first) });
        }
        places
    }

    pub fn end(&self) -> usize {
        self.value.end()
    }

    /// The comment lines that touch this entry from above, if it starts a line: the end of the
    /// line above them, and their text.
    pub fn comments_above(&self) -> Option<(usize, Vec<&'a str>)> {
        let stream = self.value.stream;
        let text = stream.text();
        // A line that looks like a comment may be the end of the scalar before.
        let earlier = stream.tree.nodes[..self.key.unwrap_or(self.value).id as usize].iter().rev();
        let floor = earlier.filter(|raw| raw.size() == 1).map(|raw| raw.end()).next().unwrap_or(0);
        let mut top = text.end_of_line_above(self.start)?;
        let mut comments = Vec::new();
        loop {
            let start = text.line_start(top);
            match (text.comment_after(start), text.end_of_line_above(start)) {
                (Some(comment), Some(above)) if start >= floor => {
                    comments.push(comment);
                    top = above;
                }
                _ => break,
            }
        }
        comments.reverse();
        Some((top, comments))
    }
}

impl<'a> Node<'a> {
    /// Where the node starts, with its anchor and tag.
    pub(super) fn outer_start(self) -> usize {
        self.anchor().into_iter().chain(self.tag()).fold(self.start(), |start, range| start.min(range.start))
    }

    /// The end of a block scalar's header, or else of the node.
    pub(super) fn head_end(self) -> usize {
        if self.kind() != Kind::BlockScalar {
            return self.end();
        }
        let header = self.source().bytes().take_while(|byte| matches!(byte, b'|' | b'>' | b'+' | b'-' | b'1'..=b'9'));
        self.start() + header.count()
    }

    /// The comment on the line of a node that is not a block collection.
    pub(super) fn trailing_comment(self) -> Option<&'a str> {
        if self.kind().is_block_collection() { None } else { self.stream.text().comment_after(self.head_end()) }
    }

    /// The comment on the line of this key: after its value, or after its colon.
    pub(super) fn comment_of_entry(self) -> Option<&'a str> {
        let text = self.stream.text();
        self.value().trailing_comment().or_else(|| text.comment_after(text.after(b':', self.end())?))
    }
}
