//! Whose each mount and env entry of a container is: a projection's, or the user's.

use rustc_hash::FxHashMap;

use super::existing::{Existing, Projection};
use crate::Cursor;
use crate::functions::bind_services::mapping::{MappedContainer, name_of};
use crate::functions::bind_services::names::{DEFAULT_ROOT, Override, ROOT, is_derived, is_injected_sidecar};
use crate::functions::bind_services::record::Record;

#[derive(Clone, Copy)]
pub enum Owner<'c> {
    User,
    /// An edit or a merge has removed the evidence.
    Perhaps(&'c Projection<'c>),
    Projection(&'c Projection<'c>),
}

impl Owner<'_> {
    /// Of two claims to the entry `name`, which reads `key`, the stronger counts: one that a record or a binding
    /// confirms, and then that of a projection that stays.
    fn strength(&self, name: &str, key: &str) -> u8 {
        match self {
            Self::User => 0,
            Self::Perhaps(_) => 1,
            Self::Projection(projection) => {
                let is_confirmed = projection.recorded_env.is_some() || projection.asks_for(name, key);
                2 + 2 * u8::from(is_confirmed) + u8::from(!projection.is_undone)
            }
        }
    }
}

/// What an env entry reads, if it is something that a projection could have asked for.
#[derive(Clone, Copy)]
enum EnvSource<'c> {
    Secret { name: &'c str, key: &'c str },
    Annotation { id: &'c str, key: &'c str },
}

impl<'c> EnvSource<'c> {
    fn of(entry: &Cursor<'c>) -> Option<Self> {
        if !entry.has("valueFrom") {
            return None;
        }
        let source = entry.get("valueFrom");
        let secret = source.get("secretKeyRef");
        if let Some(name) = secret.str_at("name") {
            return Some(Self::Secret { name, key: secret.str_at("key").unwrap_or_default() });
        }
        let (entry, id) = Override::in_field_path(source.get("fieldRef").str_at("fieldPath")?)?;
        Some(Self::Annotation { id, key: entry.key })
    }
}

/// The mount that is most like the one that a projection adds. The user may have written others of its volume.
struct OwnMount<'c> {
    path: &'c str,
    likeness: Likeness,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    /// The user may have moved the mount, or changed the root and the binding's folder at once.
    Possible,
    SameFolder,
    SameRoot,
    Same,
    AsRecorded,
}

pub struct Ownership<'c> {
    container: &'c MappedContainer<'c>,
    existing: &'c Existing<'c>,
    /// The index of the container's `SERVICE_BINDING_ROOT`.
    root_index: Option<usize>,
    /// By the id of their projection.
    own_mounts: FxHashMap<&'c str, OwnMount<'c>>,
    /// The projections whose record lists each env name.
    by_env_name: FxHashMap<&'c str, Vec<&'c Projection<'c>>>,
    /// The projections with no record that read each Secret.
    by_secret: FxHashMap<&'c str, Vec<&'c Projection<'c>>>,
}

impl<'c> Ownership<'c> {
    pub fn of(container: &'c MappedContainer<'c>, existing: &'c Existing<'c>) -> Self {
        let root = container.env.items().enumerate().find(|(_, entry)| name_of(entry) == ROOT);
        let mut ownership = Self {
            container,
            existing,
            root_index: root.as_ref().map(|&(index, _)| index),
            own_mounts: FxHashMap::default(),
            by_env_name: FxHashMap::default(),
            by_secret: FxHashMap::default(),
        };
        ownership.find_own_mounts(root.map(|(_, entry)| entry.str_at("value").unwrap_or_default()));
        if container.env.items().any(|entry| entry.has("valueFrom")) {
            ownership.index_projections();
        }
        ownership
    }

    /// The projection that added `mount`.
    pub fn of_mount(&self, mount: &Cursor) -> Option<&'c Projection<'c>> {
        let projection = self.existing.of_entry(mount)?;
        let is_own = self.own_mounts.get(projection.id)?.path == mount_path(mount) && !mounts_a_part(mount);
        is_own.then_some(projection)
    }

