//! Deciding which resource a reference means.

mod candidates;

use std::fmt;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::candidates::Contenders;
pub use self::candidates::Search;
use super::names::{Affixes, Named, Source, listing};
use super::references::{Address, WantedName};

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

pub enum FormerBearer<'i, 'a> {
    One(&'i Named<'a>),
    /// A list for a message.
    AnyOf(String),
}

impl fmt::Display for FormerBearer<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::One(it) => it.fmt(f),
            Self::AnyOf(candidates) => write!(f, "one of {candidates}"),
        }
    }
}

/// Remembers what took long, so that many references to a common name stay linear.
pub struct Resolver<'i, 'a> {
    search: Search<'i, 'a>,
    /// The contenders that took a long scan to find.
    crowds: FxHashMap<Question<'a>, Rc<Contenders<'i, 'a>>>,
    /// By the question and the referrer's affixes.
    verdicts: FxHashMap<(Question<'a>, Affixes<'a>), Verdict<'i, 'a>>,
}

/// What is wanted, and in which namespace.
#[derive(PartialEq, Eq, Hash)]
struct Question<'a> {
    wanted: WantedName<'a>,
    reach: Option<&'a str>,
}

impl<'a> Question<'a> {
    fn new(wanted: &WantedName<'a>, referrer: &Named<'a>) -> Self {
        Self { wanted: wanted.clone(), reach: wanted.reach(referrer) }
    }
}

impl<'i, 'a> Resolver<'i, 'a> {
    pub fn new(search: Search<'i, 'a>) -> Self {
        Self { search, crowds: FxHashMap::default(), verdicts: FxHashMap::default() }
    }

    pub fn resolve(&mut self, wanted: &WantedName<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let contenders = self.contenders(wanted, referrer);
        if contenders.is_known_to_kustomize && referrer.is_in_a_build() {
            return Verdict::LeftToKustomize;
        }
        if !contenders.is_costly {
            return self.verdict(&contenders, wanted, referrer);
        }
        let key = (Question::new(wanted, referrer), referrer.affixes);
        if let Some(verdict) = self.verdicts.get(&key) {
            return verdict.clone();
        }
        let verdict = self.verdict(&contenders, wanted, referrer);
        self.verdicts.insert(key, verdict.clone());
        verdict
    }

    /// For a name that will not be rewritten: what had it, if nothing has it now.
    pub fn former_bearer(&mut self, wanted: &WantedName<'a>, referrer: &Named<'a>) -> Option<FormerBearer<'i, 'a>> {
        if !self.contenders(wanted, referrer).holders.is_empty() {
            return None;
        }
        match self.resolve(wanted, referrer) {
            Verdict::Moved(it) | Verdict::Chained(it) => Some(FormerBearer::One(it)),
            Verdict::NoneMatches { candidates } | Verdict::Ambiguous { candidates } => {
                Some(FormerBearer::AnyOf(candidates))
            }
            _ => None,
        }
    }

    fn verdict(
        &mut self,
        contenders: &Contenders<'i, 'a>,
        wanted: &WantedName<'a>,
        referrer: &Named<'a>,
    ) -> Verdict<'i, 'a> {
        match decide(contenders, wanted, referrer) {
            Verdict::Moved(target) => self.check_move(target, wanted, referrer),
            verdict => verdict,
        }
    }

    /// Whether a reference must change to reach `target`, and would then stay there.
    fn check_move(&mut self, target: &'i Named<'a>, wanted: &WantedName<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
        let new @ Address { namespace, name } = wanted.rewritten(target);
        if new == wanted.address() {
            return Verdict::Held(target);
        }
        let next = self.contenders(&WantedName { name, namespace, ..wanted.clone() }, referrer);
        let is_other = |it: &&Named| it.id != target.id;
        let is_chained = next.source == Some(Source::Kustomize) && next.candidates.iter().any(is_other);
        if is_chained { Verdict::Chained(target) } else { Verdict::Moved(target) }
    }

    fn contenders(&mut self, wanted: &WantedName<'a>, referrer: &Named<'a>) -> Rc<Contenders<'i, 'a>> {
        if !self.crowds.is_empty()
            && let Some(crowd) = self.crowds.get(&Question::new(wanted, referrer))
        {
            return Rc::clone(crowd);
        }
        let found = Rc::new(self.search.contenders(wanted, wanted.reach(referrer)));
        if found.is_costly {
            self.crowds.insert(Question::new(wanted, referrer), Rc::clone(&found));
        }
        found
    }
}

fn decide<'i, 'a>(contenders: &Contenders<'i, 'a>, wanted: &WantedName<'a>, referrer: &Named<'a>) -> Verdict<'i, 'a> {
    // Of a base that is used twice, as `web` and `canary-web`, each copy means its own resources.
    let is_from_kustomize = contenders.source == Some(Source::Kustomize);
    let own_copy = if is_from_kustomize { contenders.matching(referrer.affixes) } else { None };
    let (holders, candidates) = match &own_copy {
        Some(copy) => (&copy.holders, &copy.candidates),
        None => (&contenders.holders, &contenders.candidates),
    };
    if let Some(&holder) = holders.iter().find(|it| it.awaits_hash()).or(holders.first()) {
        if candidates.is_empty() || holders.iter().any(|it| it.is_confirmed()) {
            return Verdict::Held(holder);
        }
        return Verdict::Retaken { holder, candidates: listing(candidates) };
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
    wanted: &WantedName<'a>,
) -> Verdict<'i, 'a> {
    match remaining.split_first() {
        None => Verdict::NoneMatches { candidates: listing(candidates) },
        Some((first, rest)) if rest.iter().all(|it| wanted.rewritten(it) == wanted.rewritten(first)) => {
            Verdict::Moved(first)
        }
        Some(_) => Verdict::Ambiguous { candidates: listing(remaining) },
    }
}
