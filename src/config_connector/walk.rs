//! Finding and reading the references that a resource's mapping lists.

use either::Either;
use rustc_hash::FxHashSet;

use super::cloud_kind::{CloudKind, KindKey};
use super::kind_mapping::{Form, Holds, KindMapping, Site, Target};
use crate::resource::{Cursor, Problem, Resource};

/// A reference, and what is known of its target.
#[derive(Clone)]
pub struct CloudReference<'a> {
    /// The map that holds `name` and `namespace`, or `external`.
    pub at: Cursor<'a>,
    /// With none, any group that [`Mappings::covers`](super::Mappings::covers).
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

impl<'a> CloudReference<'a> {
    /// The referrer's reference at `at`, to what a site says, unless it may state a kind and does.
    pub fn to(at: Cursor<'a>, target: &Target, referrer: &Resource) -> Self {
        if let Some(kind) = at.str_at("kind")
            && !kind.is_empty()
            && kind != target.kind
            && let Some(referrer) = CloudKind::of(referrer.group(), referrer.kind())
            && referrer.field_at(at.path()).is_some_and(|field| field.kind_key == KindKey::Open)
        {
            return Self { at, group: None, kind: Some(kind) };
        }
        Self { at, group: Some(target.group), kind: Some(target.kind) }
    }
}

/// The string at a reference's `key`. An empty one counts as absent.
pub(crate) fn stated<'a>(reference: &Cursor<'a>, key: &str) -> Result<Option<&'a str>, Problem> {
    if !reference.has(key) {
        return Ok(None);
    }
    Ok(reference.get(key).string()?.filter(|text| !text.is_empty()))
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
        for item in from.items() {
            follow(&item, path, visit);
        }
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

pub(super) fn elements<'a>(at: &Cursor<'a>) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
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
