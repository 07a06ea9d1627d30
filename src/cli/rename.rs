//! `preadmit rename`: one rename by `update-name-refs`, with no config.

use serde_json::json;

use super::for_cluster::is_record;
use crate::engine::Input;
use crate::resource::MissingTarget;
use crate::yaml::{Stream, View};

pub struct Rename {
    /// `Kind` or `Kind.group`, in any letter case.
    kind: String,
    namespace: Option<String>,
    old: String,
    new: String,
}

impl Rename {
    pub fn new(kind: String, old: &str, new: String) -> Result<Self, String> {
        let (namespace, old) = match old.split_once('/') {
            Some((namespace, name)) => (Some(namespace.to_owned()), name.to_owned()),
            None => (None, old.to_owned()),
        };
        if new.contains('/') {
            return Err(format!("NEW is {new:?}; give only a name, since a rename keeps the namespace"));
        }
        if [&kind, &old, &new].into_iter().chain(&namespace).any(String::is_empty) {
            return Err("a kind, namespace or name is empty".to_owned());
        }
        Ok(Self { kind, namespace, old, new })
    }

    /// Options that ask for this rename and for no other, whatever the config says.
    pub fn options(&self, inputs: &[Input]) -> serde_json::Value {
        let (kind, group) = self.kind.split_once('.').unwrap_or((&self.kind, ""));
        let resources = inputs.iter().flat_map(|input| &input.resources);
        let mut kinds = resources.filter_map(|resource| View::Input(resource.node).str_at("kind"));
        let mut kind = kinds.find(|written| written.eq_ignore_ascii_case(kind)).unwrap_or(kind).to_owned();
        if !group.is_empty() {
            kind = format!("{kind}.{}", group.to_ascii_lowercase());
        }
        json!({
            "renames": [],
            "kind": kind,
            "from": self.old,
            "to": self.new,
            "namespace": self.namespace,
            "dangling": "warning",
        })
    }

    /// Whether a reference that has no target would have had this one, had it been in the same package.
    pub fn may_be(&self, target: &MissingTarget) -> bool {
        let kind = self.kind.split('.').next().unwrap_or_default();
        let is_in_namespace = self.namespace.is_none() || self.namespace == target.namespace;
        target.name == self.old && is_in_namespace && target.kinds.iter().any(|it| it.eq_ignore_ascii_case(kind))
    }

    /// Context is never edited, so references must not follow a rename that is made there.
    pub fn hide_in_context(&self, inputs: &mut [Input]) {
        for input in inputs {
            input.resources.retain(|it| !it.is_context || own_name(View::Input(it.node)) != Some(&self.old));
        }
    }
}

/// How many values differ between two texts of one file, apart from the resources' own names and records.
pub fn count_references(before: &Stream, after: &str) -> usize {
    let Ok(after) = Stream::parse(after.to_owned()) else { return 0 };
    let mut count = 0;
    for (before, after) in Input::new(before).resources.iter().zip(&Input::new(&after).resources) {
        let (before, after) = (View::Input(before.node), View::Input(after.node));
        let is_renamed = own_name(before) != own_name(after);
        count += count_differences(before, after) - usize::from(is_renamed);
    }
    count
}

fn own_name(resource: View<'_>) -> Option<&str> {
    resource.below(&["metadata", "name"])?.spelling()
}

fn count_differences(before: View, after: View) -> usize {
    if before.is_map() {
        let entries = before.entries().filter(|(key, _)| !is_record(key));
        entries.map(|(key, value)| count_differences(value, after.get(key).unwrap_or(View::NULL))).sum()
    } else if before.is_list() {
        before.items().zip(after.items()).map(|(before, after)| count_differences(before, after)).sum()
    } else {
        usize::from(!before.equals(after))
    }
}
