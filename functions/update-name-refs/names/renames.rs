//! Giving resources the names that the option `renames` asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::index::Names;
use super::made_secrets::{is_sealed_secret, made_secrets};
use super::moves::follow_namespaces;
use super::named::Named;
use super::rename_chains::{Histories, History, RenameEntry};
use super::rename_errors::{conflict, nothing_to_rename};
use crate::functions::update_name_refs::codes::INVALID_RENAME;
use crate::functions::update_name_refs::options::GivenRename;
use crate::kubernetes::Kinds;
use crate::{Outcome, Problem};

/// Gives resources their new and earlier names, and adds the Secrets that they make. The edits come later.
pub fn rename<'a>(names: &mut Names<'a>, renames: &'a [GivenRename], kinds: &Kinds, outcome: &Outcome) {
    let entries = RenameEntry::read_all(renames, kinds, outcome);
    let (confirmations, entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.from == entry.to);
    let histories = Histories::new(entries);
    names.families = histories.families.clone();
    let mut renamer = Renamer {
        is_used: vec![false; histories.entries.len()],
        met: FxHashSet::default(),
        histories: &histories,
        kinds,
    };
    renamer.follow(names, Among::Resources, outcome);
    follow_namespaces(names, outcome);
    // A made Secret's name may be its maker's, so the makers are renamed first.
    let secrets = made_secrets(names);
    if !secrets.is_empty() {
        names.add_secrets(secrets);
        renamer.follow(names, Among::MadeSecrets, outcome);
    }
    report_unused(&histories, &renamer.is_used, names, outcome);

    let mut ids = FxHashSet::default();
    for entry in &confirmations {
        ids.extend(outcome.ok(confirmed(entry, names)).unwrap_or_default());
    }
    for id in ids {
        names.amend(id).confirm();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Among {
    Resources,
    MadeSecrets,
}

/// A resource that has or had a name of a history.
struct Bearer<'i, 'a> {
    named: &'i Named<'a>,
    history: Rc<History<'a>>,
}

/// Where a history ends: one resource may have this.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Destination<'a> {
    name: &'a str,
    kind: &'a str,
    namespace: Option<&'a str>,
    /// With none, any.
    group: Option<&'a str>,
}

/// The resources that are bound for one destination.
#[derive(Default)]
struct Claim<'i, 'a> {
    /// Those that have one of the history's names now.
    holders: Vec<Bearer<'i, 'a>>,
    /// Those that had its last name, before kustomize added a prefix, say.
    heirs: Vec<Bearer<'i, 'a>>,
}

/// The resources that one history would give the same name.
struct Rivals<'i, 'a> {
    history: Rc<History<'a>>,
    rivals: Vec<&'i Named<'a>>,
}

/// A history for a resource, and a name if it is to have another.
struct Gain<'a> {
    id: usize,
    name: Option<&'a str>,
    history: Rc<History<'a>>,
}

struct Renamer<'h, 'a> {
    histories: &'h Histories<'a>,
    kinds: &'h Kinds<'h>,
    /// For each entry, whether it has found a resource.
    is_used: Vec<bool>,
    /// The histories that have been checked.
    met: FxHashSet<usize>,
}

