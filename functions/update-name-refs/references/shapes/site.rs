//! A string that may be a reference, and the place where it stands.

use super::traps::Surroundings;
use super::walk::{Entry, is_namespace_selector};
use super::words::key_words;
use crate::Cursor;
use crate::functions::update_name_refs::names::Named;
use crate::functions::update_name_refs::references::reference::{Certainty, Home, NameRef, stated_at};
use crate::functions::update_name_refs::references::target_kind::TargetKind;
use crate::yaml::View;

/// A larger map is no reference, and searching it for each of its values would be quadratic.
pub const MOST_SIBLINGS: usize = 256;

/// A string, and the way to it.
pub struct Site<'s, 'a> {
    pub referrer: &'s Named<'a>,
    pub field: Cursor<'a>,
    pub text: &'a str,
    /// From the top down. There is at least one.
    pub entries: &'s [Entry<'a>],
    pub surroundings: Surroundings<'a>,
    /// Whether a program reads it as it likes: an env value, an argument, a script, or a ConfigMap's data.
    pub is_free_text: bool,
}

impl<'s, 'a> Site<'s, 'a> {
    pub fn new(
        referrer: &'s Named<'a>,
        field: Cursor<'a>,
        text: &'a str,
        entries: &'s [Entry<'a>],
        surroundings: Surroundings<'a>,
    ) -> Self {
        Self { referrer, field, text, entries, surroundings, is_free_text: is_free_text(entries) }
    }

    /// The entry whose value is the string, or a list with it.
    pub fn entry(&self) -> Entry<'a> {
        self.entries[self.entries.len() - 1]
    }

    /// The entry whose value is [`map`](Self::map), or a list with it.
    pub fn outer(&self) -> Option<Entry<'a>> {
        self.entries.iter().rev().nth(1).copied()
    }

    pub fn key(&self) -> &'a str {
        self.entry().key
    }

    pub fn outer_key(&self) -> &'a str {
        self.outer().map_or("", |outer| outer.key)
    }

    pub fn map(&self) -> View<'a> {
        self.entry().map
    }

    pub fn is_in_list(&self) -> bool {
        self.entry().value.is_list()
    }

    pub fn beside(&self, key: &str) -> Option<&'a str> {
        stated_at(self.map(), key)
    }

    pub fn namespace_key(&self) -> &'a str {
        self.namespace_key_for(self.key())
    }

    /// The key of the map that may state the namespace for `name_key`: `secretNamespace` for `secretName`, or
    /// else `namespace`.
    pub fn namespace_key_for(&self, name_key: &str) -> &'a str {
        let is_partner = |key: &&str| key.strip_suffix("space") == Some(name_key);
        self.map().entries().map(|(key, _)| key).take(MOST_SIBLINGS).find(is_partner).unwrap_or("namespace")
    }

    pub fn is_in_namespace_selector(&self) -> bool {
        (1..=self.entries.len()).any(|depth| is_namespace_selector(&self.entries[..depth]))
    }

    /// Where a name with no namespace is looked for.
    pub fn home(&self) -> Home<'a> {
        self.surroundings.namespace.or(self.referrer.namespace).map_or(Home::ClusterScope, Home::Namespace)
    }

    /// A reference by shape, whose name is the whole string.
    pub fn reference(&self, target: TargetKind<'a>, name: &'a str) -> NameRef<'a> {
        NameRef::new(self.field.clone(), self.map(), target, name)
            .at_home(self.home())
            .with_certainty(Certainty::Shaped)
    }
}

fn is_free_text(entries: &[Entry]) -> bool {
    match entries {
        [.., last] if is_key_of_free_text(last.key) => true,
        [.., outer, _] if outer.key == "data" => stated_at(outer.map, "kind") == Some("ConfigMap"),
        // Charts write these as a map of variables, and Kubernetes as a list of names and values.
        [.., outer, last] => (!outer.value.is_list() || last.key == "value") && is_key_of_free_text(outer.key),
        _ => false,
    }
}

/// `env`, `args`, `command` and `script`, and a chart's `extraEnv` or `envVars`.
fn is_key_of_free_text(key: &str) -> bool {
    let words = key_words(key);
    let words = words.strip_suffix(&["vars".to_owned()]).unwrap_or(&words);
    words.last().is_some_and(|word| matches!(word.as_str(), "env" | "envs" | "args" | "command" | "script"))
}
