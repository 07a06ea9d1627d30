//! The placeholders that Capsule fills in for each Namespace: `{{ namespace }}` and `{{ tenant.name }}`.
//!
//! This file uses only `std`, so that a fuzz target can include it.

use std::borrow::Cow;

/// A text whose braces are all known placeholders.
#[derive(Debug, PartialEq, Eq)]
pub struct Template<'a> {
    /// Each placeholder, with the text before it.
    pieces: Vec<(&'a str, Placeholder)>,
    tail: &'a str,
}

#[derive(Debug, PartialEq, Eq)]
enum Placeholder {
    Namespace,
    TenantName,
}

impl<'a> Template<'a> {
    /// Reads `text`. The error is the part of it that is no placeholder.
    pub fn parse(text: &'a str) -> Result<Self, &'a str> {
        let literal = |text: &'a str| if text.contains("}}") { Err("}}") } else { Ok(text) };
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some((before, opened)) = rest.split_once("{{") {
            let (name, after) = opened.split_once("}}").ok_or("{{")?;
            let placeholder = match name.trim_matches(' ') {
                "namespace" => Placeholder::Namespace,
                "tenant.name" => Placeholder::TenantName,
                _ => return Err(&rest[before.len()..rest.len() - after.len()]),
            };
            pieces.push((literal(before)?, placeholder));
            rest = after;
        }
        Ok(Self { pieces, tail: literal(rest)? })
    }

    /// The text for one Namespace.
    pub fn fill(&self, namespace: &str, tenant: &str) -> Cow<'a, str> {
        if self.pieces.is_empty() {
            return self.tail.into();
        }
        let filled = self.pieces.iter().flat_map(|(before, placeholder)| match placeholder {
            Placeholder::Namespace => [*before, namespace],
            Placeholder::TenantName => [*before, tenant],
        });
        filled.chain([self.tail]).collect::<String>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::Template;

    #[test]
    fn fills_each_placeholder_once() {
        let fill = |text| Template::parse(text).map(|template| template.fill("{{tenant.name}}", "oil"));
        assert_eq!(fill("é{{ tenant.name  }}/{{namespace}}}"), Ok("éoil/{{tenant.name}}}".into()));
        assert_eq!(fill("{a} { {b} }"), Ok("{a} { {b} }".into()));
        assert_eq!(fill(""), Ok("".into()));
    }

    #[test]
    fn names_what_is_no_placeholder() {
        for (text, reason) in [
            ("a {{ tenant.owner }} b", "{{ tenant.owner }}"),
            ("{{}}", "{{}}"),
            ("{{{namespace}}}", "{{{namespace}}"),
            ("{{namespace}", "{{"),
            ("}}{{namespace}}", "}}"),
            ("{{namespace}}}}", "}}"),
        ] {
            assert_eq!(Template::parse(text), Err(reason), "{text}");
        }
    }
}
