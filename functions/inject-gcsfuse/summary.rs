//! Saying, for the info result, what a render did to a workload.

use serde_json::Value as Json;

use super::pod::{self, DriverContainer, Role};
use super::pod_template::InputTemplate;
use super::record::Injection;
use super::undo::Undone;
use super::workload::Workload;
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

    pub fn add(&mut self, template: &InputTemplate, undone: &Undone, done: &Injection, draft: &Draft) {
        let mut changes = Changes::default();
        changes.compare_containers(undone, done, &draft.at(template.spec.path()));
        changes.compare_volumes(undone, done);
        let text = changes.into_text();
        if !text.is_empty() {
            self.clauses.push(if self.names_templates { format!("{}: {text}", template.key) } else { text });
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

/// The net changes to one template.
#[derive(Default)]
struct Changes {
    added: Vec<String>,
    taken_back: Vec<String>,
    /// Every other change, as a clause.
    others: Vec<String>,
}

impl Changes {
    /// `spec` is what came of taking back what was `undone`, and doing what was `done`.
    fn compare_containers(&mut self, undone: &Undone, done: &Injection, spec: &Cursor) {
        for role in Role::ALL {
            let name = role.name();
            match (undone.container(role), done.list_of(role)) {
                (None, None) => {}
                (None, Some(_)) => self.added.push(name.to_owned()),
                (Some(_), None) => self.taken_back.push(name.to_owned()),
                (Some(old), Some(_)) => {
                    if let Some(new) = pod::containers(spec).iter().find(|new| new.role == role)
                        && let Some(clause) = replaced(old, new)
                    {
                        self.others.push(clause);
                    }
                }
            }
            let was_recorded = undone.stubs.iter().any(|stub| stub.role() == Some(role));
            match (was_recorded, done.stub_of(role), done.list_of(role)) {
                (false, Some(_), Some(_)) => self.others.push(format!("took the image of {name} from its stub")),
                (false, Some(_), None) => self.others.push(format!("removed the unused stub {name}")),
                (true, None, _) => self.others.push(format!("put back the stub {name}")),
                _ => {}
            }
        }
    }

    fn compare_volumes(&mut self, undone: &Undone, done: &Injection) {
        let volumes: Vec<Json> = done.first_volumes().chain(done.last_volumes()).collect();
        for volume in &volumes {
            let name = volume["name"].as_str().unwrap_or_default();
            match undone.volumes.iter().find(|old| old.name == name).map(|old| old.value.to_json()) {
                None => self.added.push(name.to_owned()),
                Some(old) if old == *volume => {}
                Some(old) => self.others.push(match old.pointer(AUDIENCE) {
                    Some(audience) if volume.pointer(AUDIENCE) != Some(audience) => {
                        format!("replaced the audience of {name} (was {audience})")
                    }
                    _ => format!("replaced {name}"),
                }),
            }
        }
        for old in &undone.volumes {
            if volumes.iter().all(|volume| volume["name"] != old.name) {
                self.taken_back.push(old.name.clone());
            }
        }
    }

    fn into_text(self) -> String {
        let mut clauses = Vec::new();
        for (verb, names) in [("added", self.added), ("took back", self.taken_back)] {
            if !names.is_empty() {
                clauses.push(format!("{verb} {}", names.join(", ")));
            }
        }
        clauses.extend(self.others);
        clauses.join("; ")
    }
}

fn replaced(old: &DriverContainer, new: &DriverContainer) -> Option<String> {
    let (name, before, after) = (new.role.name(), &old.cursor, &new.cursor);
    let mut fields = Vec::new();
    for key in after.keys().chain(before.keys().filter(|key| !after.has(key))) {
        if !before.get(key).equals(&after.get(key)) {
            // Other fields may hold secrets that someone added by hand.
            let may_be_shown = matches!(key, "image" | "imagePullPolicy" | "resources");
            fields.push(if may_be_shown {
                format!("{key} (was {})", before.get(key).to_json())
            } else {
                key.to_owned()
            });
        }
    }
    if fields.is_empty() {
        return None;
    }
    let moved = if old.list == new.list { String::new() } else { format!(", and moved it to {}", new.list.key()) };
    Some(format!("replaced {} in {name}{moved}", fields.join(", ")))
}
