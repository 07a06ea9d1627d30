//! The `gke-gcsfuse/` annotations of a pod template.

use super::codes;
use super::pod::Role;
use crate::{Cursor, Problem, nearest};

const PREFIX: &str = "gke-gcsfuse/";
pub const SWITCH: &str = "gke-gcsfuse/volumes";
pub const NATIVE: &str = "gke-gcsfuse/enable-native-sidecar";
pub const NUMA: &str = "gke-gcsfuse/enable-numa-pinning";
pub const MOUNTS: &str = "gke-gcsfuse/additional-volume-mounts";
pub const CREDENTIALS: &str = "gke-gcsfuse/workload-identity-credential-configmap";

/// The keys of the request and the limit, for CPU, memory and storage.
pub fn size_keys(role: Role) -> [[&'static str; 2]; 3] {
    match role {
        Role::Sidecar => [
            ["gke-gcsfuse/cpu-request", "gke-gcsfuse/cpu-limit"],
            ["gke-gcsfuse/memory-request", "gke-gcsfuse/memory-limit"],
            ["gke-gcsfuse/ephemeral-storage-request", "gke-gcsfuse/ephemeral-storage-limit"],
        ],
        Role::Prefetch => [
            ["gke-gcsfuse/metadata-prefetch-cpu-request", "gke-gcsfuse/metadata-prefetch-cpu-limit"],
            ["gke-gcsfuse/metadata-prefetch-memory-request", "gke-gcsfuse/metadata-prefetch-memory-limit"],
            [
                "gke-gcsfuse/metadata-prefetch-ephemeral-storage-request",
                "gke-gcsfuse/metadata-prefetch-ephemeral-storage-limit",
            ],
        ],
    }
}

fn known_keys() -> impl Iterator<Item = &'static str> {
    let sizes = Role::ALL.into_iter().flat_map(size_keys).flatten();
    [SWITCH, NATIVE].into_iter().chain(sizes).chain([NUMA, MOUNTS, CREDENTIALS])
}

fn is_known(key: &str) -> bool {
    key.starts_with(PREFIX) && known_keys().any(|known| known == key)
}

/// The webhook knows only these four spellings.
pub fn boolean(text: &str) -> Option<bool> {
    match text {
        "true" | "True" => Some(true),
        "false" | "False" => Some(false),
        _ => None,
    }
}

pub struct Annotations<'a>(Cursor<'a>);

impl<'a> Annotations<'a> {
    /// Those in the `metadata` of `owner`.
    pub fn of(owner: &Cursor<'a>) -> Self {
        Self(owner.at(["metadata", "annotations"]))
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.str_at(key)
    }

    /// Where a problem with `key` is.
    pub fn at(&self, key: &str) -> Cursor<'a> {
        self.0.get(key)
    }

    /// The keys here that have a meaning on a pod template.
    pub fn known(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.0.keys().filter(|key| is_known(key))
    }

    /// Whether the template asks for a sidecar.
    pub fn switch(&self) -> Result<bool, Problem> {
        let Some(value) = self.get(SWITCH) else { return Ok(false) };
        boolean(value).ok_or_else(|| {
            self.at(SWITCH)
                .error(codes::INVALID_ANNOTATION, format!(r#"{SWITCH} is {value:?}; write "true" or "false""#))
        })
    }

    /// An error for each of the driver's values that is not a string.
    pub fn unquoted(&self) -> Vec<Problem> {
        let problem = |key| {
            let value = self.at(key);
            let message = match value.spelling() {
                Some(text) => format!("{key} is {text}, which is not a string; quote it: {text:?}"),
                None => format!("{key} is not a string; write its value in quotes"),
            };
            value.error(codes::UNQUOTED_ANNOTATION, message)
        };
        self.0.keys().filter(|key| key.starts_with(PREFIX) && self.get(key).is_none()).map(problem).collect()
    }

    /// A warning for each key that seems meant for the driver, and that it ignores.
    pub fn misspelled(&self) -> impl Iterator<Item = Problem> {
        // Fast path: a key within two typos of "gke-gcsfuse/" still contains one of these three pieces.
        let is_close = |key: &str| ["gke-", "gcsf", "use/"].iter().any(|third| key.contains(third));
        self.0.keys().filter(move |key| !is_known(key) && is_close(key)).filter_map(|key| {
            let has_prefix = key.starts_with(PREFIX);
            let fix = match nearest(key, known_keys(), if has_prefix { usize::MAX } else { 2 }) {
                Some(meant) => format!("did you mean {meant}?"),
                None if has_prefix => "remove it".to_owned(),
                None => return None,
            };
            Some(
                self.at(key).warning(codes::UNKNOWN_ANNOTATION, format!("the annotation {key:?} has no effect; {fix}")),
            )
        })
    }
}
