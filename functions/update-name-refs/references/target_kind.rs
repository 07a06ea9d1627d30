//! The kind of resource that a field may name.

use crate::functions::update_name_refs::kind_name::KindName;
use crate::kubernetes::Kinds;

/// Who knows that a field holds a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum KnownTo {
    Kustomize,
    /// It is in `nameReference`, and so probably in kustomize's `configurations:`.
    User,
    OnlyUs,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Group<'a> {
    Any,
    AnyOfConfigConnector,
    Exactly(&'a str),
}

/// What a field may name. An absent version or kind is any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TargetKind<'a> {
    pub group: Group<'a>,
    pub version: Option<&'a str>,
    pub kind: Option<&'a str>,
    pub known_to: KnownTo,
}

impl<'a> TargetKind<'a> {
    /// `kind` in its well-known group.
    pub fn bare(kind: &'a str, known_to: KnownTo) -> Self {
        Self::of(KindName::bare(kind), known_to)
    }

    /// `kind` in its well-known group, for a field that only this function knows.
    pub fn implied(kind: &'a str) -> Self {
        Self::bare(kind, KnownTo::OnlyUs)
    }

    /// `kind` in `group`, for a field that only this function knows.
    pub fn exactly(group: &'a str, kind: &'a str) -> Self {
        Self::of(KindName { kind, group: Some(group) }, KnownTo::OnlyUs)
    }

    /// [`exactly`](Self::exactly) if a group is stated, or else [`implied`](Self::implied).
    pub fn stated(group: Option<&'a str>, kind: &'a str) -> Self {
        group.map_or_else(|| Self::implied(kind), |group| Self::exactly(group, kind))
    }

    pub fn exact_group(self) -> Option<&'a str> {
        if let Group::Exactly(group) = self.group { Some(group) } else { None }
    }

    pub fn is_cluster(self, kinds: &Kinds) -> bool {
        self.kind.is_some_and(|kind| kinds.is_cluster(self.exact_group(), kind))
    }

    pub fn of(KindName { kind, group }: KindName<'a>, known_to: KnownTo) -> Self {
        Self { group: group.map_or(Group::Any, Group::Exactly), version: None, kind: Some(kind), known_to }
    }
}
