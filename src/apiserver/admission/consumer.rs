//! What has requests and limits: a container, a pod or a claim. Each knows how a message names it and its fix.

use std::fmt;

use crate::kubernetes::{PodContainer, Requirements, ResourceQuantity, Side, read_quantities};
use crate::resource::{Cursor, Problem};

#[derive(Clone, Copy, PartialEq)]
pub enum ConsumerKind<'a> {
    Container { name: &'a str },
    Pod,
    Claim,
}

pub struct Consumer<'a, 'r> {
    pub kind: ConsumerKind<'a>,
    /// Where a result about it points.
    pub field: Cursor<'a>,
    pub resources: &'r Requirements<'a>,
}

impl<'a, 'r> Consumer<'a, 'r> {
    pub fn container(container: &'r PodContainer<'a>) -> Self {
        let kind = ConsumerKind::Container { name: container.cursor.str_at("name").unwrap_or_default() };
        Self { kind, field: container.cursor.get("resources"), resources: &container.resources }
    }

    pub fn pod(field: Cursor<'a>, resources: &'r Requirements<'a>) -> Self {
        Self { kind: ConsumerKind::Pod, field, resources }
    }

    pub fn claim(claim: &Cursor<'a>, size: &'r Requirements<'a>) -> Self {
        Self { kind: ConsumerKind::Claim, field: Self::field_of_claim(claim), resources: size }
    }

    pub fn field_of_claim(claim: &Cursor<'a>) -> Cursor<'a> {
        claim.at(["spec", "resources", "requests", "storage"])
    }

    /// A claim's requests count as its limits too.
    pub fn size_of_claim(claim: &Cursor<'a>, problems: &mut Vec<Problem>) -> Requirements<'a> {
        let requests = read_quantities(&claim.at(["spec", "resources", "requests"]), problems);
        Requirements { limits: requests.clone(), requests }
    }

    /// Such as `the cpu limit 200m (the default of the LimitRange "sizes")`, or `no cpu limit`.
    pub fn describe(&self, side: Side, resource: &str) -> String {
        let noun = if self.kind == ConsumerKind::Claim { Side::Request } else { side };
        match self.resources.side(side).get(resource) {
            Some(quantity) => format!("the {resource} {noun} {}", with_origin(quantity)),
            None => format!("no {resource} {noun}"),
        }
    }

    /// What the user sets to change a request or limit.
    pub fn setting(&self, side: Side, resource: &str) -> String {
        match self.kind {
            // inject-gcsfuse rewrites its containers on each render, so an edit there would not last.
            ConsumerKind::Container { name: "gke-gcsfuse-sidecar" } if is_standard(resource) => {
                format!("the pod's annotation gke-gcsfuse/{resource}-{side}")
            }
            ConsumerKind::Container { name: "gke-gcsfuse-metadata-prefetch" } if is_standard(resource) => {
                format!("the pod's annotation gke-gcsfuse/metadata-prefetch-{resource}-{side}")
            }
            ConsumerKind::Container { .. } => format!("{}.{resource}", side.key()),
            ConsumerKind::Pod => format!("the pod's or its containers' {}.{resource}", side.key()),
            ConsumerKind::Claim => format!("requests.{resource}"),
        }
    }
}

impl fmt::Display for Consumer<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            ConsumerKind::Container { name } => write!(f, "the container {name:?}"),
            ConsumerKind::Pod => f.write_str("the pod"),
            ConsumerKind::Claim => f.write_str("the claim"),
        }
    }
}

pub fn is_standard(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory" | "ephemeral-storage")
}

pub fn with_origin(quantity: &ResourceQuantity) -> String {
    match &quantity.default_of {
        Some(range) => format!("{quantity} (the default of the LimitRange {range:?})"),
        None => quantity.to_string(),
    }
}
