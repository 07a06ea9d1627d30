//! Taking back what an earlier render added, which leaves the template as its user wrote it.

use crate::{Cursor, Draft, Problem, Value};
use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::handover::Handover;
use super::inject::scratch_volume;
use super::pod::{self, Container, Role, Scratch, TOKEN_VOLUME};
use super::record::{Injection, Stub};
use super::template::{LISTS, Template};
use super::token;

/// The part of a record that still held.
#[derive(Default)]
pub struct Undone<'a> {
    /// As they are in the input.
    pub containers: Vec<Container<'a>>,
    pub volumes: Vec<Scratch>,
    pub audience: Option<String>,
    /// The stubs that are back.
    pub stubs: Vec<Stub>,
}

impl<'a> Undone<'a> {
    pub fn is_empty(&self) -> bool {
        self.containers.is_empty() && self.volumes.is_empty() && self.audience.is_none()
    }

    pub fn container(&self, role: Role) -> Option<&Container<'a>> {
        self.containers.iter().find(|container| container.role == role)
    }

    /// The volumes that the prefetch container had.
    pub fn prefetched(&self) -> FxHashSet<&'a str> {
        let mounts = self.container(Role::Prefetch).map(|prefetch| prefetch.cursor.get("volumeMounts").items());
        mounts.into_iter().flatten().filter_map(|mount| mount.str_at("name")).collect()
    }
}

pub fn undo<'a>(draft: &mut Draft, template: &Template<'a>, recorded: Injection) -> Result<Undone<'a>, Problem> {
    let mut undone = Undone::default();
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
    for Container { role, cursor, .. } in undone.containers.iter().rev() {
        handovers[*role as usize] = Handover::take(draft, cursor.path());
    }

    undone.volumes = recorded.volumes;
    undone.volumes.retain(|&scratch| take_volume(draft, template, scratch.name(), &scratch_volume(scratch).to_json()));
    undone.audience =
        recorded.audience.filter(|audience| take_volume(draft, template, TOKEN_VOLUME, &token::volume(audience)));

    // Whoever deleted the containers or wrote new stubs has chosen other images.
    let is_wanted =
        |role| !users_roles.contains(&role) && undone.container(Role::Sidecar).or(undone.container(role)).is_some();
    let stubs: Vec<Stub> = recorded.stubs.into_iter().filter(|stub| stub.role().is_some_and(is_wanted)).collect();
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
fn take_volume(draft: &mut Draft, template: &Template, name: &str, written: &Json) -> bool {
    let list = template.field("volumes");
    let index = draft.at(&list).items().position(|volume| pod::is_named(&volume, name) && volume.to_json() == *written);
    index.is_some_and(|index| draft.take(&list.join(index)).is_some())
}

/// Removes the lists that this render has emptied. It comes last, so that a list that is filled again keeps its place.
pub fn remove_emptied_lists(draft: &mut Draft, template: &Template) {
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
