//! The containers and volumes that the driver knows by name, and how it recognises them in a pod's `spec`.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::Cursor;

/// The user and group that both containers run as.
pub const NOBODY: u32 = 65534;
/// The sidecar's traffic may go through the mesh, so the proxy has to start before it.
pub const MESH_PROXY: &str = "istio-proxy";
pub const TOKEN_VOLUME: &str = "gcsfuse-sa-token";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Sidecar,
    Prefetch,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Sidecar, Self::Prefetch];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sidecar => "gke-gcsfuse-sidecar",
            Self::Prefetch => "gke-gcsfuse-metadata-prefetch",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name() == name)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ContainerList {
    InitContainers,
    Containers,
}

impl ContainerList {
    /// In the order in which their stubs have a say.
    pub const ALL: [Self; 2] = [Self::InitContainers, Self::Containers];

    pub fn key(self) -> &'static str {
        match self {
            Self::InitContainers => "initContainers",
            Self::Containers => "containers",
        }
    }
}

/// The sidecar's working space.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scratch {
    Tmp,
    Buffer,
    Cache,
}

impl Scratch {
    pub const ALL: [Self; 3] = [Self::Tmp, Self::Buffer, Self::Cache];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tmp => "gke-gcsfuse-tmp",
            Self::Buffer => "gke-gcsfuse-buffer",
            Self::Cache => "gke-gcsfuse-cache",
        }
    }

    pub fn mount_path(self) -> &'static str {
        match self {
            Self::Tmp => "/gcsfuse-tmp",
            Self::Buffer => "/gcsfuse-buffer",
            Self::Cache => "/gcsfuse-cache",
        }
    }

    pub fn volume(self) -> Json {
        json!({"name": self.name(), "emptyDir": {}})
    }
}

pub fn token_volume(audience: &str) -> Json {
    let token = json!({"audience": audience, "expirationSeconds": 3600, "path": "token"});
    json!({"name": TOKEN_VOLUME, "projected": {"sources": [{"serviceAccountToken": token}]}})
}

/// A container that has one of the two names, whoever wrote it.
pub struct DriverContainer<'a> {
    pub role: Role,
    pub list: ContainerList,
    pub index: usize,
    pub cursor: Cursor<'a>,
}

impl DriverContainer<'_> {
    /// Whether the driver takes it for the real thing, and not for a stub that only gives an image.
    pub fn is_complete(&self) -> bool {
        let context = self.cursor.get("securityContext");
        ["runAsUser", "runAsGroup"].iter().all(|key| context.get(key).to_json() == NOBODY)
    }

    /// Whether the node driver can reach it, given the volume that it mounts.
    pub fn is_working_sidecar(&self) -> bool {
        let tmp = Scratch::Tmp;
        let is_tmp =
            |mount: Cursor| is_named(&mount, tmp.name()) && mount.str_at("mountPath") == Some(tmp.mount_path());
        self.role == Role::Sidecar && self.is_complete() && self.cursor.get("volumeMounts").items().any(is_tmp)
    }
}

/// The containers that have one of the two names, init containers first.
pub fn containers<'a>(spec: &Cursor<'a>) -> Vec<DriverContainer<'a>> {
    let mut found = Vec::new();
    for list in ContainerList::ALL {
        for (index, cursor) in spec.get(list.key()).items().enumerate() {
            if let Some(role) = cursor.str_at("name").and_then(Role::named) {
                found.push(DriverContainer { role, list, index, cursor });
            }
        }
    }
    found
}

/// The test by which the webhook leaves a pod alone, and the node driver agrees to mount its buckets.
pub fn is_injected(spec: &Cursor) -> bool {
    containers(spec).iter().any(DriverContainer::is_working_sidecar)
        && volume(spec, Scratch::Tmp.name()).is_some_and(|volume| is_empty_dir(&volume))
}

/// The names of the volumes that `container` mounts.
pub fn mounted<'a>(container: &Cursor<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    container.get("volumeMounts").items().filter_map(|mount| mount.str_at("name"))
}

pub fn volume<'a>(spec: &Cursor<'a>, name: &str) -> Option<Cursor<'a>> {
    spec.get("volumes").items().find(|volume| is_named(volume, name))
}

pub fn is_named(entry: &Cursor, name: &str) -> bool {
    entry.str_at("name") == Some(name)
}

/// Kubernetes makes an `emptyDir` of a volume that names no source, too.
pub fn is_empty_dir(volume: &Cursor) -> bool {
    volume.get("emptyDir").is_map() || volume.entries().all(|(key, source)| key == "name" || !source.exists())
}
