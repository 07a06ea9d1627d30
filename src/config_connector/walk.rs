//! Finding a resource's references: those that its entry lists, and loose ones, known by their keys.

use std::iter::successors;

use either::Either;
use rustc_hash::FxHashSet;

use super::facts::{Form, Holds, KindMapping, Site, Target};
use super::mappings::Mappings;
use crate::{Cursor, Path, Problem, Resource};

/// These name Kubernetes' own objects.
const FOREIGN_KEYS: [&str; 3] = ["secretKeyRef", "secretRef", "kubernetesServiceAccountRef"];
/// It holds a document of another system, whose keys may end in `Ref` too.
const OPAQUE_KEY: &str = "pipelineSpec";

/// A reference, and what is known of its target.
#[derive(Clone)]
pub struct CloudReference<'a> {
    /// The map that holds `name` and `namespace`, or `external`.
    pub at: Cursor<'a>,
    /// With none, any group that [`Mappings::covers`].
    pub group: Option<&'a str>,
    /// With none, any kind.
    pub kind: Option<&'a str>,
}

/// A site's key, where a resource sets it.
#[derive(Clone)]
pub struct Slot<'a> {
    pub site: &'static Site,
    pub at: Cursor<'a>,
}

/// What one element of a slot is.
pub enum Held<'a> {
    Reference(Cursor<'a>, &'static Target),
    /// A value, and the template that it goes through.
    Literal(Cursor<'a>, &'static str),
    /// A value that is not a map, at the element or under its chosen key.
    Misshapen(Cursor<'a>),
    /// A map with none of the keys to choose from.
    NoKey,
}

/// A value that stands where a reference would, at a key that no entry lists.
pub struct Unmapped<'a> {
    pub at: Cursor<'a>,
    /// The key of the value, or of the list that holds it.
    pub key: &'a str,
    pub is_in_member_from: bool,
}

impl Mappings {
    /// The references in the `spec` of a Config Connector resource, passing over whatever is
    /// malformed. Any other resource has none.
    pub fn references<'a>(&self, resource: &Resource<'a>) -> Vec<CloudReference<'a>> {
        if !self.covers(resource.group()) {
            return Vec::new();
        }
        let spec = resource.at(["spec"]);
        // While a location is still a placeholder, any of the kind's entries may turn out to apply.
        let entries = self.entry(resource).ok().flatten().map_or_else(|| self.entries(resource), std::slice::from_ref);
        let slots: Vec<_> = entries.iter().flat_map(|entry| entry.slots(&spec, |_| {})).collect();
        let held = slots.iter().flat_map(|slot| slot.elements().map(|element| slot.site.read(element)));
        let mut references: Vec<_> = held
            .filter_map(|held| match held {
                Held::Reference(at, target) => Some(CloudReference::to(at, target)),
                _ => None,
            })
            .collect();
        if entries.len() > 1 {
            let mut seen = FxHashSet::default();
            references.retain(|reference| seen.insert(reference.at.path().clone()));
        }
        let loose = unmapped_places(&spec, &slots).into_iter().filter(Unmapped::is_reference);
        references.extend(loose.filter_map(|loose| loose.reference(resource).ok()));
        references
    }
}

impl<'a> CloudReference<'a> {
    /// The reference at `at`, to what a site says.
    pub fn to(at: Cursor<'a>, target: &Target) -> Self {
        Self { at, group: Some(target.group), kind: Some(target.kind) }
    }
}

impl KindMapping {
    /// The sites that `spec` sets. A scalar on the way to any of them is reported once.
    pub fn slots<'a>(&self, spec: &Cursor<'a>, mut report: impl FnMut(Problem)) -> Vec<Slot<'a>> {
        let mut slots = Vec::new();
        if self.sites.is_empty() || spec.map().map_err(&mut report).is_err() {
            return slots;
        }
        let mut obstacles = FxHashSet::default();
        for site in self.sites {
            follow(spec, site.path, &mut |found| match found {
                Reached::End(at) => slots.push(Slot { site, at }),
                Reached::Obstacle(scalar) if obstacles.insert(scalar.path().clone()) => {
                    report(scalar.expected("a map"))
                }
                Reached::Obstacle(_) => {}
            });
        }
        slots
    }
}

