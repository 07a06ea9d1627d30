//! The request that would create a resource, or the Pod of one of its templates.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use super::Options;
use crate::Resource;
use crate::apiserver::decode;
use crate::apiserver::json::put;
use crate::cel;
use crate::kubernetes::{Kinds, Schema, Scope};

/// The metadata that the server sets, whatever a request says.
pub const SERVER_SET: [&str; 3] = ["uid", "creationTimestamp", "managedFields"];

#[derive(Clone)]
pub struct Request<'a> {
    api_version: &'a str,
    pub group: &'a str,
    pub version: &'a str,
    pub kind: &'a str,
    pub plural: Cow<'a, str>,
    /// Empty if the server is to make one up.
    pub name: Cow<'a, str>,
    /// `None` at cluster scope.
    pub namespace: Option<&'a str>,
    pub schema: Schema<'a>,
}

impl<'a> Request<'a> {
    pub fn of(resource: &Resource<'a>, kinds: &Kinds<'a>) -> Self {
        let (group, kind) = (resource.group(), resource.kind());
        let is_namespaced = kinds.scope(group, kind) != Some(Scope::Cluster);
        Self {
            api_version: resource.api_version(),
            group,
            version: resource.version(),
            kind,
            plural: kinds.plural(group, kind),
            name: resource.name().into(),
            namespace: is_namespaced.then(|| resource.namespace()),
            schema: schema_of(resource, kinds),
        }
    }

    pub fn for_pod_in(namespace: &'a str, kinds: &Kinds<'a>) -> Self {
        let schema = kinds.schema("v1", "Pod").unwrap_or(Schema::UNDEFINED);
        Self {
            api_version: "v1",
            group: "",
            version: "v1",
            kind: "Pod",
            plural: "pods".into(),
            name: "".into(),
            namespace: Some(namespace),
            schema,
        }
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group == group
    }

    /// To the server, a request for a Namespace is within that Namespace.
    pub fn stated_namespace(&self) -> Option<&str> {
        if self.is("", "Namespace") { Some(&self.name) } else { self.namespace }
    }

    /// The view of `written`, before any plugin.
    pub fn decode(&self, written: &Json) -> Json {
        let mut view = decode::decode(written, self.schema);
        if self.is("", "Pod") {
            decode::fill_in_pod_level(&mut view, crate::kubernetes::KubernetesVersion::new(34));
        }
        // An item of a typed list, such as a ServiceList, does not state its type.
        put(&mut view, &["apiVersion"], Some(self.api_version.into()));
        put(&mut view, &["kind"], Some(self.kind.into()));
        put(&mut view, &["metadata", "namespace"], self.namespace.map(Json::from));
        view
    }

    /// The variable `request`.
    pub fn to_cel(&self, options: &Options) -> cel::Value {
        let kind = json!({"group": self.group, "version": self.version, "kind": self.kind});
        let resource = json!({"group": self.group, "version": self.version, "resource": self.plural});
        let mut request = json!({
            "operation": "CREATE",
            "kind": kind,
            "resource": resource,
            "requestKind": kind,
            "requestResource": resource,
            "dryRun": false,
            "options": {"apiVersion": "meta.k8s.io/v1", "kind": "CreateOptions"},
        });
        if !self.name.is_empty() {
            request["name"] = self.name.as_ref().into();
        }
        if let Some(namespace) = self.stated_namespace() {
            request["namespace"] = namespace.into();
        }
        cel::Value::from(&request).with(&["userInfo"], user_info(options))
    }
}

pub fn schema_of<'a>(resource: &Resource, kinds: &Kinds<'a>) -> Schema<'a> {
    kinds.schema(resource.api_version(), resource.kind()).unwrap_or(Schema::UNDEFINED)
}

/// A view as expressions read it.
pub fn object_to_cel(view: &Json) -> cel::Value {
    let mut object = cel::Value::from(view);
    for key in SERVER_SET.into_iter().filter(|key| view["metadata"][key].is_null()) {
        object = object.with(&["metadata", key], cel::Value::unknown(&format!("`metadata.{key}`")));
    }
    object
}

fn user_info(options: &Options) -> cel::Value {
    let Some(username) = options.username.as_ref().filter(|name| !name.is_empty()) else {
        return cel::Value::unknown("`request.userInfo` (set the option `username`)");
    };
    let mut groups: Vec<&str> = options.groups.iter().map(String::as_str).collect();
    if !groups.contains(&"system:authenticated") {
        groups.push("system:authenticated");
    }
    cel::Value::from(&json!({"username": username, "groups": groups}))
}
