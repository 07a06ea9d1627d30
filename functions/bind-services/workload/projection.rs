//! Putting projections into a workload that has been cleared of their earlier forms.

use serde_json::Value as Json;

use super::clash::{Clashes, Contested};
use super::entries;
use super::existing::{Existing, projection_id};
use super::hand_edits::{HandEdits, Setting};
use super::ownership::{Owner, Ownership};
use super::removals::Removals;
use crate::functions::bind_services::binding::Variable;
use crate::functions::bind_services::mapping::{MappedContainer, MappedPod, Mapping, name_of};
use crate::functions::bind_services::names::{DEFAULT_ROOT, ROOT, SECRET, STASH};
use crate::functions::bind_services::plan::Request;
use crate::functions::bind_services::record::Record;
use crate::functions::bind_services::{MOST_LISTED, codes};
use crate::kubernetes::clean_path;
use crate::wording::listed_up_to;
use crate::{Cursor, Draft, Outcome, Path, Problem, Resource};

pub struct Projector<'p> {
    pub workload: &'p Resource<'p>,
    pub mapping: &'p Mapping,
    pub requests: &'p [Request<'p>],
    pub existing: &'p Existing<'p>,
    pub removals: &'p Removals<'p>,
    pub hand_edits: HandEdits<'p>,
}

/// An entry for a list. Its index counts on the insertions before it.
struct Insertion {
    list: Path,
    index: usize,
    entry: Json,
}

impl<'p> Projector<'p> {
    pub fn project(&self, draft: &mut Draft, record: &mut Record, outcome: &Outcome) -> Result<(), Problem> {
        let pod = MappedPod::new(&draft.root(), self.mapping.layout(self.workload.version()));
        let insertions = self.insertions(&pod, record, outcome);
        let pod_annotations = pod.annotations.path().clone();
        for Insertion { list, index, entry } in insertions {
            draft.insert(&list, index, entry)?;
        }
        for Request { binding, secret } in self.requests {
            let annotation = |prefix: &str| pod_annotations.join(&[prefix, &binding.id].concat());
            let written = record.wrote.entry(binding.id.clone()).or_default();
            draft.set(&annotation(SECRET), *secret)?;
            written.secret = (*secret).to_owned();
            for &(entry, wanted) in &binding.overrides {
                let value = self.hand_edits.choose(binding, Setting::Override { key: entry.key }, wanted, outcome);
                draft.set(&annotation(entry.annotation), value)?;
                written.overrides.insert(entry.key.to_owned(), wanted.to_owned());
            }
            for Variable { name, key } in &binding.env {
                written.keys.insert((*name).to_owned(), (*key).to_owned());
            }
            let stash = Path::from(["metadata", "annotations", &[STASH, &binding.id].concat()]);
            draft.set(&stash, self.mapping.stash.as_str())?;
            let names = binding.env.iter().map(|variable| variable.name.to_owned());
            record.env.insert(binding.id.clone(), names.collect());
        }
        Ok(())
    }

    fn insertions<'c>(&'c self, pod: &MappedPod<'c>, record: &mut Record, outcome: &Outcome) -> Vec<Insertion> {
        let mut insertions = Vec::new();
        let mut clashes = Clashes::default();
        let mut bad_root = None;
        for container in pod.bindable() {
            let requests: Vec<_> = self.requests.iter().filter(|request| request.binds(container)).collect();
            if requests.is_empty() {
                continue;
            }
            let own_root = container.env.items().find(|entry| name_of(entry) == ROOT);
            if own_root.is_none() {
                record.root.insert(container.key.clone());
            }
            insertions.extend(self.env(container, &requests, own_root.is_none(), &mut clashes, outcome));
            match own_root.map_or(Ok(DEFAULT_ROOT), |entry| root_of(&entry, &container.env)) {
                Ok(root) => insertions.extend(self.mounts(container, &requests, root, &mut clashes, record, outcome)),
                Err(problem) => bad_root = bad_root.or(Some(problem)),
            }
        }
        let mut volumes = Vec::new();
        for &Request { binding, secret } in self.requests {
            volumes.push(entries::volume(binding, self.hand_edits.choose(binding, Setting::Secret, secret, outcome)));
        }
        let limit = self.removals.first_of_sidecars(pod.volumes.path());
        insertions.extend(self.place(&pod.volumes, limit, |_, volume| projection_id(volume).is_some(), None, volumes));

