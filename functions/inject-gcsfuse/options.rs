//! The options, which stand for the flags of the webhook in a cluster.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::image::{self, is_image};
use super::pod::Role;
use super::written_quantity::WrittenQuantity;

#[derive(Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The sidecar's image. It does not follow cluster upgrades, so set it to your cluster's.
    image: Image,
    /// The metadata prefetch container's image.
    prefetch_image: Image,
    /// The pull policy of both containers: IfNotPresent, Always or Never.
    pub image_pull_policy: PullPolicy,
    /// Inject init containers that keep running. Set it to false if the control plane or a node is older than 1.29.
    pub native_sidecar: bool,
    /// The cluster's Google Cloud project. Only pods with hostNetwork need it.
    #[serde(rename = "projectID")]
    pub project_id: Option<String>,
    /// The sidecar's CPU request, where no annotation sets one. In all these quantities, 0 means none.
    cpu_request: WrittenQuantity,
    /// The sidecar's CPU limit.
    cpu_limit: WrittenQuantity,
    /// The sidecar's memory request.
    memory_request: WrittenQuantity,
    /// The sidecar's memory limit.
    memory_limit: WrittenQuantity,
    /// The sidecar's ephemeral storage request.
    ephemeral_storage_request: WrittenQuantity,
    /// The sidecar's ephemeral storage limit.
    ephemeral_storage_limit: WrittenQuantity,
    /// The prefetch container's CPU request.
    prefetch_cpu_request: WrittenQuantity,
    /// The prefetch container's CPU limit.
    prefetch_cpu_limit: WrittenQuantity,
    /// The prefetch container's memory request.
    prefetch_memory_request: WrittenQuantity,
    /// The prefetch container's memory limit.
    prefetch_memory_limit: WrittenQuantity,
    /// The prefetch container's ephemeral storage request.
    prefetch_ephemeral_storage_request: WrittenQuantity,
    /// The prefetch container's ephemeral storage limit.
    prefetch_ephemeral_storage_limit: WrittenQuantity,
}

impl Default for Options {
    fn default() -> Self {
        let image = |name| Image(format!("gcr.io/gke-release/gcs-fuse-csi-driver-{name}:v1.24.4-gke.2"));
        let quantity = |text| WrittenQuantity::parse(text).unwrap_or_default();
        Self {
            image: image("sidecar-mounter"),
            prefetch_image: image("metadata-prefetch"),
            image_pull_policy: PullPolicy::IfNotPresent,
            native_sidecar: true,
            project_id: None,
            cpu_request: quantity("250m"),
            cpu_limit: quantity("0"),
            memory_request: quantity("256Mi"),
            memory_limit: quantity("0"),
            ephemeral_storage_request: quantity("5Gi"),
            ephemeral_storage_limit: quantity("0"),
            prefetch_cpu_request: quantity("10m"),
            prefetch_cpu_limit: quantity("50m"),
            prefetch_memory_request: quantity("10Mi"),
            prefetch_memory_limit: quantity("250Mi"),
            prefetch_ephemeral_storage_request: quantity("10Mi"),
            prefetch_ephemeral_storage_limit: quantity("0"),
        }
    }
}

impl Options {
    pub fn image(&self, role: Role) -> &str {
        match role {
            Role::Sidecar => &self.image.0,
            Role::Prefetch => &self.prefetch_image.0,
        }
    }

    /// For CPU, memory and storage.
    pub fn defaults(&self, role: Role) -> [DefaultSize<'_>; 3] {
        let size = |option, request, limit| DefaultSize { option, request, limit };
        match role {
            Role::Sidecar => [
                size("cpu", &self.cpu_request, &self.cpu_limit),
                size("memory", &self.memory_request, &self.memory_limit),
                size("ephemeralStorage", &self.ephemeral_storage_request, &self.ephemeral_storage_limit),
            ],
            Role::Prefetch => [
                size("prefetchCpu", &self.prefetch_cpu_request, &self.prefetch_cpu_limit),
                size("prefetchMemory", &self.prefetch_memory_request, &self.prefetch_memory_limit),
                size(
                    "prefetchEphemeralStorage",
                    &self.prefetch_ephemeral_storage_request,
                    &self.prefetch_ephemeral_storage_limit,
                ),
            ],
        }
    }
}

/// The request and the limit of one resource, where no annotation sets them.
#[derive(Clone, Copy)]
pub struct DefaultSize<'o> {
    /// What the two options' names begin with.
    pub option: &'static str,
    pub request: &'o WrittenQuantity,
    pub limit: &'o WrittenQuantity,
}

#[derive(Clone, Copy, Deserialize, Serialize, JsonSchema)]
pub enum PullPolicy {
    IfNotPresent,
    Always,
    Never,
}

#[derive(Deserialize, Serialize, JsonSchema)]
#[serde(try_from = "String")]
struct Image(String);

impl TryFrom<String> for Image {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if is_image(&text) { Ok(Self(text)) } else { Err(format!("is {text:?}; write an image as {}", image::FORM)) }
    }
}
