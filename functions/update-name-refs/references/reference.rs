//! One name in one field, and what it asks for.

use std::fmt;
use std::iter::successors;

use super::target_kind::TargetKind;
use crate::functions::update_name_refs::names::Named;
use crate::wording::listed;
use crate::yaml::View;
use crate::{Cursor, Path};

pub struct NameRef<'a> {
    /// The field that holds the name.
    pub field: Cursor<'a>,
    /// The map that has the field, or the list that the field is an item of.
    pub map: View<'a>,
    pub wanted: WantedName<'a>,
    pub spelling: Spelling<'a>,
    pub certainty: Certainty,
    /// It is no mistake if there is no such resource.
    pub is_optional: bool,
}

/// Where in its field a name is written.
pub enum Spelling<'a> {
    /// It is the value. A namespace goes at this key beside it.
    Whole { namespace_key: Option<&'a str> },
    /// It is a slice of the value, and so is each place of its namespace.
    Within { name: &'a str, namespaces: Vec<&'a str> },
    /// The field's key starts with it.
    InKey,
}

/// How sure it is that a string is a reference.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// A table or Kubernetes' own API says so.
    Listed,
    /// Its shape or the form of its value says so.
    Shaped,
    /// It is a host, in text that is never changed.
    Host,
    /// It may be one.
    Possible,
}

/// What a reference asks for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WantedName<'a> {
    pub kinds: Vec<TargetKind<'a>>,
    pub name: &'a str,
    /// The namespace that the reference states.
    pub namespace: Option<&'a str>,
    /// Where to look if it states none.
    pub home: Home<'a>,
    /// The row ends at the map that holds `name`, so that a namespace can be added.
    pub is_map: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home<'a> {
    /// In the referrer's namespace, or anywhere if it has none.
    Referrer,
    Namespace(&'a str),
    /// Only among cluster-scoped resources.
    ClusterScope,
    Anywhere,
}

/// A name, and the namespace that is stated with it. It is shown as `shop/web`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address<'a> {
    pub namespace: Option<&'a str>,
    pub name: &'a str,
}

impl<'a> NameRef<'a> {
    /// A listed reference whose name is the whole of `field`, and whose target need not exist.
    pub fn new(field: Cursor<'a>, map: View<'a>, target: TargetKind<'a>, name: &'a str) -> Self {
        let wanted = WantedName { kinds: vec![target], name, namespace: None, home: Home::Referrer, is_map: false };
        let spelling = Spelling::Whole { namespace_key: None };
        Self { field, map, wanted, spelling, certainty: Certainty::Listed, is_optional: true }
    }

    /// Its name and `namespace` are slices of the field's value.
    pub fn within(mut self, namespace: Option<&'a str>) -> Self {
        self.spelling = Spelling::Within { name: self.wanted.name, namespaces: Vec::from_iter(namespace) };
        self.wanted.namespace = namespace;
        self
    }

    /// Takes the namespace at `key` beside the name, if there is one.
    pub fn with_namespace_at(mut self, key: &'a str) -> Self {
        if let Some(namespace) = stated_at(self.map, key) {
            self.wanted.namespace = Some(namespace);
            self.spelling = Spelling::Whole { namespace_key: Some(key) };
        }
        self
    }

    pub fn at_home(mut self, home: Home<'a>) -> Self {
        self.wanted.home = home;
        self
    }

    pub fn with_certainty(self, certainty: Certainty) -> Self {
        Self { certainty, ..self }
    }

    /// Whether it is rewritten when its target changes.
    pub fn is_followed(&self) -> bool {
        matches!(self.certainty, Certainty::Listed | Certainty::Shaped)
    }

    /// The path to its key in [`map`](Self::map).
    pub fn key_path(&self) -> &Path {
        let mut paths = successors(Some(self.field.path()), |path| path.parent());
        paths.find(|path| path.last_key().is_some()).unwrap_or(self.field.path())
    }

    /// The path to `key` in [`map`](Self::map).
    pub fn path_beside(&self, key: &str) -> Path {
        self.key_path().parent().cloned().unwrap_or_default().join(key)
    }

    /// Takes in what another row says of the same field.
    pub fn merge(&mut self, other: Self) {
        self.wanted.kinds.extend(other.wanted.kinds);
        self.wanted.is_map |= other.wanted.is_map;
        self.is_optional |= other.is_optional;
    }
}

impl<'a> WantedName<'a> {
    /// The namespace to look in, or none for all.
    pub fn reach(&self, referrer: &Named<'a>) -> Option<&'a str> {
        self.namespace.or(match self.home {
            Home::Referrer => referrer.namespace,
            Home::Namespace(namespace) => Some(namespace),
            // No namespace has this name, and what is cluster-scoped is in reach from each.
            Home::ClusterScope => Some("/"),
            Home::Anywhere => None,
        })
    }

    pub fn is_for_cluster_scope(&self) -> bool {
        self.namespace.is_none() && self.home == Home::ClusterScope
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
        format!("{} {:?}", listed(self.kind_names(), " or "), self.name)
    }

    pub fn kind_names(&self) -> Vec<&'a str> {
        let mut kinds: Vec<_> = self.kinds.iter().map(|target| target.kind.unwrap_or("resource")).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }
}

impl<'a> Address<'a> {
    /// Reads `NAMESPACE/NAME`, or else a name.
    pub fn parse(text: &'a str) -> Self {
        match text.split_once('/') {
            Some((namespace, name)) if !namespace.is_empty() && !name.is_empty() => {
                Self { namespace: Some(namespace), name }
            }
            _ => Self { namespace: None, name: text },
        }
    }
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.namespace {
            Some(namespace) => write!(f, "{namespace}/{}", self.name),
            None => f.write_str(self.name),
        }
    }
}

/// The string at `key`. An empty one counts as absent.
pub fn stated_at<'a>(map: View<'a>, key: &str) -> Option<&'a str> {
    map.str_at(key).filter(|text| !text.is_empty())
}

/// The API group that `map` states beside a name.
pub fn group_in(map: View<'_>) -> Option<&str> {
    let of_version = || stated_at(map, "apiVersion").map(crate::api_group);
    stated_at(map, "group").or_else(|| stated_at(map, "apiGroup")).or_else(of_version)
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
