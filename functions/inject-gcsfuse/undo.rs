//! Taking back what an earlier render added, which leaves the template as its user wrote it.

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::pod::{self, DriverContainer, Role, Scratch, TOKEN_VOLUME};
use super::pod_template::{InputTemplate, LISTS};
use super::record::Record;
use super::stub::{Handover, ImageStub};
use super::token;
use crate::{Cursor, Draft, Problem, Value};

/// The part of a record that still held.
#[derive(Default)]
pub struct Undone<'a> {
    /// As they are in the input.
    pub containers: Vec<DriverContainer<'a>>,
    pub volumes: Vec<Scratch>,
    pub audience: Option<String>,
    /// The stubs that are back.
    pub stubs: Vec<ImageStub>,
}

impl<'a> Undone<'a> {
    pub fn is_empty(&self) -> bool {
        self.containers.is_empty() && self.volumes.is_empty() && self.audience.is_none()
    }

    pub fn container(&self, role: Role) -> Option<&DriverContainer<'a>> {
        self.containers.iter().find(|container| container.role == role)
    }

    /// The volumes that the prefetch container had.
    pub fn prefetched(&self) -> FxHashSet<&'a str> {
        let Some(prefetch) = self.container(Role::Prefetch) else { return FxHashSet::default() };
        prefetch.cursor.get("volumeMounts").items().filter_map(|mount| mount.str_at("name")).collect()
    }
}

pub fn undo<'a>(draft: &mut Draft, template: &InputTemplate<'a>, record: &Record) -> Result<Undone<'a>, Problem> {
    let mut undone = Undone::default();
    let Some(recorded) = record.templates.get(&template.key) else { return Ok(undone) };
    let mut users_roles = Vec::new();
    for found in pod::containers(&template.spec) {
        if recorded.list_of(found.role) == Some(found.list)
            && found.is_complete()
            && undone.container(found.role).is_none()
        {
            undone.containers.push(found);
        } else if !users_roles.contains(&found.role) {
            users_roles.push(found.role);
        }
    }
    let mut handovers = [None, None];
    for DriverContainer { role, cursor, .. } in undone.containers.iter().rev() {
        handovers[*role as usize] = Handover::take(draft, cursor.path());
    }

    for &scratch in &recorded.volumes {
        if take_volume(draft, template, scratch.name(), &scratch.volume()) {
            undone.volumes.push(scratch);
        }
    }
    if let Some(audience) = &recorded.audience
        && take_volume(draft, template, TOKEN_VOLUME, &token::volume(audience))
    {
        undone.audience = Some(audience.clone());
    }

    // Whoever deleted the containers or wrote new stubs has chosen other images.
    let is_wanted =
        |role| !users_roles.contains(&role) && undone.container(Role::Sidecar).or(undone.container(role)).is_some();
    let stubs: Vec<ImageStub> =
        recorded.stubs.iter().filter(|stub| stub.role().is_some_and(is_wanted)).cloned().collect();
    for stub in &stubs {
        let mut container = Value::from(Json::Object(stub.container.clone()));
        // The image is the user's, so it goes back as it is now.
        if let Some(handover) = stub.role().and_then(|role| handovers[role as usize].take()) {
            container = handover.onto(container);
        }
        draft.insert(&template.field(stub.list.key()), stub.index, container)?;
    }
    Ok(Undone { stubs, ..undone })
}

/// Takes the volume out if it is still as it was written. One that was edited is the user's.
fn take_volume(draft: &mut Draft, template: &InputTemplate, name: &str, written: &Json) -> bool {
    let list = template.field("volumes");
    let index = draft.at(&list).items().position(|volume| pod::is_named(&volume, name) && volume.to_json() == *written);
    index.is_some_and(|index| draft.take(&list.join(index)).is_some())
}

/// Removes the lists that this render has emptied. It comes last, so that a list that is filled again keeps its place.
pub fn remove_emptied_lists(draft: &mut Draft, template: &InputTemplate) {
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
