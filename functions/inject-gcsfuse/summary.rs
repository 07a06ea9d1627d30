//! Saying, for the info result, what a render did to a workload.

use serde_json::Value as Json;

use super::pod::{self, DriverContainer, Role};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::undo::Undone;
use super::workload::Workload;
use crate::wording::listed;
use crate::{Cursor, Draft};

const AUDIENCE: &str = "/projected/sources/0/serviceAccountToken/audience";

pub struct Summary {
    names_templates: bool,
    clauses: Vec<String>,
}

impl Summary {
    pub fn new(workload: &Workload) -> Self {
        Self { names_templates: workload.templates.len() > 1, clauses: Vec::new() }
    }

    pub fn add(&mut self, template: &InputTemplate, undone: &Undone, done: Option<&Injection>, draft: &Draft) {
        let changes = changes(undone, done, &draft.at(template.spec.path()));
        if !changes.is_empty() {
            self.clauses.push(if self.names_templates { format!("{}: {changes}", template.key) } else { changes });
        }
    }

    pub fn describe(self, draft: &mut Draft) {
        if self.clauses.is_empty() {
            draft.describe("brought the record, or the order of the injected entries, up to date");
        }
        for clause in self.clauses {
            draft.describe(clause);
        }
    }
}

/// The net changes, given what was taken back, what was done, and the `spec` that came of both.
fn changes(undone: &Undone, done: Option<&Injection>, spec: &Cursor) -> String {
    let nothing = Injection::default();
    let done = done.unwrap_or(&nothing);
    let (mut added, mut taken, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
    let containers = if undone.containers.is_empty() { Vec::new() } else { pod::containers(spec) };
    for role in Role::ALL {
        let name = role.name();
        match (undone.container(role), done.list_of(role)) {
            (None, None) => {}
            (None, Some(_)) => added.push(name),
            (Some(_), None) => taken.push(name),
            (Some(old), Some(_)) => {
                clauses.extend(containers.iter().find(|new| new.role == role).and_then(|new| replaced(old, new)));
            }
        }
        let was_recorded = undone.stubs.iter().any(|stub| stub.role() == Some(role));
        match (was_recorded, done.stub_of(role), done.list_of(role)) {
            (false, Some(_), Some(_)) => clauses.push(format!("took the image of {name} from its stub")),
            (false, Some(_), None) => clauses.push(format!("removed the unused stub {name}")),
            (true, None, _) => clauses.push(format!("put back the stub {name}")),
            _ => {}
        }
    }

    let volumes: Vec<Json> = done.first_volumes().chain(done.last_volumes()).collect();
    for volume in &volumes {
        let name = volume["name"].as_str().unwrap_or_default();
        match undone.volumes.iter().find(|old| old.name == name).map(|old| old.value.to_json()) {
            None => added.push(name),
            Some(old) if old == *volume => {}
            Some(old) => clauses.push(match old.pointer(AUDIENCE) {
                Some(audience) if volume.pointer(AUDIENCE) != Some(audience) => {
                    format!("replaced the audience of {name} (was {audience})")
                }
                _ => format!("replaced {name}"),
            }),
        }
    }
    let old_names = undone.volumes.iter().map(|old| old.name.as_str());
    taken.extend(old_names.filter(|&name| volumes.iter().all(|volume| volume["name"] != name)));

    let lists = [("added", added), ("took back", taken)].into_iter().filter(|(_, names)| !names.is_empty());
    listed(lists.map(|(verb, names)| format!("{verb} {}", listed(names, ", "))).chain(clauses), "; ")
}

fn replaced(old: &DriverContainer, new: &DriverContainer) -> Option<String> {
    let (name, before, after) = (new.role.name(), &old.cursor, &new.cursor);
    let keys = after.keys().chain(before.keys().filter(|key| !after.has(key)));
    let fields = keys.filter(|key| !before.get(key).equals(&after.get(key))).map(|key| match key {
        // Other fields may hold secrets that someone added by hand.
        "image" | "imagePullPolicy" | "resources" => format!("{key} (was {})", before.get(key).to_json()),
        _ => key.to_owned(),
    });
    let fields = listed(fields, ", ");
    let moved = if old.list == new.list { String::new() } else { format!(", and moved it to {}", new.list.key()) };
    (!fields.is_empty()).then(|| format!("replaced {fields} in {name}{moved}"))
}
