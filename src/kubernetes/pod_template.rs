//! Finding the pod templates of any resource.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use crate::resource::{Cursor, Resource};
use crate::yaml::{Path, StepKind};

use super::Kind;

/// A map with a pod's `metadata` and `spec`. A Pod is its own template.
#[non_exhaustive]
pub struct PodTemplate<'a> {
    /// The template. In a built-in workload it may have the wrong type.
    pub cursor: Cursor<'a>,
    /// Names the template in a record. It is its path, but with a list entry's `name` or
    /// `groupName` for its index, so that it survives reordering.
    pub key: String,
}

/// No pod is made from what lies below these keys. The last three hold Kyverno's patches and patterns.
const WITHOUT_PODS: [&str; 5] = ["metadata", "status", "patchStrategicMerge", "pattern", "anyPattern"];

impl<'a> Resource<'a> {
    /// Whether it is a Pod, a PodTemplate or one of Kubernetes' own workloads.
    pub fn is_built_in_workload(&self) -> bool {
        self.built_in_template_keys().is_some()
    }

    /// Its pod templates. In a custom resource, these are the maps at a key that is `template` or
    /// ends in `Template`, and whose `spec.containers` is a list.
    pub fn pod_templates(&self) -> Vec<PodTemplate<'a>> {
        let root = self.root();
        if let Some(keys) = self.built_in_template_keys() {
            let cursor = root.at(keys);
            let is_absent = !cursor.exists() && cursor.map().is_ok();
            return if is_absent { Vec::new() } else { vec![PodTemplate { cursor, key: keys.join(".") }] };
        }
        let mut found = Vec::new();
        let is_wanted = |key: &str| key == "template" || key.ends_with("Template") || WITHOUT_PODS.contains(&key);
        root.search(is_wanted, |key, cursor| {
            if WITHOUT_PODS.contains(&key) {
                return false;
            }
            let is_template = cursor.at(["spec", "containers"]).is_list();
            if is_template {
                found.push(cursor);
            }
            !is_template
        });
        let mut taken = FxHashSet::default();
        let mut templates = Vec::new();
        for cursor in found {
            let (key, _) = stable_key(&root, cursor.path());
            let key = if taken.insert(key.clone()) { key } else { cursor.path().to_string() };
            templates.push(PodTemplate { cursor, key });
        }
        templates
    }

    fn built_in_template_keys(&self) -> Option<&'static [&'static str]> {
        Kind::built_in(self.group(), self.kind())?.pod_template
    }
}

/// The [`PodTemplate::key`] of `path`, and the field that is there.
fn stable_key<'a>(root: &Cursor<'a>, path: &Path) -> (String, Cursor<'a>) {
    let Some((parent, step)) = path.split_last() else { return (String::new(), root.clone()) };
    let (mut key, above) = stable_key(root, parent);
    match step {
        StepKind::Key(name) => {
            key.extend([if key.is_empty() { "" } else { "." }, name]);
            (key, above.get(name))
        }
        StepKind::Index(index) => {
            let entry = above.follow(&Path::default().join(*index));
            _ = match entry.str_at("name").or(entry.str_at("groupName")) {
                Some(name) => write!(key, "[{name}]"),
                None => write!(key, "[{index}]"),
            };
            (key, entry)
        }
    }
}
