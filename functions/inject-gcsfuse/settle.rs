//! After the undo and the injection: sparing what the user's edits still need, and saying so.

use rustc_hash::FxHashSet;

use super::codes;
use super::pod::{self, NOBODY, Role};
use super::pod_template::{InputTemplate, LISTS};
use super::record::Injection;
use super::undo::{TakenVolume, Undone};
use crate::wording::listed;
use crate::{Cursor, Draft, Outcome, Problem};

pub fn after_injection<'d>(
    draft: &mut Draft<'d>,
    template: &InputTemplate,
    undone: &mut Undone<'_, 'd>,
    outcome: &Outcome,
) -> Result<(), Problem> {
    for container in undone.edited() {
        let message = format!(
            "the injected container {} no longer ran as user and group {NOBODY}, by which the driver knows it, \
             so those are set again; remove that edit, or the step that makes it",
            container.role.name()
        );
        outcome.report(container.cursor.get("securityContext").warning(codes::EDITED_SIDECAR, message));
    }
    settle_volumes(draft, template, undone, &[], outcome)
}

/// Gives what the record must keep.
pub fn without_injection<'a, 'd>(
    draft: &mut Draft<'d>,
    template: &InputTemplate<'a>,
    undone: &mut Undone<'a, 'd>,
    outcome: &Outcome,
) -> Result<Option<Injection>, Problem> {
    let spared: Vec<Role> = undone.edited().map(|container| container.role).collect();
    let rest = undone.spare_edited(draft, template)?;
    settle_volumes(draft, template, undone, &spared, outcome)?;
    Ok(rest)
}

fn settle_volumes<'d>(
    draft: &mut Draft<'d>,
    template: &InputTemplate,
    undone: &mut Undone<'_, 'd>,
    spared: &[Role],
    outcome: &Outcome,
) -> Result<(), Problem> {
    let restored = restore_mounted_volumes(draft, template, undone)?;
    if let Some(warning) = not_taken_back(template, spared, &restored) {
        outcome.report(warning);
    }
    remove_emptied_lists(draft, template);
    Ok(())
}

/// Puts back each volume that is gone but still mounted, since Kubernetes would refuse the pod. Gives their names.
fn restore_mounted_volumes<'d>(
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
fn not_taken_back(template: &InputTemplate, containers: &[Role], volumes: &[String]) -> Option<Problem> {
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
            "{names} is no longer wanted, but was edited, and stays, as do the mounted volumes {}; \
             delete the container, and they go too",
            listed(volumes, ", ")
        ),
    };
    Some(template.spec.warning(codes::NOT_TAKEN_BACK, message))
}

/// Removes the lists that this render has emptied. It comes last, so that a list that is filled again keeps its place.
fn remove_emptied_lists(draft: &mut Draft, template: &InputTemplate) {
    let is_empty = |list: &Cursor| list.is_list() && list.items().next().is_none();
    for key in LISTS {
        // In a custom resource, `containers` is what marks a template.
        let is_needed = key == "containers" && !template.resource.is_built_in_workload();
        let list = template.spec.get(key);
        if !is_needed && !is_empty(&list) && is_empty(&draft.at(list.path())) {
            draft.remove(list.path(), &template.path);
        }
    }
}
