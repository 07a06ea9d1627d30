//! Taking projections out of a workload.

use std::collections::{BTreeMap, BTreeSet};

use super::existing::{Existing, Projection};
use super::ownership::{Owner, Ownership};
use super::removals::Removals;
use crate::functions::bind_services::mapping::{MappedContainer, MappedPod, name_of};
use crate::functions::bind_services::names::{DEFAULT_ROOT, OVERRIDES, ROOT, SECRET, STASH};
use crate::functions::bind_services::record::Record;
use crate::functions::bind_services::{MOST_LISTED, codes};
use crate::wording::listed_up_to;
use crate::{Cursor, Draft, Outcome, Path, Problem};

pub struct Undone<'c> {
    /// The record of what stays.
    pub record: Record,
    pub removals: Removals<'c>,
}

/// An env entry that a projection may have added.
struct Leftover<'c> {
    projection: &'c Projection<'c>,
    env: &'c Cursor<'c>,
    index: usize,
    entry: Cursor<'c>,
}

/// Removes the projections that are to be undone, from the pod as each of `pods` sees it.
pub fn undo<'c>(
    draft: &mut Draft,
    pods: &'c [MappedPod<'c>],
    existing: &'c Existing<'c>,
    outcome: &Outcome,
) -> Undone<'c> {
    let mut sweep = Sweep { existing, outcome, removals: Removals::default(), leftovers: Vec::new() };
    let mut record = Record { marked_local: existing.record.marked_local, ..Record::default() };
    for pod in pods {
        sweep.clear_volumes(pod);
        let keys = pod.containers.iter().map(|container| container.key.as_str()).collect();
        for container in &pod.containers {
            if sweep.clear(container, existing.gave_root_to(container, &keys)) {
                record.root.insert(container.key.clone());
            }
        }
        remove_pod_annotations(draft, pod, existing);
    }
    sweep.removals.apply(draft);
    sweep.report_leftovers();

    for projection in existing.all() {
        if projection.is_undone && projection.stash.is_some() {
            let stash = Path::from(["metadata", "annotations", &[STASH, projection.id].concat()]);
            draft.remove(&stash, &Path::default());
        }
        if !projection.is_undone
            && projection.is_present()
            && let Some(names) = projection.recorded_env
        {
            record.env.insert(projection.id.to_owned(), names.clone());
            record.wrote.extend(projection.written.map(|written| (projection.id.to_owned(), written.clone())));
        }
    }
    Undone { record, removals: sweep.removals }
}

fn remove_pod_annotations(draft: &mut Draft, pod: &MappedPod, existing: &Existing) {
    for key in pod.annotations.keys() {
        let mut prefixes = [SECRET].into_iter().chain(OVERRIDES.map(|entry| entry.annotation));
        if let Some(id) = prefixes.find_map(|prefix| key.strip_prefix(prefix))
            && existing.get(id).is_some_and(|projection| projection.is_undone)
        {
            draft.remove(&pod.annotations.path().join(key), &Path::default());
        }
    }
}

/// Gathers the list entries that must go.
struct Sweep<'c, 'r, 'o> {
    existing: &'c Existing<'c>,
    outcome: &'r Outcome<'o>,
    removals: Removals<'c>,
    leftovers: Vec<Leftover<'c>>,
}

impl<'c> Sweep<'c, '_, '_> {
    fn clear_volumes(&mut self, pod: &MappedPod<'c>) {
        for (index, volume) in pod.volumes.items().enumerate() {
            if self.existing.of_entry(&volume).is_some_and(|projection| projection.is_undone) {
                self.removals.add(&pod.volumes, &Path::default(), index);
            }
        }
    }

    /// Picks what must go from one container. Says whether it is left with a root that is ours.
    fn clear(&mut self, container: &'c MappedContainer<'c>, was_given_root: bool) -> bool {
        let MappedContainer { path, env, mounts, .. } = container;
        let ownership = Ownership::of(container, self.existing);
        let (mut loses_entries, mut keeps_a_mount, mut needs_root) = (false, false, false);
        for (index, mount) in mounts.items().enumerate() {
            let Some(projection) = self.existing.of_entry(&mount) else { continue };
            if !projection.is_undone {
                keeps_a_mount = true;
                needs_root |= projection.stash.is_some();
            } else if ownership.of_mount(&mount).is_some() {
                loses_entries = true;
                self.removals.add(mounts, path, index);
            } else if projection.request.is_none() {
                self.outcome.report(volume_in_use(&mount, projection));
            }
        }
        let mut default_root = None;
        for (index, entry) in env.items().enumerate() {
            match ownership.of_env(index, &entry) {
                Owner::Projection(projection) if projection.is_undone => {
                    loses_entries = true;
                    self.removals.add(env, path, index);
                }
                Owner::Perhaps(projection) if projection.is_undone => {
                    self.leftovers.push(Leftover { projection, env, index, entry });
                }
                _ if name_of(&entry) == ROOT && entry.str_at("value") == Some(DEFAULT_ROOT) => {
                    default_root = Some(index)
                }
                _ => {}
            }
        }

        // The root goes with the last projection, unless the user wrote or changed it.
        let Some(root) = default_root else { return false };
        if !was_given_root {
            return false;
        }
        if loses_entries && !needs_root {
            self.removals.add(env, path, root);
            return false;
        }
        keeps_a_mount
    }

    /// One warning for each projection.
    fn report_leftovers(&self) {
        let mut by_id: BTreeMap<&str, Vec<&Leftover>> = BTreeMap::new();
        for leftover in &self.leftovers {
            // Another layout may have seen the mount that this one missed.
            if !self.removals.has(leftover.env.path(), leftover.index) {
                by_id.entry(leftover.projection.id).or_default().push(leftover);
            }
        }
        for leftovers in by_id.values() {
            let Leftover { projection, entry, .. } = leftovers[0];
            let names: BTreeSet<&str> = leftovers.iter().map(|leftover| name_of(&leftover.entry)).collect();
            let lost = if projection.recorded_env.is_some() { "its mount or volume" } else { "its record" };
            let message = format!(
                "{} has lost {lost}, so it is not known whether it added {} to the env; \
                 that stays as your own, so delete what you did not write",
                projection.title(),
                listed_up_to(MOST_LISTED, names, ", ")
            );
            self.outcome.report(entry.warning(codes::LEFTOVER_ENV, message));
        }
    }
}

fn volume_in_use(mount: &Cursor, projection: &Projection) -> Problem {
    let message = format!(
        "{} is taken back, but your mount at {:?} needs its volume; remove the mount, or give it a volume of your own",
        projection.title(),
        mount.str_at("mountPath").unwrap_or_default()
    );
    mount.error(codes::VOLUME_IN_USE, message)
}
