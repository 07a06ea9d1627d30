//! Taking back what an earlier render added, which leaves the template as its user wrote it.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::annotations::CREDENTIALS;
use super::hand_edits::Written;
use super::pod::{self, DriverContainer, Role};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::stub::{Handover, ImageStub};
use crate::{Cursor, Draft, Problem, Value};

/// The part of a record that still held.
#[derive(Default)]
pub struct Undone<'a, 'd> {
    /// As they are in the input.
    pub containers: Vec<DriverContainer<'a>>,
    pub volumes: Vec<TakenVolume<'d>>,
    /// The stubs that are back.
    pub stubs: Vec<ImageStub>,
    pub wrote: BTreeMap<Role, Written>,
    retreat: Option<Retreat<'d>>,
}

/// The resource before an edited container was taken out. If no new container follows, the edited one must
/// stay, so the undo starts again from here.
struct Retreat<'d> {
    resource: Value<'d>,
    recorded: Injection,
}

pub struct TakenVolume<'d> {
    pub name: String,
    pub value: Value<'d>,
}

impl<'a, 'd> Undone<'a, 'd> {
    pub fn is_empty(&self) -> bool {
        self.containers.is_empty() && self.volumes.is_empty()
    }

    pub fn container(&self, role: Role) -> Option<&DriverContainer<'a>> {
        self.containers.iter().find(|container| container.role == role)
    }

    /// The containers that no longer run as the driver's user and group.
    pub fn edited(&self) -> impl Iterator<Item = &DriverContainer<'a>> {
        self.containers.iter().filter(|container| !container.is_complete())
    }

    /// Undoes the same again, but leaves the edited containers where they were. Gives the record of those, so
    /// that a later injection still knows them.
    pub fn spare_edited(
        &mut self,
        draft: &mut Draft<'d>,
        template: &InputTemplate<'a>,
    ) -> Result<Option<Injection>, Problem> {
        let Some(Retreat { resource, mut recorded }) = self.retreat.take() else { return Ok(None) };
        draft.value = resource;
        let spared: Vec<Role> = self.edited().map(|container| container.role).collect();
        *self = take_back(draft, template, &recorded, |container| container.is_complete())?;
        recorded.init_containers.retain(|role| spared.contains(role));
        recorded.containers.retain(|role| spared.contains(role));
        recorded.wrote.retain(|role, _| spared.contains(role));
        recorded.stubs.retain(|stub| !self.stubs.contains(stub));
        Ok(Some(recorded))
    }
}

pub fn undo<'a, 'd>(
    draft: &mut Draft<'d>,
    template: &InputTemplate<'a>,
    recorded: Option<&Injection>,
) -> Result<Undone<'a, 'd>, Problem> {
    let Some(recorded) = recorded else { return Ok(Undone::default()) };
    // A container with neither field is not the injected one, but a stub that the user put in its place.
    take_back(draft, template, recorded, |container| {
        ["securityContext", "volumeMounts"].iter().any(|key| container.cursor.has(key))
    })
}

/// Of the containers that have a recorded name and list, takes those that `is_ours` accepts.
fn take_back<'a, 'd>(
    draft: &mut Draft<'d>,
    template: &InputTemplate<'a>,
    recorded: &Injection,
    is_ours: impl Fn(&DriverContainer) -> bool,
) -> Result<Undone<'a, 'd>, Problem> {
    let mut undone = Undone { wrote: recorded.wrote.clone(), ..Undone::default() };
    let mut users = Vec::new();
    for found in pod::containers(&template.spec) {
        if recorded.list_of(found.role) == Some(found.list) && is_ours(&found) && undone.container(found.role).is_none()
        {
            undone.containers.push(found);
        } else {
            users.push(found);
        }
    }
    if undone.edited().next().is_some() {
        undone.retreat = Some(Retreat { resource: draft.value.clone(), recorded: recorded.clone() });
    }
    let mut handovers = [None, None];
    for DriverContainer { role, cursor, .. } in undone.containers.iter().rev() {
        handovers[*role as usize] = Handover::take(draft, cursor.path());
    }

    // Without its volumes, a sidecar of the user's would pass for a stub.
    let own_sidecar = users.iter().find(|container| container.is_working_sidecar());
    for written in recorded.first_volumes().chain(recorded.last_volumes()) {
        let is_needed =
            own_sidecar.is_some_and(|sidecar| pod::mounted(&sidecar.cursor).any(|name| written["name"] == name));
        if !is_needed {
            undone.volumes.extend(take_volume(draft, template, &written));
        }
    }

    // Whoever deleted the containers or wrote new stubs has chosen other images.
    let is_wanted = |role| {
        users.iter().all(|user| user.role != role)
            && undone.container(Role::Sidecar).or(undone.container(role)).is_some()
    };
    undone.stubs = recorded.stubs.iter().filter(|stub| stub.role().is_some_and(is_wanted)).cloned().collect();
    for stub in &undone.stubs {
        let mut container = Value::from(Json::Object(stub.container.clone()));
        // The image is the user's, so it goes back as it is now.
        if let Some(handover) = stub.role().and_then(|role| handovers[role as usize].take()) {
            container = handover.onto(container);
        }
        draft.insert(&template.field(stub.list.key()), stub.index, container)?;
    }
    Ok(undone)
}

/// Takes the volume out if it is still as it was written. One that was edited is the user's.
fn take_volume<'d>(draft: &mut Draft<'d>, template: &InputTemplate, written: &Json) -> Option<TakenVolume<'d>> {
    let name = written["name"].as_str()?;
    let is_unedited = |volume: Cursor| {
        let mut found = volume.to_json();
        // A rename of the credentials' ConfigMap reaches the volume too, and is no edit.
        if let Some(config_map) = found.pointer_mut("/configMap/name")
            && config_map.as_str() == template.annotations.get(CREDENTIALS)
        {
            *config_map = written["configMap"]["name"].clone();
        }
        found == *written
    };
    let list = template.field("volumes");
    let index = draft.at(&list).items().position(|volume| pod::is_named(&volume, name) && is_unedited(volume))?;
    Some(TakenVolume { name: name.to_owned(), value: draft.take(&list.join(index))? })
}
