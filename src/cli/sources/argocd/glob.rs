//! The patterns that Argo CD takes. Each field has a dialect of its own.

use regex::Regex;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// `*` crosses slashes, and braces give alternatives: `include`, `exclude`, and a project's names.
    Text,
    /// The same, but only `**` crosses slashes: a project's repositories, and value files.
    Path,
    /// `*` stays within a segment, and braces are plain: a git generator's `directories`.
    GitFolders,
    /// `*` crosses slashes, and braces are plain: a git generator's `files`.
    GitFiles,
}

/// A pattern that cannot be read matches nothing, as in Argo CD.
pub enum Glob {
    Literal(String),
    Pattern(Option<Regex>),
}

/// The folder before a pattern's first wildcard, or all of a pattern that has none.
pub fn fixed_part(pattern: &str) -> &str {
    match pattern.find(['*', '?', '[']) {
        Some(wildcard) => pattern[..wildcard].rsplit_once('/').map_or("", |(folder, _)| folder),
        None => pattern,
    }
}

fn has_wildcards(pattern: &str) -> bool {
    pattern.contains(['*', '?', '[', '{', '\\'])
}

impl Glob {
    pub fn new(pattern: &str, dialect: Dialect) -> Self {
        if !has_wildcards(pattern) {
            return Self::Literal(pattern.to_owned());
        }
        let any = if matches!(dialect, Dialect::Text | Dialect::GitFiles) { "." } else { "[^/]" };
        let has_braces = matches!(dialect, Dialect::Text | Dialect::Path);
        let mut expression = String::new();
        let mut open_braces = 0;
        let mut characters = pattern.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '*' if dialect == Dialect::Path && characters.next_if_eq(&'*').is_some() => {
                    expression += if characters.next_if_eq(&'/').is_some() { "(.*/)?" } else { ".*" };
                }
                '*' => expression += &format!("{any}*"),
                '?' => expression += any,
                '[' => {
                    expression += if characters.next_if(|next| "!^".contains(*next)).is_some() { "[^" } else { "[" };
                    for member in characters.by_ref().take_while(|member| *member != ']') {
                        expression += &if member == '-' { "-".into() } else { regex::escape(&member.to_string()) };
                    }
                    expression += "]";
                }
                '{' if has_braces => {
                    open_braces += 1;
                    expression += "(";
                }
                ',' if open_braces > 0 => expression += "|",
                '}' if open_braces > 0 => {
                    open_braces -= 1;
                    expression += ")";
                }
                '\\' => expression += &regex::escape(&characters.next().unwrap_or('\\').to_string()),
                _ => expression += &regex::escape(&character.to_string()),
            }
        }
        Self::Pattern(Regex::new(&format!("^(?s:{expression})$")).ok())
    }

    pub fn matches(&self, text: &str) -> bool {
        match self {
            Self::Literal(literal) => literal == text,
            Self::Pattern(pattern) => pattern.as_ref().is_some_and(|pattern| pattern.is_match(text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_dialect_has_its_own_stars_and_braces() {
        for (dialect, pattern, matched, missed) in [
            (Dialect::Text, "{a/*,*.local.yaml}", "a/b/c.yaml", "b/a.yaml"),
            (Dialect::Text, "**/[!a-c]?.yaml", "x/d1.yaml", "d1.yaml"),
            (Dialect::Path, "https://example.com/*", "https://example.com/a", "https://example.com/a/b"),
            (Dialect::Path, "envs/**/*.yaml", "envs/a.yaml", "a.yaml"),
            (Dialect::GitFolders, "apps/**", "apps/a", "apps/a/b"),
            (Dialect::GitFiles, "{a,b}/*.json", "{a,b}/c/d.json", "a/d.json"),
        ] {
            let glob = Glob::new(pattern, dialect);
            assert!(glob.matches(matched) && !glob.matches(missed), "{pattern}");
        }
        assert!(!Glob::new("{a", Dialect::Text).matches("a"));
    }
}
