//! Steps applied one after another to input that is parsed once.

use std::rc::Rc;

use super::finding::Finding;
use super::findings::{Findings, Grader};
use super::input::{Input, Item};
use super::outcome::{Edits, Outcome};
use super::splicer::{Fate, Splicer};
use super::step::Step;
use crate::codes::{INVALID_OPTION, NOT_A_RESOURCE};
use crate::resource::{Package, Problem, Resource, Setting, Severity};
use crate::yaml::{Mark, Patch, Stream, View};

/// Resources on their way through functions, in one process.
///
/// Each step reads what those before it wrote. The text is edited once, at the end, for the net change.
///
/// ```
/// use preadmit::functions::SetTenantMetadata;
/// use preadmit::yaml::Stream;
/// use preadmit::{Render, Step};
/// use serde_json::json;
///
/// let text = "kind: Namespace\napiVersion: v1\nmetadata:\n  name: shop\n  labels: {capsule.clastix.io/tenant: oil}\n";
/// let input = Stream::parse(text.to_owned())?;
/// let mut render = Render::new(&input);
/// render.apply(&Step::new::<SetTenantMetadata>(json!({"strict": true})));
///
/// assert!(render.has_errors());
/// assert_eq!(render.findings()[0].line(), Some(5));
/// assert_eq!(render.into_string(), text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Render<'a> {
    inputs: Vec<Input<'a>>,
    items: Rc<Vec<Item<'a>>>,
    is_stream: bool,
    drops_local: bool,
    findings: Findings<'a>,
}

/// A finished render.
pub(crate) struct Rendered<'a> {
    /// The gravest first, since kpt shows only four.
    pub findings: Vec<Finding<'a>>,
    /// The edits of each input. There are none after an error.
    pub patches: Vec<Patch<'a>>,
}

impl Rendered<'_> {
    pub fn has_errors(&self) -> bool {
        self.findings.first().is_some_and(|finding| finding.severity() == Severity::Error)
    }
}

impl<'a> Render<'a> {
    /// Starts with the resources of `input`: plain manifests, or a `ResourceList`.
    pub fn new(input: &'a Stream) -> Self {
        Self::of(vec![Input::new(input)])
    }

    /// Starts with the resources of all `inputs`, as one package.
    pub(crate) fn of(mut inputs: Vec<Input<'a>>) -> Self {
        let mut items = Vec::new();
        let mut findings = Findings::default();
        for (index, input) in inputs.iter_mut().enumerate() {
            let resources = std::mem::take(&mut input.resources);
            items.extend(resources.into_iter().map(|origin| Item::new(index, origin)));
            for misfit in &input.misfits {
                let mark = Mark::of(misfit.origin.node);
                let problem =
                    Problem::error(NOT_A_RESOURCE, format!("line {}: {}", mark.start().line, misfit.complaint));
                findings.kept.push(Finding { mark: Some(mark), ..Finding::new("", problem, Some(misfit.origin)) });
            }
        }
        let is_stream = inputs.iter().all(|input| input.resource_list.is_none());
        Self { inputs, items: Rc::new(items), is_stream, drops_local: false, findings }
    }

    /// Lets `grader` decide the severity of what later steps find.
    pub(crate) fn grade_with(&mut self, grader: Grader<'a>) {
        self.findings.grader = Some(grader);
    }

    /// Adds a problem that no step found, and that belongs to no resource.
    pub(crate) fn report(&mut self, problem: Problem) {
        self.findings.kept.push(Finding::new("", problem, None));
    }

    /// Runs `step` on the resources as they are now. It runs after an error too, so that one
    /// render finds every problem.
    pub fn apply(&mut self, step: &Step<'a>) {
        self.apply_all(std::slice::from_ref(step));
    }