    /// The owner of `entry`, which is at `index` in the container's env.
    pub fn of_env(&self, index: usize, entry: &Cursor) -> Owner<'c> {
        let Some(source) = EnvSource::of(entry) else { return Owner::User };
        let name = name_of(entry);
        let judge = |projection: &'c Projection<'c>| self.judge(projection, index, name, source);
        match source {
            EnvSource::Annotation { id, .. } => self.existing.get(id).map_or(Owner::User, judge),
            EnvSource::Secret { name: secret, key } => {
                let candidates =
                    [self.by_env_name.get(name), self.by_secret.get(secret)].into_iter().flatten().flatten();
                candidates.copied().map(judge).max_by_key(|owner| owner.strength(name, key)).unwrap_or(Owner::User)
            }
        }
    }

    fn judge(&self, projection: &'c Projection<'c>, index: usize, name: &str, source: EnvSource) -> Owner<'c> {
        let (EnvSource::Secret { key, .. } | EnvSource::Annotation { key, .. }) = source;
        let is_mounted = self.own_mounts.contains_key(projection.id);
        if let Some(names) = projection.recorded_env {
            if !names.contains(name) {
                return Owner::User;
            }
            if let EnvSource::Secret { name: secret, .. } = source
                && !projection.secrets.contains(&secret)
                && projection.request.is_none_or(|request| request.secret != secret)
            {
                // With its volume and annotation gone, nothing says which Secret was the projection's.
                return if projection.secrets.is_empty() && is_mounted {
                    Owner::Perhaps(projection)
                } else {
                    Owner::User
                };
            }
        }

        if !is_mounted {
            // The container may have been written anew, so only what would be put back anyway is taken.
            let is_bound = projection.request.is_some_and(|request| request.binds(self.container));
            return if is_bound && projection.is_present() && projection.asks_for(name, key) {
                Owner::Projection(projection)
            } else if projection.recorded_env.is_some() && self.has_lost_mount(projection) {
                Owner::Perhaps(projection)
            } else {
                Owner::User
            };
        }
        let is_certain = projection.recorded_env.is_some()
            || !projection.is_undone
            || matches!(source, EnvSource::Annotation { .. })
            || projection.asks_for(name, key)
            // Projected entries are never above the root.
            || (self.follows_the_controller(projection) && self.root_index.is_none_or(|root| root < index));
        if is_certain { Owner::Projection(projection) } else { Owner::Perhaps(projection) }
    }

    /// Whether the container was once bound. One that never was may well have an entry like the projection's.
    fn has_lost_mount(&self, projection: &Projection) -> bool {
        let was_given_the_root = self.existing.record.root.contains(&self.container.key);
        (was_given_the_root && self.own_mounts.is_empty()) || (self.root_index.is_some() && !projection.is_mounted)
    }

    /// The controller takes each entry that reads the Secret for its own. That rule is for its projections alone.
    fn follows_the_controller(&self, projection: &Projection) -> bool {
        *self.existing.record == Record::default() && !is_derived(projection.id)
    }

    fn find_own_mounts(&mut self, root: Option<&str>) {
        let key = &self.container.key;
        let is_root_users = root.is_some_and(|root| root != DEFAULT_ROOT || !self.existing.record.root.contains(key));
        for mount in self.container.mounts.items().filter(|mount| !mounts_a_part(mount)) {
            let Some(projection) = self.existing.of_entry(&mount) else { continue };
            let path = mount_path(&mount);
            let (parent, folder) = path.rsplit_once('/').unwrap_or(("", path));
            let is_in_root = parent == DEFAULT_ROOT || root.is_some_and(|root| root.trim_end_matches('/') == parent);
            let has_folder = projection.binding.is_some_and(|binding| binding.directory == folder);
            let written = projection.written.and_then(|written| written.mounts.get(key));
            let likeness = match (is_in_root, has_folder) {
                _ if written.is_some_and(|written| written == path) => Likeness::AsRecorded,
                (true, true) => Likeness::Same,
                (true, false) => Likeness::SameRoot,
                (false, true) => Likeness::SameFolder,
                // An injected sidecar gets its mounts anew in each render.
                _ if is_root_users || written.is_some() || is_injected_sidecar(key) => Likeness::Possible,
                _ => continue,
            };
            if self.own_mounts.get(projection.id).is_none_or(|best| best.likeness < likeness) {
                self.own_mounts.insert(projection.id, OwnMount { path, likeness });
            }
        }
    }

    fn index_projections(&mut self) {
        for projection in self.existing.all() {
            if let Some(names) = projection.recorded_env {
                for name in names {
                    self.by_env_name.entry(name).or_default().push(projection);
                }
            } else {
                for secret in &projection.secrets {
                    self.by_secret.entry(secret).or_default().push(projection);
                }
            }
        }
    }
}

fn mount_path<'c>(mount: &Cursor<'c>) -> &'c str {
    mount.str_at("mountPath").unwrap_or_default()
}

/// A projection mounts its whole volume.
fn mounts_a_part(mount: &Cursor) -> bool {
    ["subPath", "subPathExpr"].iter().any(|key| mount.str_at(key).is_some_and(|part| !part.is_empty()))
}
