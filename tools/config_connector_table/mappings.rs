//! Terraform's service mappings, hand-written and generated.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use preadmit::config_connector::{Controller, Form, Holds, KindMapping, ResourceConfig, Target};
use serde::Deserialize;
use serde_json::Value;

use crate::checkout::{self, items, text};

const HAND_WRITTEN: &str = "config/servicemappings";
const GENERATED: &str = "scripts/resource-autogen/generated/servicemappings";

/// The keys, at any depth, that [`ResourceConfig`] reads.
const KEPT_KEYS: &str = "name kind locationality idTemplate resourceID serverGeneratedIDField metadataMapping \
    containers directives hierarchicalReferences resourceReferences targetField valueTemplate nameValueTemplate \
    type tfField key gvk group parent jsonSchemaType types";

pub struct Mappings(BTreeMap<String, KindMappings>);

/// A kind's entry, or those of its global, regional and zonal variants.
#[derive(Default)]
pub struct KindMappings {
    pub is_generated: bool,
    /// In upstream's format.
    pub configs: Vec<Value>,
    pub entries: Vec<KindMapping>,
}

impl Mappings {
    pub fn read(root: &Path, controllers: &BTreeMap<String, Vec<Controller>>) -> Result<Self> {
        let mut kinds: BTreeMap<String, KindMappings> = BTreeMap::new();
        for (folder, is_generated) in [(HAND_WRITTEN, false), (GENERATED, true)] {
            for path in checkout::files(&root.join(folder), "yaml")? {
                let mut configs = items(&checkout::yaml(&path)?["spec"]["resources"]).to_vec();
                configs.sort_by(|one, other| text(&one["name"]).cmp(text(&other["name"])));
                for mut config in configs {
                    let kind = text(&config["kind"]).to_owned();
                    // Upstream generates a mapping for each of Terraform's resources, and uses only some.
                    let is_terraforms = controllers.get(&kind).is_some_and(|all| all.contains(&Controller::Terraform));
                    if is_generated && (kinds.contains_key(&kind) || !is_terraforms) {
                        continue;
                    }
                    prune(&mut config);
                    let mappings = kinds.entry(kind).or_default();
                    mappings.is_generated = is_generated;
                    mappings.entries.push(ResourceConfig::deserialize(&config)?.into_entry(""));
                    mappings.configs.push(config);
                }
            }
        }
        Ok(Self(kinds))
    }

    pub fn of(&self, kind: &str) -> Option<&KindMappings> {
        self.0.get(kind)
    }

    /// Whether a mapping takes the self link of this Compute kind, and another gives its path.
    pub fn is_linked(&self, kind: &str) -> bool {
        let is_link = |target: &Target| target.kind == kind && target.field == "self_link";
        let mut sites = self.0.values().flat_map(|mappings| &mappings.entries).flat_map(|entry| entry.sites);
        kind.starts_with("Compute")
            && !crate::exceptions::UNLINKED.contains(&kind)
            && self.of(kind).is_some_and(|mappings| mappings.entries[0].path_template.starts_with("projects/"))
            && sites.any(|site| match &site.holds {
                Holds::One(target) => is_link(target),
                Holds::OneOf(forms) => forms.iter().any(|(_, form)| matches!(form, Form::Reference(it) if is_link(it))),
            })
    }
}

impl KindMappings {
    /// What the reference at the dotted `path` points at.
    pub fn target_at(&self, path: &str) -> Option<&Target> {
        self.entries.iter().flat_map(|entry| entry.sites).find_map(|site| site.target_at(path))
    }
}

fn prune(value: &mut Value) {
    match value {
        Value::Object(map) => {
            map.retain(|key, _| KEPT_KEYS.split(' ').any(|kept| kept == key));
            map.values_mut().for_each(prune);
        }
        Value::Array(items) => items.iter_mut().for_each(prune),
        _ => {}
    }
}
