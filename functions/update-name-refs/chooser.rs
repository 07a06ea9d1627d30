//! Deciding which resource a reference means.

use preadmit::config_connector::Mappings;
use rustc_hash::FxHashMap;

use crate::fields::{Group, KnownTo, TargetKind};
use crate::index::{Index, MOST_SCANNED};
use crate::named::{Affixes, Named, Source, listing};
use crate::reference::Wanted;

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

/// All that a verdict depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Question<'a> {
    wanted: Wanted<'a>,
    namespace: Option<&'a str>,
    affixes: Affixes<'a>,
    is_in_a_build: bool,
}

/// The resources that a reference could mean.
#[derive(Default)]
struct Contenders<'i, 'a> {
    /// Those that have the name now.
    holders: Vec<&'i Named<'a>>,
    /// Those that had it, according to the most trusted source that knows of any.
    candidates: Vec<&'i Named<'a>>,
    source: Option<Source>,
    scanned: usize,
}

pub struct Chooser<'i, 'a> {
    index: &'i Index<'a>,
    mappings: &'i Mappings,
    /// The verdicts that took long, so that many references to a common name stay linear.
    costly: FxHashMap<Question<'a>, Verdict<'i, 'a>>,
}

impl<'i, 'a> Chooser<'i, 'a> {
    pub fn new(index: &'i Index<'a>, mappings: &'i Mappings) -> Self {
        Self { index, mappings, costly: FxHashMap::default() }
    }

    pub fn choose(&mut self, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let question = || Question {
            wanted: wanted.clone(),
            namespace: wanted.reach(referrer),
            affixes: referrer.affixes,
            is_in_a_build: referrer.is_in_a_build(),
        };
        if !self.costly.is_empty()
            && let Some(verdict) = self.costly.get(&question())
        {
            return verdict.clone();
        }
        let contenders = self.contenders(wanted, referrer);
        let is_costly = contenders.scanned > MOST_SCANNED;
        let verdict = match self.decide(contenders, wanted, referrer) {
            Verdict::Moved(target) => self.check_move(target, wanted, referrer),
            verdict => verdict,
        };
        if is_costly {
            self.costly.insert(question(), verdict.clone());
        }
        verdict
    }

    /// The current names that a reference could have meant.
    pub fn names_in_reach(&self, wanted: &Wanted<'a>, referrer: &Named<'a>) -> impl Iterator<Item = &'a str> {
        let reach = wanted.reach(referrer);
        let of_kind = move |kind: TargetKind<'a>| self.index.of_kind(kind.kind).filter(move |it| self.fits(&kind, it));
        wanted
            .kinds
            .iter()
            .copied()
            .flat_map(of_kind)
            .filter(move |it| is_in(it, reach) && !it.name.is_empty())
            .map(|it| it.name)
    }

    fn decide(&self, contenders: Contenders<'i, 'a>, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let Contenders { mut holders, mut candidates, source, .. } = contenders;
        let matches = |it: &&Named<'a>| it.affixes.matches(referrer.affixes);
        if source == Some(Source::Kustomize) {
            let mut known = wanted.kinds.iter().filter(|kind| kind.known_to == KnownTo::Kustomize);
            let is_target = |kind: &TargetKind, it: &Named| it.kinds().any(|own| Some(own) == kind.kind);
            if referrer.is_in_a_build() && known.any(|kind| candidates.iter().any(|it| is_target(kind, it))) {
                return Verdict::LeftToKustomize;
            }
            // Of a base that is used twice, as `web` and `canary-web`, each copy means its own resources.
            if holders.iter().chain(&candidates).any(matches) {
                holders.retain(matches);
                candidates.retain(matches);
            }
        }
        if let Some(&holder) = holders.iter().find(|it| it.awaits_hash()).or(holders.first()) {
            return match candidates.is_empty() || holders.iter().any(|it| it.is_confirmed()) {
                true => Verdict::Held(holder),
                false => Verdict::Retaken { holder, candidates: listing(&candidates) },
            };
        }
        match candidates[..] {
            [] => Verdict::Missing,
            [only] => Verdict::Moved(only),
            _ => tell_apart(&candidates, wanted, referrer),
        }
    }

    fn check_move(&self, target: &'i Named<'a>, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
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

    fn contenders(&self, wanted: &Wanted<'a>, referrer: &Named<'a>) -> Contenders<'i, 'a> {
        let Wanted { name, namespace: stated, .. } = *wanted;
        let reach = wanted.reach(referrer);
        let mut found = Contenders::default();
        for kind in &wanted.kinds {
            for it in self.index.bearers(kind.kind, name, reach).inspect(|_| found.scanned += 1) {
                if !self.fits(kind, it) {
                    continue;
                }
                let (is_here, source) = (is_in(it, reach), it.source_of(name));
                // A map that states no namespace must be told when its target moves to another.
                let must_state_namespace = wanted.is_map
                    && stated.is_none()
                    && source.is_some()
                    && it.namespaces().any(|earlier| earlier != it.namespace);
                if is_here && it.name == name && !must_state_namespace {
                    found.holders.push(it);
                } else if source.is_some() && (is_here || (stated.is_some() && it.own_namespace().is_some())) {
                    found.candidates.push(it);
                }
            }
        }
        for list in [&mut found.holders, &mut found.candidates] {
            list.sort_by_key(|it| it.resource.index());
            list.dedup_by_key(|it| it.resource.index());
        }
        found.source = found.candidates.iter().filter_map(|it| it.source_of(name)).min();
        found.candidates.retain(|it| it.source_of(name) == found.source);
        let began_there = |it: &&Named| stated.is_some() && it.first_namespace() == stated;
        if found.source == Some(Source::Kustomize) && found.candidates.iter().any(began_there) {
            found.candidates.retain(began_there);
        }
        found
    }

    /// Whether `it` has the group and the version of `kind`.
    fn fits(&self, kind: &TargetKind, it: &Named) -> bool {
        let has_group = match kind.group {
            Group::Any => true,
            Group::AnyOfConfigConnector => self.mappings.covers(it.resource.group()),
            Group::Exactly(group) => it.resource.group() == group,
        };
        has_group && kind.version.is_none_or(|version| it.resource.version() == version)
    }
}

impl<'a> Wanted<'a> {
    /// The namespace to look in. A cluster-scoped referrer that states none looks in all.
    pub fn reach(&self, referrer: &Named<'a>) -> Option<&'a str> {
        self.namespace.or(referrer.namespace)
    }

    /// The namespace and the name that it states once it is pointed at `target`.
    pub fn rewritten(&self, target: &Named<'a>) -> (Option<&'a str>, &'a str) {
        let takes_namespace = self.is_map || self.namespace.is_some();
        (target.own_namespace().filter(|_| takes_namespace).or(self.namespace), target.name)
    }
}

fn is_in(it: &Named, reach: Option<&str>) -> bool {
    it.namespace.zip(reach).is_none_or(|(own, reach)| own == reach)
}

fn tell_apart<'i, 'a>(candidates: &[&'i Named<'a>], wanted: &Wanted<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
    let mut remaining = candidates.to_vec();
    remaining.retain(|it| it.affixes.loosely_matches(referrer.affixes));
    if remaining.len() > 1 {
        remaining.retain(|it| it.affixes.matches(referrer.affixes));
    }
    match remaining.split_first() {
        None => Verdict::NoneMatches { candidates: listing(candidates) },
        Some((first, rest)) if rest.iter().all(|it| wanted.rewritten(it) == wanted.rewritten(first)) => {
            Verdict::Moved(first)
        }
        Some(_) => Verdict::Ambiguous { candidates: listing(&remaining) },
    }
}
