//! Wording that messages share.

use std::borrow::Cow;
use std::fmt::{Display, Write};

/// `a, b, c`, with `separator` between them.
pub fn listed(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text.push_str(separator);
        }
        _ = write!(text, "{item}");
    }
    text
}

/// `"a", "b", "c"`, with `separator` between them.
pub fn quoted(texts: impl IntoIterator<Item: AsRef<str>>, separator: &str) -> String {
    listed(texts.into_iter().map(|text| format!("{:?}", text.as_ref())), separator)
}

/// As [`listed`], but it reads no further than it shows, so that many messages about many
/// resources stay linear. It counts the rest only if `items` knows its length.
pub fn listed_up_to(most: usize, items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let mut text = listed(items.by_ref().take(most), separator);
    match items.size_hint() {
        (rest, Some(at_most)) if rest == at_most && rest > 0 => _ = write!(text, " and {rest} more"),
        _ if items.next().is_some() => _ = write!(text, "{separator}others"),
        _ => {}
    }
    text
}

/// `text`, with its middle cut out if it has over `most_bytes`. A message ends with the fix.
pub fn shortened(text: &str, most_bytes: usize) -> Cow<'_, str> {
    const GAP: &str = " ... ";
    if text.len() <= most_bytes {
        return text.into();
    }
    let half = (most_bytes - GAP.len()) / 2;
    let (head, tail) = (&text[..text.floor_char_boundary(half)], &text[text.ceil_char_boundary(text.len() - half)..]);
    [head, GAP, tail].concat().into()
}

/// Escapes whatever could start another line or steer a terminal.
pub fn on_one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_list_says_that_there_is_more() {
        assert_eq!(listed_up_to(2, 1..3, ", "), "1, 2");
        assert_eq!(listed_up_to(2, 1..6, ", "), "1, 2 and 3 more");
        assert_eq!(listed_up_to(2, (1..).filter(|number| number % 2 == 1), " or "), "1 or 3 or others");
    }
}
