//! A request to the API server, and the way back from its object to what the user wrote.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use crate::kubernetes::{Kinds, Scope};
use crate::resource::{Cursor, Problem, Resource, api_group};
use crate::yaml::{Path, StepKind, Value, View};

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Create,
    Update,
}

impl Operation {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Create => "CREATE",
            Self::Update => "UPDATE",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum User {
    /// Whoever applies the package.
    Applier,
    /// One of Kubernetes' own controllers, by the name of its service account in `kube-system`.
    Controller(&'static str),
    /// Whatever makes pods of a custom resource or a PodTemplate. It may change the template first.
    Operator,
}

impl User {
    /// Only a controller's is known.
    pub fn name(self) -> Option<String> {
        match self {
            Self::Controller(account) => Some(format!("system:serviceaccount:kube-system:{account}")),
            Self::Applier | Self::Operator => None,
        }
    }

    /// The `username` and `groups` of a controller.
    pub fn info(self) -> Option<Json> {
        let groups = ["system:serviceaccounts", "system:serviceaccounts:kube-system", "system:authenticated"];
        Some(json!({"username": self.name()?, "groups": groups}))
    }
}

#[derive(Clone)]
pub struct Request<'a> {
    pub operation: Operation,
    pub user: User,
    /// What the client sends. It shares the nodes of the input.
    pub object: Value<'a>,
    /// What an update replaces.
    pub old: Option<Value<'a>>,
    pub api_version: &'a str,
    pub group: &'a str,
    pub version: &'a str,
    pub kind: &'a str,
    /// Empty if the server is to make one up.
    pub name: Cow<'a, str>,
    /// `None` at cluster scope.
    pub namespace: Option<&'a str>,
    /// The package's resource that it comes from.
    pub resource: &'a Resource<'a>,
    /// Where `object` is written in `resource`: the root, or a template.
    pub source: Cursor<'a>,
}

impl<'a> Request<'a> {
    /// The request that applying `resource` sends to a cluster that lacks it.
    pub fn create(resource: &'a Resource<'a>, kinds: &Kinds) -> Self {
        let (group, kind) = (resource.group(), resource.kind());
        let is_namespaced = kinds.scope(group, kind) != Some(Scope::Cluster);
        let source = resource.root();
        let object = match source.view() {
            View::Input(node) => node.into(),
            View::Edited(draft) => draft.clone(),
        };
        Self {
            operation: Operation::Create,
            user: User::Applier,
            object,
            old: None,
            api_version: resource.api_version(),
            group,
            version: resource.version(),
            kind,
            name: resource.name().into(),
            namespace: is_namespaced.then(|| resource.namespace()),
            resource,
            source,
        }
    }

    /// The request in which `user` creates `object` from the template at `path` in this request's object.
    pub(super) fn derive(&self, user: User, of_type: [&'a str; 2], path: &Path, object: Value<'a>) -> Self {
        let [api_version, kind] = of_type;
        let group = api_group(api_version);
        Self {
            operation: Operation::Create,
            user: if self.user == User::Operator { User::Operator } else { user },
            old: None,
            api_version,
            group,
            version: api_version[group.len()..].trim_start_matches('/'),
            kind,
            name: object.view().text_at(&["metadata", "name"]).to_owned().into(),
            namespace: self.namespace,
            resource: self.resource,
            source: self.follow(&Path::default(), path).1,
            object,
        }
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group == group
    }

    /// Whether a controller or an operator sends it.
    pub fn is_derived(&self) -> bool {
        self.user != User::Applier
    }

    /// The object, before the server decodes it.
    pub fn json(&self) -> Json {
        self.object.to_json()
    }

    pub fn with_object(&self, object: impl Into<Value<'a>>) -> Self {
        Self {
            object: object.into(),
            old: self.old.clone(),
            name: self.name.clone(),
            source: self.source.clone(),
            ..*self
        }
    }

    /// The same request in another namespace, unless it is at cluster scope.
    pub fn in_namespace(&self, namespace: &'a str) -> Self {
        Self { namespace: self.namespace.and(Some(namespace)), ..self.clone() }
    }

    /// The object. Its paths start at that of `source`, so that a problem lands on the template.
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self.resource.index(), self.source.path().clone(), self.object.view())
    }

    /// Where the user wrote, or would write, the field of [`cursor`](Self::cursor) that has this `path`.
    pub fn source_of(&self, path: &Path) -> Cursor<'a> {
        self.follow(self.source.path(), path).1
    }

    /// Whether the field of [`cursor`](Self::cursor) that has this `path` is as the user wrote it.
    pub fn is_as_written(&self, path: &Path) -> bool {
        let (field, source) = self.follow(self.source.path(), path);
        field.is_some_and(|field| field.equals(source.view()))
    }

    /// Moves a problem with a field of [`cursor`](Self::cursor) to the source of that field.
    pub fn locate(&self, problem: Problem) -> Problem {
        let is_in_object = std::iter::successors(Some(&problem.path), |path| path.parent())
            .any(|ancestor| ancestor == self.source.path());
        if problem.resource != Some(self.resource.index()) || !is_in_object {
            return problem;
        }
        let path = self.source_of(&problem.path).path().clone();
        problem.at(self.resource.index(), path)
    }

    /// Follows the steps of `path` after `start` through the object and its source together. Controllers and
    /// mutations add list entries, so those are paired by name. Below an added one, the source stays at the list.
    fn follow(&self, start: &Path, path: &Path) -> (Option<View<'_>>, Cursor<'a>) {
        let Some((parent, step)) = path.split_last().filter(|_| path != start) else {
            return (Some(self.object.view()), self.source.clone());
        };
        let (holder, source) = self.follow(start, parent);
        let Some(holder) = holder else { return (None, source) };
        match *step {
            StepKind::Key(ref key) => (Some(holder.get(key).unwrap_or(View::NULL)), source.get(key)),
            StepKind::Index(index) => {
                let entry = holder.item(index).unwrap_or(View::NULL);
                let has_same_name = |own: View| own.str_at("name") == entry.str_at("name");
                let position = match source.view().item(index) {
                    Some(own) if has_same_name(own) => Some(index),
                    _ => entry.str_at("name").and_then(|_| source.view().items().position(has_same_name)),
                };
                match position {
                    Some(position) => (Some(entry), source.follow(&Path::default().join(position))),
                    None => (None, source),
                }
            }
        }
    }
}
