//! Changed keys that make no difference to what is deployed, such as a misspelled Helm value.
//!
//! A key has no effect if the output stays the same both when it gets yet another value, and when its change is
//! undone. So one that restates a value in effect is quiet.

mod candidates;
mod keys;
mod trial;

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value as Json;

use self::candidates::{Candidate, ChangedFile};
use self::trial::Trials;
use super::Change;
use crate::cli::codes::NO_EFFECT;
use crate::cli::sources::{Cluster, Member};
use crate::engine::{Finding, Place};
use crate::wording::listed_up_to;
use crate::yaml::{Mark, Stream, View};

/// Each costs one or two builds.
const MOST_KEYS: usize = 50;
const MOST_NAMED: usize = 5;

impl Change<'_> {
    /// The warnings, and how many keys were not judged.
    pub(super) fn changes_with_no_effect(&self) -> (Vec<Finding>, usize) {
        let mut readers: BTreeMap<&Path, Vec<(&Cluster, &Member)>> = BTreeMap::new();
        for cluster in self.touched.iter().filter_map(|pair| pair.head) {
            for member in &cluster.members {
                for file in member.build.inputs.iter().filter(|file| self.files.is_changed(file)) {
                    readers.entry(file).or_default().push((cluster, member));
                }
            }
        }
        let selection = &self.head.selection;
        readers.retain(|file, readers| {
            let is_chosen = |(cluster, member): &(&Cluster, &Member)| {
                selection.has_name(&cluster.name, &member.package.name)
                    && (selection.covers(file) || selection.holds(member, self.head.tree))
            };
            readers.iter().any(is_chosen) && readers.iter().all(|(_, member)| member.build.is_complete())
        });
        let files: Vec<ChangedFile> =
            readers.into_iter().filter_map(|(path, readers)| ChangedFile::read(path, readers, self)).collect();
        let mut judged: Vec<_> = files.iter().map(|file| (file, file.candidates(self))).collect();
        // One large new file must not keep the small edits from being judged.
        judged.sort_by_key(|(_, candidates)| candidates.len());

        let mut trials = None;
        let (mut warnings, mut count) = (Vec::new(), 0);
        for (file, candidates) in judged {
            let mut is_idle = Vec::new();
            for candidate in &candidates {
                count += 1;
                let trials = trials.get_or_insert_with(|| Trials::new(self.head));
                is_idle.push(count <= MOST_KEYS && has_no_effect(file, candidate, trials));
            }
            let (cluster, member) = file.readers[0];
            for (document, warning) in warnings_of(file, &candidates, &is_idle) {
                warnings.extend(self.graded(warning, View::Input(file.roots[document]), cluster, member));
            }
        }
        (warnings, count.saturating_sub(MOST_KEYS))
    }
}

fn has_no_effect(file: &ChangedFile, Candidate { document, key, .. }: &Candidate, trials: &mut Trials) -> bool {
    let mut stays_with = |value: Option<Json>| {
        let mut documents = file.documents.clone();
        keys::set(&mut documents[*document], &key.steps, value);
        trials.leaves_output_as_it_is(file.file, &documents)
    };
    stays_with(Some(key.other_value())) && stays_with(key.before.clone())
}

/// Each with its document. The keys below a new parent get one warning there, if none of them has an effect.
fn warnings_of(file: &ChangedFile, candidates: &[Candidate], is_idle: &[bool]) -> Vec<(usize, Finding)> {
    let verdicts = || candidates.iter().zip(is_idle.iter().copied());
    let mut groups: Vec<(&Candidate, usize, Vec<String>)> = Vec::new();
    for (candidate, _) in verdicts().filter(|(_, is_idle)| *is_idle) {
        let steps = &candidate.key.steps;
        let is_below =
            |it: &Candidate, depth| it.document == candidate.document && it.key.steps.starts_with(&steps[..depth]);
        let is_all_idle = |&depth: &usize| verdicts().all(|(other, is_idle)| is_idle || !is_below(other, depth));
        let depth = (candidate.known_steps + 1..steps.len()).find(is_all_idle).unwrap_or(steps.len());
        let name = format!("`{}`", keys::shown(&steps[candidate.values_start..]));
        match groups.last_mut() {
            Some((first, _, names)) if is_below(first, depth) => names.push(name),
            _ => groups.push((candidate, depth, vec![name])),
        }
    }
    let warning = |(candidate, depth, names): (&Candidate, usize, Vec<String>)| {
        let message = format!(
            "the change to {} has no effect on what is deployed; look for a misspelled key, a patch that matches \
             nothing, or something that overrides it or turns it off",
            listed_up_to(MOST_NAMED, names, ", ")
        );
        (candidate.document, Finding::warning(NO_EFFECT, message).in_place(place_of(file, candidate, depth)))
    };
    groups.into_iter().map(warning).collect()
}

/// It has no excerpt, since a line of values may hold a password.
fn place_of(file: &ChangedFile, candidate: &Candidate, depth: usize) -> Place {
    let root = file.roots[candidate.document];
    let (path, in_text) = keys::split_at_text(&candidate.key.steps[..depth]);
    let mut place = Place::at(Some(&file.file.name), Mark::of_field(root, View::Input(root), &path));
    let text = View::Input(root).at(&path).and_then(View::as_str).and_then(|text| Stream::parse(text.to_owned()).ok());
    if let Some(steps) = in_text
        && let Some(inner) = text.as_ref().and_then(|text| text.filled_documents().next())
    {
        place = place.in_line(Mark::of_field(inner, View::Input(inner), &keys::split_at_text(steps).0).start().line);
    }
    Place { excerpt: None, ..place }
}