enum Reached<'a> {
    End(Cursor<'a>),
    /// A scalar on the way.
    Obstacle(Cursor<'a>),
}

/// Visits each value that the dotted `path` leads to.
fn follow<'a>(from: &Cursor<'a>, path: &str, visit: &mut impl FnMut(Reached<'a>)) {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    if from.has(key) {
        match from.get(key) {
            next if !rest.is_empty() => follow(&next, rest, visit),
            next if next.exists() => visit(Reached::End(next)),
            _ => {}
        }
    } else if from.is_list() {
        from.items().for_each(|item| follow(&item, path, visit));
    } else if !from.is_map() && from.exists() {
        visit(Reached::Obstacle(from.clone()));
    }
}

impl<'a> Slot<'a> {
    /// Its one value, or each item of its list.
    pub fn elements(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        elements(&self.at)
    }
}

fn elements<'a>(at: &Cursor<'a>) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
    if at.is_list() { Either::Left(at.items()) } else { Either::Right(std::iter::once(at.clone())) }
}

impl Site {
    /// What `element` is. Of several keys to choose from, the first in the mapping's order counts.
    pub fn read<'a>(&'static self, element: Cursor<'a>) -> Held<'a> {
        match &self.holds {
            _ if !element.is_map() => Held::Misshapen(element),
            Holds::One(target) => Held::Reference(element, target),
            Holds::OneOf(forms) => {
                match forms.iter().map(|(key, form)| (element.get(key), form)).find(|(at, _)| at.exists()) {
                    Some((at, Form::Reference(target))) if at.is_map() => Held::Reference(at, target),
                    Some((at, Form::Reference(_))) => Held::Misshapen(at),
                    Some((at, Form::Literal { template, .. })) => Held::Literal(at, template),
                    None => Held::NoKey,
                }
            }
        }
    }
}

/// The values in `spec`, outside its `slots`, that stand at a key that ends in `Ref`, or in a list
/// at one that ends in `Ref` or `Refs`.
pub fn unmapped_places<'a>(spec: &Cursor<'a>, slots: &[Slot<'a>]) -> Vec<Unmapped<'a>> {
    let taken: FxHashSet<&Path> = slots.iter().map(|slot| slot.at.path()).collect();
    let mut places = Vec::new();
    let is_wanted = |key: &str| key.ends_with("Ref") || key.ends_with("Refs") || key == OPAQUE_KEY;
    spec.search(is_wanted, |key, at| {
        if key == OPAQUE_KEY || successors(Some(at.path()), |path| path.parent()).any(|path| taken.contains(path)) {
            return false;
        }
        if (key.ends_with("Ref") || at.is_list()) && !FOREIGN_KEYS.contains(&key) {
            let is_in_member_from = at.path().parent().and_then(Path::last_key) == Some("memberFrom");
            places.extend(elements(&at).filter(Cursor::exists).map(|at| Unmapped { at, key, is_in_member_from }));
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

    /// The reference, with the kind that it states or that its key implies.
    pub fn reference(&self, referrer: &Resource) -> Result<CloudReference<'a>, Problem> {
        let text = |key| Ok(self.at.get(key).string()?.filter(|text| !text.is_empty()));
        let (group, kind) = match text("kind")? {
            Some(kind) => (text("apiVersion")?.map(crate::api_group), Some(kind)),
            None => (None, self.implied_kind(referrer)),
        };
        Ok(CloudReference { at: self.at.clone(), group, kind })
    }

    fn implied_kind(&self, referrer: &Resource) -> Option<&'static str> {
        match (self.key, self.is_in_member_from) {
            ("projectRef", _) => Some("Project"),
            ("folderRef", _) => Some("Folder"),
            // Apigee has organizations of its own.
            ("organizationRef", _) if referrer.group() != "apigee.cnrm.cloud.google.com" => Some("Organization"),
            ("serviceAccountRef", true) => Some("IAMServiceAccount"),
            ("logSinkRef", true) => Some("LoggingLogSink"),
            ("sqlInstanceRef", true) => Some("SQLInstance"),
            ("serviceIdentityRef", true) => Some("ServiceIdentity"),
            ("bigQueryConnectionConnectionRef", true) => Some("BigQueryConnectionConnection"),
            _ => None,
        }
    }
}
