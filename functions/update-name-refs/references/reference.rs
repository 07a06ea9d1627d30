//! One field that names a resource, and what the keys beside it say about its target.

use std::fmt;

use super::fields::{Group, KnownTo, Rule, TargetKind};
use super::table::Quirk;
use crate::functions::update_name_refs::names::Named;
use crate::kubernetes::Kinds;
use crate::wording::listed;
use crate::{Cursor, Problem};

pub struct NameRef<'a> {
    /// The field that holds the name.
    pub field: Cursor<'a>,
    pub wanted: WantedName<'a>,
    /// The value is `NAMESPACE/NAME`.
    pub has_namespace_in_value: bool,
    /// It is no fault if there is no such resource.
    pub is_optional: bool,
}

/// What a reference asks for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WantedName<'a> {
    pub kinds: Vec<TargetKind<'a>>,
    pub name: &'a str,
    /// The namespace that the reference states.
    pub namespace: Option<&'a str>,
    /// The row ends at the map that holds `name`, so that a namespace can be added.
    pub is_map: bool,
}

/// A name, and the namespace that is stated with it. It is shown as `shop/web`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address<'a> {
    pub namespace: Option<&'a str>,
    pub name: &'a str,
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.namespace {
            Some(namespace) => write!(f, "{namespace}/{}", self.name),
            None => f.write_str(self.name),
        }
    }
}

/// The keys beside a `name` key.
#[derive(Default)]
struct Siblings<'a> {
    kind: Option<&'a str>,
    group: Option<&'a str>,
    namespace: Option<&'a str>,
}

impl<'a> NameRef<'a> {
    /// The reference in `field`, which is a value of the map `parent` or an item of such a value.
    /// It has no kinds if its siblings rule them all out.
    pub fn read(
        field: Cursor<'a>,
        parent: &Cursor<'a>,
        key: &str,
        rules: &[Rule<'a>],
        known: &Kinds,
    ) -> Result<Option<Self>, Problem> {
        let Some(value) = field.string()?.filter(|value| !value.is_empty()) else { return Ok(None) };
        let has_quirk = |quirk| rules.iter().any(|rule| rule.quirk == Some(quirk));
        let is_set = |flag| parent.has(flag) && parent.get(flag).as_bool() == Some(true);
        let siblings = if key == "name" { Siblings::read(parent)? } else { Siblings::default() };

        let mut kinds = Vec::new();
        for rule in rules {
            let targets = match rule.quirk {
                Some(Quirk::ClusterScopeFlag) if is_set("clusterScope") => &rule.targets[1..],
                Some(Quirk::ClusterScopeFlag) => &rule.targets[..1],
                _ => &rule.targets[..],
            };
            siblings.narrow(targets, rule, &mut kinds);
        }
        if has_quirk(Quirk::RoleRule) {
            keep_listed_resources(&mut kinds, &parent.get("resources"), known);
        }
        let mut wanted = WantedName { kinds, name: value, namespace: siblings.namespace, is_map: false };

        let parts = if has_quirk(Quirk::NamespaceInValue) { value.split_once('/') } else { None };
        let parts = parts.filter(|(namespace, name)| !namespace.is_empty() && !name.is_empty());
        if let Some((namespace, name)) = parts {
            (wanted.namespace, wanted.name) = (Some(namespace), name);
            // kustomize takes the whole value for a name, and so never finds the target.
            for kind in wanted.kinds.iter_mut().filter(|kind| kind.known_to == KnownTo::Kustomize) {
                kind.known_to = KnownTo::OnlyUs;
            }
        }
        let is_optional = has_quirk(Quirk::RoleRule) || has_quirk(Quirk::Optional) || is_set("optional");
        Ok(Some(Self { field, wanted, has_namespace_in_value: parts.is_some(), is_optional }))
    }

    /// Takes in what another row says of the same field.
    pub fn merge(&mut self, other: Self) {
        self.wanted.kinds.extend(other.wanted.kinds);
        self.wanted.is_map |= other.wanted.is_map;
        self.is_optional |= other.is_optional;
    }
}

impl<'a> WantedName<'a> {
    /// The namespace to look in. A cluster-scoped referrer that states none looks in all.
    pub fn reach(&self, referrer: &Named<'a>) -> Option<&'a str> {
        self.namespace.or(referrer.namespace)
    }

    /// The namespace and the name that it states once it is pointed at `target`.
    pub fn rewritten(&self, target: &Named<'a>) -> Address<'a> {
        let takes_namespace = self.is_map || self.namespace.is_some();
        let namespace = if takes_namespace { target.own_namespace().or(self.namespace) } else { None };
        Address { namespace, name: target.name }
    }

    pub fn address(&self) -> Address<'a> {
        Address { namespace: self.namespace, name: self.name }
    }

    /// Its kinds and name for a message, as in `ConfigMap or Secret "login"`.
    pub fn label(&self) -> String {
        let mut kinds: Vec<_> = self.kinds.iter().map(|target| target.kind.unwrap_or("resource")).collect();
        kinds.sort_unstable();
        kinds.dedup();
        format!("{} {:?}", listed(kinds, " or "), self.name)
    }
}

impl<'a> Siblings<'a> {
    fn read(map: &Cursor<'a>) -> Result<Self, Problem> {
        let text = |key| -> Result<_, Problem> {
            if !map.has(key) {
                return Ok(None);
            }
            Ok(map.get(key).string()?.filter(|text| !text.is_empty()))
        };
        let kind = text("kind")?;
        let group = text("group")?.or(text("apiGroup")?).or(text("apiVersion")?.map(crate::api_group));
        Ok(Self { kind, group, namespace: text("namespace")? })
    }

    /// Adds to `kinds` those of a rule's `targets` that the siblings leave.
    fn narrow(&self, targets: &[TargetKind<'a>], rule: &Rule, kinds: &mut Vec<TargetKind<'a>>) {
        let in_group = |target: TargetKind<'a>| TargetKind {
            group: self.group.map_or(target.group, Group::Exactly),
            kind: self.kind.or(target.kind),
            ..target
        };
        match self.kind {
            Some(kind) if rule.quirk == Some(Quirk::AnyKind) => {
                kinds.push(in_group(TargetKind::bare(kind, rule.known_to)));
            }
            _ => {
                let is_meant = |target: &TargetKind| self.kind.zip(target.kind).is_none_or(|(one, other)| one == other);
                kinds.extend(targets.iter().copied().filter(is_meant).map(in_group));
            }
        }
    }
}

/// Keeps the kinds that a role's rule is about.
fn keep_listed_resources(kinds: &mut Vec<TargetKind>, resources: &Cursor, known: &Kinds) {
    let listed = || resources.items().filter_map(|item| item.as_str()).chain(resources.as_str());
    if listed().any(|plural| !plural.is_empty()) {
        kinds.retain(|target| {
            listed().any(|plural| plural == "*" || target.kind.is_none_or(|kind| known.is_plural_of(plural, kind)))
        });
    }
}
