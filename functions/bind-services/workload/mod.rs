//! Bringing one workload up to date: check it, undo what it has, then project what it should have.

mod clash;
mod entries;
mod existing;
mod hand_edits;
mod ownership;
mod projection;
mod reader;
mod removals;
mod undo;

use std::rc::Rc;

pub use self::reader::WorkloadReader;

use self::existing::{Existing, Projection};
use self::hand_edits::HandEdits;
use self::projection::Projector;
use self::undo::{Undone, undo};
use super::mapping::{MappedPod, Mapping};
use super::plan::Request;
use super::record::Record;
use crate::{Draft, Outcome, Package, Problem, Resource};

pub struct Workload<'w> {
    resource: &'w Resource<'w>,
    /// `None` if the package's mapping for this kind is unusable.
    mapping: Option<Rc<Mapping>>,
    requests: &'w [Request<'w>],
    existing: Existing<'w>,
    /// The pod as each layout sees it: today's, and each other one that is stashed.
    pods: Vec<MappedPod<'w>>,
}

impl<'w> Workload<'w> {
    /// Edits the workload, and gives its new record.
    pub fn render(&self, draft: &mut Draft, package: &'w Package<'w>, outcome: &Outcome) -> Result<Record, Problem> {
        let Self { resource, requests, existing, .. } = self;
        let Undone { mut record, removals } = undo(draft, &self.pods, existing, outcome);
        if let Some(mapping) = &self.mapping
            && !requests.is_empty()
        {
            let hand_edits = HandEdits::find(resource, mapping.layout(resource.version()), existing, package);
            let projector =
                Projector { workload: resource, mapping, requests, existing, removals: &removals, hand_edits };
            projector.project(draft, &mut record, outcome)?;
        }
        for change in existing.undone().filter_map(describe) {
            draft.describe(change);
        }
        Ok(record)
    }
}

fn describe(projection: &Projection) -> Option<String> {
    Some(match (projection.request, projection.is_present()) {
        (Some(Request { binding, secret }), false) => {
            format!("projected ServiceBinding {:?}, with the Secret {secret:?}", binding.resource.written_name())
        }
        (Some(Request { secret, .. }), true) => {
            format!("replaced {}, now with the Secret {secret:?}", projection.title())
        }
        (None, true) if projection.binding.is_some() => format!("took back {}", projection.title()),
        (None, true) => format!("took back {}, whose binding is gone or renamed", projection.title()),
        (None, false) => return None,
    })
}
