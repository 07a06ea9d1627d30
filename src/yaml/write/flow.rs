//! Splices inside brackets, which is all of JSON.

use std::ops::Range;

use super::diff::{Differ, Script};
use super::place::{Place, Slot};
use super::splice::OPENING_BRACE;
use crate::yaml::dialect::must_touch_indicator;
use crate::yaml::tree::{Kind, Node};
use crate::yaml::value::Value;

impl<'a> Differ<'a> {
    pub(super) fn edit_flow(&mut self, collection: Node<'a>, places: &[Place<'a>], script: Script<'_, 'a>) {
        let text = self.text;
        let is_bare = collection.kind() == Kind::BarePair;
        let comma_after = |place: &Place| if is_bare { None } else { text.after(b',', place.end()) };
        let has_trailing_comma = places.last().and_then(comma_after).is_some();
        let last_kept = script.removed.iter().rposition(|is_removed| !is_removed);
        let grows_at_end = script.added.last().is_some_and(|&(before, _)| before == places.len());
        if is_bare {
            self.insert(collection, collection.start(), OPENING_BRACE);
        }

        let mut follows_entry = false;
        for (index, place) in places.iter().enumerate() {
            if script.removed[index] {
                self.delete_flow_entry(collection, place, comma_after(place), follows_entry);
                continue;
            }
            follows_entry = true;
            match (comma_after(place), Some(index) != last_kept || grows_at_end || has_trailing_comma) {
                (Some(_), false) if needs_its_comma(place) => {}
                (Some(comma), false) => {
                    self.delete(collection, comma - 1..comma);
                    if last_node(place).kind() == Kind::Plain {
                        self.note_plain_end();
                    }
                }
                // Kubernetes reads a comma that touches a colon or a tag as part of it.
                (None, true) if last_node(place).kind() == Kind::Omitted => self.insert(collection, place.end(), " ,"),
                (None, true) => self.insert(collection, place.end(), ","),
                _ => {}
            }
        }

        let last_end = places.last().map_or(collection.start() + 1, |last| comma_after(last).unwrap_or(last.end()));
        let count = script.added.len();
        for (number, (before, addition)) in script.added.into_iter().enumerate() {
            let next = places.get(before);
            let line_end = next.map_or_else(|| text.end_of_bare_line(last_end), |next| Some(next.comments_above()?.0));
            let indentation = next.or(places.last()).and_then(|model| text.indentation(model.start));
            let line = if is_bare { None } else { indentation.zip(line_end) };
            let entry = self.emit(|out| {
                match line {
                    Some((indentation, _)) => out.flow_line(indentation),
                    None if next.is_none() && follows_entry => out.push(out.space()),
                    None => {}
                }
                out.flow_addition(addition, line.map(|(indentation, _)| indentation));
                if next.is_some() || number + 1 < count || has_trailing_comma {
                    out.push(",");
                }
                if next.is_some() && line.is_none() {
                    out.push(out.space());
                }
            });
            follows_entry = true;
            let at = line.map_or(next.map_or(last_end, |next| next.start), |(_, line_end)| line_end);
            self.splice_in_flow(collection, at..at, entry);
        }
        if is_bare {
            self.insert(collection, collection.end(), "}");
        }
    }

    fn delete_flow_entry(
        &mut self,
        collection: Node<'a>,
        place: &Place<'a>,
        comma: Option<usize>,
        follows_entry: bool,
    ) {
        let text = self.text;
        let end = match comma {
            Some(comma) if text.skip_blanks(place.end()) + 1 == comma => comma,
            Some(comma) => {
                self.delete(collection, comma - 1..comma);
                place.end()
            }
            None => place.end(),
        };
        let range = match (text.end_of_line_above(place.start), text.end_of_bare_line(end)) {
            _ if collection.kind() == Kind::BarePair => place.start..end,
            (Some(above), Some(line_end)) => above..line_end,
            (None, _) if follows_entry => text.skip_blanks_back(place.start)..end,
            (_, None) if comma == Some(end) => place.start..text.skip_blanks(end),
            _ => place.start..end,
        };
        self.delete(collection, range);
    }

    /// Also replaces a key or a root, where there is no more room than inside brackets.
    pub(super) fn replace_in_flow(&mut self, old: Node<'a>, new: &Value<'a>, slot: Slot<'a>) {
        let text = self.text;
        if let Some(tag) = old.tag() {
            self.delete(old, tag.start..text.skip_blanks(tag.end).min(old.start()));
        }
        let (entry_start, lead) = match slot {
            Slot::Value { key, .. } => (
                key.start(),
                match slot.after_indicator() {
                    None => ": ",
                    Some(colon) if colon == old.start() && key.kind() != Kind::DoubleQuoted => " ",
                    Some(_) => "",
                },
            ),
            _ => (old.start(), ""),
        };
        let value = self.emit(|out| {
            out.push(if lead.is_empty() && old.kind() == Kind::Omitted { " " } else { lead });
            if !out.quoted_like(old, new) {
                out.flow(new, text.indentation(entry_start));
            }
        });
        let mut end = old.end();
        if old.kind().is_block_collection() {
            let places = Place::all_in(old);
            end = text.line_end(places[0].end());
            self.delete_entries(old, places.into_iter().skip(1));
        }
        self.splice_in_flow(old, old.start()..end, value);
        // A plain key in an alias's place would take in a colon that no blank follows.
        if let Slot::Key { map } = slot
            && let Some(colon) = map.raw().after_colon(text, old.end())
            && text.skip_whitespace(colon) == colon
        {
            self.insert(old, colon, " ");
        }
    }

    fn splice_in_flow(&mut self, owner: Node<'a>, range: Range<usize>, text: String) {
        let ends_plain = !text.trim_end().ends_with(['"', '\'', ']', '}', ',']);
        self.splice(owner, range, text);
        if ends_plain {
            self.note_plain_end();
        }
    }
}

/// The last node before the entry's comma, which may be inside a map without braces.
fn last_node<'a>(place: &Place<'a>) -> Node<'a> {
    let last = place.key.filter(|key| key.end() == place.end()).unwrap_or(place.value);
    match last.kind() {
        Kind::BarePair => Place::all_in(last).last().map_or(last, last_node),
        _ => last,
    }
}

fn needs_its_comma(place: &Place) -> bool {
    let last = last_node(place);
    last.kind() == Kind::Plain && must_touch_indicator(last.source())
}
