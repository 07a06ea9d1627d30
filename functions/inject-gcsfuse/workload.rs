//! A resource that has pod templates, or a record of some.

use super::pod_template::InputTemplate;
use super::record::Record;
use super::warnings::Misplaced;
use crate::{Outcome, Resource};

pub struct Workload<'a> {
    pub templates: Vec<InputTemplate<'a>>,
    /// What the last render did.
    pub record: Record,
    /// A local-config resource makes no pods. It only gives back what it got before it was marked.
    pub makes_pods: bool,
    pub is_switch_misplaced: bool,
}

impl<'a> Workload<'a> {
    pub fn read(resource: &'a Resource<'a>, outcome: &Outcome) -> Option<Self> {
        let makes_pods = !resource.is_stub();
        let record = match resource.record::<Record>() {
            record if makes_pods => outcome.ok(record)?,
            Ok(Some(record)) => Some(record),
            _ => return None,
        };
        let templates = InputTemplate::all_in(resource);
        if templates.is_empty() && record.is_none() {
            return None;
        }
        let misplaced = Misplaced::find(resource, &templates);
        if makes_pods && let Some(warning) = misplaced.warning() {
            outcome.report(warning);
        }
        Some(Self {
            templates,
            record: record.unwrap_or_default(),
            makes_pods,
            is_switch_misplaced: misplaced.has_switch(),
        })
    }
}
