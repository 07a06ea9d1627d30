//! The resources that a reference could mean.

use std::cell::OnceCell;

use crate::config_connector::Mappings;

use super::affixes::{AffixIndex, Affixes};
use super::fields::{Group, KnownTo, TargetKind};
use super::index::{Index, MOST_SCANNED};
use super::named::{Named, Source};
use super::reference::Wanted;

#[derive(Default)]
pub struct Contenders<'i, 'a> {
    /// Those that have the name now.
    pub holders: Vec<&'i Named<'a>>,
    /// Those that had it, according to the most trusted source that knows of any.
    pub candidates: Vec<&'i Named<'a>>,
    pub source: Option<Source>,
    /// Whether kustomize knows both the field and a candidate's earlier name.
    pub is_known_to_kustomize: bool,
    /// Whether it took a long scan to find them.
    pub is_costly: bool,
    by_affixes: OnceCell<[AffixIndex<'a>; 2]>,
}

/// Where contenders are looked for.
#[derive(Clone, Copy)]
pub struct Search<'i, 'a> {
    pub index: &'i Index<'a>,
    pub mappings: &'i Mappings,
}

impl<'i, 'a> Search<'i, 'a> {
    /// With no namespace as the `reach`, it looks in all.
    pub fn contenders(self, wanted: &Wanted<'a>, reach: Option<&'a str>) -> Contenders<'i, 'a> {
        let Wanted { name, namespace: stated, .. } = *wanted;
        let mut found = Contenders::default();
        let mut scanned = 0;
        for kind in &wanted.kinds {
            let bearers = self.index.bearers(kind.kind, name, reach).inspect(|_| scanned += 1);
            for it in bearers.filter(|it| self.fits(kind, it)) {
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
                    found.is_known_to_kustomize |=
                        source == Some(Source::Kustomize) && kind.known_to == KnownTo::Kustomize;
                }
            }
        }
        found.is_costly = scanned > MOST_SCANNED;
        for list in [&mut found.holders, &mut found.candidates] {
            list.sort_by_key(|it| it.resource.index());
            list.dedup_by_key(|it| it.resource.index());
        }
        found.source = found.candidates.iter().filter_map(|it| it.source_of(name)).min();
        found.candidates.retain(|it| it.source_of(name) == found.source);
        let began_there = |it: &&Named| stated.is_some() && it.first_namespace == stated;
        if found.source == Some(Source::Kustomize) && found.candidates.iter().any(began_there) {
            found.candidates.retain(began_there);
        }
        found
    }

    /// The current names that a reference could have meant.
    pub fn names_in_reach(self, wanted: &Wanted<'a>, reach: Option<&'a str>) -> impl Iterator<Item = &'a str> {
        let of_kind = move |kind: TargetKind<'a>| self.index.of_kind(kind.kind).filter(move |it| self.fits(&kind, it));
        let all = wanted.kinds.iter().copied().flat_map(of_kind);
        all.filter(move |it| is_in(it, reach) && !it.name.is_empty()).map(|it| it.name)
    }

    /// Whether `it` has the group and the version of `kind`.
    fn fits(self, kind: &TargetKind, it: &Named) -> bool {
        let has_group = match kind.group {
            Group::Any => true,
            Group::AnyOfConfigConnector => self.mappings.covers(it.resource.group()),
            Group::Exactly(group) => it.resource.group() == group,
        };
        has_group && kind.version.is_none_or(|version| it.resource.version() == version)
    }
}

impl<'i, 'a> Contenders<'i, 'a> {
    /// The holders and the candidates that match `affixes`, if any of either does.
    pub fn matching(&self, affixes: Affixes<'a>) -> Option<[Vec<&'i Named<'a>>; 2]> {
        let lists = [&self.holders, &self.candidates];
        let matching = [0, 1].map(|which| {
            let mut near = match self.indexes() {
                Some(indexes) => indexes[which].near(affixes).into_iter().map(|place| lists[which][place]).collect(),
                None => lists[which].clone(),
            };
            near.retain(|it| it.affixes.matches(affixes));
            near
        });
        matching.iter().any(|list| !list.is_empty()).then_some(matching)
    }

    /// The candidates that loosely match `affixes`; or if several do, those that match.
    pub fn closest(&self, affixes: Affixes<'a>) -> Vec<&'i Named<'a>> {
        let near: Box<dyn Iterator<Item = usize>> = match self.indexes() {
            Some([_, candidates]) => Box::new(candidates.loosely_near(affixes)),
            None => Box::new(0..self.candidates.len()),
        };
        let mut loose = near.filter(|&place| self.candidates[place].affixes.loosely_matches(affixes));
        match loose.next() {
            None => Vec::new(),
            Some(first) if loose.all(|place| place == first) => vec![self.candidates[first]],
            Some(_) => self.matching(affixes).map(|[_, candidates]| candidates).unwrap_or_default(),
        }
    }

    fn indexes(&self) -> Option<&[AffixIndex<'a>; 2]> {
        let index = |list: &Vec<&Named<'a>>| AffixIndex::new(list.iter().map(|it| it.affixes));
        self.is_costly.then(|| self.by_affixes.get_or_init(|| [&self.holders, &self.candidates].map(index)))
    }
}

fn is_in(it: &Named, reach: Option<&str>) -> bool {
    it.namespace.zip(reach).is_none_or(|(own, reach)| own == reach)
}
