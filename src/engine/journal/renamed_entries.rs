//! Finding a list entry, such as a container, that has been renamed since edits were made inside it.

use super::{Edit, Json, Keys, Lost, Step, digest, has_keys, keys_like};

/// Each missing entry is compared with each unknown one. In a longer list, a renamed entry is reported instead.
const LONGEST_LIST: usize = 100;

/// Notes what a later render needs to tell a renamed entry of `root` from the others.
pub fn note_others(edits: &mut [Edit], root: &Json) {
    visit_lists(root, edits, 0, &mut |list, edits, depth| {
        if list.len() > LONGEST_LIST {
            return;
        }
        let unedited = unknown_entries(list, edits, depth);
        let mut is_noted = vec![false; unedited.len()];
        for inside in by_entry(edits, depth) {
            let Step::Keyed(keys) = inside[0].at[depth].clone() else { continue };
            if only_removes(inside)
                && let Some(entry) = list.iter().find(|entry| has_keys(entry, &keys))
            {
                inside[0].scalars.push(digest_of_scalars(entry, &keys));
            }
            let notes_all = needs_an_answer(inside, depth);
            for (entry, is_noted) in unedited.iter().zip(&mut is_noted) {
                if !*is_noted && (notes_all || count_written(inside, depth, entry) > 0) {
                    inside[0].others.push(keys_like(&keys, entry));
                    *is_noted = true;
                }
            }
        }
    });
}

/// Points the edits inside each renamed entry of `root` at its new name, and marks as lost those that are in doubt.
pub fn follow(edits: &mut [Edit], root: &Json, lost: &mut Lost) {
    visit_lists(root, edits, 0, &mut |list, edits, depth| {
        let is_missing = |inside: &&mut [Edit]| match &inside[0].at[depth] {
            Step::Keyed(keys) => !list.iter().any(|entry| has_keys(entry, keys)),
            _ => false,
        };
        if !by_entry(edits, depth).any(|inside| is_missing(&inside)) {
            return;
        }
        let unknown = unknown_entries(list, edits, depth);
        if unknown.is_empty() {
            return;
        }
        let others = edits.iter().flat_map(|edit| &edit.others);
        let missing_others = others.filter(|keys| !list.iter().any(|entry| has_keys(entry, keys))).count();
        let mut missing: Vec<&mut [Edit]> = by_entry(edits, depth).filter(is_missing).collect();
        // If a container was deleted too, the new name may be an unedited one's.
        let may_be_another =
            is_container(missing[0], depth) && missing_others > 0 && missing.len() + missing_others > unknown.len();
        if unknown.len().max(missing.len()) > LONGEST_LIST {
            for edit in missing.into_iter().flatten() {
                edit.lost = true;
            }
            return;
        }
        // A journal goes through a list from its end.
        missing.reverse();
        let candidates: Vec<Vec<usize>> = missing.iter().map(|inside| best_matches(inside, depth, &unknown)).collect();
        for (position, inside) in missing.into_iter().enumerate() {
            if !may_be_another && let Some(chosen) = choose(&candidates, position) {
                rename(inside, depth, unknown[chosen]);
            } else if !candidates[position].is_empty() {
                for edit in inside {
                    edit.lost = true;
                }
            } else if needs_an_answer(inside, depth) {
                // What was written is in no entry, so only what was removed can still be taken back.
                lost.add_overwritten(&inside[0].at[..=depth]);
                for edit in inside {
                    edit.lost = edit.wrote.is_none();
                }
            }
        }
    });
}

/// Visits each list that `edits` lead into, with those edits and the depth of the step that names an entry.
fn visit_lists(node: &Json, edits: &mut [Edit], depth: usize, visit: &mut impl FnMut(&[Json], &mut [Edit], usize)) {
    if let Json::Array(list) = node
        && by_entry(edits, depth).next().is_some()
    {
        visit(list, edits, depth);
    }
    for inside in by_entry(edits, depth) {
        if let Some(child) = inside[0].at[depth].follow(node) {
            visit_lists(child, inside, depth + 1, visit);
        }
    }
}

