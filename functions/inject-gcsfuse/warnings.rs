//! Warnings about mistakes that otherwise show only as a pod that never starts.

use rustc_hash::FxHashSet;

use super::annotations::SWITCH;
use super::pod::{ContainerList, DriverContainer, Role};
use super::pod_template::InputTemplate;
use super::storage::PodVolume;
use super::{codes, pod};
use crate::wording::listed_up_to;
use crate::{Cursor, Problem};

/// The warning for a template that is switched off, if it has a bucket that nothing will mount.
pub fn unserved_bucket(volumes: &[PodVolume], spec: &Cursor) -> Option<Problem> {
    let volume = volumes.iter().find(|volume| volume.needs_sidecar())?;
    if pod::is_injected(spec) {
        return None;
    }
    let message = format!(
        "the volume {:?} is a bucket, which cannot mount without a sidecar; \
         annotate the pod template with {SWITCH}: \"true\"",
        volume.name
    );
    Some(volume.cursor.warning(codes::MISSING_ANNOTATION, message))
}

/// The warning for init containers that mount a bucket before a sidecar that is injected into `list` starts.
pub fn before_injected_sidecar(
    template: &InputTemplate,
    volumes: &[PodVolume],
    list: ContainerList,
) -> Option<Problem> {
    let init_containers = template.spec.get("initContainers");
    match list {
        ContainerList::Containers => early_mounts(init_containers.items(), volumes, "use a native sidecar"),
        ContainerList::InitContainers => {
            let proxy = init_containers.items().position(|container| pod::is_named(&container, pod::MESH_PROXY))?;
            let fix = "the sidecar follows istio-proxy, so mount buckets only in containers after that";
            early_mounts(init_containers.items().take(proxy + 1), volumes, fix)
        }
    }
}

/// The warnings for a template that is switched on, and has a working sidecar that the user wrote.
pub fn about_own_sidecar(template: &InputTemplate, volumes: &[PodVolume]) -> Vec<Problem> {
    let Some(sidecar) = pod::containers(&template.spec).into_iter().find(DriverContainer::is_working_sidecar) else {
        return Vec::new();
    };
    let init_containers = template.spec.get("initContainers").items();
    if sidecar.list == ContainerList::Containers {
        return Vec::from_iter(early_mounts(init_containers, volumes, "make the sidecar the first init container"));
    }
    let mut warnings =
        Vec::from_iter(early_mounts(init_containers.take(sidecar.index), volumes, "move the sidecar up"));
    // The driver's admission policy looks only at this spelling.
    if template.annotations.get(SWITCH) == Some("true") {
        warnings.extend(refused_by_policy(&sidecar.cursor));
    }
    warnings
}

fn early_mounts<'c>(earlier: impl Iterator<Item = Cursor<'c>>, volumes: &[PodVolume], fix: &str) -> Option<Problem> {
    let is_ours = |container: &Cursor| container.str_at("name").and_then(Role::named).is_some();
    let mut early: Vec<Cursor> = earlier.filter(|container| !is_ours(container)).collect();
    if early.is_empty() {
        return None;
    }
    let buckets: FxHashSet<&str> =
        volumes.iter().filter(|volume| volume.needs_sidecar()).map(|volume| volume.name).collect();
    early.retain(|container| pod::mounted(container).any(|name| buckets.contains(name)));
    let first = early.first()?;
    let names = listed_up_to(
        10,
        early.iter().map(|container| format!("{:?}", container.str_at("name").unwrap_or_default())),
        ", ",
    );
    let bucket = pod::mounted(first).find(|name| buckets.contains(name))?;
    let message = format!(
        "the bucket volume {bucket:?} cannot be read until the sidecar runs, \
         which is after the init container {names}, so the pod would wait for ever; {fix}"
    );
    Some(first.warning(codes::LATE_SIDECAR, message))
}

fn refused_by_policy(sidecar: &Cursor) -> Option<Problem> {
    let is_flag = |entry: Cursor| pod::is_named(&entry, "NATIVE_SIDECAR") && entry.str_at("value") == Some("TRUE");
    let lacking = match (sidecar.str_at("restartPolicy") == Some("Always"), sidecar.get("env").items().any(is_flag)) {
        (true, true) => return None,
        (false, true) => "restartPolicy: Always",
        (true, false) => r#"the variable NATIVE_SIDECAR with the value "TRUE""#,
        (false, false) => r#"restartPolicy: Always, and the variable NATIVE_SIDECAR with the value "TRUE""#,
    };
    let message = format!(
        "the driver's admission policy refuses {} as an init container; give it {lacking}",
        Role::Sidecar.name()
    );
    Some(sidecar.warning(codes::REFUSED_SIDECAR, message))
}
