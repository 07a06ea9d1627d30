//! A request, with what rules and expressions need to know of its kind.

use std::borrow::Cow;

use crate::apiserver::{Cluster, Request};
use crate::kubernetes::Schema;
use crate::resource::Resource;

pub struct Attributes<'r, 'a> {
    pub request: &'r Request<'a>,
    /// The request's, until the server makes one up.
    pub name: Cow<'r, str>,
    pub plural: Cow<'a, str>,
    pub schema: Schema<'a>,
    /// The kind's CustomResourceDefinition.
    definition: Option<&'a Resource<'a>>,
}

/// What the object is in another version of its kind.
#[derive(PartialEq)]
pub enum Conversion {
    NoSuchVersion,
    /// Only its `apiVersion` differs.
    Identical,
    /// The server or a webhook converts it.
    Unknown,
}

impl<'r, 'a> Attributes<'r, 'a> {
    pub fn new(request: &'r Request<'a>, cluster: &Cluster<'a>) -> Self {
        let kinds = &cluster.kinds;
        Self {
            request,
            name: Cow::Borrowed(&request.name),
            plural: kinds.plural(request.group, request.kind),
            schema: cluster.schema(request),
            definition: kinds.definitions(request.group, request.kind).next(),
        }
    }

    /// To the server, a request for a Namespace is within that Namespace.
    pub fn stated_namespace(&self) -> Option<&str> {
        if self.request.is("", "Namespace") { Some(&self.name) } else { self.request.namespace }
    }

    pub fn conversion_to(&self, version: &str) -> Conversion {
        let Some(spec) = self.definition.map(|definition| definition.at(["spec"])) else { return Conversion::Unknown };
        let has_version = |name| spec.get("versions").items().any(|entry| entry.str_at("name") == Some(name));
        if !has_version(self.request.version) {
            // A stub may leave its versions out.
            Conversion::Unknown
        } else if !has_version(version) {
            Conversion::NoSuchVersion
        } else if spec.get("conversion").str_at("strategy").is_none_or(|strategy| strategy == "None") {
            Conversion::Identical
        } else {
            Conversion::Unknown
        }
    }
}
