//! What is known of each kind: Kubernetes' own, then well-known ones, with the package's CRDs laid over them.

mod built_in;
mod constraints;
mod open_api;
mod schema;
mod table;
mod versions;
mod well_known;

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{KubernetesVersion, NameRule};
use crate::resource::{ObjectKey, Package, Resource, api_group};
use crate::yaml::View;

use self::built_in::BUILT_IN;
pub use self::constraints::{Constraints, ValidationRule};
pub use self::schema::{Merge, Schema, SchemaNode, Type};
pub use self::versions::{Served, has_api_version, preferred_version, served};
pub use self::well_known::implied_group;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

impl Scope {
    /// The scope that a CustomResourceDefinition states.
    pub(crate) fn defined_by(definition: View) -> Option<Self> {
        match definition.text_at(&["spec", "scope"]) {
            "Cluster" => Some(Self::Cluster),
            "Namespaced" => Some(Self::Namespaced),
            _ => None,
        }
    }

    /// The scope of a kind that is built in or well known.
    pub fn without_definition(group: &str, kind: &str) -> Option<Self> {
        Kind::built_in(group, kind).map(|kind| kind.scope).or_else(|| well_known::scope(group, kind))
    }
}

/// A kind that the API server itself serves.
pub struct Kind {
    pub name: &'static str,
    pub group: &'static str,
    plural: &'static str,
    scope: Scope,
    /// The keys down to the map with a pod's `metadata` and `spec`. A Pod has none to follow.
    pub pod_template: Option<&'static [&'static str]>,
}

impl Kind {
    const fn new(name: &'static str, group: &'static str, plural: &'static str, scope: Scope) -> Self {
        Self { name, group, plural, scope, pod_template: None }
    }

    const fn with_pod_template(self, keys: &'static [&'static str]) -> Self {
        Self { pod_template: Some(keys), ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter()
    }

    pub fn built_in(group: &str, kind: &str) -> Option<&'static Self> {
        Self::named(kind).find(|known| known.group == group)
    }

    /// The built-in kinds with this resource name, in any group.
    pub fn with_plural(plural: &str) -> impl Iterator<Item = &'static Self> {
        BUILT_IN.iter().filter(move |known| known.plural == plural)
    }

    /// The built-in kinds of this name, in any group.
    pub fn named(kind: &str) -> impl Iterator<Item = &'static Self> {
        let first = BUILT_IN.partition_point(|known| known.name < kind);
        BUILT_IN[first..].iter().take_while(move |known| known.name == kind)
    }
}

/// A CustomResourceDefinition of the package.
struct Definition {
    /// The index of its resource.
    index: usize,
    group: String,
    plural: Option<String>,
    scope: Option<Scope>,
    /// Each version's name, and its schema, which is read when it is first needed.
    versions: Vec<(String, OnceLock<Option<SchemaNode>>)>,
}

/// By kind, and then sorted by group, so that many definitions of one name do not slow each look-up.
struct Definitions(FxHashMap<String, Vec<Definition>>);

impl Definitions {
    fn read(package: &Package) -> Self {
        let mut definitions: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for resource in package.of_kind("apiextensions.k8s.io", "CustomResourceDefinition") {
            let spec = resource.at(["spec"]);
            let names = spec.get("names");
            let (Some(group), Some(kind)) = (spec.str_at("group"), names.str_at("kind")) else { continue };
            let scope = Scope::defined_by(resource.root().view());
            let versions = spec.get("versions").view().items();
            definitions.entry(kind.to_owned()).or_default().push(Definition {
                index: resource.index(),
                group: group.to_owned(),
                plural: names.str_at("plural").filter(|plural| !plural.is_empty()).map(str::to_owned),
                scope,
                versions: versions.map(|version| (version.text_at(&["name"]).to_owned(), OnceLock::new())).collect(),
            });
        }
        for of_kind in definitions.values_mut() {
            of_kind.sort_by(|one, other| one.group.cmp(&other.group));
        }
        Self(definitions)
    }
}

/// The kinds that a package can use. Of repeated definitions, the first that answers a question counts.
///
/// The definitions are indexed once for a whole render, so this costs nothing to make again.
#[derive(Clone, Copy, Default)]
pub struct Kinds<'a> {
    resources: &'a [Resource<'a>],
    definitions: Option<&'a Definitions>,
    version: KubernetesVersion,
}

impl<'a> Kinds<'a> {
    pub fn of(package: &'a Package<'a>) -> Self {
        let definitions = Some(package.cached(|| Definitions::read(package)));
        Self { resources: package.resources(), definitions, version: package.kubernetes_version() }
    }

