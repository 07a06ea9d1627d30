//! The inputs that a policy's expressions may name, with the types that the API server gives them.

use std::sync::LazyLock;

use crate::cel::Type;

static REQUEST: LazyLock<Type> = LazyLock::new(|| {
    let kind = Type::object("GroupVersionKind", strings(["group", "version", "kind"]));
    let resource = Type::object("GroupVersionResource", strings(["group", "version", "resource"]));
    let groups = ("groups", Type::list(Type::String));
    let extra = ("extra", Type::map(Type::String, Type::list(Type::String)));
    let others = [
        ("kind", kind.clone()),
        ("requestKind", kind),
        ("resource", resource.clone()),
        ("requestResource", resource),
        ("userInfo", Type::object("UserInfo", strings(["username", "uid"]).chain([groups, extra]))),
        ("dryRun", Type::Bool),
        ("options", Type::Dyn),
    ];
    let texts = strings(["name", "namespace", "operation", "subResource", "requestSubResource"]);
    Type::object("request", texts.chain(others))
});

static NAMESPACE: LazyLock<Type> = LazyLock::new(|| {
    let finalizers = ("finalizers", Type::list(Type::String));
    let metadata = strings(["name", "generateName", "namespace", "UID", "resourceVersion"]).chain([
        ("labels", Type::map(Type::String, Type::String)),
        ("annotations", Type::map(Type::String, Type::String)),
        ("creationTimestamp", Type::Timestamp),
        ("deletionTimestamp", Type::Timestamp),
        ("deletionGracePeriodSeconds", Type::Int),
        ("generation", Type::Int),
        finalizers.clone(),
    ]);
    let condition = strings(["type", "status", "reason", "message"]).chain([("lastTransitionTime", Type::Timestamp)]);
    let status = [("phase", Type::String), ("conditions", Type::list(Type::object("NamespaceCondition", condition)))];
    let fields = [
        ("metadata", Type::object("namespaceObject.metadata", metadata)),
        ("spec", Type::object("namespaceObject.spec", [finalizers])),
        ("status", Type::object("namespaceObject.status", status)),
    ];
    Type::object("namespaceObject", fields)
});

/// A policy has params if it has a `paramKind`. A `messageExpression` has no authorizer.
pub fn inputs(has_params: bool, has_authorizer: bool) -> Vec<(&'static str, Type)> {
    let mut inputs = vec![
        ("object", Type::Dyn),
        ("oldObject", Type::Dyn),
        ("request", REQUEST.clone()),
        ("namespaceObject", NAMESPACE.clone()),
    ];
    if has_params {
        inputs.push(("params", Type::Dyn));
    }
    if has_authorizer {
        inputs.push(("authorizer", Type::AUTHORIZER));
    }
    inputs
}

fn strings<const COUNT: usize>(names: [&'static str; COUNT]) -> impl Iterator<Item = (&'static str, Type)> {
    names.into_iter().map(|name| (name, Type::String))
}
