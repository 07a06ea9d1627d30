//! The names that a projection is made of. They are the controller's, so each can undo the other's work.

use uuid::Uuid;

pub const GROUP: &str = "servicebinding.io";

// Prefixes, each followed by a binding's id.
pub const STASH: &str = "projector.servicebinding.io/mapping-";
pub const SECRET: &str = "projector.servicebinding.io/secret-";
pub const VOLUME: &str = "servicebinding-";
pub const OVERRIDES: [Override; 2] = [
    Override { key: "type", annotation: "projector.servicebinding.io/type-" },
    Override { key: "provider", annotation: "projector.servicebinding.io/provider-" },
];

pub const ROOT: &str = "SERVICE_BINDING_ROOT";
pub const DEFAULT_ROOT: &str = "/bindings";

/// A key of the Secret that a binding can replace. Its value reaches the pod through an annotation.
#[derive(Clone, Copy)]
pub struct Override {
    pub key: &'static str,
    pub annotation: &'static str,
}

impl Override {
    pub fn field_path(self, id: &str) -> String {
        format!("metadata.annotations['{}{id}']", self.annotation)
    }

    /// The override and the id in what [`field_path`](Self::field_path) gives.
    pub fn in_field_path(field_path: &str) -> Option<(Self, &str)> {
        let annotation = field_path.strip_prefix("metadata.annotations['")?.strip_suffix("']")?;
        OVERRIDES.into_iter().find_map(|entry| Some((entry, annotation.strip_prefix(entry.annotation)?)))
    }
}

/// The id of a binding that has no uid.
pub fn derived_id(namespace: &str, name: &str) -> String {
    let url = format!("preadmit.dev/servicebinding/{namespace}/{name}");
    Uuid::new_v5(&Uuid::NAMESPACE_URL, url.as_bytes()).to_string()
}

/// Whether `id` may be one of ours. The API server's uids are random, which is version 4.
pub fn is_derived(id: &str) -> bool {
    is_uuid(id) && id.as_bytes().get(14) == Some(&b'5')
}

pub fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f' | b'-'))
}

/// In a cluster these containers join the pod after the projection, so they never see a Secret.
pub fn is_injected_sidecar(container: &str) -> bool {
    matches!(container, "gke-gcsfuse-sidecar" | "gke-gcsfuse-metadata-prefetch")
}

/// Whether the sidecars' injection puts this volume after all others.
pub fn is_sidecars_last_volume(name: &str) -> bool {
    matches!(name, "gke-workload-identity-token" | "gke-workload-identity-credential-configmap" | "gcsfuse-sa-token")
}
