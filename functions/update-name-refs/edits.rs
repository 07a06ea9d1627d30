//! Gathering each resource's changes, and writing them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cloud_name;
use super::codes::RENAME_CONFLICT;
use super::names::{LastName, Made, Named, Names, TARGET_NAME};
use super::recorded_values::RecordedValue;
use super::references::{Address, NameRef, Spelling, offset_in};
use super::resolve::Verdict;
use crate::wording::listed;
use crate::{Draft, Outcome, Path, Problem};

pub struct Edits<'i, 'a> {
    names: &'i Names<'a>,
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
    /// What its records keep, each with its own rewrites.
    recorded: Vec<(&'a RecordedValue<'a>, Vec<Rewrite<'a>>)>,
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
        Self { names, changes }
    }

    /// Notes what `reference` refers to, and rewrites it if its target has moved.
    pub fn add(&mut self, referrer: &Named, reference: &NameRef<'a>, verdict: &Verdict<'_, 'a>) {
        self.changes[referrer.id].rewrites.extend(Rewrite::of(reference, verdict, self.names));
        let Some(target) = verdict.target() else { return };
        let of_target = &mut self.changes[target.resource.index()];
        let is_own_secret = target.made.is_some() && target.resource.index() == referrer.id;
        if !is_own_secret && of_target.referrers.last() != Some(&referrer.id) {
            of_target.referrers.push(referrer.id);
        }
        of_target.is_followed |= matches!(verdict, Verdict::Moved(_)) && !is_own_secret;
    }

    /// Rewrites those of the `references` in `value` whose targets have moved.
    pub fn add_recorded(&mut self, value: &'a RecordedValue<'a>, references: &[(NameRef<'a>, Verdict<'_, 'a>)]) {
        let rewrites = references.iter().filter_map(|(reference, verdict)| Rewrite::of(reference, verdict, self.names));
        self.changes[value.owner.index()].recorded.push((value, rewrites.collect()));
    }

    pub fn write(self, outcome: &Outcome) {
        let resources = self.names.resources();
        for (named, changes) in resources.iter().zip(self.changes) {
            let record = if changes.is_followed || named.is_moved() { named.record() } else { None };
            let has_rewrites = !changes.rewrites.is_empty() || changes.recorded.iter().any(|(_, it)| !it.is_empty());
            let has_new_identity = named.is_renamed() || named.is_moved() || changes.secret_name.is_some();
            if has_new_identity || has_rewrites || record.is_some() {
                outcome.edit(named.resource, |draft| edit(draft, named, &changes, record, outcome));
            }
            if changes.is_followed {
                let referrers = changes.referrers.iter().map(|&referrer| &resources[referrer]);
                let labels = referrers.map(|it| format!("{}/{}", it.kind(), it.name));
                outcome.describe(named.resource, format!("referred to by {}", listed(labels, ", ")));
            }
        }
    }
}

/// Writes the resource's own new names.
fn write_identity(draft: &mut Draft, named: &Named, changes: &Changes) -> Result<(), Problem> {
    if named.is_renamed() {
        draft.set(&Path::from(["metadata", "name"]), named.name)?;
        draft.describe(format!("renamed from {:?} to {:?}", named.resource.name(), named.name));
    }
    if let Some(namespace) = named.namespace.filter(|_| named.is_moved()) {
        draft.set(&Path::from(["metadata", "namespace"]), namespace)?;
        draft.describe(format!("moved with its Namespace from {:?} to {namespace:?}", named.resource.namespace()));
    }
    if let Some(id) = cloud_name::resource_id(named) {
        draft.set(&Path::from(["spec", "resourceID"]), id)?;
        draft.describe("wrote the old name as spec.resourceID, so that the cloud resource stays");
    }
    if let Some(name) = changes.secret_name {
        draft.set(&Path::from(TARGET_NAME), name)?;
        draft.describe(format!("now makes the Secret {name:?}, not {:?}", named.resource.name()));
    }
    Ok(())
}

fn write_references(draft: &mut Draft, rewrites: &[Rewrite]) -> Result<(), Problem> {
    for of_field in rewrites.chunk_by(|one, next| one.is_in_text() && one.field == next.field) {
        write_field(draft, of_field)?;
    }
    Ok(())
}

fn edit(
    draft: &mut Draft,
    named: &Named,
    changes: &Changes,
    record: Option<LastName>,
    outcome: &Outcome,
) -> Result<(), Problem> {
    write_identity(draft, named, changes)?;
    write_references(draft, &changes.rewrites)?;
    for (value, rewrites) in &changes.recorded {
        let mut shown = Draft::new(named.id, value.shown.clone());
        write_identity(&mut shown, named, changes)?;
        write_references(&mut shown, rewrites)?;
        value.store(&shown.root().to_json(), draft, outcome)?;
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
    /// The rewrite that `reference` needs, if any. What is not in the package moves with its Namespace too.
    fn of(reference: &NameRef<'a>, verdict: &Verdict<'_, 'a>, names: &Names<'a>) -> Option<Self> {
        let wanted = &reference.wanted;
        match verdict {
            Verdict::Moved(target) => Some(Self::new(reference, target.kind(), wanted.rewritten(target))),
            Verdict::Missing => {
                let new = Address { namespace: Some(names.new_namespace(wanted.namespace?)?), name: wanted.name };
                Some(Self::new(reference, wanted.kind_names().first()?, new))
            }
            _ => None,
        }
    }

    fn new(reference: &NameRef<'a>, kind: &'a str, new: Address<'a>) -> Self {
        let old = reference.wanted.address();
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
        Self { field: reference.field.path().clone(), place, kind, old, new }
    }

    fn is_in_text(&self) -> bool {
        matches!(self.place, Place::Text { .. })
    }

    fn parts(&self) -> &[Part<'a>] {
        if let Place::Text { parts, .. } = &self.place { parts } else { &[] }
    }
}
