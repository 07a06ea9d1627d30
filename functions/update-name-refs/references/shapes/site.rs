//! The walk over a resource's strings, and the place of each.

use super::traps::{Entry, Surroundings};
use super::words::key_words;
use crate::functions::update_name_refs::names::{ChangedNames, Named};
use crate::functions::update_name_refs::references::fields::TargetKind;
use crate::functions::update_name_refs::references::reference::{Certainty, Home, NameRef, text_at};
use crate::yaml::{StepKind, View};
use crate::{Cursor, Path, Resource};

/// Annotations that tools keep for themselves, in which old names are meant to stay.
const BOOKKEEPING: [&str; 8] = [
    "internal.",
    "preadmit.dev/",
    "config.kubernetes.io/",
    "alpha.config.kubernetes.io/",
    "config.k8s.io/",
    "kustomize.config.k8s.io/",
    "kubectl.kubernetes.io/",
    "meta.helm.sh/",
];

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
}

impl<'a> Site<'_, 'a> {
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
        text_at(self.map(), key)
    }

    /// The key beside it that may state its namespace: `secretNamespace` for `secretName`, or else `namespace`.
    pub fn namespace_key(&self) -> &'a str {
        let is_partner = |key: &&str| key.strip_suffix("space") == Some(self.key());
        self.map().entries().map(|(key, _)| key).take(MOST_SIBLINGS).find(is_partner).unwrap_or("namespace")
    }

    pub fn is_in_namespace_selector(&self) -> bool {
        (1..=self.entries.len()).any(|depth| is_namespace_selector(&self.entries[..depth]))
    }

    /// Whether a program reads it as it likes: an env value, an argument, a script, or a ConfigMap's data.
    pub fn is_free_text(&self) -> bool {
        if is_key_of_free_text(self.key()) {
            return true;
        }
        let Some(outer) = self.outer() else { return false };
        if outer.key == "data" {
            return text_at(outer.map, "kind") == Some("ConfigMap");
        }
        // Charts write these as a map of variables, and Kubernetes as a list of names and values.
        (!outer.value.is_list() || self.key() == "value") && is_key_of_free_text(outer.key)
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

/// `env`, `args`, `command` and `script`, and a chart's `extraEnv` or `envVars`.
fn is_key_of_free_text(key: &str) -> bool {
    let words = key_words(key);
    let words = words.strip_suffix(&["vars".to_owned()]).unwrap_or(&words);
    words.last().is_some_and(|word| matches!(word.as_str(), "env" | "envs" | "args" | "command" | "script"))
}

/// Whether the last of `entries` selects namespaces by their labels.
fn is_namespace_selector(entries: &[Entry]) -> bool {
    match entries {
        // The Gateway API's spelling.
        [.., outer, last] if last.key == "selector" => outer.key == "namespaces",
        [.., last] => last.key == "namespaceSelector" || last.key.ends_with("NamespaceSelector"),
        [] => false,
    }
}

/// The entries from the top of `resource` down to `field`.
pub fn entries_down_to<'a>(resource: &Resource<'a>, field: &Path) -> Vec<Entry<'a>> {
    fn descend<'a>(root: View<'a>, path: &Path, entries: &mut Vec<Entry<'a>>) -> View<'a> {
        let Some((parent, step)) = path.split_last() else { return root };
        let above = descend(root, parent, entries);
        match step {
            StepKind::Index(index) => above.item(*index).unwrap_or(View::NULL),
            StepKind::Key(key) => {
                let Some((key, value)) = above.entries().find(|(own, _)| own == key) else { return View::NULL };
                entries.push(Entry { map: above, key, value });
                value
            }
        }
    }
    let mut entries = Vec::new();
    descend(resource.root().view(), field, &mut entries);
    entries
}

type Visit<'v, 'a> = dyn FnMut(Cursor<'a>, &'a str, &[Entry<'a>]) + 'v;

/// Visits each string of `resource` that may hold a changed name, except where a name means no resource.
pub fn search<'a>(resource: &Resource<'a>, changed: &ChangedNames, visit: &mut Visit<'_, 'a>) {
    let mut walk = Walk { resource: resource.index(), changed, visit, entries: Vec::new(), steps: Vec::new() };
    walk.value(resource.root().view(), false);
}

/// Most strings hold no changed name, so a path is built only for one that may.
struct Walk<'w, 'v, 'a> {
    resource: usize,
    changed: &'w ChangedNames<'w>,
    visit: &'w mut Visit<'v, 'a>,
    entries: Vec<Entry<'a>>,
    steps: Vec<Step<'a>>,
}

enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a> Walk<'_, '_, 'a> {
    fn value(&mut self, value: View<'a>, is_in_selector: bool) {
        if value.is_map() {
            for (key, below) in value.entries() {
                self.entries.push(Entry { map: value, key, value: below });
                let is_in_selector = is_in_selector || is_namespace_selector(&self.entries);
                if is_in_selector || !is_passed_over(&self.entries) {
                    self.steps.push(Step::Key(key));
                    self.value(below, is_in_selector);
                    self.steps.pop();
                }
                self.entries.pop();
            }
        } else if value.is_list() {
            for (index, item) in value.items().enumerate() {
                self.steps.push(Step::Index(index));
                self.value(item, is_in_selector);
                self.steps.pop();
            }
        } else if let Some(text) = value.as_str()
            && self.changed.may_be_in(text)
        {
            let path = self.steps.iter().fold(Path::default(), |path, step| match *step {
                Step::Key(key) => path.join(key),
                Step::Index(index) => path.join(index),
            });
            (self.visit)(Cursor::new(self.resource, path, value), text, &self.entries);
        }
    }
}

/// Whether the last of `entries` is never searched.
fn is_passed_over(entries: &[Entry]) -> bool {
    let Some((&Entry { map, key, .. }, above)) = entries.split_last() else { return false };
    match above {
        [top] if top.key == "metadata" => return key != "annotations",
        [.., outer] if outer.is_metadata() && matches!(key, "name" | "generateName" | "namespace") => return true,
        [.., outer] if outer.key == "annotations" && BOOKKEEPING.iter().any(|it| key.starts_with(it)) => return true,
        _ => {}
    }
    match key {
        "status" | "openAPIV3Schema" | "labels" | "selector" | "binaryData" | "encryptedData" => true,
        // Knative documents each ConfigMap in this key, which nothing reads.
        "_example" => true,
        "data" | "stringData" => text_at(map, "kind") == Some("Secret"),
        _ => key.ends_with("Labels") || key.ends_with("Selector"),
    }
}
