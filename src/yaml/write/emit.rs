//! Lays out new and moved values as text.

use std::fmt::Write;

use super::place::Place;
use super::style::Style;
use crate::yaml::build::MAX_KEY_CHARS;
use crate::yaml::scalar::{Shape, is_safe_plain, needs_escapes, write_double_quoted, write_single_quoted};
use crate::yaml::tree::{Id, Kind, Node};
use crate::yaml::value::{Entry, Repr, Value};

/// Something to add to a collection.
#[derive(Clone, Copy)]
pub(super) enum Addition<'v, 'a> {
    /// With the key of the input whose comment it takes along.
    Entry(&'v Entry<'a>, Option<Node<'a>>),
    Item(&'v Value<'a>),
}

pub(super) struct Emitter<'s, 'a> {
    style: &'s Style<'a>,
    pub out: String,
    /// The nodes whose comment lines it has written, and that must lose them where they were.
    pub uncommented: Vec<Id>,
}

impl<'a> Value<'a> {
    /// Whether it is written as lines of its own, where there is room for them.
    pub(super) fn takes_lines(&self) -> bool {
        match &self.0 {
            Repr::Kept(node) | Repr::Copied(node) => {
                // A map may hold nothing but a `<<` of an empty one.
                node.resolved().kind().is_block_collection() && !self.view().is_empty_collection()
            }
            Repr::List(list) => !list.is_flow && !list.items.is_empty(),
            Repr::Map(map) => !map.is_flow && map.len() > 0,
            _ => false,
        }
    }

    pub(super) fn kept(&self) -> Option<Node<'a>> {
        match self.0 {
            Repr::Kept(node) => Some(node),
            _ => None,
        }
    }

    /// The comment that a moved node brings to the line of `old`.
    pub(super) fn comment_instead_of(&self, old: Node) -> Option<&'a str> {
        let comment = self.kept()?.trailing_comment()?;
        (!old.kind().is_block_collection() && old.trailing_comment() != Some(comment)).then_some(comment)
    }

    fn additions(&self) -> impl Iterator<Item = Addition<'_, 'a>> {
        let (map, items) = match &self.0 {
            Repr::Map(map) => (Some(map), &[][..]),
            Repr::List(list) => (None, &list.items[..]),
            _ => (None, &[][..]),
        };
        let entries = map.into_iter().flat_map(|map| map.entries());
        let entries = entries.map(|entry| Addition::Entry(entry, entry.key.kept()));
        entries.chain(items.iter().map(|item| Addition::Item(&item.value)))
    }
}

impl<'s, 'a> Emitter<'s, 'a> {
    pub fn new(style: &'s Style<'a>) -> Self {
        Self { style, out: String::with_capacity(64), uncommented: Vec::new() }
    }

    pub fn push(&mut self, text: &str) {
        self.out.push_str(text);
    }

    pub fn new_line(&mut self, column: usize) {
        self.push(self.style.document.line_break);
        self.spaces(column);
    }

    fn spaces(&mut self, count: usize) {
        self.out.extend(std::iter::repeat_n(' ', count));
    }

    /// The column of a block collection under a key at `column`.
    pub fn nested_column(&self, value: &Value, column: usize) -> usize {
        column + if value.view().is_map() { self.style.map_indent() } else { self.style.list_indent() }
    }

    /// Writes a block collection. The caller has placed its first line.
    pub fn block(&mut self, value: &Value<'a>, column: usize) {
        for (index, addition) in value.opened().additions().enumerate() {
            if index > 0 {
                self.new_line(column);
            }
            if let Addition::Entry(_, former_key) = addition {
                let place = former_key.map(|key| Place { start: key.outer_start(), key: None, value: key });
                self.comments_above(place, column);
            }
            self.block_addition(addition, column, 2);
        }
    }

    /// `item_indent` is how far an item stands in from its dash.
    pub fn block_addition(&mut self, addition: Addition<'_, 'a>, column: usize, item_indent: usize) {
        match addition {
            Addition::Item(value) => {
                self.comments_above(former_place(value), column);
                self.push("-");
                self.spaces(item_indent - 1);
                if value.takes_lines() {
                    self.block(value, column + item_indent);
                } else {
                    self.inline_with_comment(value, None);
                }
            }
            Addition::Entry(entry, former_key) => {
                if self.key(entry, false) {
                    self.new_line(column);
                }
                self.push(":");
                let comment = former_key.and_then(Node::comment_of_entry);
                if entry.value.takes_lines() {
                    self.comment(comment);
                    let column = self.nested_column(&entry.value, column);
                    self.new_line(column);
                    self.block(&entry.value, column);
                } else {
                    self.push(" ");
                    self.inline_with_comment(&entry.value, comment);
                }
            }
        }
    }

    fn comments_above(&mut self, place: Option<Place>, column: usize) {
        let Some(place) = place else { return };
        for comment in place.comments_above().into_iter().flat_map(|(_, comments)| comments) {
            self.push(comment);
            self.new_line(column);
            self.uncommented.push(place.value.id);
        }
    }

    fn inline_with_comment(&mut self, value: &Value<'a>, of_its_key: Option<&str>) {
        self.inline(value);
        self.comment(value.kept().and_then(Node::trailing_comment).or(of_its_key));
    }

    pub fn comment(&mut self, comment: Option<&str>) {
        if let Some(comment) = comment {
            self.push(" ");
            self.push(comment);
        }
    }

    /// Writes a value on one line, outside any brackets.
    pub fn inline(&mut self, value: &Value<'a>) {
        match value.view().shape() {
            Shape::Map | Shape::List => self.flow(value, None),
            _ => self.scalar(value, false),
        }
    }

