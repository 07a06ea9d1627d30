//! The compiled-in table, with a package's ServiceMapping items laid over it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::KindMapping;
use super::service_mapping::ServiceMapping;
use super::table::TABLE;
use crate::codes::{CONFLICTING_MAPPINGS, INVALID_LOCATION};
use crate::wording::listed;
use crate::{Package, Problem, Resource};

/// How Config Connector's own API groups end.
pub const GROUP_SUFFIX: &str = ".cnrm.cloud.google.com";

/// The entries that hold in one package.
#[derive(Default)]
pub struct Mappings {
    groups: FxHashSet<String>,
    /// By kind, and then by group.
    own: FxHashMap<&'static str, FxHashMap<&'static str, &'static [KindMapping]>>,
}

impl Mappings {
    /// Reads the package's ServiceMapping items. One that cannot be read is reported and left out.
    pub fn read(package: &Package, mut report: impl FnMut(Problem)) -> Self {
        let mut mappings = Self::default();
        for item in package.of_kind("core.cnrm.cloud.google.com", "ServiceMapping") {
            mappings.add(item).unwrap_or_else(&mut report);
        }
        mappings
    }

    fn add(&mut self, item: &Resource) -> Result<(), Problem> {
        let mapping: ServiceMapping = item.root().parse()?;
        // A stub that kustomize renamed still maps the group of its first name.
        let group: &str = item.name().to_owned().leak();
        self.groups.insert(group.to_owned());
        let mut kinds: BTreeMap<&str, Vec<KindMapping>> = BTreeMap::new();
        for entry in mapping.into_entries() {
            kinds.entry(entry.kind).or_default().push(KindMapping { group, ..entry });
        }
        for (kind, entries) in kinds {
            let entries: &[KindMapping] = entries.leak();
            if *self.own.entry(kind).or_default().entry(group).or_insert(entries) != entries {
                let message = format!("an earlier ServiceMapping maps {kind:?} differently; keep one of the two");
                return Err(item.at(["spec", "resources"]).error(CONFLICTING_MAPPINGS, message));
            }
        }
        Ok(())
    }

    /// Whether `group` is one of Config Connector's, or has a ServiceMapping item.
    pub fn covers(&self, group: &str) -> bool {
        group.ends_with(GROUP_SUFFIX) || self.groups.contains(group)
    }

    /// Every entry for the resource's kind.
    pub fn entries(&self, resource: &Resource) -> &'static [KindMapping] {
        let (kind, group) = (resource.kind(), resource.group());
        self.own.get(kind).and_then(|groups| groups.get(group).copied()).unwrap_or_else(|| {
            let rest = &TABLE[TABLE.partition_point(|entry| (entry.kind, entry.group) < (kind, group))..];
            &rest[..rest.iter().take_while(|entry| entry.kind == kind && entry.group == group).count()]
        })
    }

    /// The entry that the controller would use, or `None` for a kind with no mapping. It is a
    /// problem if the kind has several and none fits.
    pub fn entry(&self, resource: &Resource) -> Result<Option<&'static KindMapping>, Problem> {
        let entries = self.entries(resource);
        if entries.len() < 2 {
            return Ok(entries.first());
        }
        let spec = resource.at(["spec"]);
        let location = spec.str_at("location");
        let fitting = if resource.is("compute.cnrm.cloud.google.com", "ComputeInstance") {
            let name = match spec.get("instanceTemplateRef").exists() {
                true => "google_compute_instance_from_template",
                false => "google_compute_instance",
            };
            entries.iter().find(|entry| entry.name == name)
        } else {
            location.and_then(locationality).and_then(|it| entries.iter().find(|entry| entry.locationality == it))
        };
        fitting.map(Some).ok_or_else(|| {
            let choices = entries.iter().filter_map(|entry| match entry.locationality {
                "global" => Some("\"global\""),
                "regional" => Some("a region such as \"europe-west1\""),
                "zonal" => Some("a zone such as \"europe-west1-b\""),
                _ => None,
            });
            let fix = match listed(choices, " or ") {
                choices if choices.is_empty() => "give this kind's ServiceMapping entries a `locationality`".to_owned(),
                choices => format!("write {choices}"),
            };
            let found = location.map_or("is missing or not a string".to_owned(), |text| format!("is {text:?}"));
            spec.get("location").error(INVALID_LOCATION, format!("`location` {found}; {fix}"))
        })
    }
}

fn locationality(location: &str) -> Option<&'static str> {
    match location.matches('-').count() {
        0 if location == "global" => Some("global"),
        1 => Some("regional"),
        2 => Some("zonal"),
        _ => None,
    }
}