        if let Some(problem) = bad_root {
            outcome.report(problem);
        }
        for problem in clashes.problems() {
            outcome.report(problem);
        }
        for request in self.requests {
            if !pod.bindable().any(|container| request.binds(container)) {
                outcome.report(self.nothing_bound(request, pod));
            }
        }
        insertions
    }

    fn env<'c>(
        &'c self,
        container: &MappedContainer<'c>,
        requests: &[&Request<'p>],
        adds_root: bool,
        clashes: &mut Clashes<'c>,
        outcome: &Outcome,
    ) -> Vec<Insertion> {
        let wanted =
            || requests.iter().flat_map(|request| request.binding.env.iter().map(move |variable| (request, variable)));
        let taken = container.env.items().map(|entry| name_of(&entry)).chain([ROOT]);
        let names = wanted().map(|(request, variable)| (variable.name, request.binding.resource.written_name()));
        clashes.check(Contested::EnvName, container, taken, names);
        let ownership = Ownership::of(container, self.existing);
        let is_kept = |index, entry: &Cursor| match ownership.of_env(index, entry) {
            Owner::Projection(projection) => !projection.is_undone,
            Owner::Perhaps(_) | Owner::User => false,
        };
        let limit = self.removals.first_expanded(container.env.path());
        let mut variables = Vec::new();
        for (&&Request { binding, secret }, &Variable { name, key }) in wanted() {
            let setting = Setting::EnvSecret { container: container.key.clone(), name: name.to_owned() };
            let secret = self.hand_edits.choose(binding, setting, secret, outcome);
            let setting = Setting::EnvKey { container: container.key.clone(), name: name.to_owned() };
            let key = self.hand_edits.choose(binding, setting, key, outcome);
            variables.push(entries::variable(binding, secret, Variable { name, key }));
        }
        self.place(&container.env, limit, is_kept, adds_root.then(entries::root), variables)
    }

    fn mounts<'c>(
        &'c self,
        container: &MappedContainer<'c>,
        requests: &[&Request<'p>],
        root: &str,
        clashes: &mut Clashes<'c>,
        record: &mut Record,
        outcome: &Outcome,
    ) -> Vec<Insertion> {
        let mut wanted = Vec::new();
        for &&Request { binding, .. } in requests {
            let path = clean_path(&[root, "/", binding.directory].concat());
            let setting = Setting::MountPath { container: container.key.clone() };
            wanted.push((binding, self.hand_edits.choose(binding, setting, &path, outcome).to_owned()));
            record.wrote.entry(binding.id.clone()).or_default().mounts.insert(container.key.clone(), path);
        }
        let taken = container.mounts.items().filter_map(|mount| mount.str_at("mountPath")).map(clean_path);
        let paths = wanted.iter().map(|(binding, path)| (path.as_str(), binding.resource.written_name()));
        clashes.check(Contested::MountPath, container, taken, paths);
        let mounts = wanted.iter().map(|(binding, path)| entries::mount(binding, path)).collect();
        self.place(&container.mounts, None, |_, mount| projection_id(mount).is_some(), None, mounts)
    }

    /// Merges `new` by name into the projected entries that end `list`, or end at `limit`, with `lead` before them all.
    fn place(
        &self,
        list: &Cursor,
        limit: Option<usize>,
        is_projected: impl Fn(usize, &Cursor) -> bool,
        lead: Option<Json>,
        mut new: Vec<Json>,
    ) -> Vec<Insertion> {
        let entries: Vec<_> = list.items().collect();
        let end = limit.map_or(entries.len(), |limit| limit.min(entries.len()));
        let start = (0..end).rfind(|&index| !is_projected(index, &entries[index])).map_or(0, |last| last + 1);
        let tail = (start..entries.len()).take_while(|&index| is_projected(index, &entries[index]));
        let mut tail = tail.map(|index| name_of(&entries[index])).peekable();
        let removed = self.removals.removed_from(list.path());
        let mut insertions = Vec::new();
        let mut index = start;
        if let Some(entry) = lead {
            insertions.push(Insertion { list: list.path().clone(), index, entry });
            index += 1;
        }
        new.sort_by(|one, other| one["name"].as_str().cmp(&other["name"].as_str()));
        for mut entry in new {
            if let Some(old) = entry["name"].as_str().and_then(|name| removed.get(name)) {
                entries::keep_additions(&mut entry, old);
            }
            while tail.next_if(|&old| Some(old) <= entry["name"].as_str()).is_some() {
                index += 1;
            }
            insertions.push(Insertion { list: list.path().clone(), index, entry });
            index += 1;
        }
        insertions
    }

    fn nothing_bound(&self, request: &Request, pod: &MappedPod) -> Problem {
        let listed = request.binding.resource.at(["spec", "workload", "containers"]);
        let asked = listed.items().filter_map(|name| name.as_str());
        let present =
            pod.bindable().map(|container| container.name.as_ref().and_then(Cursor::as_str).unwrap_or_default());
        let message = format!(
            "{} has no container to bind among {}, so nothing mounts the Secret; list one of {}, or remove the list",
            self.workload,
            listed_up_to(MOST_LISTED, asked.map(|name| format!("{name:?}")), ", "),
            listed_up_to(MOST_LISTED, present.map(|name| format!("{name:?}")), ", "),
        );
        listed.warning(codes::NO_CONTAINER_BOUND, message)
    }
}

/// The folder that the user's own `SERVICE_BINDING_ROOT` names.
fn root_of<'c>(entry: &Cursor<'c>, env: &Cursor) -> Result<&'c str, Problem> {
    let reason = match entry.get("value").as_str() {
        _ if entry.get("valueFrom").exists() => "comes from `valueFrom`, so the mount path cannot be known".to_owned(),
        // The second form starts with a Windows drive.
        Some(root) if matches!(root.as_bytes(), [b'/', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', ..]) => return Ok(root),
        Some(root) if !root.is_empty() => format!("is {root:?}, which would make the mount path relative"),
        _ => "has no path as its value".to_owned(),
    };
    let message = format!("{ROOT} {reason}; give it an absolute path as `value`, or remove it to get {DEFAULT_ROOT}");
    // Undoing may have shifted the entry from its index in the file, so the error is on the list.
    Err(env.error(codes::INVALID_ROOT, message))
}
