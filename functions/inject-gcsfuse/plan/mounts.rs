//! The sidecar's mounts.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::Outcome;
use crate::functions::inject_gcsfuse::annotations::{CREDENTIALS, MOUNTS};
use crate::functions::inject_gcsfuse::codes;
use crate::functions::inject_gcsfuse::federation::{CONFIG_MAP_FOLDER, CredentialVolume, Federation};
use crate::functions::inject_gcsfuse::pod::{Scratch, TOKEN_VOLUME};
use crate::functions::inject_gcsfuse::pod_template::InputTemplate;

pub struct Mount<'a> {
    pub volume: &'a str,
    pub path: Cow<'a, str>,
    pub is_read_only: bool,
}

impl<'a> Mount<'a> {
    fn writable(volume: &'a str, path: impl Into<Cow<'a, str>>) -> Self {
        Self { volume, path: path.into(), is_read_only: false }
    }
}

/// In the webhook's order. Kubernetes refuses a container that has one path twice.
pub fn of_sidecar<'a>(
    template: &InputTemplate<'a>,
    has_token: bool,
    federation: Option<&Federation>,
    volume_names: &FxHashSet<&str>,
    outcome: &Outcome,
) -> Vec<Mount<'a>> {
    let annotations = &template.annotations;
    let mut mounts = Vec::from(Scratch::ALL.map(|scratch| Mount::writable(scratch.name(), scratch.mount_path())));
    if has_token {
        mounts.push(Mount::writable(TOKEN_VOLUME, "/gcsfuse-sa-token"));
    }
    if let Some(federation) = federation {
        mounts.push(Mount::writable(CredentialVolume::ConfigMap.name(), CONFIG_MAP_FOLDER));
        if let Some(token) = &federation.token {
            if mounts.iter().any(|mount| mount.path == token.folder) {
                let message = format!(
                    "the ConfigMap {:?} has its token file in {}, where the sidecar mounts another volume; \
                     choose another folder",
                    federation.config_map, token.folder
                );
                outcome.report(annotations.at(CREDENTIALS).error(codes::INVALID_CREDENTIALS, message));
            }
            mounts.push(Mount::writable(CredentialVolume::Token.name(), token.folder.clone()));
        }
    }

    let Some(additional) = annotations.get(MOUNTS) else { return mounts };
    let credential_volumes = federation.map_or(&[][..], Federation::needed_volumes);
    let has_volume =
        |name| volume_names.contains(name) || credential_volumes.iter().any(|volume| volume.name() == name);
    let mut paths: FxHashSet<_> = mounts.iter().map(|mount| mount.path.clone()).collect();
    for entry in additional.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
        let fix = match entry.split_once(':').map(|(name, path)| (name.trim(), path.trim())) {
            None => "write VOLUME:/PATH".to_owned(),
            Some((_, path)) if !path.starts_with('/') => "begin its path with /".to_owned(),
            Some((name, _)) if !has_volume(name) => format!("add the volume {name:?} to the pod"),
            Some((_, path)) if !paths.insert(path.into()) => {
                "choose a path that the sidecar does not use yet".to_owned()
            }
            Some((volume, path)) => {
                mounts.push(Mount { volume, path: path.into(), is_read_only: true });
                continue;
            }
        };
        let message = format!("{MOUNTS} has the entry {entry:?}; {fix}");
        outcome.report(annotations.at(MOUNTS).error(codes::INVALID_MOUNT, message));
    }
    mounts
}
