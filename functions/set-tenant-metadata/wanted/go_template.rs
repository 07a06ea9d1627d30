//! The few Go templates in a rule's values that need no cluster: a name, a label or an annotation.

use std::borrow::Cow;

use crate::functions::set_tenant_metadata::metadata::{Field, KnownMetadata};

/// What `.tenant` and `.namespace` stand for.
#[derive(Clone, Copy)]
pub struct Context<'c> {
    pub tenant: &'c KnownMetadata<'c>,
    pub namespace: Option<&'c KnownMetadata<'c>>,
}

pub enum Unfilled {
    /// It does more than read one value.
    TooRich,
    /// It reads a key, or a Namespace, that the package lacks.
    Lacking,
}

impl<'c> Context<'c> {
    pub fn fill<'t>(self, text: &'t str) -> Result<Cow<'t, str>, Unfilled> {
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, opened)) = rest.split_once("{{") {
            let (action, after) = opened.split_once("}}").ok_or(Unfilled::TooRich)?;
            filled.extend([before, self.evaluate(action)?]);
            rest = after;
        }
        Ok(if rest.len() == text.len() { text.into() } else { (filled + rest).into() })
    }

    fn evaluate(self, action: &str) -> Result<&'c str, Unfilled> {
        let words: Vec<&str> = action.split_ascii_whitespace().collect();
        let steps: Vec<&str> = match words[..] {
            [path] if path.split('.').skip(1).all(is_identifier) => path.split('.').collect(),
            ["index", path, key] if path.ends_with(".labels") || path.ends_with(".annotations") => {
                path.split('.').chain([unquoted(key).ok_or(Unfilled::TooRich)?]).collect()
            }
            _ => return Err(Unfilled::TooRich),
        };
        // Outside `range` and `with`, `$.tenant` is `.tenant`.
        let (object, steps) = match &steps[..] {
            ["" | "$", "tenant", "metadata", rest @ ..] => (Some(self.tenant), rest),
            ["" | "$", "namespace", "metadata", rest @ ..] => (self.namespace, rest),
            _ => return Err(Unfilled::TooRich),
        };
        let value = match steps {
            ["name"] => object.and_then(|object| object.name),
            ["labels", key] => object.and_then(|object| object.get(Field::Labels, key)),
            ["annotations", key] => object.and_then(|object| object.get(Field::Annotations, key)),
            _ => return Err(Unfilled::TooRich),
        };
        value.ok_or(Unfilled::Lacking)
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit()) && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// The text of a Go string literal that has no escape.
fn unquoted(literal: &str) -> Option<&str> {
    let text = ['"', '`'].into_iter().find_map(|quote| literal.strip_prefix(quote)?.strip_suffix(quote))?;
    if text.contains(['"', '`', '\\']) { None } else { Some(text) }
}
