//! Keeps the values of Secrets out of what a tool says when it fails.

use std::cmp::Reverse;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

const HIDDEN: &str = "***";
/// A shorter value would be found in every other word.
const SHORTEST_SECRET: usize = 4;

/// `text`, without any line of the `secrets` as it is, escaped or in base64.
pub fn hidden(text: &str, secrets: &[String]) -> String {
    let mut forms = Vec::new();
    for line in secrets.iter().flat_map(|secret| secret.lines()).map(str::trim) {
        let value = line.split_once('=').map_or(line, |(_, value)| value);
        forms.extend([line.to_owned(), value.to_owned(), value.escape_default().to_string(), BASE64.encode(value)]);
    }
    forms.retain(|form| form.len() >= SHORTEST_SECRET || (form.len() > 2 && form.contains('=')));
    forms.sort_by_key(|form| Reverse(form.len()));
    forms.iter().fold(text.to_owned(), |text, form| text.replace(form, HIDDEN))
}
