//! kustomize's field paths, such as `spec/ports[]/name`.
//!
//! This file uses only `std`, so that a fuzz target can include it.

use std::fmt;

/// No resource is nested this deeply.
const MOST_KEYS: usize = 256;

/// Why a text is not a path.
#[derive(Debug, PartialEq, Eq)]
pub enum PathError {
    EmptyKey,
    TooLong,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::EmptyKey => f.write_str("has an empty key; write keys with one `/` between them, as in spec/keys"),
            Self::TooLong => write!(f, "has more than {MOST_KEYS} keys; shorten it"),
        }
    }
}

/// The keys of `path`. `\/` is a slash within a key. A leading `/` and a key's `[]` ending mean nothing.
pub fn parse(path: &str) -> Result<Vec<String>, PathError> {
    let mut keys = Vec::new();
    let mut key = String::new();
    let mut parts = path.strip_prefix('/').unwrap_or(path).split('/').peekable();
    while let Some(part) = parts.next() {
        if let Some(before_slash) = part.strip_suffix('\\')
            && parts.peek().is_some()
        {
            key.extend([before_slash, "/"]);
            continue;
        }
        key.push_str(part.strip_suffix("[]").unwrap_or(part));
        if key.is_empty() {
            return Err(PathError::EmptyKey);
        }
        keys.push(std::mem::take(&mut key));
    }
    if keys.len() > MOST_KEYS { Err(PathError::TooLong) } else { Ok(keys) }
}

/// The paths that a pattern of the built-in tables stands for: `{a,b}/c` is `a/c` and `b/c`.
pub fn expand(pattern: &str) -> Vec<String> {
    let braces = pattern.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let Some((before, (choices, after))) = braces else { return vec![pattern.to_owned()] };
    let endings = expand(after);
    choices.split(',').flat_map(|choice| endings.iter().map(move |ending| [before, choice, ending].concat())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_unescaped_slashes_separate_keys() {
        assert_eq!(parse(r"/spec/steps[]/example.com\/a\/b").unwrap(), ["spec", "steps", "example.com/a/b"]);
        assert_eq!(parse(r"a\b/c\").unwrap(), [r"a\b", r"c\"]);
    }

    #[test]
    fn a_path_has_a_bounded_number_of_keys_and_none_is_empty() {
        for path in ["", "/", "a//b", "a/", "a/[]"] {
            assert_eq!(parse(path), Err(PathError::EmptyKey), "{path}");
        }
        assert_eq!(parse(&"/a".repeat(MOST_KEYS + 1)), Err(PathError::TooLong));
    }

    #[test]
    fn braces_multiply() {
        assert_eq!(expand("{a,b/c}/x{1,2}"), ["a/x1", "a/x2", "b/c/x1", "b/c/x2"]);
    }
}
