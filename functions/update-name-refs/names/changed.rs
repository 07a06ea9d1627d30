//! A quick test that spares most strings a closer look.

use rustc_hash::FxHashSet;

use super::index::Names;

/// One word from each name, old or new, of a resource that was renamed or moved.
pub struct ChangedNames<'a>(FxHashSet<&'a str>);

impl<'a> ChangedNames<'a> {
    pub fn of(names: &Names<'a>) -> Self {
        let noted = names.all().iter().filter(|it| it.has_changed()).flat_map(|it| it.noted_names());
        let all = noted.chain(names.families.keys().copied());
        Self(all.filter_map(|name| words(name).max_by_key(|word| word.len())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// False if `text` holds none of the names.
    pub fn may_be_in(&self, text: &str) -> bool {
        words(text).any(|word| self.0.contains(word))
    }
}

/// The runs of letters, digits, `-` and `_`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_')
}
