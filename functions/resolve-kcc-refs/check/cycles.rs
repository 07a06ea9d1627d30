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
        let cycles = inner.chunk_by(|one, other| component[one.from] == component[other.from]).map(|cycle| {
            let members = listed(cycle.iter().map(|arrow| &resources[arrow.from]), ", ");
            let verb = if cycle.len() == 1 { "waits for itself" } else { "wait for each other" };
            let message = format!("{members} {verb} for ever; one reference must become `external`");
            resources[cycle[0].from].root().follow(&cycle[0].reference).error(REFERENCE_CYCLE, message)
        });
        cycles.collect()
    }

    /// For each resource, a number that it shares with its strongly connected component. This is
    /// Tarjan's algorithm, with a stack of its own because a chain can be as long as the package.
    fn components(&self, count: usize) -> Vec<usize> {
        const UNSEEN: usize = 0;
        const OPEN: usize = usize::MAX;
        let arrows_from = |from| {
            let start = self.arrows.partition_point(|arrow| arrow.from < from);
            self.arrows[start..].iter().take_while(move |arrow| arrow.from == from)
        };
        let (mut lowest, mut component) = (vec![UNSEEN; count], vec![OPEN; count]);
        let (mut open, mut trail, mut clock) = (Vec::new(), Vec::new(), UNSEEN);
        for root in self.arrows.iter().map(|arrow| arrow.from) {
            let mut next = Some(root);
            loop {
                if let Some(node) = next.take()
                    && lowest[node] == UNSEEN
                {
                    clock += 1;
                    lowest[node] = clock;
                    open.push(node);
                    trail.push((node, clock, arrows_from(node).peekable()));
                }
                let Some(&mut (node, entered, ref mut arrows)) = trail.last_mut() else { break };
                match arrows.peek().map(|arrow| arrow.to) {
                    // The arrow stays, to be looked at again once its end has been explored.
                    Some(to) if lowest[to] == UNSEEN => next = Some(to),
                    Some(to) => {
                        if component[to] == OPEN {
                            lowest[node] = lowest[node].min(lowest[to]);
                        }
                        arrows.next();
                    }
                    None => {
                        trail.pop();
                        while lowest[node] == entered
                            && component[node] == OPEN
                            && let Some(member) = open.pop()
                        {
                            component[member] = node;
                        }
                    }
                }
            }
        }
        component
    }
}
