//! Giving resources the names that the option `renames` asks for.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::Names;
use super::named::{MOST_LISTED, Named, listing};
use super::rename_chains::{Histories, History, RenameEntry};
use crate::functions::update_name_refs::codes::{NOTHING_TO_RENAME, RENAME_CONFLICT};
use crate::functions::update_name_refs::options::GivenRename;
use crate::kubernetes::Kinds;
use crate::wording::quoted;
use crate::{Outcome, Problem};

/// The resources that one history finds in one namespace.
#[derive(Default)]
struct Claim<'i, 'a> {
    /// Those that have one of its names now.
    holders: Vec<(&'i Named<'a>, History<'a>)>,
    /// Those that had its last name, before kustomize added a prefix, say.
    heirs: Vec<(&'i Named<'a>, History<'a>)>,
}

/// What a resource gains: a name, if it is to have another, and earlier names.
struct Gain<'a> {
    resource: usize,
    name: Option<&'a str>,
    earlier_names: Vec<&'a str>,
}

/// Gives resources their new and earlier names in `index`. The edits come later.
pub fn rename<'a>(index: &mut Names<'a>, renames: &'a [GivenRename], kinds: &Kinds, outcome: &Outcome) {
    let entries = RenameEntry::read_all(renames, kinds, outcome);
    let (confirmations, entries): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| entry.from == entry.to);
    let gains = follow(&Histories::new(entries), index, outcome);
    give(gains, index);
    let gains = confirmations.iter().filter_map(|entry| outcome.ok(confirm(entry, index))).flatten().collect();
    give(gains, index);
}

fn give<'a>(gains: Vec<Gain<'a>>, index: &mut Names<'a>) {
    index.amend(|all| {
        for Gain { resource, name, earlier_names } in gains {
            let named = &mut all[resource];
            named.name = name.unwrap_or(named.name);
            named.add_earlier_names(earlier_names);
        }
    });
}

fn follow<'a>(histories: &Histories<'a>, index: &Names<'a>, outcome: &Outcome) -> Vec<Gain<'a>> {
    let mut is_used = vec![false; histories.entries.len()];
    let mut gains = Vec::new();
    let mut conflicts: BTreeMap<Vec<usize>, (History, Vec<&Named>)> = BTreeMap::new();
    for (last, Claim { holders, heirs }) in claims(histories, index, outcome) {
        for &place in holders.iter().chain(&heirs).flat_map(|(_, history)| &history.entries) {
            is_used[place] = true;
        }
        let name = (!holders.is_empty()).then_some(last);
        let rivals = rivals(&holders, last, index);
        let mut found = if holders.is_empty() { heirs } else { holders }.into_iter();
        if rivals.is_empty() {
            gains.extend(found.map(|(named, history)| {
                let earlier_names = history.names.into_iter().filter(|&name| name != last).collect();
                Gain { resource: named.resource.index(), name, earlier_names }
            }));
        } else if let Some((_, history)) = found.next() {
            conflicts.entry(history.entries.clone()).or_insert((history, Vec::new())).1.extend(rivals);
        }
    }
    for (history, rivals) in conflicts.into_values() {
        outcome.report(conflict(&history, &rivals));
    }
    report_unused(histories, &is_used, index, outcome);
    gains
}

/// Each claim, with the last name of its history.
fn claims<'i, 'a>(
    histories: &Histories<'a>,
    index: &'i Names<'a>,
    outcome: &Outcome,
) -> impl Iterator<Item = (&'a str, Claim<'i, 'a>)> + use<'i, 'a> {
    let mut claims: BTreeMap<_, Claim> = BTreeMap::new();
    let mut seen = FxHashSet::default();
    let names = histories.entries.iter().flat_map(|entry| [(entry.kind, entry.from), (entry.kind, entry.to)]);
    for (kind, name) in names.filter(|&name| seen.insert(name)) {
        for named in index.bearers(Some(kind), name, None) {
            let group = named.resource.group();
            let Some(history) = histories.of(kind, name, Some(group), named.namespaces()) else { continue };
            let Some(last) = outcome.ok(history.last_name.clone()) else { continue };
            let spans_groups = history.entries.iter().any(|&place| histories.entries[place].group.is_none());
            let claim = claims.entry((last, kind, named.namespace, (!spans_groups).then_some(group))).or_default();
            if named.name == name {
                claim.holders.push((named, history));
            } else if name == last {
                claim.heirs.push((named, history));
            }
        }
    }
    claims.into_iter().map(|((last, ..), claim)| (last, claim))
}

