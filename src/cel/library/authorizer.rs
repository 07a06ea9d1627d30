//! The authorizer's methods. They are only declared: their target is unknown, so none is ever called.

use super::super::fault::Fault::NoOverload;

functions! {
    method "path" (_, _) => Err(NoOverload),
    method "group" (_, _) => Err(NoOverload),
    method "serviceAccount" (_, _, _) => Err(NoOverload),
    method "resource" (_, _) => Err(NoOverload),
    method "subresource" (_, _) => Err(NoOverload),
    method "namespace" (_, _) => Err(NoOverload),
    method "name" (_, _) => Err(NoOverload),
    method "fieldSelector" (_, _) => Err(NoOverload),
    method "labelSelector" (_, _) => Err(NoOverload),
    method "check" (_, _) => Err(NoOverload),
    method "allowed" (_) => Err(NoOverload),
    method "reason" (_) => Err(NoOverload),
    method "errored" (_) => Err(NoOverload),
    method "error" (_) => Err(NoOverload),
}
