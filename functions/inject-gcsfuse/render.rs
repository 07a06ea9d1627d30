//! One resource, from start to end: take back the last render, then do what its templates ask for now.

use crate::{Draft, Outcome, Package, Problem, Resource};

use super::inject::inject;
use super::options::Options;
use super::plan::Planner;
use super::record::{Injection, Record};
use super::storage::Storage;
use super::stuck::{Misplaced, unserved_bucket};
use super::summary;
use super::template::Template;
use super::undo::{Undone, remove_emptied_lists, undo};

pub struct Renderer<'a, 'o> {
    package: &'a Package<'a>,
    storage: Storage<'a>,
    options: &'a Options,
    outcome: &'a Outcome<'o>,
}

impl<'a, 'o> Renderer<'a, 'o> {
    pub fn new(package: &'a Package<'a>, options: &'a Options, outcome: &'a Outcome<'o>) -> Self {
        Self { package, storage: Storage::new(package), options, outcome }
    }

    pub fn render(&self, resource: &'a Resource<'a>) {
        // A local-config resource makes no pods. It only gives back what it got before it was marked.
        let makes_pods = !resource.is_stub();
        let record = match resource.record::<Record>() {
            Err(problem) if makes_pods => return self.outcome.report(problem),
            record => record.ok().flatten(),
        };
        let templates = if makes_pods || record.is_some() { Template::all_in(resource) } else { Vec::new() };
        if templates.is_empty() && record.is_none() {
            return;
        }
        let misplaced = Misplaced::find(resource, &templates);
        self.report(misplaced.warning().filter(|_| makes_pods));
        let is_switch_misplaced = misplaced.has_switch();

        let (mut old, mut new) = (record.unwrap_or_default(), Record::default());
        self.outcome.edit(resource, |draft| {
            let mut clauses = Vec::new();
            for template in &templates {
                let recorded = old.templates.remove(&template.key);
                let undone = recorded.map(|recorded| undo(draft, template, recorded)).transpose()?.unwrap_or_default();
                let done = if makes_pods { self.redo(draft, template, &undone, is_switch_misplaced)? } else { None };
                if done.is_none() && undone.is_empty() {
                    continue;
                }
                remove_emptied_lists(draft, template);
                let changes = summary::changes(&undone, done.as_ref(), &draft.at(template.spec.path()));
                if !changes.is_empty() {
                    clauses.push(if templates.len() == 1 { changes } else { format!("{}: {changes}", template.key) });
                }
                new.templates.extend(done.map(|done| (template.key.clone(), done)));
            }
            if clauses.is_empty() {
                draft.describe("brought the record, or the order of the injected entries, up to date");
            }
            clauses.iter().for_each(|clause| draft.describe(clause));
            draft.set_record(&new)
        });
    }

    fn redo(
        &self,
        draft: &mut Draft,
        template: &Template<'a>,
        undone: &Undone<'a>,
        is_switch_misplaced: bool,
    ) -> Result<Option<Injection>, Problem> {
        let Self { options, outcome, .. } = *self;
        if self.report(template.annotations.unquoted()) {
            return Ok(None);
        }
        self.report(template.annotations.misspelt());
        let Some(is_on) = outcome.ok(template.annotations.switch()) else { return Ok(None) };
        let (spec, volumes) = (draft.at(template.spec.path()), self.storage.volumes_of(template));
        if !is_on {
            self.report(unserved_bucket(&volumes, &spec).filter(|_| !is_switch_misplaced));
            return Ok(None);
        }
        if self.report(template.wrong_types()) {
            return Ok(None);
        }
        // What kpt's selectors hide may still exist, so its absence takes nothing back.
        let mut prefetched_unseen = undone.prefetched();
        prefetched_unseen.retain(|_| self.package.is_partial());
        let plan = Planner { template, spec, volumes, prefetched_unseen, options, outcome }.plan();
        plan.map(|plan| inject(draft, template, plan, options)).transpose()
    }

    /// Says whether there were any.
    fn report(&self, problems: impl IntoIterator<Item = Problem>) -> bool {
        let mut problems = problems.into_iter().peekable();
        let has_any = problems.peek().is_some();
        problems.for_each(|problem| self.outcome.report(problem));
        has_any
    }
}
