//! A quick test that spares most strings a closer look.

use rustc_hash::FxHashSet;

use super::index::Names;

/// One word from each name, old or new, of a resource that was renamed or moved.
pub struct ChangedNames<'a> {
    words: FxHashSet<&'a [u8]>,
    /// The [`length_bit`] of each, which rules out most words without hashing them.
    lengths: u64,
}

impl<'a> ChangedNames<'a> {
    pub fn of(names: &Names<'a>) -> Self {
        let noted = names.all().iter().filter(|it| it.has_changed()).flat_map(|it| it.noted_names());
        let all = noted.chain(names.families.keys().copied());
        let words: FxHashSet<_> = all.filter_map(|name| words(name).max_by_key(|word| word.len())).collect();
        Self { lengths: words.iter().fold(0, |lengths, word| lengths | length_bit(word)), words }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// False if `text` holds none of the names.
    pub fn may_be_in(&self, text: &str) -> bool {
        words(text).any(|word| self.lengths & length_bit(word) != 0 && self.words.contains(word))
    }
}

fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'_'))
}

fn length_bit(word: &[u8]) -> u64 {
    1 << (word.len() % 64)
}
