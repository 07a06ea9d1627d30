//! Turns edited values into splices for the net change, and writes the text once.

mod block;
mod comments;
mod diff;
mod emit;
mod flow;
mod pair;
mod place;
mod splice;
mod style;

use std::collections::BTreeSet;
use std::io;

use rustc_hash::FxHashSet;

use self::diff::Differ;
use self::place::Slot;
use self::splice::Splice;
use self::style::{DocumentStyle, Style};
use super::dialect::opens_with_odd_separator;
use super::tree::{Id, Node, Stream};
use super::value::{Repr, Value};

/// The edits to one [`Stream`].
pub struct Patch<'a> {
    stream: &'a Stream,
    change: Change,
    /// Edits come in document order, so one entry saves finding a style twice.
    document: Option<(Id, DocumentStyle<'a>)>,
}

/// The splices that turn a node into a value.
#[derive(Default)]
pub(crate) struct Change {
    splices: Vec<Splice>,
    /// Anchors and aliases whose text is gone.
    erased: Vec<Id>,
    /// Whether comments would go astray if they were copied from the input by position: a list has another
    /// entry at an index that it had before, or a comment passes between a key and its value.
    pub shifts_comments: bool,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.splices.is_empty()
    }
}

impl<'a> Patch<'a> {
    /// No edits yet.
    pub fn new(stream: &'a Stream) -> Self {
        Self { stream, change: Change::default(), document: None }
    }

    /// Edits the document at `root` so that it holds `value`, and touches only what differs.
    /// Call it once for a document.
    pub fn replace(&mut self, root: Node<'a>, value: &Value<'a>) {
        let change = self.diff(root, value);
        self.add(change);
    }

    /// Writes the edited text.
    pub fn write_to(mut self, out: &mut impl io::Write) -> io::Result<()> {
        self.expand_stale_aliases();
        splice::apply(self.stream, self.change.splices, out)
    }

    /// The edited text.
    pub fn into_string(self) -> String {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("splices fall between characters")
    }

    /// Plans an edit of `node`, which no other edit may reach into.
    pub(crate) fn diff(&mut self, node: Node<'a>, value: &Value<'a>) -> Change {
        let mut differ = Differ::new(Style::new(node, self.document_style(node)));
        differ.diff(node, value, Slot::of_root_or_alias(node));
        differ.finish()
    }

    pub(crate) fn add(&mut self, mut change: Change) {
        self.change.splices.append(&mut change.splices);
        self.change.erased.append(&mut change.erased);
    }

    /// Removes a document, and leaves `line` in its place unless that is empty.
    pub(crate) fn replace_document(&mut self, root: Node<'a>, line: &str) {
        let mut differ = Differ::new(Style::new(root, self.document_style(root)));
        differ.forget(root);
        let range = self.stream.document_of(root.id).with_end_marker(self.stream.text());
        // kubectl reads such a separator as text unless some line stands above it.
        let needs_line = line.is_empty() && opens_with_odd_separator(self.stream.text(), range.end);
        let line = if needs_line { "#" } else { line };
        let end = if line.is_empty() { "" } else { differ.style.document.line_break };
        differ.splice(root, range, [line, end].concat());
        self.add(differ.finish());
    }

    fn document_style(&mut self, node: Node<'a>) -> DocumentStyle<'a> {
        let root = self.stream.document_of(node.id).root;
        match self.document {
            Some((known, style)) if known == root => style,
            previous => {
                let line_break =
                    previous.map_or_else(|| self.stream.text().line_break(), |(_, style)| style.line_break);
                self.document.insert((root, DocumentStyle::of(self.stream.node(root), line_break))).1
            }
        }
    }

    /// An edit changes one place only, so each alias of an edited node becomes a copy of its old value.
    fn expand_stale_aliases(&mut self) {
        if self.stream.tree.aliases.is_empty() {
            return;
        }
        let erased: FxHashSet<Id> = self.change.erased.iter().copied().collect();
        let owners = self.change.splices.iter().map(|splice| splice.owner);
        let edited: BTreeSet<Id> = owners.chain(erased.iter().copied()).collect();
        for site in self.stream.tree.aliases.iter().filter(|site| !erased.contains(&site.id)) {
            let alias = self.stream.node(site.id);
            if edited.range(alias.resolved().ids()).next().is_some() {
                let mut differ = Differ::new(Style::new(alias.resolved(), self.document_style(alias)));
                differ.replace(alias, &Value(Repr::Copied(alias)), Slot::of_root_or_alias(alias));
                self.add(differ.finish());
            }
        }
    }
}
