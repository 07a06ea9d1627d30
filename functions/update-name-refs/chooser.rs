//! Deciding which resource a reference means.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::affixes::Affixes;
use super::contenders::{Contenders, Search};
use super::named::{Named, Source, listing};
use super::reference::Wanted;

/// A list of resources in a verdict is ready for a message.
#[derive(Clone)]
pub enum Verdict<'i, 'a> {
    /// Nothing has or had the name.
    Missing,
    /// kustomize's own pass will repair it. A name written early could mislead that pass.
    LeftToKustomize,
    /// The reference is right.
    Held(&'i Named<'a>),
    /// One resource has the name and others had it, so nobody can know which is meant.
    Retaken { holder: &'i Named<'a>, candidates: String },
    /// The reference must be rewritten.
    Moved(&'i Named<'a>),
    /// The target's new name is another's earlier name, so a second pass could move the reference again.
    Chained(&'i Named<'a>),
    /// Several had the name, and their prefixes and suffixes rule them all out.
    NoneMatches { candidates: String },
    /// Several had the name, and nothing tells them apart.
    Ambiguous { candidates: String },
}

impl<'i, 'a> Verdict<'i, 'a> {
    /// The resource that the reference means, or names for now.
    pub fn target(&self) -> Option<&'i Named<'a>> {
        match *self {
            Self::Held(it) | Self::Retaken { holder: it, .. } | Self::Moved(it) | Self::Chained(it) => Some(it),
            _ => None,
        }
    }
}

/// Remembers what took long, so that many references to a common name stay linear.
pub struct Chooser<'i, 'a> {
    search: Search<'i, 'a>,
    /// By what is wanted, and in which namespace.
    crowds: FxHashMap<(Wanted<'a>, Option<&'a str>), Rc<Contenders<'i, 'a>>>,
    /// By those two, and the referrer's affixes.
    verdicts: FxHashMap<(Wanted<'a>, Option<&'a str>, Affixes<'a>), Verdict<'i, 'a>>,
}

impl<'i, 'a> Chooser<'i, 'a> {
    pub fn new(search: Search<'i, 'a>) -> Self {
        Self { search, crowds: FxHashMap::default(), verdicts: FxHashMap::default() }
    }

    pub fn choose(&mut self, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let contenders = self.contenders(wanted, referrer);
        if contenders.is_known_to_kustomize && referrer.is_in_a_build() {
            return Verdict::LeftToKustomize;
        }
        let key = contenders.is_costly.then(|| (wanted.clone(), wanted.reach(referrer), referrer.affixes));
        if let Some(verdict) = key.as_ref().and_then(|key| self.verdicts.get(key)) {
            return verdict.clone();
        }
        let verdict = match decide(&contenders, wanted, referrer) {
            Verdict::Moved(target) => self.check_move(target, wanted, referrer),
            verdict => verdict,
        };
        self.verdicts.extend(key.map(|key| (key, verdict.clone())));
        verdict
    }

    fn check_move(&mut self, target: &'i Named<'a>, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let (namespace, name) = wanted.rewritten(target);
        if (namespace, name) == (wanted.namespace, wanted.name) {
            return Verdict::Held(target);
        }
        let next = self.contenders(&Wanted { name, namespace, ..wanted.clone() }, referrer);
        let is_other = |it: &&Named| it.resource.index() != target.resource.index();
        match next.source == Some(Source::Kustomize) && next.candidates.iter().any(is_other) {
            true => Verdict::Chained(target),
            false => Verdict::Moved(target),
        }
    }

    fn contenders(&mut self, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Rc<Contenders<'i, 'a>> {
        let reach = wanted.reach(referrer);
        if !self.crowds.is_empty()
            && let Some(crowd) = self.crowds.get(&(wanted.clone(), reach))
        {
            return Rc::clone(crowd);
        }
        let found = Rc::new(self.search.contenders(wanted, reach));
        self.crowds.extend(found.is_costly.then(|| ((wanted.clone(), reach), Rc::clone(&found))));
        found
    }
}

fn decide<'i, 'a>(contenders: &Contenders<'i, 'a>, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
    // Of a base that is used twice, as `web` and `canary-web`, each copy means its own resources.
    let own_copy =
        (contenders.source == Some(Source::Kustomize)).then(|| contenders.matching(referrer.affixes)).flatten();
    let [holders, candidates] =
        own_copy.as_ref().map_or([&contenders.holders, &contenders.candidates], <[_; 2]>::each_ref);
    if let Some(&holder) = holders.iter().find(|it| it.awaits_hash()).or(holders.first()) {
        return match candidates.is_empty() || holders.iter().any(|it| it.is_confirmed()) {
            true => Verdict::Held(holder),
            false => Verdict::Retaken { holder, candidates: listing(candidates) },
        };
    }
    match candidates[..] {
        [] => Verdict::Missing,
        [only] => Verdict::Moved(only),
        _ if own_copy.is_some() => tell_apart(candidates, candidates, wanted),
        _ => tell_apart(candidates, &contenders.closest(referrer.affixes), wanted),
    }
}

fn tell_apart<'i, 'a>(
    candidates: &[&'i Named<'a>],
    remaining: &[&'i Named<'a>],
    wanted: &Wanted<'a>,
) -> Verdict<'i, 'a> {
    match remaining.split_first() {
        None => Verdict::NoneMatches { candidates: listing(candidates) },
        Some((first, rest)) if rest.iter().all(|it| wanted.rewritten(it) == wanted.rewritten(first)) => {
            Verdict::Moved(first)
        }
        Some(_) => Verdict::Ambiguous { candidates: listing(remaining) },
    }
}
