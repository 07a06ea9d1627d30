//! The variables `object`, `oldObject` and `request`.

use serde_json::{Value as Json, json};

use super::Policies;
use super::attributes::Attributes;
use super::secrets::{self, Secrets};
use crate::apiserver::{Operation, User, plugins};
use crate::cel;
use crate::resource::Resource;

/// The metadata that the server sets, whatever a request says.
pub const SERVER_SET: [&str; 3] = ["uid", "creationTimestamp", "managedFields"];
const OPERATOR: &str = "`request.userInfo` of the operator that makes the Pod";

pub struct Inputs {
    pub object: cel::Value,
    pub old_object: cel::Value,
    pub request: cel::Value,
    /// What they show of Secrets. A param shows the same.
    pub secrets: Secrets,
    is_secret: bool,
}

impl<'a> Policies<'a> {
    pub(super) fn inputs(&self, attributes: &Attributes<'_, 'a>, view: &Json, secrets: Secrets) -> Inputs {
        let request = attributes.request;
        let is_secret = request.is("", "Secret");
        let old = request.old.as_ref().map(|old| self.cluster().decode(request, &old.to_json()));
        let user_info = match request.user {
            User::Applier => self.applier.clone().map_or_else(cel::Value::unknown, |info| cel::Value::from(&info)),
            user => user.info().map_or_else(|| cel::Value::unknown(OPERATOR), |info| cel::Value::from(&info)),
        };
        let mut object = object_to_cel(view, request.resource, is_secret.then_some(secrets));
        for (key, label) in plugins::unknown_fields(self.cluster(), request, view) {
            // The label names the object's class, which a mutation may have taken from a Secret.
            let label = if self.secrets == Secrets::Revealed { "a class that is not in view" } else { &label };
            object = object.with(&["spec", key], cel::Value::unknown(label));
        }
        Inputs {
            object,
            old_object: old
                .map(|old| object_to_cel(&old, request.resource, is_secret.then_some(secrets)))
                .unwrap_or_default(),
            request: cel::Value::from(&admission_request(attributes)).with(&["userInfo"], user_info),
            secrets,
            is_secret,
        }
    }
}

impl Inputs {
    /// The same for a policy that names another version of a custom kind, which differs only in name.
    pub fn in_version(&self, group: &str, version: &str) -> Self {
        let convert = |object: &cel::Value| match object {
            cel::Value::Null => cel::Value::Null,
            _ => object.clone().with(&["apiVersion"], format!("{group}/{version}").into()),
        };
        let request = self.request.clone().with(&["kind", "version"], version.into());
        Self {
            object: convert(&self.object),
            old_object: convert(&self.old_object),
            request: request.with(&["resource", "version"], version.into()),
            ..*self
        }
    }

    pub fn reveals_a_secret(&self) -> bool {
        self.is_secret && self.secrets == Secrets::Revealed
    }
}

/// As [`secrets::to_cel`], and what the server has yet to set is unknown.
pub fn object_to_cel(view: &Json, source: &Resource, secrets: Option<Secrets>) -> cel::Value {
    let mut object = secrets::to_cel(view, source, secrets);
    for key in SERVER_SET.into_iter().filter(|key| view["metadata"][key].is_null()) {
        object = object.with(&["metadata", key], cel::Value::unknown(&format!("`metadata.{key}`")));
    }
    object
}

fn admission_request(attributes: &Attributes) -> Json {
    let request = attributes.request;
    let kind = json!({"group": request.group, "version": request.version, "kind": request.kind});
    let resource = json!({"group": request.group, "version": request.version, "resource": attributes.plural});
    let options = match request.operation {
        Operation::Create => "CreateOptions",
        Operation::Update => "UpdateOptions",
    };
    let mut fields = json!({
        "operation": request.operation.as_str(),
        "kind": kind,
        "resource": resource,
        "requestKind": kind,
        "requestResource": resource,
        "dryRun": false,
        "options": {"apiVersion": "meta.k8s.io/v1", "kind": options},
    });
    if !attributes.name.is_empty() {
        fields["name"] = attributes.name.as_ref().into();
    }
    if let Some(namespace) = attributes.stated_namespace() {
        fields["namespace"] = namespace.into();
    }
    fields
}
