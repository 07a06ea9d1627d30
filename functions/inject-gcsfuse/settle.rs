//! After the undo and the injection: sparing what the user's edits still need, and saying so.

use rustc_hash::FxHashSet;

use super::codes;
use super::pod::{self, NOBODY, Role};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::undo::{TakenVolume, Undone};
use crate::wording::listed;
use crate::{Draft, Outcome, Problem};

/// Warns of each edited container that a new injection has replaced.
pub fn report_replaced(undone: &Undone, outcome: &Outcome) {
    for container in undone.edited() {
        let message = format!(
            "the injected container {} no longer ran as user and group {NOBODY}, by which the driver knows it, \
             so it is written anew; remove that edit, or the step that makes it",
            container.role.name()
        );
        outcome.report(container.cursor.get("securityContext").warning(codes::EDITED_SIDECAR, message));
    }
}

/// The record of a template that keeps the `spared` containers, so that a later injection still knows them.
pub fn remaining_record(recorded: &Injection, spared: &[Role], undone: &Undone) -> Injection {
    let mut rest = recorded.clone();
    rest.init_containers.retain(|role| spared.contains(role));
    rest.containers.retain(|role| spared.contains(role));
    rest.stubs.retain(|stub| !undone.stubs.contains(stub));
    rest
}

/// Puts back each volume that is gone but still mounted, since Kubernetes would refuse the pod. Gives their names.
pub fn restore_mounted_volumes<'d>(
    draft: &mut Draft<'d>,
    template: &InputTemplate,
    undone: &mut Undone<'_, 'd>,
) -> Result<Vec<String>, Problem> {
    let spec = draft.at(template.spec.path());
    let is_needed = |taken: &mut TakenVolume| {
        let mut containers =
            ["initContainers", "containers", "ephemeralContainers"].into_iter().flat_map(|list| spec.get(list).items());
        pod::volume(&spec, &taken.name).is_none()
            && containers.any(|container| pod::mounted(&container).any(|name| name == taken.name))
    };
    let needed: Vec<_> = undone.volumes.extract_if(.., is_needed).collect();

    let list = template.field("volumes");
    let mut names = Vec::new();
    for TakenVolume { name, value } in needed {
        let input = template.spec.get("volumes").items().filter_map(|volume| volume.str_at("name"));
        let above: FxHashSet<&str> = input.take_while(|&other| other != name).collect();
        let now: Vec<_> = draft.at(&list).items().collect();
        let last_above =
            now.iter().rposition(|volume| volume.str_at("name").is_some_and(|other| above.contains(other)));
        draft.insert(&list, last_above.map_or(0, |last| last + 1), value)?;
        names.push(name);
    }
    Ok(names)
}

/// The warning that names the `containers` and `volumes` that stay, if there are any.
pub fn not_taken_back(template: &InputTemplate, containers: &[Role], volumes: &[String]) -> Option<Problem> {
    let names = listed(containers.iter().map(|role| role.name()), " and ");
    let message = match (containers.is_empty(), volumes.is_empty()) {
        (true, true) => return None,
        (true, false) => format!(
            "a container of yours mounts {}, which was injected and is no longer wanted; \
             it stays as your own, so remove it with the mount if you do not need it",
            listed(volumes, ", ")
        ),
        (false, true) => format!("{names} is no longer wanted, but was edited, and stays; delete it"),
        (false, false) => format!(
            "{names} is no longer wanted, but was edited, and stays, as do the mounted volumes {}; delete the container, and they go too",
            listed(volumes, ", ")
        ),
    };
    Some(template.spec.warning(codes::NOT_TAKEN_BACK, message))
}
