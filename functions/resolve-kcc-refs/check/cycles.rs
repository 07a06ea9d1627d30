//! Resources that would wait for each other for ever.

use crate::functions::resolve_kcc_refs::codes::REFERENCE_CYCLE;
use crate::wording::listed;
use crate::{Cursor, Package, Path, Problem, Resource};

/// Who waits for whom, by resource index.
#[derive(Default)]
pub struct Waits {
    /// In the order of their referrers.
    arrows: Vec<Arrow>,
}

struct Arrow {
    from: usize,
    to: usize,
    reference: Path,
}

/// A resource on the trail of the search for cycles.
struct Visit<'w> {
    node: usize,
    /// When the search reached it.
    entered: usize,
    /// Those that are yet to be followed.
    arrows: &'w [Arrow],
}

impl Waits {
    /// Notes that `referrer` waits for `target`. Referrers must come in the package's order.
    pub fn add(&mut self, referrer: &Resource, reference: &Cursor, target: &Resource) {
        self.arrows.push(Arrow { from: referrer.index(), to: target.index(), reference: reference.path().clone() });
    }

    /// One error for each set of resources that all lead to one another, on the first of them.
    pub fn cycles(&self, package: &Package) -> Vec<Problem> {
        let resources = package.resources();
        let component = self.components(resources.len());
        // Each member of a cycle has an arrow that stays inside it.
        let mut inner: Vec<_> = self.arrows.iter().filter(|it| component[it.from] == component[it.to]).collect();
        inner.dedup_by_key(|arrow| arrow.from);
        inner.sort_by_key(|arrow| component[arrow.from]);
        let mut problems = Vec::new();
        for cycle in inner.chunk_by(|one, other| component[one.from] == component[other.from]) {
            let members = listed(cycle.iter().map(|arrow| &resources[arrow.from]), ", ");
            let verb = if cycle.len() == 1 { "waits for itself" } else { "wait for each other" };
            let message = format!("{members} {verb} for ever; one reference must become `external`");
            problems.push(resources[cycle[0].from].root().follow(&cycle[0].reference).error(REFERENCE_CYCLE, message));
        }
        problems
    }

    fn arrows_from(&self, from: usize) -> &[Arrow] {
        let rest = &self.arrows[self.arrows.partition_point(|arrow| arrow.from < from)..];
        &rest[..rest.partition_point(|arrow| arrow.from == from)]
    }

    /// For each resource, a number that it shares with its strongly connected component. This is
    /// Tarjan's algorithm, with a stack of its own because a chain can be as long as the package.
    fn components(&self, count: usize) -> Vec<usize> {
        const UNSEEN: usize = 0;
        const OPEN: usize = usize::MAX;
        let (mut lowest, mut component) = (vec![UNSEEN; count], vec![OPEN; count]);
        let (mut open, mut trail, mut clock) = (Vec::new(), Vec::new(), UNSEEN);
        for root in self.arrows.iter().map(|arrow| arrow.from) {
            if lowest[root] == UNSEEN {
                trail.push(Visit { node: root, entered: UNSEEN, arrows: self.arrows_from(root) });
            }
            while let Some(Visit { node, entered, arrows }) = trail.last_mut() {
                let node = *node;
                if *entered == UNSEEN {
                    clock += 1;
                    (*entered, lowest[node]) = (clock, clock);
                    open.push(node);
                }
                let Some((&Arrow { to, .. }, rest)) = arrows.split_first() else {
                    if lowest[node] == *entered {
                        while component[node] == OPEN
                            && let Some(member) = open.pop()
                        {
                            component[member] = node;
                        }
                    }
                    trail.pop();
                    continue;
                };
                if lowest[to] == UNSEEN {
                    // The arrow stays, to be looked at again once its end has been explored.
                    trail.push(Visit { node: to, entered: UNSEEN, arrows: self.arrows_from(to) });
                    continue;
                }
                if component[to] == OPEN {
                    lowest[node] = lowest[node].min(lowest[to]);
                }
                *arrows = rest;
            }
        }
        component
    }
}
