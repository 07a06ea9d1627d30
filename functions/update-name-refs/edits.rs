//! Gathering each resource's changes, and writing them.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::names::{LastName, Named};
use super::references::{Address, NameRef};
use super::resolve::Verdict;
use crate::wording::listed;
use crate::{Draft, Outcome, Path, Problem};

pub struct Edits<'i, 'a> {
    all: &'i [Named<'a>],
    changes: Vec<Changes<'a>>,
}

#[derive(Default)]
struct Changes<'a> {
    rewrites: Vec<Rewrite<'a>>,
    /// The resources that refer to this one, in order.
    referrers: Vec<usize>,
    /// Whether a reference to this one is rewritten.
    is_followed: bool,
}

struct Rewrite<'a> {
    field: Path,
    has_namespace_in_value: bool,
    kind: &'a str,
    old: Address<'a>,
    new: Address<'a>,
}

impl<'i, 'a> Edits<'i, 'a> {
    pub fn new(all: &'i [Named<'a>]) -> Self {
        Self { all, changes: all.iter().map(|_| Changes::default()).collect() }
    }

    /// Notes what `reference` refers to, and rewrites it if its target has moved.
    pub fn add(&mut self, referrer: &Named, reference: &NameRef<'a>, verdict: &Verdict<'_, 'a>) {
        let Some(target) = verdict.target() else { return };
        let referrers = &mut self.changes[target.resource.index()].referrers;
        if referrers.last() != Some(&referrer.resource.index()) {
            referrers.push(referrer.resource.index());
        }
        if matches!(verdict, Verdict::Moved(_)) {
            self.rewrite(referrer, reference, target);
        }
    }

    fn rewrite(&mut self, referrer: &Named, reference: &NameRef<'a>, target: &Named<'a>) {
        self.changes[target.resource.index()].is_followed = true;
        self.changes[referrer.resource.index()].rewrites.push(Rewrite {
            field: reference.field.path().clone(),
            has_namespace_in_value: reference.has_namespace_in_value,
            kind: target.resource.kind(),
            old: reference.wanted.address(),
            new: reference.wanted.rewritten(target),
        });
    }

    pub fn write(self, outcome: &Outcome) {
        for (named, changes) in self.all.iter().zip(self.changes) {
            let record = if changes.is_followed { named.record() } else { None };
            if named.is_renamed() || !changes.rewrites.is_empty() || record.is_some() {
                outcome.edit(named.resource, |draft| edit(draft, named, &changes.rewrites, record));
            }
            if changes.is_followed {
                let referrers = changes.referrers.iter().map(|&referrer| &self.all[referrer]);
                let labels = referrers.map(|it| format!("{}/{}", it.resource.kind(), it.name));
                outcome.describe(named.resource, format!("referred to by {}", listed(labels, ", ")));
            }
        }
    }
}

fn edit(draft: &mut Draft, named: &Named, rewrites: &[Rewrite], record: Option<LastName>) -> Result<(), Problem> {
    if named.is_renamed() {
        draft.set(&Path::from(["metadata", "name"]), named.name)?;
        draft.describe(format!("renamed from {:?} to {:?}", named.resource.name(), named.name));
    }
    let mut described = FxHashSet::default();
    for rewrite @ &Rewrite { kind, old, new, .. } in rewrites {
        rewrite.apply(draft)?;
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

impl Rewrite<'_> {
    fn apply(&self, draft: &mut Draft) -> Result<(), Problem> {
        if self.has_namespace_in_value {
            return draft.set(&self.field, self.new.to_string());
        }
        let Address { namespace, name } = self.new;
        draft.set(&self.field, name)?;
        // The name may be an item of a list at the key `name`.
        let key = successors(Some(&self.field), |path| path.parent()).find(|path| path.last_key().is_some());
        match (namespace, key.and_then(Path::parent)) {
            (Some(namespace), Some(map)) => draft.set(&map.join("namespace"), namespace),
            _ => Ok(()),
        }
    }
}
