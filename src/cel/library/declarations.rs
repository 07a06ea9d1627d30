//! What has a type and is never called: the forms that the interpreter runs itself, and the authorizer's methods,
//! whose target is always unknown.

use super::Overload;
use crate::cel::error::ValueError;

pub const OVERLOADS: &[Overload] = &[
    function("?:(bool, T, T) -> T"),
    function("[]([T], int) -> T"),
    function("[]({K: V}, K) -> V"),
    function("[]([T]?, int) -> T?"),
    function("[]({K: V}?, K) -> V?"),
    function("[?]([T], int) -> T?"),
    function("[?]({K: V}, K) -> V?"),
    function("[?]([T]?, int) -> T?"),
    function("[?]({K: V}?, K) -> V?"),
    method("or(T?, T?) -> T?"),
    method("orValue(T?, T) -> T"),
    method("path(Authorizer, string) -> PathCheck"),
    method("group(Authorizer, string) -> GroupCheck"),
    method("serviceAccount(Authorizer, string, string) -> Authorizer"),
    method("resource(GroupCheck, string) -> ResourceCheck"),
    method("subresource(ResourceCheck, string) -> ResourceCheck"),
    method("namespace(ResourceCheck, string) -> ResourceCheck"),
    method("name(ResourceCheck, string) -> ResourceCheck"),
    method("fieldSelector(ResourceCheck, string) -> ResourceCheck"),
    method("labelSelector(ResourceCheck, string) -> ResourceCheck"),
    method("check(PathCheck|ResourceCheck, string) -> Decision"),
    method("allowed(Decision) -> bool"),
    method("reason(Decision) -> string"),
    method("errored(Decision) -> bool"),
    method("error(Decision) -> string"),
];

const fn function(signature: &'static str) -> Overload {
    Overload { signature, is_method: false, run: |_| Err(ValueError::NoOverload) }
}

const fn method(signature: &'static str) -> Overload {
    Overload { is_method: true, ..function(signature) }
}
