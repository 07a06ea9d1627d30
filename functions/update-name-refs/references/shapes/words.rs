//! The words of a key and of a text.

/// The runs of letters, digits, `-` and `_` in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '_')
}

/// `word` itself, and each word that it may be the plural of.
pub fn singulars(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter();
    endings.filter_map(move |(plural, singular)| Some([word.strip_suffix(plural)?, singular].concat()))
}

/// The words of `existingPVCName` or `example.com/storage-class`, in lower case.
pub fn key_words(key: &str) -> Vec<String> {
    let mut words = Vec::new();
    for part in key.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
        let is_capital = |at: usize| part.as_bytes()[at].is_ascii_uppercase();
        let mut start = 0;
        for at in (1..part.len()).filter(|&at| is_capital(at)) {
            // In `PVCName` the N starts a word, but in `PVCs` the C does not.
            let rest = &part[at + 1..];
            let ends_acronym = rest.starts_with(|c: char| c.is_ascii_lowercase()) && rest != "s";
            if !is_capital(at - 1) || ends_acronym {
                words.push(part[start..at].to_ascii_lowercase());
                start = at;
            }
        }
        words.push(part[start..].to_ascii_lowercase());
    }
    words
}
