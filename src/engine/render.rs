//! Steps applied one after another to input that is parsed once.

use std::rc::Rc;

use super::finding::Finding;
use super::findings::{Findings, Grader, Locator};
use super::input::{Input, Item};
use super::outcome::{Drafts, Edits, Outcome};
use super::splicer::{Fate, Splicer};
use super::step::Step;
use crate::codes::INVALID_OPTION;
use crate::resource::{Package, Problem, Resource, Runner, Setting, Severity, SharedValues};
use crate::yaml::{Patch, Stream, View};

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
    pub(super) items: Rc<Vec<Item<'a>>>,
    runner: Runner,
    is_whole: bool,
    drops_local: bool,
    pub(super) needs_drop_local: bool,
    pub(super) shared: Rc<SharedValues>,
    pub(super) findings: Findings<'a>,
}

/// A finished render.
pub(crate) struct Rendered<'a> {
    /// The gravest first, since kpt shows only four.
    pub findings: Vec<Finding>,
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
            findings.kept.extend(input.errors().into_iter().map(|error| Finding { input: Some(index), ..error }));
        }
        let is_resource_list = inputs.iter().any(|input| input.resource_list.is_some());
        Self {
            inputs,
            items: Rc::new(items),
            runner: if is_resource_list { Runner::Orchestrator } else { Runner::Pipe },
            is_whole: is_resource_list,
            drops_local: false,
            needs_drop_local: false,
            shared: Rc::default(),
            findings,
        }
    }

    /// Says that the input is a whole package, as a `ResourceList` is. Plain manifests may be only a part,
    /// so without this the edits of a binding or policy that they lack are not taken back.
    pub fn assume_whole(&mut self) {
        self.is_whole = true;
    }

    /// Says that the `preadmit` command read the input, so that messages advise its `context`.
    pub(crate) fn run_by_command(&mut self) {
        if self.runner == Runner::Pipe {
            self.runner = Runner::Command;
        }
    }

    /// Makes local config in plain manifests an error, unless a step's `dropLocal` says what becomes of it.
    pub(crate) fn require_drop_local(&mut self) {
        self.needs_drop_local = self.runner == Runner::Pipe;
    }

    /// Leaves out the info results that describe edits.
    pub(crate) fn omit_descriptions(&mut self) {
        self.findings.omits_descriptions = true;
    }

    /// Gives findings no line, which a function's results have no place for.
    pub(crate) fn omit_lines(&mut self) {
        self.findings.omits_lines = true;
    }

    /// Lets `locator` say where the fields of later findings were set.
    pub(crate) fn locate_with(&mut self, locator: Locator<'a>) {
        self.findings.locator = Some(locator);
    }

    /// Lets `grader` decide the severity of what later steps find.
    pub(crate) fn grade_with(&mut self, grader: Grader<'a>) {
        self.findings.grader = Some(grader);
    }

    /// Adds a problem that no step found, and that belongs to no resource.
    pub(crate) fn report(&mut self, problem: Problem) {
        self.findings.kept.push(Finding::of(&problem));
    }

    /// Runs `step` on the resources as they are now. It runs after an error too, so that one
    /// render finds every problem.
    pub fn apply(&mut self, step: &Step<'a>) {
        self.apply_all(std::slice::from_ref(step));
    }

    /// As [`apply`](Self::apply) for each.
    pub(crate) fn apply_all(&mut self, steps: &[Step<'a>]) {
        for mut alike in steps.chunk_by(Step::has_package_of) {
            while !alike.is_empty() {
                let (count, drafts) = self.run_until_an_edit(alike);
                self.store(drafts);
                alike = &alike[count..];
            }
        }
    }

    /// Most steps change nothing, and the next then needs no new index. Gives how many ran, and the last one's drafts.
    fn run_until_an_edit(&mut self, steps: &[Step<'a>]) -> (usize, Drafts<'a>) {
        let items = Rc::clone(&self.items);
        let shared = Rc::clone(&self.shared);
        let package = self.package(&items, &shared, &steps[0]);
        for (index, step) in steps.iter().enumerate() {
            if let Edits::Drafts(drafts) = self.run(step, &package, Edits::Drafts(Vec::new()))
                && !drafts.is_empty()
            {
                return (index + 1, drafts);
            }
        }
        (steps.len(), Vec::new())
    }

    fn store(&mut self, drafts: Drafts<'a>) {
        let items = self.items_mut();
        for (index, draft) in drafts {
            items[index].draft = Some(draft);
        }
    }

    /// What the steps have found so far, in the order that they found it.
    pub fn findings(&self) -> &[Finding] {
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
        let shared = Rc::clone(&self.shared);
        let edits = self.run(last, &self.package(&items, &shared, last), Edits::Splices(splicer));
        drop(items);
        match edits {
            Edits::Splices(splicer) => self.splice(splicer),
            Edits::Drafts(_) => unreachable!("a step gives back the edits that it got"),
        }
    }

    fn run(&mut self, step: &Step<'a>, package: &Package, edits: Edits<'a>) -> Edits<'a> {
        self.drops_local |= step.drops_local();
        let outcome = Outcome::new(step, self, edits);

        let mut config_problems: Vec<Problem> = step.problems().collect();
        if step.drops_local() && self.runner == Runner::Orchestrator {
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
            for stub in package.resources().iter().filter(|resource| resource.is_stub()) {
                outcome.check_local(stub, stub.root().view());
            }
            tracing::debug!(function = step.function, resources = self.items.len(), "running");
            step.run(package, &outcome);
        }
        let edits;
        (edits, self.findings) = outcome.finish();
        edits
    }

    fn package<'p>(&self, items: &'p [Item<'a>], shared: &'p SharedValues, step: &'p Step<'a>) -> Package<'p> {
        let default_namespace = step.shared.default_namespace.as_deref().filter(|namespace| !namespace.is_empty());
        let mut resources = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            let namespace = self.inputs[item.input].default_namespace.or(default_namespace);
            resources.push(Resource::new(&item.origin, item.view(), index, namespace));
        }
        let config = step.config_resource.as_ref();
        let config =
            config.map(|origin| Resource::new(origin, View::Input(origin.node), items.len(), default_namespace));
        let setting = Setting {
            runner: self.runner,
            is_whole: self.is_whole,
            drop_local: step.shared.drop_local,
            kubernetes_version: step.shared.kubernetes_version,
            shared,
        };
        Package::new(resources, config, setting)
    }

    fn splice(mut self, splicer: Splicer<'a>) -> Rendered<'a> {
        let has_errors = self.has_errors();
        let mut findings = std::mem::take(&mut self.findings).finish();
        let inputs = std::mem::take(&mut self.inputs);
        let patches = if has_errors {
            findings.retain(|finding| !finding.is_description());
            inputs.iter().map(|input| Patch::new(input.stream)).collect()
        } else {
            let spliced = splicer.finish(&inputs, self.items_mut());
            let fate = |finding: &Finding| spliced.fates.get(finding.item?).copied();
            findings.retain(|finding| !finding.is_description() || fate(finding) != Some(Fate::Restored));
            spliced.patches
        };
        findings.sort_by_key(|finding| (finding.severity(), finding.item));
        Rendered { findings, patches }
    }

    fn items_mut(&mut self) -> &mut [Item<'a>] {
        Rc::get_mut(&mut self.items).expect("only a running step shares the items")
    }
}
