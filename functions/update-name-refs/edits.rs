//! Gathering each resource's changes, and writing them.

use crate::{Draft, Outcome, Path, Problem};
use rustc_hash::FxHashSet;

use super::named::Named;
use super::record::LastName;
use super::reference::Reference;

pub struct Edits<'i, 'a> {
    all: &'i [Named<'a>],
    plans: Vec<Plan<'a>>,
}

#[derive(Default)]
struct Plan<'a> {
    rewrites: Vec<Rewrite<'a>>,
    /// The resources that refer to this one, in order.
    referrers: Vec<usize>,
    /// Whether a reference to this one is rewritten.
    is_followed: bool,
}

/// A stated namespace, and a name.
type Address<'a> = (Option<&'a str>, &'a str);

struct Rewrite<'a> {
    field: Path,
    has_namespace_in_value: bool,
    kind: &'a str,
    old: Address<'a>,
    new: Address<'a>,
}

impl<'i, 'a> Edits<'i, 'a> {
    pub fn new(all: &'i [Named<'a>]) -> Self {
        Self { all, plans: all.iter().map(|_| Plan::default()).collect() }
    }

    /// Notes that `referrer` refers to `target`.
    pub fn note(&mut self, referrer: &Named, target: &Named) {
        let referrers = &mut self.plans[target.resource.index()].referrers;
        if referrers.last() != Some(&referrer.resource.index()) {
            referrers.push(referrer.resource.index());
        }
    }

    /// Points `reference` at `target`.
    pub fn rewrite(&mut self, referrer: &Named, reference: &Reference<'a>, target: &Named<'a>) {
        self.plans[target.resource.index()].is_followed = true;
        self.plans[referrer.resource.index()].rewrites.push(Rewrite {
            field: reference.field.path().clone(),
            has_namespace_in_value: reference.has_namespace_in_value,
            kind: target.resource.kind(),
            old: (reference.wanted.namespace, reference.wanted.name),
            new: reference.wanted.rewritten(target),
        });
    }

    pub fn write(self, outcome: &Outcome) {
        for (named, plan) in self.all.iter().zip(self.plans) {
            let record = plan.is_followed.then(|| LastName::of(named)).flatten();
            if named.is_renamed() || !plan.rewrites.is_empty() || record.is_some() {
                outcome.edit(named.resource, |draft| edit(draft, named, &plan.rewrites, record));
            }
            if plan.is_followed {
                let referrers = plan.referrers.iter().map(|&referrer| &self.all[referrer]);
                let labels: Vec<_> = referrers.map(|it| [it.resource.kind(), it.name].join("/")).collect();
                outcome.describe(named.resource, format!("referred to by {}", labels.join(", ")));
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
            draft.describe(format!("now refers to {kind} {:?}, not {:?}", spell(new), spell(old)));
        }
    }
    if let Some(record) = record
        && record != named.resource.record()?.unwrap_or_default()
    {
        draft.set_record(&record)?;
        draft.describe(match record == LastName::default() {
            true => format!("dropped the record of its last name, since it is {:?} again", named.name),
            false => format!("recorded the name {:?}, so that references can follow another rename", named.name),
        });
    }
    Ok(())
}

impl Rewrite<'_> {
    fn apply(&self, draft: &mut Draft) -> Result<(), Problem> {
        if self.has_namespace_in_value {
            return draft.set(&self.field, spell(self.new));
        }
        let (namespace, name) = self.new;
        draft.set(&self.field, name)?;
        // The name may be an item of a list at the key `name`.
        let key = std::iter::successors(Some(&self.field), |path| path.parent()).find(|path| path.last_key().is_some());
        match (namespace, key.and_then(Path::parent)) {
            (Some(namespace), Some(map)) => draft.set(&map.join("namespace"), namespace),
            _ => Ok(()),
        }
    }
}

fn spell((namespace, name): Address) -> String {
    namespace.map_or_else(|| name.to_owned(), |namespace| [namespace, name].join("/"))
}
