//! The compiled-in table, with a package's ServiceMapping items laid over it.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cloud_kind::CloudKind;
use super::kind_mapping::KindMapping;
use super::service_mapping::ServiceMapping;
use super::unmapped::{Unmapped, unmapped_places};
use super::walk::{CloudReference, Held};
use crate::codes::{CONFLICTING_MAPPINGS, INVALID_LOCATION};
use crate::resource::{Cursor, Package, Problem, Resource};
use crate::wording::listed;

/// How Config Connector's own API groups end.
pub const GROUP_SUFFIX: &str = ".cnrm.cloud.google.com";

/// The entries that hold in one package.
#[derive(Default)]
pub struct Mappings {
    groups: FxHashSet<&'static str>,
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
        self.groups.insert(group);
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

    /// The references in the `spec` of a Config Connector resource, passing over whatever is
    /// malformed. Those to Kubernetes' Secrets are among them. Any other resource has none.
    pub fn references<'a>(&self, resource: &Resource<'a>) -> Vec<CloudReference<'a>> {
        let mut references = Vec::new();
        if !self.covers(resource.group()) {
            return references;
        }
        let entries = if !self.is_mapped(resource) {
            &[]
        } else if let Ok(Some(entry)) = self.entry(resource) {
            std::slice::from_ref(entry)
        } else {
            // While a location is still a placeholder, any of the kind's entries may turn out to apply.
            self.entries(resource)
        };
        let spec = resource.at(["spec"]);
        let slots: Vec<_> = entries.iter().flat_map(|entry| entry.slots(&spec, |_| {})).collect();
        for slot in &slots {
            for element in slot.elements() {
                if let Held::Reference(at, target) = slot.site.read(element) {
                    references.push(CloudReference::to(at, target, resource));
                }
            }
        }
        if entries.len() > 1 {
            let mut seen = FxHashSet::default();
            references.retain(|reference| seen.insert(reference.at.path().clone()));
        }
        let places = unmapped_places(resource, &slots).into_iter().filter(Unmapped::is_reference);
        references.extend(places.filter_map(|place| place.reference(resource).ok()));
        references
    }

    /// Whether one of the package's ServiceMapping items lists the resource's kind.
    pub fn is_mapped_by_package(&self, resource: &Resource) -> bool {
        self.own_entries(resource).is_some()
    }

    /// Whether a hand-written mapping lists the resource's kind, in the package or upstream.
    pub fn is_mapped(&self, resource: &Resource) -> bool {
        self.is_mapped_by_package(resource)
            || CloudKind::of(resource.group(), resource.kind())
                .is_some_and(|kind| !kind.entries.is_empty() && !kind.has_generated_mapping)
    }

    /// Every entry for the resource's kind, generated or not.
    fn entries(&self, resource: &Resource) -> &'static [KindMapping] {
        let built_in = || CloudKind::of(resource.group(), resource.kind()).map_or(&[][..], |kind| &kind.entries);
        self.own_entries(resource).unwrap_or_else(built_in)
    }

    fn own_entries(&self, resource: &Resource) -> Option<&'static [KindMapping]> {
        self.own.get(resource.kind())?.get(resource.group()).copied()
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
            let name = if spec.get("instanceTemplateRef").exists() {
                "google_compute_instance_from_template"
            } else {
                "google_compute_instance"
            };
            entries.iter().find(|entry| entry.name == name)
        } else {
            location.and_then(locationality).and_then(|it| entries.iter().find(|entry| entry.locationality == it))
        };
        match fitting {
            Some(entry) => Ok(Some(entry)),
            None => Err(invalid_location(&spec.get("location"), entries)),
        }
    }
}

fn invalid_location(location: &Cursor, entries: &[KindMapping]) -> Problem {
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
    let found = location.as_str().map_or("is missing or not a string".to_owned(), |text| format!("is {text:?}"));
    location.error(INVALID_LOCATION, format!("`location` {found}; {fix}"))
}

fn locationality(location: &str) -> Option<&'static str> {
    match location.matches('-').count() {
        0 if location == "global" => Some("global"),
        1 => Some("regional"),
        2 => Some("zonal"),
        _ => None,
    }
}
