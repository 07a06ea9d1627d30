//! Gathering each resource's changes, and writing them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::codes::RENAME_CONFLICT;
use super::names::{LastName, Made, Named, Names, TARGET_NAME};
use super::references::{Address, NameRef, Spelling, offset_in};
use super::resolve::Verdict;
use crate::wording::listed;
use crate::{Draft, Outcome, Path, Problem};

pub struct Edits<'i, 'a> {
    resources: &'i [Named<'a>],
    changes: Vec<Changes<'a>>,
}

#[derive(Default)]
struct Changes<'a> {
    rewrites: Vec<Rewrite<'a>>,
    /// The resources that refer to this one or to the Secret that it makes, in order.
    referrers: Vec<usize>,
    /// Whether such a reference is rewritten.
    is_followed: bool,
    /// A name that an ExternalSecret must now state for its Secret.
    secret_name: Option<&'a str>,
}

struct Rewrite<'a> {
    field: Path,
    place: Place<'a>,
    kind: &'a str,
    old: Address<'a>,
    new: Address<'a>,
}

/// Where the new name and namespace go.
enum Place<'a> {
    Value { namespace: Option<Path> },
    Text { text: &'a str, parts: Vec<Part<'a>> },
    Key,
}

/// New text for a range of a string.
struct Part<'a> {
    range: Range<usize>,
    new: &'a str,
}

impl<'i, 'a> Edits<'i, 'a> {
    pub fn new(names: &'i Names<'a>) -> Self {
        let resources = names.resources();
        let mut changes: Vec<_> = resources.iter().map(|_| Changes::default()).collect();
        for secret in names.made_secrets().iter().filter(|it| it.made != Some(Made::ByStatedName)) {
            let maker = secret.resource.index();
            if secret.name != resources[maker].name {
                changes[maker].secret_name = Some(secret.name);
            }
        }
        Self { resources, changes }
    }

    /// Notes what `reference` refers to, and rewrites it if its target has moved.
    pub fn add(&mut self, referrer: &Named, reference: &NameRef<'a>, verdict: &Verdict<'_, 'a>) {
        let Some(target) = verdict.target() else { return };
        let of_target = &mut self.changes[target.resource.index()];
        let is_own_secret = target.made.is_some() && target.resource.index() == referrer.id;
        if !is_own_secret && of_target.referrers.last() != Some(&referrer.id) {
            of_target.referrers.push(referrer.id);
        }
        if matches!(verdict, Verdict::Moved(_)) {
            of_target.is_followed |= !is_own_secret;
            self.changes[referrer.id].rewrites.push(Rewrite::new(reference, target));
        }
    }

    pub fn write(self, outcome: &Outcome) {
        for (named, changes) in self.resources.iter().zip(self.changes) {
            let record = if changes.is_followed { named.record() } else { None };
            if named.is_renamed() || !changes.rewrites.is_empty() || changes.secret_name.is_some() || record.is_some() {
                outcome.edit(named.resource, |draft| edit(draft, named, &changes, record));
            }
            if changes.is_followed {
                let referrers = changes.referrers.iter().map(|&referrer| &self.resources[referrer]);
                let labels = referrers.map(|it| format!("{}/{}", it.kind(), it.name));
                outcome.describe(named.resource, format!("referred to by {}", listed(labels, ", ")));
            }
        }
    }
}

fn edit(draft: &mut Draft, named: &Named, changes: &Changes, record: Option<LastName>) -> Result<(), Problem> {
    if named.is_renamed() {
        draft.set(&Path::from(["metadata", "name"]), named.name)?;
        draft.describe(format!("renamed from {:?} to {:?}", named.resource.name(), named.name));
    }
    if let Some(name) = changes.secret_name {
        draft.set(&Path::from(TARGET_NAME), name)?;
        draft.describe(format!("now makes the Secret {name:?}, not {:?}", named.resource.name()));
    }
    for of_field in changes.rewrites.chunk_by(|one, next| one.is_in_text() && one.field == next.field) {
        write_field(draft, of_field)?;
    }
    let mut described = FxHashSet::default();
    for &Rewrite { kind, old, new, .. } in &changes.rewrites {
        if described.insert((kind, old, new)) {
            draft.describe(format!("now refers to {kind} {:?}, not {:?}", new.to_string(), old.to_string()));
        }
    }
    if let Some(record) = record
        && record != named.resource.record()?.unwrap_or_default()
    {
        draft.set_record(&record)?;
        if record == LastName::default() {
            draft.describe(format!("dropped the record of its last name, since it is {:?} again", named.name));
        } else {
            draft.describe(format!("recorded the name {:?}, so that references can follow another rename", named.name));
        }
    }
    Ok(())
}

/// Only a text can have several `rewrites`.
fn write_field(draft: &mut Draft, rewrites: &[Rewrite]) -> Result<(), Problem> {
    let Rewrite { field, place, old, new, .. } = &rewrites[0];
    match place {
        Place::Value { namespace } => {
            draft.set(field, new.name)?;
            match (namespace, new.namespace) {
                (Some(path), Some(namespace)) => draft.set(path, namespace),
                _ => Ok(()),
            }
        }
        Place::Text { text, .. } => draft.set(field, spliced(text, rewrites.iter().flat_map(Rewrite::parts).collect())),
        Place::Key => {
            let key = field.last_key().unwrap_or_default().replacen(old.name, new.name, 1);
            if draft.at(&field.parent().cloned().unwrap_or_default()).has(&key) {
                let message = format!("this should become {key}, which is here already; keep one of the two");
                return Err(draft.at(field).error(RENAME_CONFLICT, message));
            }
            draft.rename(field, &key);
            Ok(())
        }
    }
}

fn spliced(text: &str, mut parts: Vec<&Part>) -> String {
    // An alias makes two names of one range.
    parts.sort_by_key(|part| part.range.start);
    parts.dedup_by_key(|part| part.range.start);
    let (mut spliced, mut copied) = (String::new(), 0);
    for Part { range, new } in parts {
        spliced.extend([&text[copied..range.start], new]);
        copied = range.end;
    }
    spliced + &text[copied..]
}

impl<'a> Rewrite<'a> {
    fn new(reference: &NameRef<'a>, target: &Named<'a>) -> Self {
        let (old, new) = (reference.wanted.address(), reference.wanted.rewritten(target));
        let place = match &reference.spelling {
            Spelling::Whole { namespace_key } if new.namespace.is_some() => {
                Place::Value { namespace: namespace_key.map(|key| reference.path_beside(key)) }
            }
            Spelling::Whole { .. } => Place::Value { namespace: None },
            Spelling::InKey => Place::Key,
            Spelling::Within { name, namespaces } => {
                let text = reference.field.spelling().unwrap_or_default();
                let part = |old: &str, new| {
                    let start = offset_in(text, old);
                    Part { range: start..start + old.len(), new }
                };
                let namespaces = namespaces.iter().map(|&old| part(old, new.namespace.unwrap_or(old)));
                Place::Text { text, parts: namespaces.chain([part(name, new.name)]).collect() }
            }
        };
        Self { field: reference.field.path().clone(), place, kind: target.kind(), old, new }
    }

    fn is_in_text(&self) -> bool {
        matches!(self.place, Place::Text { .. })
    }

    fn parts(&self) -> &[Part<'a>] {
        if let Place::Text { parts, .. } = &self.place { parts } else { &[] }
    }
}
