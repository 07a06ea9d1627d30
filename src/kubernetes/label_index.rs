//! Many sets of labels, so that many selectors need not each try them all.

use std::sync::{Arc, Mutex, PoisonError};

use kube_core::{Expression, SelectorExt};
use rustc_hash::FxHashMap;

use super::labels::{Labels, Selector, key_of};

/// Up to this many sets, trying each beats splitting them.
const FEW: usize = 8;

/// Many sets of labels, so that a selector need not try each.
pub struct LabelIndex {
    sets: Vec<Labels>,
    everything: Arc<Group>,
    by_key: FxHashMap<String, Holders>,
}

/// The sets that have one key.
struct Holders {
    all: Arc<Group>,
    by_value: FxHashMap<String, Arc<Group>>,
}

/// The positions of the sets that agree in some keys.
struct Group {
    members: Vec<usize>,
    /// By further key. Each is made when a selector first needs it, and serves all later ones.
    splits: Mutex<FxHashMap<String, Split>>,
}

/// The parts of a group, by their value for a key.
type Split = FxHashMap<Option<String>, Arc<Group>>;

impl Group {
    fn of(members: Vec<usize>) -> Arc<Self> {
        Arc::new(Self { members, splits: Mutex::default() })
    }
}

impl LabelIndex {
    /// Indexes `sets` by their position.
    pub fn new(sets: Vec<Labels>) -> Self {
        let mut positions: FxHashMap<&str, FxHashMap<&str, Vec<usize>>> = FxHashMap::default();
        for (position, labels) in sets.iter().enumerate() {
            for (key, value) in labels {
                positions.entry(key).or_default().entry(value).or_default().push(position);
            }
        }
        let mut by_key = FxHashMap::default();
        for (key, by_value) in positions {
            let all = Group::of(by_value.values().flatten().copied().collect());
            let by_value = by_value.into_iter().map(|(value, members)| (value.to_owned(), Group::of(members)));
            by_key.insert(key.to_owned(), Holders { all, by_value: by_value.collect() });
        }
        Self { everything: Group::of((0..sets.len()).collect()), sets, by_key }
    }

    /// The positions of the sets that `selector` selects, in order.
    pub fn select(&self, selector: &Selector) -> Vec<usize> {
        let mut requirements: Vec<&Expression> = selector.0.iter().collect();
        requirements.sort_by_cached_key(|requirement| self.count_meeting(requirement));
        let (mut groups, rest) = match requirements.split_first() {
            Some((first @ (Expression::In(..) | Expression::Exists(_)), rest)) => (self.named_by(first), rest),
            _ => (vec![self.everything.clone()], &requirements[..]),
        };
        for requirement in rest {
            let most_ruled_out = self.sets.len() - self.count_meeting(requirement);
            let mut narrower = Vec::new();
            for group in groups {
                // Where most of a group must pass, trying each member costs no more than the answer.
                if group.members.len() <= FEW || most_ruled_out < group.members.len() / 2 {
                    narrower.push(group);
                } else {
                    narrower.extend(self.parts_meeting(&group, requirement));
                }
            }
            groups = narrower;
        }
        let candidates = groups.iter().flat_map(|group| &group.members).copied();
        let mut positions: Vec<usize> = candidates.filter(|&position| selector.matches(&self.sets[position])).collect();
        positions.sort_unstable();
        positions
    }

    /// The sets that have the key of `requirement`, with one of its values if it lists any.
    fn named_by(&self, requirement: &Expression) -> Vec<Arc<Group>> {
        let Some(holders) = self.by_key.get(key_of(requirement)) else { return Vec::new() };
        match requirement {
            Expression::In(_, values) | Expression::NotIn(_, values) => {
                values.iter().filter_map(|value| holders.by_value.get(value)).cloned().collect()
            }
            _ => vec![holders.all.clone()],
        }
    }

    fn count_meeting(&self, requirement: &Expression) -> usize {
        let named = self.named_by(requirement).iter().map(|group| group.members.len()).sum();
        match requirement {
            Expression::In(..) | Expression::Exists(_) => named,
            _ => self.sets.len() - named,
        }
    }

    fn parts_meeting(&self, group: &Group, requirement: &Expression) -> Vec<Arc<Group>> {
        let key = key_of(requirement);
        let mut splits = group.splits.lock().unwrap_or_else(PoisonError::into_inner);
        let split = splits.entry(key.to_owned()).or_insert_with(|| self.split(group, key));
        match requirement {
            Expression::In(_, values) => {
                values.iter().filter_map(|value| split.get(&Some(value.clone()))).cloned().collect()
            }
            _ => split.values().filter(|part| requirement.matches(&self.sets[part.members[0]])).cloned().collect(),
        }
    }

    fn split(&self, group: &Group, key: &str) -> Split {
        let mut parts: FxHashMap<Option<&String>, Vec<usize>> = FxHashMap::default();
        for &position in &group.members {
            parts.entry(self.sets[position].get(key)).or_default().push(position);
        }
        parts.into_iter().map(|(value, members)| (value.cloned(), Group::of(members))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Every mix of absent, `0`, `1` and `2` for four keys, against every mix of requirements on three.
    #[test]
    fn selects_what_trying_every_set_would() {
        let digit = |number: usize, base: usize, place: u32| number / base.pow(place) % base;
        let key = |place: u32| format!("k{place}");
        let set = |number| -> Labels {
            let present = (0..4).filter(|&place| digit(number, 4, place) < 3);
            present.map(|place| (key(place), digit(number, 4, place).to_string())).collect()
        };
        let sets: Vec<Labels> = (0..256).map(set).collect();
        let index = LabelIndex::new(sets.clone());

        let values = |values: &[&str]| values.iter().map(|&value| value.to_owned()).collect::<BTreeSet<_>>();
        for number in 0..7_usize.pow(3) {
            let requirement = |place| match digit(number, 7, place) {
                0 => Some(Expression::In(key(place), values(&["0"]))),
                1 => Some(Expression::In(key(place), values(&["1", "2", "unused"]))),
                2 => Some(Expression::NotIn(key(place), values(&["0", "1"]))),
                3 => Some(Expression::NotIn("unused".to_owned(), values(&["0"]))),
                4 => Some(Expression::Exists(key(place))),
                5 => Some(Expression::DoesNotExist(key(place))),
                _ => None,
            };
            let selector = Selector((0..3).filter_map(requirement).collect());
            let expected: Vec<usize> = (0..sets.len()).filter(|&position| selector.matches(&sets[position])).collect();
            assert_eq!(index.select(&selector), expected, "{selector:?}");
        }
    }
}
