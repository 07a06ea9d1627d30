//! Splices in block context.
//!
//! A line is added or removed together with the break *before* it. So a comment stays with the
//! value that it follows, and a missing last newline stays missing.

use std::ops::Range;

use super::diff::{Differ, Script};
use super::place::{Place, Slot};
use crate::yaml::tree::{Kind, Node};
use crate::yaml::value::Value;

impl<'a> Differ<'a> {
    pub(super) fn edit_block(&mut self, collection: Node<'a>, places: &[Place<'a>], script: Script<'_, 'a>) {
        let text = self.text;
        let column = text.column(collection.start());
        let first = places[0];
        let after_dash = text.skip_blanks(first.start + 1);
        let item_indent =
            if text.end_of_bare_line(after_dash).is_some() { 2 } else { (after_dash - first.start).max(2) };
        self.delete_entries(collection, script.removed_among(places));

        // The first entry may share its line with a dash, which then needs something else to follow it.
        let shares_line = text.end_of_line_above(first.start).is_none();
        let mut is_vacant = shares_line && script.removed[0];
        let first_kept = script.removed.iter().position(|is_removed| !is_removed).unwrap_or(places.len());
        let last = places.len() - 1;
        let latest = if !script.removed[last] && must_stay_last(&places[last]) { last } else { places.len() };
        for (before, addition) in script.added {
            let before = before.min(latest);
            let line = self.emit(|out| out.block_addition(addition, column, item_indent));
            let new_line = self.emit(|out| out.new_line(column));
            let above = places.get(before).and_then(Place::comments_above);
            match above {
                _ if is_vacant && before <= first_kept => {
                    is_vacant = false;
                    self.insert(collection, first.start, line);
                }
                Some((line_end, _)) => self.insert(collection, line_end, new_line + &line),
                None if before == 0 && !script.removed[0] => self.insert(collection, first.start, line + &new_line),
                None => self.insert(collection, text.line_end(places[before.max(1) - 1].end()), new_line + &line),
            }
        }
        if is_vacant {
            let mut next = first.start;
            for place in &places[..first_kept] {
                if place.start == next {
                    next = text.skip_whitespace(text.line_end(place.end()));
                }
            }
            self.delete(collection, first.start..next);
        }
    }

    pub(super) fn replace_in_block(&mut self, old: Node<'a>, new: &Value<'a>, slot: Slot<'a>, parent: Node<'a>) {
        let text = self.text;
        let indicator = slot.after_indicator().unwrap_or(old.start());
        let head = old.anchor().map_or(indicator, |anchor| anchor.end);
        if let Some(tag) = old.tag() {
            self.delete_token(old, tag);
        }
        // The comment after `key:` is the key's, and the one after `key: {}` is the value's.
        self.change.shifts_comments |= match (old.kind().is_block_collection(), new.takes_lines()) {
            (true, false) => text.comment_after(head).is_some(),
            (false, true) => old.trailing_comment().is_some(),
            _ => false,
        };
        if new.takes_lines() {
            self.erase(old);
            let column = text.column(parent.start());
            let is_item = parent.kind() == Kind::BlockList;
            let follows_dash = is_item && head == indicator && !text.slice(head..text.line_end(head)).contains('#');
            let lines = self.emit(|out| {
                let column = if is_item { column + 2 } else { out.nested_column(new, column) };
                if follows_dash {
                    out.push(" ")
                } else {
                    out.new_line(column)
                }
                out.block(new, column);
            });
            return self.insert(old, if follows_dash { head } else { text.line_end(old.end()) }, lines);
        }
        let value = self.emit(|out| {
            // Only a block scalar's header may stand right below its key.
            if old.kind() == Kind::BlockScalar && text.column(old.start()) <= text.column(parent.start()) {
                out.push(" ");
            }
            if !out.quoted_like(old, new) {
                out.inline(new);
            }
        });
        if old.kind() == Kind::Omitted || old.kind().is_block_collection() {
            self.erase(old);
            self.insert(old, head, format!(" {value}"));
        } else {
            self.splice(old, old.start()..old.head_end(), value);
            self.delete_scalar_body(old);
        }
        if let Some(comment) = new.comment_instead_of(old) {
            self.splice(old, old.head_end()..text.line_end(old.head_end()), format!(" {comment}"));
        }
    }

    /// Removes a node's text, and leaves its anchor, its tag and the comments around it.
    fn erase(&mut self, old: Node<'a>) {
        match old.kind() {
            Kind::Omitted => {}
            Kind::BlockMap | Kind::BlockList => {
                self.delete_entries(old, Place::all_in(old));
                if self.text.end_of_line_above(old.start()).is_none() {
                    self.delete(old, self.text.skip_blanks_back(old.start())..old.start());
                }
            }
            _ => {
                self.delete_token(old, old.start()..old.head_end());
                self.delete_scalar_body(old);
            }
        }
    }

    pub(super) fn delete_entries(&mut self, collection: Node<'a>, places: impl IntoIterator<Item = Place<'a>>) {
        for place in places {
            self.removed.push((collection, place));
            let start = self.text.end_of_line_above(place.start).unwrap_or(place.start);
            self.delete(collection, start..self.text.line_end(place.end()));
        }
    }

    fn delete_scalar_body(&mut self, old: Node<'a>) {
        if old.end() > old.head_end() {
            self.delete(old, self.text.line_end(old.head_end())..old.end());
        }
    }

    /// Removes a token with the blanks that set it off, or with its line if it stands alone.
    pub(super) fn delete_token(&mut self, owner: Node<'a>, token: Range<usize>) {
        let text = self.text;
        let next = text.skip_blanks(token.end);
        let range = match text.end_of_line_above(token.start) {
            Some(above) if text.end_of_bare_line(next) == Some(next) => above..next,
            Some(_) => token.start..next,
            None => text.skip_blanks_back(token.start)..token.end,
        };
        self.delete(owner, range);
    }
}

/// Whether this entry of a map ends the file in a block scalar with no line break. kubectl supplies the
/// break and kustomize does not, so a line below it would change the value for one of them.
fn must_stay_last(place: &Place) -> bool {
    let (stream, text) = (place.value.stream, place.value.stream.text());
    let Some(scalar) = stream.tree.block_scalars.last() else { return false };
    let is_open = !text.0.ends_with(['\n', '\r'])
        && scalar.end == text.line_end(place.end())
        && text.skip_whitespace(scalar.end) == text.len()
        && !text.slice(scalar.header.clone()).contains('-');
    // A key that is set must come after `<<`.
    is_open && place.key.is_some_and(|key| !key.raw().is_merge())
}
