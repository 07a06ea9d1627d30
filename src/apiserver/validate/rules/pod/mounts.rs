//! How a container mounts the pod's volumes, or takes them as block devices.

use super::volumes::Volumes;
use crate::apiserver::validate::rules::paths;
use crate::apiserver::validate::{Field, Seen};

pub fn check<'a>(container: Field<'a>, volumes: &Volumes<'a>) {
    let (mounts, devices) = (container.get("volumeMounts"), container.get("volumeDevices"));
    mounts.check_unique("mountPath");
    for mount in mounts.items() {
        volumes.check_reference(mount.get("name"));
        paths::check_relative(mount.get("subPath"));
        paths::check_relative(mount.get("subPathExpr"));
        mount.check_at_most_one(&["subPath", "subPathExpr"]);

        let propagation = mount.get("mountPropagation");
        if propagation.text() == Some("Bidirectional") && container.at(&["securityContext", "privileged"]).is_off() {
            propagation.invalid("is Bidirectional, which needs a privileged container; write HostToContainer");
        }
        let recursive = mount.get("recursiveReadOnly");
        recursive.check_written_one_of(&["Disabled", "IfPossible", "Enabled"]);
        if matches!(recursive.text(), Some("IfPossible" | "Enabled")) {
            if mount.get("readOnly").is_off() {
                recursive.forbid("without `readOnly: true`");
            } else if propagation.text().is_some_and(|mode| mode != "None") {
                recursive.forbid("unless `mountPropagation` is None");
            }
        }
    }
    if devices.is_set() {
        check_devices(devices, mounts, volumes);
    }
}

fn check_devices<'a>(devices: Field<'a>, mounts: Field<'a>, volumes: &Volumes<'a>) {
    let mut names: Seen<_> = mounts.items().filter_map(|mount| mount.get("name").text()).collect();
    let mut places: Seen<_> = mounts.items().filter_map(|mount| mount.get("mountPath").text()).collect();
    for device in devices.items() {
        let (name, path) = (device.get("name"), device.get("devicePath"));
        volumes.check_reference(name);
        name.check_text(|name| volumes.may_be_claim(name), "the name of a volume that is a claim");
        names.check_text(name);
        places.check_text(path);
        paths::check_no_step_up(path);
    }
}
