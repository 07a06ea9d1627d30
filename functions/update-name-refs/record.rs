//! The name that references to a resource were last given.
//!
//! kpt's identifier keeps only the first name, so without this a second rename by hand would strand them.

use crate::Record;
use serde::{Deserialize, Serialize};

use super::named::Named;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct LastName {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    pub name: String,
}

impl Record for LastName {
    const ANNOTATION: &'static str = "preadmit.dev/update-name-refs";
}

impl LastName {
    /// What `target` must remember once references have followed it: the empty record if kpt's
    /// identifier says it all, and `None` if kpt does not keep the resource.
    pub fn of(target: &Named) -> Option<Self> {
        let first = target.resource.upstream_identity().ok()?.filter(|_| !target.is_in_a_build())?;
        let namespace = target.own_namespace();
        let has_moved =
            target.namespace.is_some() && namespace.unwrap_or("default") != first.namespace.unwrap_or("default");
        Some(match has_moved || target.name != first.name {
            true => Self { namespace: namespace.map(str::to_owned), name: target.name.to_owned() },
            false => Self::default(),
        })
    }
}
