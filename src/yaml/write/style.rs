//! The habits of a file that new text follows.

use std::cell::OnceCell;

use crate::yaml::tree::{Kind, Node};

#[derive(Clone, Copy)]
pub(super) struct DocumentStyle<'a> {
    pub line_break: &'static str,
    pub json: Option<JsonStyle<'a>>,
    list_indent: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct JsonStyle<'a> {
    /// What follows a colon or a comma.
    pub space: &'static str,
    pub step: &'a str,
}

impl<'a> DocumentStyle<'a> {
    pub fn of(root: Node<'a>, line_break: &'static str) -> Self {
        let text = root.stream.text();
        let first_key = if root.kind() == Kind::FlowMap { root.children().next() } else { None };
        let json = first_key.filter(|key| key.kind() == Kind::DoubleQuoted).map(|key| JsonStyle {
            space: if key.value().start() > key.end() + 1 { " " } else { "" },
            step: text.indentation(key.start()).unwrap_or("  "),
        });
        Self { line_break, json, list_indent: first_indent(root, Kind::BlockList) }
    }
}

/// The style for edits within one node, such as a resource.
pub(super) struct Style<'a> {
    pub document: DocumentStyle<'a>,
    scope: Node<'a>,
    map_indent: OnceCell<usize>,
    list_indent: OnceCell<usize>,
}

impl<'a> Style<'a> {
    pub fn new(scope: Node<'a>, document: DocumentStyle<'a>) -> Self {
        Self { document, scope, map_indent: OnceCell::new(), list_indent: OnceCell::new() }
    }

    pub fn scope(&self) -> Node<'a> {
        self.scope
    }

    /// How far a map stands in from its key.
    pub fn map_indent(&self) -> usize {
        *self.map_indent.get_or_init(|| first_indent(self.scope, Kind::BlockMap).unwrap_or(2).max(1))
    }

    /// How far a list's dashes stand in from its key.
    pub fn list_indent(&self) -> usize {
        let find = || first_indent(self.scope, Kind::BlockList).or(self.document.list_indent).unwrap_or(0);
        *self.list_indent.get_or_init(find)
    }
}

/// The indentation of the first block collection of `kind` that is a map's value.
fn first_indent(node: Node, kind: Kind) -> Option<usize> {
    let text = node.stream.text();
    if !node.kind().is_block_collection() {
        return None;
    }
    node.children().find_map(|child| match (node.kind(), child.kind() == kind) {
        (Kind::BlockMap, true) => text.column(child.start()).checked_sub(text.column(node.start())),
        _ => first_indent(child, kind),
    })
}
