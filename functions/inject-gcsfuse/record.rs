//! What the function remembers of each template, so that the next render can take it back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::federation::Federation;
use super::hand_edits::Written;
use super::pod::{self, ContainerList, Role, Scratch};
use super::stub::ImageStub;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub templates: BTreeMap<String, Injection>,
}

impl crate::Record for Record {
    const ANNOTATION: &'static str = "preadmit.dev/inject-gcsfuse";
    const FORMAT: u64 = 2;
}

/// What was done to one template.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Injection {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub init_containers: Vec<Role>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub containers: Vec<Role>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub volumes: Vec<Scratch>,
    /// The audience of the token volume, if that was added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub federation: Option<Federation>,
    /// The stubs that were removed, init containers first. The first of each name gave its image.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stubs: Vec<ImageStub>,
    /// What was written in each container. Format 1 lacks it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub wrote: BTreeMap<Role, Written>,
}

impl Injection {
    /// The list that the container was added to, if it was.
    pub fn list_of(&self, role: Role) -> Option<ContainerList> {
        if self.init_containers.contains(&role) {
            Some(ContainerList::InitContainers)
        } else if self.containers.contains(&role) {
            Some(ContainerList::Containers)
        } else {
            None
        }
    }

    /// The added volumes that go before the pod's own.
    pub fn first_volumes(&self) -> impl Iterator<Item = Json> {
        self.volumes.iter().map(|scratch| scratch.volume())
    }

    /// The added volumes that go after the pod's own.
    pub fn last_volumes(&self) -> Vec<Json> {
        let mut volumes = self.federation.as_ref().map(Federation::added_volumes).unwrap_or_default();
        volumes.extend(self.audience.as_deref().map(pod::token_volume));
        volumes
    }

    pub fn stub_of(&self, role: Role) -> Option<&ImageStub> {
        self.stubs.iter().find(|stub| stub.role() == Some(role))
    }
}