impl<'a> Renamer<'_, 'a> {
    fn follow(&mut self, names: &mut Names<'a>, among: Among, outcome: &Outcome) {
        if self.histories.entries.is_empty() {
            return;
        }
        let mut gains = Vec::new();
        let mut conflicts = BTreeMap::new();
        for (Destination { name: last, .. }, Claim { holders, heirs }) in self.claims(names, among, outcome) {
            let rivals = rivals(&holders, last, names);
            if !rivals.is_empty() {
                let history = &holders[0].history;
                let new = || Rivals { history: Rc::clone(history), rivals: Vec::new() };
                conflicts.entry(history.id).or_insert_with(new).rivals.extend(rivals);
                continue;
            }
            let (name, bearers) = if holders.is_empty() { (None, heirs) } else { (Some(last), holders) };
            gains.extend(bearers.into_iter().map(|it| Gain { id: it.named.id, name, history: it.history }));
        }
        for Rivals { history, rivals } in conflicts.into_values() {
            outcome.report(conflict(&history, &rivals));
        }
        for gain in gains {
            gain.give(names);
        }
    }

    fn claims<'i>(
        &mut self,
        names: &'i Names<'a>,
        among: Among,
        outcome: &Outcome,
    ) -> BTreeMap<Destination<'a>, Claim<'i, 'a>> {
        let mut claims: BTreeMap<_, Claim> = BTreeMap::new();
        let bearers = if among == Among::Resources { names.resources() } else { names.made_secrets() };
        for named in bearers.iter().filter(|it| !it.name.is_empty()) {
            for (kind, name) in self.names_in_entries(named) {
                let Some(history) = self.histories.of(kind, name, Some(named.group()), self.namespaces_of(named))
                else {
                    continue;
                };
                let is_bearer = name == named.name || history.last_name.as_ref().is_ok_and(|&last| last == name);
                if (is_bearer || history.last_name.is_err()) && self.met.insert(history.id) {
                    self.meet(&history, named, outcome);
                }
                let Ok(last) = history.last_name else { continue };
                if is_bearer {
                    let group = if history.spans_groups { None } else { Some(named.group()) };
                    let destination = Destination { name: last, kind, namespace: named.namespace, group };
                    let claim = claims.entry(destination).or_default();
                    let list = if name == named.name { &mut claim.holders } else { &mut claim.heirs };
                    list.push(Bearer { named, history });
                }
            }
        }
        claims
    }

    /// Its current and earlier namespaces, and the other names that entries give its Namespace.
    fn namespaces_of(&self, named: &Named<'a>) -> Vec<Option<&'a str>> {
        let mut namespaces: Vec<_> = named.namespaces().collect();
        if let Some(history) = named.namespace.and_then(|name| self.histories.of("Namespace", name, Some(""), [])) {
            namespaces.extend(history.names.iter().copied().map(Some));
        }
        namespaces
    }

    /// Each kind of `named` with each of its names that an entry has.
    fn names_in_entries(&self, named: &Named<'a>) -> BTreeSet<(&'a str, &'a str)> {
        let names = named.noted_names().filter(|name| self.histories.families.contains_key(name));
        names.flat_map(|name| named.kinds().map(move |kind| (kind, name))).collect()
    }

    /// Checks a history that has found its first resource.
    fn meet(&mut self, history: &History<'a>, named: &Named, outcome: &Outcome) {
        for &place in &history.entries {
            self.is_used[place] = true;
        }
        let Some(last) = outcome.ok(history.last_name.clone()) else { return };
        let rule = self.kinds.name_rule(named.group(), named.kind());
        // `${` starts a placeholder, which a later tool fills in.
        if !rule.accepts(last) && !last.contains("${") {
            let message = format!("Kubernetes would refuse {last:?} as the name of a {}; write {rule}", named.kind());
            outcome.report(Problem::error(INVALID_RENAME, message));
        }
    }
}

impl<'a> Gain<'a> {
    fn give(&self, names: &mut Names<'a>) {
        let Named { resource, made, .. } = names.all()[self.id];
        self.give_to(names.amend(self.id));
        // A SealedSecret cannot state another name for its Secret, so it takes that name itself.
        if self.name.is_some() && made.is_some() && is_sealed_secret(resource) {
            self.give_to(names.amend(resource.index()));
        }
    }

    fn give_to(&self, named: &mut Named<'a>) {
        named.name = self.name.unwrap_or(named.name);
        named.histories.push(Rc::clone(&self.history));
    }
}

/// The resources that would share the name `last`, or none if there is only one.
fn rivals<'i, 'a>(holders: &[Bearer<'i, 'a>], last: &'a str, names: &'i Names<'a>) -> Vec<&'i Named<'a>> {
    let Some(Bearer { named: first, history }) = holders.first() else { return Vec::new() };
    let is_neighbour = |it: &Named| {
        it.group() == first.group() && it.namespace == first.namespace && it.made.is_some() == first.made.is_some()
    };
    let mut all: Vec<_> = holders.iter().map(|it| it.named).collect();
    if all.iter().all(|it| it.name != last) {
        // An entry for an earlier namespace can miss a neighbour that has the name already.
        all.extend(
            names.bearers(Some(history.kind), last, first.namespace).filter(|it| it.name == last && is_neighbour(it)),
        );
    }
    // Subpackages repeat stubs, and several makers may fill one Secret. Those count once.
    let is_one = all.iter().all(|it| it.name == first.name && is_neighbour(it))
        && all.iter().filter(|it| !it.resource.is_stub() && it.made.is_none()).count() <= 1;
    if is_one { Vec::new() } else { all }
}

fn report_unused<'a>(histories: &Histories<'a>, is_used: &[bool], names: &Names<'a>, outcome: &Outcome) {
    let mut is_checked = is_used.to_vec();
    for (place, entry) in histories.entries.iter().enumerate() {
        if !is_checked[place]
            && let Some(history) = histories.of(entry.kind, entry.from, entry.group, [entry.namespace])
        {
            for &place in &history.entries {
                is_checked[place] = true;
            }
            if outcome.ok(history.last_name.clone()).is_some() && !history.entries.iter().any(|&place| is_used[place]) {
                outcome.report(nothing_to_rename(entry, &history.names, names));
            }
        }
    }
}

/// An entry from a name to itself says that references to that name are meant.
fn confirmed<'a>(entry: &RenameEntry<'a>, names: &Names<'a>) -> Result<Vec<usize>, Problem> {
    let ids: Vec<_> = names
        .bearers(Some(entry.kind), entry.to, entry.namespace)
        .filter(|it| it.name == entry.to && entry.group.is_none_or(|group| group == it.group()))
        .map(|it| it.id)
        .collect();
    if ids.is_empty() { Err(nothing_to_rename(entry, &[entry.to], names)) } else { Ok(ids) }
}
