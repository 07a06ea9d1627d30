//! Saying, for the info result, what a render did to a template.

use crate::Cursor;

use super::pod::{self, Container, Role, Scratch, TOKEN_VOLUME};
use super::record::Injection;
use super::undo::Undone;

/// The net changes, given what was taken back, what was done, and the `spec` that came of both.
pub fn changes(undone: &Undone, done: Option<&Injection>, spec: &Cursor) -> String {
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

    let scratch = Scratch::ALL.map(|it| (it.name(), undone.volumes.contains(&it), done.volumes.contains(&it)));
    for (name, was_there, is_there) in
        scratch.into_iter().chain([(TOKEN_VOLUME, undone.audience.is_some(), done.audience.is_some())])
    {
        added.extend((is_there && !was_there).then_some(name));
        taken.extend((was_there && !is_there).then_some(name));
    }
    if let Some((old, _)) = undone.audience.as_ref().zip(done.audience.as_ref()).filter(|(old, new)| old != new) {
        clauses.push(format!("replaced the audience of {TOKEN_VOLUME} (was {old:?})"));
    }

    let lists = [("added", added), ("took back", taken)].into_iter().filter(|(_, names)| !names.is_empty());
    lists.map(|(verb, names)| format!("{verb} {}", names.join(", "))).chain(clauses).collect::<Vec<_>>().join("; ")
}

fn replaced(old: &Container, new: &Container) -> Option<String> {
    let (name, before, after) = (new.role.name(), &old.cursor, &new.cursor);
    let keys = after.keys().chain(before.keys().filter(|key| !after.has(key)));
    let fields = keys.filter(|key| !before.get(key).equals(&after.get(key))).map(|key| match key {
        // Other fields may hold secrets that someone added by hand.
        "image" | "imagePullPolicy" | "resources" => format!("{key} (was {})", before.get(key).to_json()),
        _ => key.to_owned(),
    });
    let fields = fields.collect::<Vec<_>>().join(", ");
    let moved = if old.list == new.list { String::new() } else { format!(", and moved it to {}", new.list.key()) };
    (!fields.is_empty()).then(|| format!("replaced {fields} in {name}{moved}"))
}