    /// Writes a value inside brackets. JSON is broken into lines if this line's `indentation` is given.
    pub fn flow(&mut self, value: &Value<'a>, indentation: Option<&str>) {
        let (open, close) = match value.view().shape() {
            Shape::Map => ("{", "}"),
            Shape::List => ("[", "]"),
            // Kubernetes refuses a plain scalar before a line that a tab opens, as the next may be.
            Shape::String(text)
                if indentation.is_some_and(|blanks| blanks.contains('\t')) && value.kept().is_none() =>
            {
                return write_double_quoted(&mut self.out, text);
            }
            _ => return self.scalar(value, true),
        };
        let indentation = if value.view().is_empty_collection() { None } else { indentation };
        let inner = self.style.document.json.zip(indentation).map(|(json, outer)| format!("{outer}{}", json.step));
        self.push(open);
        for (index, addition) in value.opened().additions().enumerate() {
            self.push(if index > 0 { "," } else { "" });
            match &inner {
                Some(inner) => self.flow_line(inner),
                None => self.push(if index > 0 { self.space() } else { "" }),
            }
            self.flow_addition(addition, inner.as_deref());
        }
        if let (Some(_), Some(outer)) = (inner, indentation) {
            self.flow_line(outer);
        }
        self.push(close);
    }

    pub fn flow_line(&mut self, indentation: &str) {
        self.new_line(0);
        self.push(indentation);
    }

    pub fn flow_addition(&mut self, addition: Addition<'_, 'a>, indentation: Option<&str>) {
        match addition {
            Addition::Item(value) => self.flow(value, indentation),
            Addition::Entry(entry, _) => {
                self.key(entry, true);
                self.push(":");
                self.push(if self.out.ends_with("\":") { self.space() } else { " " });
                self.flow(&entry.value, indentation);
            }
        }
    }

    pub fn space(&self) -> &'static str {
        self.style.document.json.map_or(" ", |json| json.space)
    }

    /// Writes a key, and says whether it was so long that it needed a `?`.
    fn key(&mut self, entry: &Entry<'a>, in_flow: bool) -> bool {
        let start = self.out.len();
        if !self.written_as_in_input(&entry.key, in_flow) {
            self.string(&entry.name);
        }
        let is_long = self.out.len() - start > MAX_KEY_CHARS;
        if is_long {
            self.out.insert_str(start, "? ");
        }
        is_long
    }

    pub fn scalar(&mut self, value: &Value<'a>, in_flow: bool) {
        if self.written_as_in_input(value, in_flow) {
            return;
        }
        match value.view().shape() {
            Shape::String(text) => self.string(text),
            Shape::Bool(value) => _ = write!(self.out, "{value}"),
            Shape::Integer(value) => _ = write!(self.out, "{value}"),
            Shape::Float(value) => _ = write!(self.out, "{value:?}"),
            Shape::Null | Shape::List | Shape::Map => self.push("null"),
        }
    }

    /// Writes a string in the quotes of the scalar that it replaces, if they can hold it.
    pub fn quoted_like(&mut self, old: Node, value: &Value) -> bool {
        match (old.kind(), &value.0) {
            (Kind::DoubleQuoted, Repr::String(text)) => write_double_quoted(&mut self.out, text),
            (Kind::SingleQuoted, Repr::String(text)) if !needs_escapes(text) => {
                write_single_quoted(&mut self.out, text)
            }
            _ => return false,
        }
        true
    }

    fn string(&mut self, text: &str) {
        match self.style.document.json {
            None if is_safe_plain(text) => self.push(text),
            // People review JSON in annotations, and escaped quotes would bury it.
            None if text.starts_with("{\"") && !needs_escapes(text) => write_single_quoted(&mut self.out, text),
            _ => write_double_quoted(&mut self.out, text),
        }
    }

    /// Copies a scalar of the input with its tag, if its spelling is safe here.
    fn written_as_in_input(&mut self, value: &Value, in_flow: bool) -> bool {
        let (Repr::Kept(node) | Repr::Copied(node)) = value.0 else { return false };
        let (node, text) = (node.resolved(), node.stream.text());
        let source = node.source();
        let is_safe = match node.kind() {
            // Out of its place, a plain scalar may hold brackets' marks or quotes, or be a marker or `<<`.
            Kind::Plain if in_flow && source.contains([',', '[', ']', '{', '}', '?', ':', '"', '\'']) => false,
            Kind::Plain => {
                !matches!(source, "<<" | "-" | "?")
                    && !source.ends_with(':')
                    && !source.starts_with("---")
                    && !source.starts_with("...")
            }
            Kind::SingleQuoted | Kind::DoubleQuoted => true,
            _ => false,
        };
        let is_safe = is_safe && !source.contains(['\n', '\r']);
        let keeps_tag = !node.raw().is_merge() && !node.kind().is_map() && !node.kind().is_list();
        if keeps_tag && let Some(tag) = node.tag() {
            self.push(text.slice(tag));
            self.push(" ");
        }
        if is_safe {
            self.push(source);
        }
        is_safe
    }
}

/// The input's list item that `value` is or succeeds, if it is on its dash's line.
fn former_place<'a>(value: &Value<'a>) -> Option<Place<'a>> {
    let item = value.predecessor()?;
    let dash = item.stream.text().skip_blanks_back(item.outer_start()).checked_sub(1)?;
    (item.stream.text().byte(dash) == Some(b'-')).then_some(Place { start: dash, key: None, value: item })
}