/// The resources that would share the name `last`, or none if there is only one.
fn rivals<'i, 'a>(holders: &[(&'i Named<'a>, History<'a>)], last: &str, index: &'i Names<'a>) -> Vec<&'i Named<'a>> {
    let Some((first, history)) = holders.first() else { return Vec::new() };
    let place = |it: &Named<'a>| (it.resource.group(), it.namespace);
    let mut all: Vec<_> = holders.iter().map(|&(named, _)| named).collect();
    if all.iter().all(|it| it.name != last) {
        // An entry for an earlier namespace can miss a neighbour that has the name already.
        let neighbours = index.bearers(Some(history.kind), last, first.namespace);
        all.extend(neighbours.filter(|it| it.name == last && place(it) == place(first)));
    }
    // Subpackages repeat stubs, and those count once.
    let is_one = all.iter().all(|it| it.name == first.name && place(it) == place(first))
        && all.iter().filter(|it| !it.resource.is_stub()).count() <= 1;
    if is_one { Vec::new() } else { all }
}

fn conflict<'a>(history: &History, rivals: &[&Named<'a>]) -> Problem {
    let identity = |it: &Named<'a>| (it.resource.group(), it.namespace, it.name);
    let mut copies: FxHashMap<_, Vec<&Named>> = FxHashMap::default();
    for &it in rivals {
        copies.entry(identity(it)).or_default().push(it);
    }
    let duplicates = rivals.iter().filter_map(|it| copies.get(&identity(it))).find(|copies| copies.len() > 1);
    let fault = match duplicates.map(Vec::as_slice) {
        Some(copies @ [first, ..]) => {
            let mut files: Vec<_> = copies.iter().filter_map(|it| it.resource.file()).take(MOST_LISTED).collect();
            files.dedup();
            let files = if files.is_empty() { String::new() } else { format!(", in {}", quoted(&files, " and ")) };
            format!("the package has {} duplicates of {first}{files}; keep one, or run on each alone", copies.len())
        }
        _ => format!(
            "these have them: {}; delete or rename all but one, or narrow the entry with `namespace` or Kind.group",
            listing(rivals)
        ),
    };
    let names = quoted(&history.names, " and ");
    Problem::error(RENAME_CONFLICT, format!("the renames make {names} names of one resource, but {fault}"))
}

fn report_unused<'a>(histories: &Histories<'a>, is_used: &[bool], index: &Names<'a>, outcome: &Outcome) {
    let mut is_checked = is_used.to_vec();
    for (place, entry) in histories.entries.iter().enumerate() {
        if !is_checked[place]
            && let Some(history) = histories.of(entry.kind, entry.from, entry.group, [entry.namespace])
        {
            for &place in &history.entries {
                is_checked[place] = true;
            }
            if outcome.ok(history.last_name).is_some() && !history.entries.iter().any(|&place| is_used[place]) {
                outcome.report(nothing_to_rename(entry, &history.names, index));
            }
        }
    }
}

/// An entry from a name to itself says that references to that name are meant.
fn confirm<'a>(entry: &RenameEntry<'a>, index: &Names<'a>) -> Result<Vec<Gain<'a>>, Problem> {
    let gains: Vec<_> = index
        .bearers(Some(entry.kind), entry.to, entry.namespace)
        .filter(|it| it.name == entry.to && entry.group.is_none_or(|group| group == it.resource.group()))
        .map(|it| Gain { resource: it.resource.index(), name: None, earlier_names: vec![entry.to] })
        .collect();
    if gains.is_empty() { Err(nothing_to_rename(entry, &[entry.to], index)) } else { Ok(gains) }
}

fn nothing_to_rename<'a>(entry: &RenameEntry<'a>, names: &[&str], index: &Names<'a>) -> Problem {
    let kind = entry.kind;
    let mut bearers = names.iter().flat_map(|name| index.bearers(Some(kind), name, entry.namespace));
    let fix = match bearers.find(|it| entry.group.is_some_and(|group| group != it.resource.group())) {
        Some(other) => {
            let spelling = [kind, other.resource.group()].join(".");
            format!(
                "if you mean {other}, which is of another group, write the kind as {}",
                spelling.trim_end_matches('.')
            )
        }
        None => "correct the rename, or remove it".to_owned(),
    };
    let (place, names) = (entry.place(), quoted(names, " or "));
    Problem::error(NOTHING_TO_RENAME, format!("no {kind}{place} is named {names}; {fix}"))
}