/// For each key or entry that the steps at `depth` name, the edits inside it.
fn by_entry(edits: &mut [Edit], depth: usize) -> impl Iterator<Item = &mut [Edit]> {
    let goes_inside = move |edit: &Edit| edit.at.len() > depth + 1;
    let groups = edits
        .chunk_by_mut(move |one, other| goes_inside(one) && goes_inside(other) && one.at[depth] == other.at[depth]);
    groups.filter(move |group| goes_inside(&group[0]))
}

/// The entries that no edit names.
fn unknown_entries<'j>(list: &'j [Json], edits: &[Edit], depth: usize) -> Vec<&'j Json> {
    let mut known: Vec<&Keys> = Vec::new();
    for edit in edits {
        if let Some(Step::Keyed(keys)) = edit.at.get(depth) {
            known.push(keys);
        }
        known.extend(&edit.others);
    }
    known.dedup();
    list.iter().filter(|entry| entry.is_object() && !known.iter().any(|keys| has_keys(entry, keys))).collect()
}

/// Whether it matters if the entry was renamed or deleted, even when no other entry holds what was written inside it.
/// Telling the two apart takes a note of all other entries, and most lists change too often for that.
fn needs_an_answer(inside: &[Edit], depth: usize) -> bool {
    is_container(inside, depth) || inside.iter().any(|edit| edit.wrote.is_none())
}

fn is_container(inside: &[Edit], depth: usize) -> bool {
    matches!(inside[0].at[..depth].last(), Some(Step::Key(key)) if key == "containers" || key == "initContainers")
}

fn count_written(inside: &[Edit], depth: usize, entry: &Json) -> usize {
    inside.iter().filter(|edit| edit.is_written_at(entry, &edit.at[depth + 1..])).count()
}

fn only_removes(inside: &[Edit]) -> bool {
    inside.iter().all(|edit| edit.wrote.is_none())
}

/// Stands for an entry's own values other than its `keys`, such as a container's image.
fn digest_of_scalars(entry: &Json, keys: &Keys) -> String {
    let mut scalars = entry.as_object().cloned().unwrap_or_default();
    scalars.retain(|key, value| !keys.contains_key(key) && !value.is_object() && !value.is_array());
    digest(&scalars.into())
}

/// The indexes of the `unknown` entries that hold most of what was written, or after mere removals the same scalars.
fn best_matches(inside: &[Edit], depth: usize, unknown: &[&Json]) -> Vec<usize> {
    let Step::Keyed(keys) = &inside[0].at[depth] else { return Vec::new() };
    if only_removes(inside) {
        // Format 1 has no digests, so any entry may be the one.
        let noted = &inside[0].scalars;
        let is_match = |index: &usize| noted.is_empty() || noted.contains(&digest_of_scalars(unknown[*index], keys));
        return (0..unknown.len()).filter(is_match).collect();
    }
    let counts: Vec<usize> = unknown.iter().map(|entry| count_written(inside, depth, entry)).collect();
    let most = counts.iter().copied().max().unwrap_or_default();
    (0..unknown.len()).filter(|&index| most > 0 && counts[index] == most).collect()
}

/// The candidate of the missing entry at `position`. Entries that share all their candidates, and are as many, take
/// them in order.
fn choose(candidates: &[Vec<usize>], position: usize) -> Option<usize> {
    let own = &candidates[position];
    let is_rival = |other: &usize| candidates[*other].iter().any(|candidate| own.contains(candidate));
    let rivals: Vec<usize> = (0..candidates.len()).filter(is_rival).collect();
    if rivals.len() != own.len() || rivals.iter().any(|&rival| candidates[rival] != *own) {
        return None;
    }
    Some(own[rivals.iter().position(|&rival| rival == position)?])
}

fn rename(inside: &mut [Edit], depth: usize, entry: &Json) {
    for edit in inside {
        if let Step::Keyed(keys) = &mut edit.at[depth] {
            *keys = keys_like(keys, entry);
        }
    }
}