    /// The name of each built-in and each defined kind, with repeats.
    pub fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let defined = self.definitions.into_iter().flat_map(|definitions| definitions.0.keys());
        BUILT_IN.iter().map(|known| known.name).chain(defined.map(String::as_str))
    }

    /// The CustomResourceDefinitions of a kind: several if the package repeats one.
    pub fn definitions(&self, group: &str, kind: &str) -> impl Iterator<Item = &'a Resource<'a>> {
        self.defined(group, kind).map(|definition| &self.resources[definition.index])
    }

    /// `None` for a kind that nothing here defines.
    pub fn scope(&self, group: &str, kind: &str) -> Option<Scope> {
        let defined = self.defined(group, kind).find_map(|definition| definition.scope);
        defined.or_else(|| Scope::without_definition(group, kind))
    }

    /// A kind of unknown scope counts as namespaced.
    pub(crate) fn key_of(&self, resource: &Resource) -> ObjectKey {
        ObjectKey::new(resource, self.scope(resource.group(), resource.kind()) != Some(Scope::Cluster))
    }

    /// With no `group`, whether it is so in any group that the bare name may stand for.
    pub fn is_cluster(&self, group: Option<&str>, kind: &str) -> bool {
        let is_cluster_in = |group: &str| self.scope(group, kind) == Some(Scope::Cluster);
        match group {
            Some(group) => is_cluster_in(group),
            None => {
                implied_group(kind).into_iter().chain(well_known::group(kind)).any(is_cluster_in)
                    || self.defined_in_any_group(kind).iter().any(|it| it.scope == Some(Scope::Cluster))
            }
        }
    }

    /// The rule for the names of a kind's resources.
    pub fn name_rule(&self, group: &str, kind: &str) -> NameRule {
        NameRule::of_kind(group, kind, self.version)
    }

    /// Its resource name, such as `ingresses`. For a kind that nothing here defines, it is the usual guess.
    pub fn plural(&self, group: &str, kind: &str) -> Cow<'a, str> {
        let defined = self.defined(group, kind).find_map(|definition| definition.plural.as_deref());
        match defined.or_else(|| Some(Kind::built_in(group, kind)?.plural)) {
            Some(plural) => plural.into(),
            None => guess_plural(kind).into(),
        }
    }

    /// Whether `plural` is the resource name of a kind of this name, in any group and in any case.
    pub fn is_plural_of(&self, plural: &str, kind: &str) -> bool {
        let defined = self.defined_in_any_group(kind).iter().filter_map(|definition| definition.plural.as_deref());
        let mut known = defined.chain(Kind::named(kind).map(|known| known.plural));
        known.any(|known| known.eq_ignore_ascii_case(plural)) || guess_plural(kind).eq_ignore_ascii_case(plural)
    }

    /// The schema of one version of a kind, if the server or a definition in the package gives one.
    pub fn schema(&self, api_version: &str, kind: &str) -> Option<Schema<'a>> {
        let version = api_version.rsplit_once('/').map_or(api_version, |(_, version)| version);
        let mut definitions = self.defined(api_group(api_version), kind);
        let defined = definitions.find_map(|definition| self.defined_schema(definition, version));
        defined.or_else(|| Schema::built_in(api_version, kind))
    }

    fn defined_schema(&self, definition: &'a Definition, version: &str) -> Option<Schema<'a>> {
        let position = definition.versions.iter().position(|(name, _)| name == version)?;
        let node = definition.versions[position].1.get_or_init(|| {
            let entry = self.resources[definition.index].at(["spec", "versions"]).view().item(position)?;
            entry.below(&["schema", "openAPIV3Schema"]).filter(|root| root.is_map()).map(SchemaNode::of_resource)
        });
        node.as_ref().map(SchemaNode::schema)
    }

    fn defined(&self, group: &str, kind: &str) -> impl Iterator<Item = &'a Definition> {
        let of_kind = self.defined_in_any_group(kind);
        let first = of_kind.partition_point(|definition| definition.group.as_str() < group);
        of_kind[first..].iter().take_while(move |definition| definition.group == group)
    }

    fn defined_in_any_group(&self, kind: &str) -> &'a [Definition] {
        self.definitions.and_then(|definitions| definitions.0.get(kind)).map_or(&[], Vec::as_slice)
    }
}

fn guess_plural(kind: &str) -> String {
    let kind = kind.to_lowercase();
    let is_consonant = |c: char| c.is_ascii_alphabetic() && !"aeiou".contains(c);
    match kind.strip_suffix('y') {
        Some(stem) if stem.ends_with(is_consonant) => format!("{stem}ies"),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|ending| kind.ends_with(ending)) => format!("{kind}es"),
        _ => format!("{kind}s"),
    }
}

#[cfg(test)]
mod tests;