    /// As [`apply`](Self::apply) for each. Most steps change nothing, and the next then needs no new index.
    pub(crate) fn apply_all(&mut self, mut steps: &[Step<'a>]) {
        while let Some(first) = steps.first() {
            let items = Rc::clone(&self.items);
            let package = self.package(&items, first);
            let mut drafts = Vec::new();
            while let [step, rest @ ..] = steps
                && drafts.is_empty()
                && (std::ptr::eq(step, first) || step.has_package_of(first))
            {
                if let Edits::Drafts(made) = self.run(step, &package, Edits::Drafts(Vec::new())) {
                    drafts = made;
                }
                steps = rest;
            }
            drop(package);
            drop(items);
            let items = self.items_mut();
            for (index, draft) in drafts {
                items[index].draft = Some(draft);
            }
        }
    }

    /// What the steps have found so far, in the order that they found it.
    pub fn findings(&self) -> &[Finding<'a>] {
        &self.findings.kept
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.findings.has_errors()
    }

    /// The input with the net change of all steps, or as it came in if there is an error.
    pub fn into_string(self) -> String {
        self.finish().patches.into_iter().map(Patch::into_string).collect()
    }

    pub(crate) fn finish(self) -> Rendered<'a> {
        let splicer = Splicer::new(&self.inputs, self.items.len(), self.drops_local);
        self.splice(splicer)
    }

    /// As [`apply`](Self::apply) and then [`finish`](Self::finish), in less time and memory.
    pub(crate) fn finish_with(mut self, last: &Step<'a>) -> Rendered<'a> {
        let drops_local = self.drops_local || last.drops_local();
        let splicer = Splicer::new(&self.inputs, self.items.len(), drops_local);
        let items = Rc::clone(&self.items);
        let edits = self.run(last, &self.package(&items, last), Edits::Splices(splicer));
        drop(items);
        match edits {
            Edits::Splices(splicer) => self.splice(splicer),
            Edits::Drafts(_) => unreachable!("a step gives back the edits that it got"),
        }
    }

    fn run(&mut self, step: &Step<'a>, package: &Package, edits: Edits<'a>) -> Edits<'a> {
        self.drops_local |= step.drops_local();
        let outcome = Outcome::new(step, Rc::clone(&self.items), edits, std::mem::take(&mut self.findings));

        let mut config_problems: Vec<Problem> = step.problems().collect();
        if step.drops_local() && !self.is_stream {
            let message =
                "the option dropLocal would make kpt delete local-config files; use it only on plain manifests";
            config_problems.push(Problem::error(INVALID_OPTION, message));
        }
        // A run on other options than were meant would mislead.
        let can_run = config_problems.is_empty();
        let identity_problems =
            package.resources().iter().chain(package.config()).flat_map(Resource::identity_problems);
        for problem in config_problems.into_iter().chain(identity_problems) {
            outcome.report(problem);
        }
        if can_run {
            tracing::debug!(function = step.function(), resources = self.items.len(), "running");
            step.run(package, &outcome);
        }
        let edits;
        (edits, self.findings) = outcome.finish();
        edits
    }

    fn package<'p>(&self, items: &'p [Item<'a>], step: &'p Step<'a>) -> Package<'p> {
        let default_namespace = step.shared.default_namespace.as_deref().filter(|namespace| !namespace.is_empty());
        let mut resources = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            resources.push(Resource::new(&item.origin, item.view(), index, default_namespace));
        }
        let config = step.config_resource.as_ref();
        let config =
            config.map(|origin| Resource::new(origin, View::Input(origin.node), items.len(), default_namespace));
        Package::new(resources, config, Setting { is_stream: self.is_stream, drop_local: step.shared.drop_local })
    }

    fn splice(mut self, splicer: Splicer<'a>) -> Rendered<'a> {
        let has_errors = self.has_errors();
        let mut findings = std::mem::take(&mut self.findings.kept);
        let inputs = std::mem::take(&mut self.inputs);
        let patches = if has_errors {
            findings.retain(|finding| !finding.is_description());
            inputs.iter().map(|input| Patch::new(input.stream)).collect()
        } else {
            let spliced = splicer.finish(&inputs, self.items_mut());
            let fate = |finding: &Finding| spliced.fates.get(finding.problem.resource?).copied();
            findings.retain(|finding| !finding.is_description() || fate(finding) != Some(Fate::Restored));
            spliced.patches
        };
        findings.sort_by_key(|finding| (finding.severity(), finding.problem.resource));
        Rendered { findings, patches }
    }

    fn items_mut(&mut self) -> &mut [Item<'a>] {
        Rc::get_mut(&mut self.items).expect("only a running step shares the items")
    }
}
