//! The references that no hand-written mapping lists: those that the kind's CRD has, and, for fields
//! and kinds that are newer than the table, those that are known by their keys.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::cloud_kind::{CloudKind, KindKey, ReferenceField};
use super::kind_mapping::{Holds, Site};
use super::walk::{CloudReference, Slot, elements, stated};
use crate::resource::{Cursor, Problem, Resource, api_group};
use crate::yaml::Path;

/// Unless the table says otherwise, these name Kubernetes' own objects.
const FOREIGN_KEYS: [&str; 3] = ["secretKeyRef", "secretRef", "kubernetesServiceAccountRef"];
/// It holds a document of another system, whose keys may end in `Ref` too.
const OPAQUE_KEY: &str = "pipelineSpec";
/// The one target in the table that is not Config Connector's.
const SECRET: &str = "Secret";

/// A value that stands where a reference would, at a key that no mapping lists.
pub struct Unmapped<'a> {
    pub at: Cursor<'a>,
    /// The key of the value, or of the list that holds it.
    pub key: &'a str,
    /// None if only its key says that it is a reference.
    pub field: Option<&'static ReferenceField>,
    pub is_in_member_from: bool,
}

/// The values in the resource's `spec`, outside its `slots`, that stand at one of its kind's
/// reference fields, at a key that ends in `Ref`, or in a list at one that ends in `Refs`.
pub fn unmapped_places<'a>(resource: &Resource<'a>, slots: &[Slot<'a>]) -> Vec<Unmapped<'a>> {
    let kind = CloudKind::of(resource.group(), resource.kind());
    let says_ref = |key: &str| key.ends_with("Ref") || key.ends_with("Refs");
    let fields = kind.map_or(&[][..], |kind| &kind.fields);
    let other_keys: Vec<_> = fields.iter().filter(|field| !says_ref(&field.path)).map(ReferenceField::key).collect();
    let sites: FxHashMap<&Path, &Site> = slots.iter().map(|slot| (slot.at.path(), slot.site)).collect();

    let mut places = Vec::new();
    let is_wanted = |key: &str| says_ref(key) || other_keys.contains(&key) || key == OPAQUE_KEY;
    resource.at(["spec"]).search(is_wanted, |key, at| {
        let site = successors(Some(at.path()), |path| path.parent()).find_map(|path| sites.get(path));
        if key == OPAQUE_KEY || site.is_some_and(|site| matches!(site.holds, Holds::One(_))) {
            return false;
        }
        let field = kind.and_then(|kind| kind.field_at(at.path()));
        let is_reference = match (field, site) {
            // The CRD may have more keys to choose from than the mapping.
            (Some(field), Some(site)) => site.target_at(&field.path).is_none(),
            (Some(_), None) => true,
            (None, Some(_)) => false,
            (None, None) => (key.ends_with("Ref") || says_ref(key) && at.is_list()) && !FOREIGN_KEYS.contains(&key),
        };
        if is_reference {
            let is_in_member_from = at.path().parent().and_then(Path::last_key) == Some("memberFrom");
            let values = elements(&at).filter(Cursor::exists);
            places.extend(values.map(|at| Unmapped { at, key, field, is_in_member_from }));
        }
        true
    });
    places
}

impl<'a> Unmapped<'a> {
    /// Whether it is a map with `name` or `external`.
    pub fn is_reference(&self) -> bool {
        self.at.get("name").exists() || self.at.get("external").exists()
    }

    /// Whether its target is a Kubernetes Secret.
    pub fn names_secret(&self) -> bool {
        self.field.is_some_and(|field| field.target(SECRET).is_some())
    }

    /// The reference, with the kind that it states, that its field takes, or that its key implies.
    pub fn reference(&self, referrer: &Resource) -> Result<CloudReference<'a>, Problem> {
        let at = self.at.clone();
        let targets = self.field.map_or(&[][..], |field| &field.targets);
        let may_state_kind = targets.is_empty() || self.field.is_some_and(|field| field.kind_key != KindKey::Ignored);
        if may_state_kind && let Some(kind) = stated(&at, "kind")? {
            let group = stated(&at, "apiVersion")?.map(api_group);
            return Ok(CloudReference { at, group, kind: Some(kind) });
        }
        let [target] = targets else {
            return Ok(CloudReference { at, group: None, kind: self.implied_kind(referrer) });
        };
        let group = match target.kind.as_str() {
            SECRET => Some(""),
            kind => CloudKind::named(kind).map(|kind| kind.group.as_str()),
        };
        Ok(CloudReference { at, group, kind: Some(&target.kind) })
    }

    fn implied_kind(&self, referrer: &Resource) -> Option<&'static str> {
        match self.key {
            "projectRef" => Some("Project"),
            "folderRef" => Some("Folder"),
            // Apigee has organizations of its own.
            "organizationRef" if referrer.group() != "apigee.cnrm.cloud.google.com" => Some("Organization"),
            _ => None,
        }
    }
}
