//! A resource that has pod templates, or a record of some.

use rustc_hash::FxHashSet;

use super::misplaced::Misplaced;
use super::pod;
use super::pod_template::InputTemplate;
use super::record::Record;
use crate::{Outcome, Record as _, Resource};

pub struct Workload<'a> {
    pub templates: Vec<InputTemplate<'a>>,
    pub resource: &'a Resource<'a>,
    /// What the last render did.
    pub record: Record,
    /// A local-config resource makes no pods. It only gives back what it got before it was marked.
    pub makes_pods: bool,
    pub is_switch_misplaced: bool,
}

impl<'a> Workload<'a> {
    pub fn read(resource: &'a Resource<'a>, outcome: &Outcome) -> Option<Self> {
        let makes_pods = !resource.is_stub();
        let record = resource.record::<Record>();
        if !makes_pods && !matches!(record, Ok(Some(_))) {
            return None;
        }
        let record = outcome.ok(record)?;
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
            resource,
            record: record.unwrap_or_default(),
            makes_pods,
            is_switch_misplaced: misplaced.has_switch(),
        })
    }

    /// The part of the record whose templates have moved, each with a warning. It is kept, since it holds the stubs.
    /// A template that was deleted leaves nothing to take back.
    pub fn moved_templates(&self, outcome: &Outcome) -> Record {
        let mut moved = Record::default();
        let recorded = &self.record.templates;
        let is_recorded = |template: &&InputTemplate| recorded.contains_key(&template.key);
        if self.templates.iter().filter(is_recorded).count() == recorded.len() {
            return moved;
        }
        let mut unrecorded = self.templates.iter().filter(|template| !is_recorded(template));
        if !self.templates.is_empty() && unrecorded.all(|template| pod::containers(&template.spec).is_empty()) {
            return moved;
        }
        let present: FxHashSet<&String> = self.templates.iter().map(|template| &template.key).collect();
        for (key, injection) in recorded.iter().filter(|(key, _)| !present.contains(key)) {
            outcome.report(self.resource.template_is_gone(Record::ANNOTATION, key));
            moved.templates.insert(key.clone(), injection.clone());
        }
        moved
    }
}
