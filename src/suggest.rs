//! Nearest-name suggestions.

/// The first of the `candidates` that are fewest edits from `name`, within `most_edits`.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>, most_edits: usize) -> Option<&'a str> {
    // Edit distance is quadratic, and no Kubernetes name or key is longer than this.
    const LONGEST: usize = 317;
    if name.len() > LONGEST {
        return None;
    }
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST && candidate.len().abs_diff(name.len()) <= most_edits)
        .map(|candidate| (strsim::levenshtein(name, candidate), candidate))
        .filter(|&(edits, _)| edits <= most_edits)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, candidate)| candidate)
}
