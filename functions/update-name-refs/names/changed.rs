//! A quick test that spares most strings a closer look.

use rustc_hash::FxHashSet;

use super::index::Names;
use crate::yaml::{Shape, View};

/// One word from each name, old or new, of a resource that was renamed or moved.
pub struct ChangedNames<'a> {
    words: FxHashSet<&'a [u8]>,
    /// The [`length_bit`] of each, which rules out most words without hashing them.
    lengths: u64,
    /// A text that is shorter than every word is not even split.
    shortest: usize,
}

impl<'a> ChangedNames<'a> {
    pub fn of(names: &Names<'a>) -> Self {
        let mut changed: Vec<_> = names.all().iter().filter(|it| it.has_changed()).collect();
        // One result lists what refers to a maker and to its Secret, so either counts for both.
        for secret in names.made_secrets() {
            let maker = &names.resources()[secret.resource.index()];
            if secret.has_changed() || maker.has_changed() {
                changed.extend([secret, maker]);
            }
        }
        let all = changed.into_iter().flat_map(|it| it.noted_names()).chain(names.families.keys().copied());
        let words: FxHashSet<_> = all.filter_map(|name| words(name).max_by_key(|word| word.len())).collect();
        let lengths = words.iter().fold(0, |lengths, word| lengths | length_bit(word));
        let shortest = words.iter().map(|word| word.len()).min().unwrap_or(usize::MAX);
        Self { words, lengths, shortest }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// False if `text` holds none of the names.
    pub fn may_be_in(&self, text: &str) -> bool {
        text.len() >= self.shortest
            && words(text).any(|word| self.lengths & length_bit(word) != 0 && self.words.contains(word))
    }

    /// False if no string at any depth of `value` holds one of the names.
    pub fn may_be_below(&self, value: View) -> bool {
        match value.shape() {
            Shape::String(text) => self.may_be_in(text),
            Shape::List => value.items().any(|item| self.may_be_below(item)),
            Shape::Map => value.entries().any(|(_, below)| self.may_be_below(below)),
            _ => false,
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'_'))
}

fn length_bit(word: &[u8]) -> u64 {
    1 << (word.len() % 64)
}
