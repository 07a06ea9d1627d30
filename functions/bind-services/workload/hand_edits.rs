//! The values of a projection that someone has changed by hand. They stay.

use rustc_hash::FxHashMap;

use super::existing::{Existing, Projection};
use super::ownership::{Owner, Ownership};
use crate::codes::EDITED_BY_HAND;
use crate::engine::Journal;
use crate::functions::bind_services::binding::Binding;
use crate::functions::bind_services::mapping::{Layout, MappedContainer, MappedPod, name_of};
use crate::functions::bind_services::names::OVERRIDES;
use crate::{Cursor, Draft, Outcome, Package, Path, Resource};

/// A value that a binding decides.
#[derive(PartialEq, Eq, Hash)]
pub enum Setting {
    Secret,
    Override { key: &'static str },
    MountPath { container: String },
    EnvSecret { container: String, name: String },
    EnvKey { container: String, name: String },
}

impl Setting {
    fn field_in_binding(&self) -> String {
        match self {
            Self::Secret | Self::EnvSecret { .. } => "`spec.service`".to_owned(),
            Self::Override { key } => format!("`spec.{key}`"),
            Self::MountPath { .. } => "`spec.name`".to_owned(),
            Self::EnvKey { name, .. } => format!("the `key` of {name} in `spec.env`"),
        }
    }
}

struct HandEdit {
    path: Path,
    value: String,
}

pub struct HandEdits<'w> {
    workload: &'w Resource<'w>,
    package: &'w Package<'w>,
    /// By the projection's id.
    edits: FxHashMap<(&'w str, Setting), HandEdit>,
}

impl<'w> HandEdits<'w> {
    pub fn find(
        workload: &'w Resource<'w>,
        layout: &Layout,
        existing: &Existing<'w>,
        package: &'w Package<'w>,
    ) -> Self {
        let mut found = Self { workload, package, edits: FxHashMap::default() };
        if existing.record.wrote.is_empty() {
            return found;
        }
        let original = Journal::original(workload).map(|data| Draft::new(workload.index(), data.into()));
        let root = original.as_ref().map_or_else(|| workload.root(), Draft::root);
        let pod = MappedPod::new(&root, layout);
        for volume in pod.volumes.items() {
            if let Some(projection) = existing.of_entry(&volume)
                && let Some(source) = volume.at(["projected", "sources"]).items().find(|source| source.has("secret"))
            {
                found.compare_secret(projection, Setting::Secret, &source.at(["secret", "name"]));
            }
        }
        for projection in existing.all() {
            for entry in OVERRIDES {
                if let Some(written) = projection.written.and_then(|written| written.overrides.get(entry.key)) {
                    let field = pod.annotations.get(&[entry.annotation, projection.id].concat());
                    found.compare(projection.id, Setting::Override { key: entry.key }, &field, written);
                }
            }
        }
        for container in pod.bindable() {
            found.search_container(container, existing);
        }
        found
    }

    /// What to write where `binding` asks for `wanted`: the value from a hand edit, with a warning, if there is one.
    pub fn choose<'s>(&'s self, binding: &'w Binding, setting: Setting, wanted: &'s str, outcome: &Outcome) -> &'s str {
        let key = (binding.id.as_str(), setting);
        let Some(HandEdit { path, value }) = self.edits.get(&key).filter(|edit| edit.value != wanted) else {
            return wanted;
        };
        let message = format!(
            "this was changed by hand to {value:?}, which stays and overrides {} of ServiceBinding {:?}; \
             change the binding to match, or write {wanted:?} here again",
            key.1.field_in_binding(),
            binding.resource.written_name()
        );
        outcome.report(self.workload.root().follow(path).warning(EDITED_BY_HAND, message));
        value
    }

    fn search_container(&mut self, container: &MappedContainer, existing: &Existing<'w>) {
        let ownership = Ownership::of(container, existing);
        for mount in container.mounts.items().filter(|mount| ownership.of_mount(mount).is_some()) {
            let Some(Projection { id, written: Some(written), .. }) = existing.of_entry(&mount) else { continue };
            let field = mount.get("mountPath");
            // The container may have been renamed.
            let under_any_name = || written.mounts.values().find(|path| field.as_str() == Some(path));
            let path = written.mounts.get(&container.key).or_else(under_any_name);
            let setting = Setting::MountPath { container: container.key.clone() };
            self.compare(id, setting, &field, path.map_or("", String::as_str));
        }
        for (index, entry) in container.env.items().enumerate() {
            let Owner::Projection(owner) = ownership.of_env(index, &entry) else { continue };
            let Some(projection) = existing.get(owner.id) else { continue };
            let (container, name) = (container.key.clone(), name_of(&entry).to_owned());
            let source = entry.at(["valueFrom", "secretKeyRef"]);
            if let Some(key) = projection.written.and_then(|written| written.keys.get(&name)) {
                let setting = Setting::EnvKey { container: container.clone(), name: name.clone() };
                self.compare(projection.id, setting, &source.get("key"), key);
                self.compare_secret(projection, Setting::EnvSecret { container, name }, &source.get("name"));
            }
        }
    }

    /// A prefix or a hash that kustomize gave the Secret is no hand edit.
    fn compare_secret(&mut self, projection: &Projection<'w>, setting: Setting, field: &Cursor) {
        let Some(written) = projection.written else { return };
        let secrets = self.package.find("", "Secret", Some(self.workload.namespace()), &written.secret);
        if secrets.iter().all(|secret| field.as_str() != Some(secret.written_name())) {
            self.compare(projection.id, setting, field, &written.secret);
        }
    }

    fn compare(&mut self, id: &'w str, setting: Setting, field: &Cursor, written: &str) {
        if let Some(value) = field.as_str().filter(|value| *value != written) {
            self.edits.insert((id, setting), HandEdit { path: field.path().clone(), value: value.to_owned() });
        }
    }
}
