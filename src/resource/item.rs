//! One resource of the input, and its identity.

use std::borrow::Cow;
use std::fmt;

use super::cursor::Cursor;
use super::origin::Origin;
use super::problem::Problem;
use crate::yaml::{Path, Shape, View};

pub(crate) const LOCAL_CONFIG: &str = "config.kubernetes.io/local-config";

/// A resource as the function got it. A part of its identity that it lacks is the empty string.
///
/// It is shown as `Deployment shop/web`.
pub struct Resource<'a> {
    view: View<'a>,
    pub(crate) origin: &'a Origin<'a>,
    index: usize,
    pub(super) annotations: View<'a>,
    api_version: &'a str,
    group: &'a str,
    kind: &'a str,
    name: &'a str,
    namespace: Option<&'a str>,
    is_stub: bool,
    /// Whether every part of its identity is a string, or absent.
    is_sound: bool,
}

/// The group of an `apiVersion`, which is empty for the core group.
pub fn api_group(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}

/// Whether this resource is kept out of the cluster.
pub(crate) fn is_local(resource: View) -> bool {
    resource.below(&["metadata", "annotations"]).is_some_and(has_local_mark)
}

fn has_local_mark(annotations: View) -> bool {
    let mark = annotations.get(LOCAL_CONFIG).map_or(Shape::Null, View::shape);
    !matches!(mark, Shape::Null | Shape::Bool(false) | Shape::String("false"))
}

impl<'a> Resource<'a> {
    pub(crate) fn new(
        origin: &'a Origin<'a>,
        root: View<'a>,
        index: usize,
        default_namespace: Option<&'a str>,
    ) -> Self {
        let metadata = root.get("metadata").unwrap_or(View::NULL);
        let mut is_sound = metadata.is_map() || metadata.shape() == Shape::Null;
        let mut text = |map: View<'a>, key| {
            let value = map.get(key).unwrap_or(View::NULL);
            value.as_str().unwrap_or_else(|| {
                is_sound &= value.shape() == Shape::Null;
                value.spelling().unwrap_or_default()
            })
        };
        let annotations = metadata.get("annotations").unwrap_or(View::NULL);
        let (api_version, kind) = match origin.implied_type() {
            Some(implied) => (implied.api_version, implied.kind),
            None => (text(root, "apiVersion"), text(root, "kind")),
        };
        let mut resource = Self {
            view: root,
            origin,
            index,
            annotations,
            api_version,
            group: api_group(api_version),
            kind,
            name: text(metadata, "name"),
            namespace: Some(text(metadata, "namespace")).filter(|namespace| !namespace.is_empty()),
            is_stub: origin.is_context || has_local_mark(annotations),
            is_sound,
        };
        if let Some(first) = resource.first_identity() {
            resource.name = first.name;
            // kustomize writes `default` for no namespace too.
            resource.namespace = first.namespace.filter(|&first| first != "default" || resource.namespace.is_some());
        }
        resource.namespace = resource.namespace.or(default_namespace);
        resource
    }

    /// The parts of its identity that have the wrong type.
    pub(crate) fn identity_problems(&self) -> Vec<Problem> {
        if self.is_sound {
            return Vec::new();
        }
        let fields: [&[&str]; 4] = [&["apiVersion"], &["kind"], &["metadata", "name"], &["metadata", "namespace"]];
        fields.iter().filter_map(|keys| self.at(*keys).string().err()).collect()
    }

    /// A number that tells this resource from the others, and ascends in the package's order.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its `apiVersion`.
    pub fn api_version(&self) -> &'a str {
        self.api_version
    }

    /// Its API group, which is empty for the core group.
    pub fn group(&self) -> &'a str {
        self.group
    }

    /// Its `apiVersion` without the group.
    pub fn version(&self) -> &'a str {
        self.api_version[self.group.len()..].trim_start_matches('/')
    }

    /// Its `kind`.
    pub fn kind(&self) -> &'a str {
        self.kind
    }

    /// Whether it has this group and kind.
    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group == group
    }

    /// Its name in the cluster. A stub keeps the name that it had before kustomize renamed it.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The namespace to look it up in: [`known_namespace`](Self::known_namespace), or `default`.
    pub fn namespace(&self) -> &'a str {
        self.namespace.unwrap_or("default")
    }

    /// The namespace that it states, or else the option `defaultNamespace`. A stub keeps the one
    /// that it had before kustomize moved it.
    pub fn known_namespace(&self) -> Option<&'a str> {
        self.namespace
    }

    /// Its `metadata.name` as written.
    pub fn written_name(&self) -> &'a str {
        self.metadata_text("name").unwrap_or_default()
    }

    /// Its `metadata.namespace` as written.
    pub fn written_namespace(&self) -> Option<&'a str> {
        self.metadata_text("namespace")
    }

    /// Whether it is `local-config`: it stands for something in the cluster, and is not applied.
    pub fn is_stub(&self) -> bool {
        self.is_stub
    }

    /// Whether a tool reads its kind from files, and no cluster serves that.
    pub(crate) fn is_for_a_tool(&self) -> bool {
        let is_for_the_server =
            matches!(self.group, "apiserver.config.k8s.io" | "pod-security.admission.config.k8s.io");
        is_for_the_server
            || matches!(self.group, "kustomize.config.k8s.io" | "fn.preadmit.dev")
            || self.is("kpt.dev", "Kptfile")
    }

    /// One of its annotations, as it is written.
    pub fn annotation(&self, key: &str) -> Option<&'a str> {
        self.annotations.get(key)?.spelling()
    }

    /// The keys of its annotations.
    pub fn annotation_keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.annotations.entries().map(|(key, _)| key)
    }

    /// The file that it came from, if that is known.
    pub(crate) fn file(&self) -> Option<Cow<'a, str>> {
        self.origin.file()
    }

    /// The whole resource. A problem made from it has no field.
    pub fn root(&self) -> Cursor<'a> {
        Cursor::new(self.index, Path::default(), self.view)
    }

    /// The value below a chain of keys.
    pub fn at(&self, keys: impl IntoIterator<Item: AsRef<str>>) -> Cursor<'a> {
        self.root().at(keys)
    }

    fn metadata_text(&self, key: &str) -> Option<&'a str> {
        self.view.below(&["metadata", key])?.spelling().filter(|text| !text.is_empty())
    }
}

impl fmt::Display for Resource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.metadata_text("name").or(self.metadata_text("generateName")).unwrap_or("(no name)");
        match self.written_namespace() {
            Some(namespace) => write!(f, "{} {namespace}/{name}", self.kind),
            None => write!(f, "{} {name}", self.kind),
        }
    }
}
