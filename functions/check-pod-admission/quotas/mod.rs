//! ResourceQuotas: whether one pod or claim fits, whether all of them do, and whether there is room for more.

mod ledger;
mod replicas;
mod scope;
mod usage;

use std::rc::Rc;

use crate::kubernetes::{Quantity, ResourceQuantity};
use crate::wording::listed;
use crate::{Cursor, Problem};

pub use self::ledger::Ledger;
use self::scope::Scope;
use self::usage::Measure;

pub struct Quota<'a> {
    /// How a message names it.
    label: String,
    hard: Cursor<'a>,
    /// The entries of `hard` that pods or claims use.
    caps: Vec<Cap<'a>>,
    scopes: Vec<Scope<'a>>,
}

struct Cap<'a> {
    key: &'a str,
    measure: Measure<'a>,
    most: ResourceQuantity<'a>,
}

/// An amount for each of a quota's caps.
type Usage = Vec<Quantity>;

impl<'a> Quota<'a> {
    /// `None` if it has a scope that is not known here, or nothing that pods or claims use.
    pub fn read(label: String, spec: &Cursor<'a>, problems: &mut Vec<Problem>) -> Option<Rc<Self>> {
        let scopes = match Scope::read_all(spec) {
            Ok(known_scopes) => known_scopes?,
            Err(problem) => {
                problems.push(problem);
                return None;
            }
        };
        let hard = spec.get("hard");
        problems.extend(hard.map().err());
        let mut caps = Vec::new();
        for (key, field) in hard.entries() {
            let Some(measure) = Measure::of(key) else { continue };
            match ResourceQuantity::read(&field) {
                Ok(most) => caps.push(Cap { key, measure, most }),
                Err(problem) => problems.push(problem),
            }
        }
        if caps.is_empty() { None } else { Some(Rc::new(Self { label, hard, caps, scopes })) }
    }

    /// Whether it looks at a pod's requests or limits.
    pub fn reads_requests(&self) -> bool {
        self.caps.iter().any(|cap| matches!(cap.measure, Measure::Compute { .. }))
            || self.scopes.iter().any(|scope| matches!(scope, Scope::BestEffort(_)))
    }

    pub fn counts_claims(&self) -> bool {
        let is_of_claims = |cap: &Cap| matches!(cap.measure, Measure::Claims { .. } | Measure::Storage { .. });
        self.scopes.is_empty() && self.caps.iter().any(is_of_claims)
    }

    /// Each cap that `usage` is above, as `requests.cpu 3 (it allows 2)`. `None` if it fits.
    fn excess(&self, usage: &Usage) -> Option<String> {
        let mut exceeded = Vec::new();
        for (Cap { key, most, .. }, &used) in self.caps.iter().zip(usage) {
            if used > most.amount {
                exceeded.push(format!("{key} {used} (it allows {most})"));
            }
        }
        if exceeded.is_empty() { None } else { Some(listed(exceeded, ", ")) }
    }
}

/// `usage` with `count` times `more` added.
fn plus(usage: &Usage, more: &Usage, count: i64) -> Usage {
    usage.iter().zip(more).map(|(&used, more)| used + more.times(count)).collect()
}
