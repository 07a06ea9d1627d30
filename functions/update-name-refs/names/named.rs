//! What a resource is called, and what it was called before.

use std::fmt;
use std::iter::once;

use super::affixes::Affixes;
use super::record::LastName;
use crate::kubernetes::Kinds;
use crate::wording::listed_up_to;
use crate::{Identity, Outcome, Resource};

/// A list in a message stops here, so that many problems about many resources stay linear.
pub const MOST_LISTED: usize = 20;

/// Who says that a resource had a name, the most trusted first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Kustomize,
    Renames,
    Record,
    Kpt,
}

struct Earlier<'a> {
    source: Source,
    kind: &'a str,
    namespace: Option<&'a str>,
    name: &'a str,
}

/// A resource with its names. It is shown as `ConfigMap "shop/settings"`.
pub struct Named<'a> {
    pub resource: &'a Resource<'a>,
    /// Its name once the configured renames are made.
    pub name: &'a str,
    /// Only a cluster-scoped resource has none.
    pub namespace: Option<&'a str>,
    pub affixes: Affixes<'a>,
    /// Its namespace before kustomize changed anything.
    pub first_namespace: Option<&'a str>,
    /// Sorted by name, and then by source.
    earlier: Vec<Earlier<'a>>,
    /// The other namespaces that it was in.
    left: Vec<Option<&'a str>>,
    recorded_name: Option<&'a str>,
}

impl<'a> Named<'a> {
    pub fn read(resource: &'a Resource<'a>, record: Option<&'a LastName>, kinds: &Kinds, outcome: &Outcome) -> Self {
        let is_namespaced = !kinds.is_cluster(Some(resource.group()), resource.kind());
        let namespace = is_namespaced.then(|| resource.namespace());
        let earlier = |source, kind, noted: Option<&'a str>, name| {
            // The tools write `default` for no namespace too, which `defaultNamespace` may define otherwise.
            let noted = noted.unwrap_or("default");
            let has_never_had_one = noted == "default" && resource.written_namespace().is_none();
            let namespace = namespace.map(|current| if has_never_had_one { current } else { noted });
            Earlier { source, kind, namespace, name }
        };
        let noted = |source, it: Identity<'a>| earlier(source, it.kind, it.namespace, it.name);
        let by_kustomize = outcome.ok(resource.kustomize_history()).into_iter().flatten();
        let by_kpt = outcome.ok(resource.upstream_identity()).flatten();
        let recorded =
            record.map(|last| earlier(Source::Record, resource.kind(), last.namespace.as_deref(), &last.name));
        let recorded_name = recorded.as_ref().map(|it| it.name);
        let mut earlier: Vec<_> = by_kustomize
            .map(|identity| noted(Source::Kustomize, identity))
            // Skip a recorded name that is the current one. As an earlier name, it would make the second
            // render rewrite references.
            .chain(recorded.filter(|it| (it.namespace, it.name) != (namespace, resource.name())))
            .chain(by_kpt.map(|identity| noted(Source::Kpt, identity)))
            .collect();
        let first_namespace = earlier.first().filter(|it| it.source == Source::Kustomize).and_then(|it| it.namespace);
        earlier.sort_by_key(|it| (it.name, it.source));
        let mut left: Vec<_> = earlier.iter().map(|it| it.namespace).filter(|&it| it != namespace).collect();
        left.sort_unstable();
        left.dedup();
        let (name, affixes) = (resource.name(), Affixes::of(resource));
        Self { resource, name, namespace, affixes, first_namespace, earlier, left, recorded_name }
    }

    /// Notes earlier names that the option `renames` gives it.
    pub fn add_earlier_names(&mut self, names: Vec<&'a str>) {
        let (kind, namespace) = (self.resource.kind(), self.namespace);
        self.earlier.extend(names.into_iter().map(|name| Earlier { source: Source::Renames, kind, namespace, name }));
        self.earlier.sort_by_key(|it| (it.name, it.source));
    }

    /// The most trusted source that has `name` as an earlier name.
    pub fn source_of(&self, name: &str) -> Option<Source> {
        let first = self.earlier.get(self.earlier.partition_point(|earlier| earlier.name < name))?;
        (first.name == name).then_some(first.source)
    }

    /// Whether some source has its current name too, which says that references to that name mean it.
    pub fn is_confirmed(&self) -> bool {
        self.source_of(self.name).is_some() || self.recorded_name == Some(self.name)
    }

    pub fn names_from(&self, source: Source) -> impl Iterator<Item = &'a str> {
        self.earlier.iter().filter(move |earlier| earlier.source == source).map(|earlier| earlier.name)
    }

    /// Its current and earlier names, with repeats.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        once(self.name).chain(self.earlier.iter().map(|earlier| earlier.name))
    }

    /// Its current and earlier kinds, with repeats.
    pub fn kinds(&self) -> impl Iterator<Item = &'a str> {
        once(self.resource.kind()).chain(self.earlier.iter().map(|earlier| earlier.kind))
    }

    /// Its current and earlier namespaces.
    pub fn namespaces(&self) -> impl Iterator<Item = Option<&'a str>> {
        once(self.namespace).chain(self.left.iter().copied())
    }

    /// The namespace to write into a reference. A resource that states none has none to give.
    pub fn own_namespace(&self) -> Option<&'a str> {
        if self.resource.written_namespace().is_some() { self.namespace } else { None }
    }

    /// What it must remember once references have followed it: the empty record if kpt's
    /// identifier says it all, and `None` if kpt does not keep the resource.
    pub fn record(&self) -> Option<LastName> {
        if self.is_in_a_build() {
            return None;
        }
        let first = self.resource.upstream_identity().ok()??;
        let namespace = self.own_namespace();
        let has_moved =
            self.namespace.is_some() && namespace.unwrap_or("default") != first.namespace.unwrap_or("default");
        if has_moved || self.name != first.name {
            Some(LastName { namespace: namespace.map(str::to_owned), name: self.name.to_owned() })
        } else {
            Some(LastName::default())
        }
    }

    pub fn is_renamed(&self) -> bool {
        self.name != self.resource.name()
    }

    /// Whether kustomize is running the function, and will make its own pass afterwards.
    pub fn is_in_a_build(&self) -> bool {
        self.resource.annotation("kustomize.config.k8s.io/id").is_some()
    }

    /// Whether kustomize will yet add a hash to its name.
    pub fn awaits_hash(&self) -> bool {
        self.resource.annotation("internal.config.kubernetes.io/needsHashSuffix") == Some("enabled")
    }
}

impl fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.namespace.map_or_else(|| self.name.to_owned(), |namespace| [namespace, self.name].join("/"));
        write!(f, "{} {name:?}", self.resource.kind())
    }
}

/// The resources, for a message.
pub fn listing(all: &[&Named]) -> String {
    listed_up_to(MOST_LISTED, all, ", ")
}
