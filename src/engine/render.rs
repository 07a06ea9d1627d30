//! Steps applied one after another to input that is parsed once.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::finding::Finding;
use super::input::{Input, Item};
use super::outcome::{Edits, Harvest, Outcome};
use super::splicer::{Fate, Splicer};
use super::step::Step;
use crate::codes::{INVALID_OPTION, NOT_A_RESOURCE};
use crate::resource::{Package, Problem, Resource, Setting, Severity};
use crate::yaml::{Mark, Patch, Stream, View};

const ACCEPT: &str = "preadmit.dev/accept";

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
    streams: Vec<&'a Stream>,
    items: Rc<Vec<Item<'a>>>,
    is_stream: bool,
    drops_local: bool,
    findings: Vec<Finding<'a>>,
    /// Every step meets a fault in a resource's identity, but it is reported once.
    reported: FxHashSet<Problem>,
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
        has_errors(&self.findings)
    }
}

impl<'a> Render<'a> {
    /// Starts with the resources of `input`: plain manifests, or a `ResourceList`.
    pub fn new(input: &'a Stream) -> Self {
        Self::of([Input::new(input)])
    }

    /// Starts with the resources of all `inputs`, as one package.
    pub(crate) fn of(inputs: impl IntoIterator<Item = Input<'a>>) -> Self {
        let (mut streams, mut items, mut findings) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_stream = true;
        for (index, input) in inputs.into_iter().enumerate() {
            streams.push(input.stream);
            is_stream &= input.resource_list.is_none();
            items.extend(input.resources.into_iter().map(|node| Item { input: index, node, draft: None }));
            for misfit in input.misfits {
                let mark = Mark::of(misfit.node);
                let problem =
                    Problem::error(NOT_A_RESOURCE, format!("line {}: {}", mark.start().line, misfit.complaint));
                findings.push(Finding { function: "", problem, subject: None, mark: Some(mark) });
            }
        }
        Self { streams, items: Rc::new(items), is_stream, drops_local: false, findings, reported: FxHashSet::default() }
    }

    /// Runs `step` on the resources as they are now. It runs after an error too, so that one
    /// render finds every problem.
    pub fn apply(&mut self, step: &Step<'a>) {
        if let Edits::Drafts(drafts) = self.run(step, Edits::Drafts(Vec::new())) {
            let items = self.items_mut();
            for (index, draft) in drafts {
                items[index].draft = Some(draft);
            }
        }
    }

    /// What the steps have found so far, in the order that they found it.
    pub fn findings(&self) -> &[Finding<'a>] {
        &self.findings
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        has_errors(&self.findings)
    }

    /// The input with the net change of all steps, or as it came in if there is an error.
    pub fn into_string(self) -> String {
        self.finish().patches.into_iter().map(Patch::into_string).collect()
    }

    pub(crate) fn finish(self) -> Rendered<'a> {
        let splicer = Splicer::new(&self.streams, self.items.len(), self.drops_local);
        self.splice(splicer)
    }

    /// As [`apply`](Self::apply) and then [`finish`](Self::finish), in less time and memory.
    pub(crate) fn finish_with(mut self, last: &Step<'a>) -> Rendered<'a> {
        let drops_local = self.drops_local || last.shared.drop_local == Some(true);
        let splicer = Splicer::new(&self.streams, self.items.len(), drops_local);
        match self.run(last, Edits::Splices(splicer)) {
            Edits::Splices(splicer) => self.splice(splicer),
            Edits::Drafts(_) => unreachable!("a step gives back the edits that it got"),
        }
    }

    fn run(&mut self, step: &Step<'a>, edits: Edits<'a>) -> Edits<'a> {
        let items = Rc::clone(&self.items);
        let package = self.package(&items, step);
        let drops_local = step.shared.drop_local == Some(true);
        self.drops_local |= drops_local;
        let outcome = Outcome::new(Rc::clone(&items), edits, drops_local);

        let mut config_problems: Vec<Problem> = step.problems().collect();
        if drops_local && !self.is_stream {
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
            tracing::debug!(function = step.function(), resources = items.len(), "running");
            step.run(&package, &outcome);
        }

        let Harvest { edits, problems, descriptions } = outcome.finish();
        for problem in problems {
            if self.reported.insert(problem.clone()) {
                self.add_finding(step, &package, problem);
            }
        }
        for description in descriptions {
            self.add_finding(step, &package, description);
        }
        edits
    }

    fn package<'p>(&self, items: &'p [Item<'a>], step: &'p Step<'a>) -> Package<'p> {
        let default_namespace = step.shared.default_namespace.as_deref().filter(|namespace| !namespace.is_empty());
        let resources =
            items.iter().enumerate().map(|(index, item)| Resource::new(item.view(), index, default_namespace));
        let config = step.config_resource.map(|node| Resource::new(View::Input(node), items.len(), default_namespace));
        Package::new(
            resources.collect(),
            config,
            Setting { is_stream: self.is_stream, drop_local: step.shared.drop_local },
        )
    }

    fn add_finding(&mut self, step: &Step<'a>, package: &Package, mut problem: Problem) {
        if problem.severity == Severity::Warning {
            let resource = problem.resource.and_then(|index| package.resource_or_config(index));
            let accepted = resource.and_then(|resource| resource.annotation(ACCEPT)).unwrap_or_default();
            if accepted.split(',').any(|code| code.trim() == problem.code) {
                problem.severity = Severity::Info;
            } else if step.shared.strict {
                problem.severity = Severity::Error;
            }
        }
        let (mut subject, mut mark) = (None, None);
        if let Some(index) = problem.resource {
            let item = self.items.get(index);
            subject = item.map(|item| item.node).or(step.config_resource);
            let draft = item.and_then(|item| item.draft.as_deref());
            mark = subject.map(|node| Mark::of_field(node, draft, &problem.path));
        }
        self.findings.push(Finding { function: step.function(), problem, subject, mark });
    }

    fn splice(mut self, splicer: Splicer<'a>) -> Rendered<'a> {
        let is_description = |finding: &Finding| finding.code().is_empty() && finding.severity() == Severity::Info;
        let mut findings = std::mem::take(&mut self.findings);
        let streams = std::mem::take(&mut self.streams);
        let patches = if has_errors(&findings) {
            findings.retain(|finding| !is_description(finding));
            streams.into_iter().map(Patch::new).collect()
        } else {
            let spliced = splicer.finish(&streams, self.items_mut());
            let fate = |finding: &Finding| spliced.fates.get(finding.problem.resource?).copied();
            findings.retain(|finding| !is_description(finding) || fate(finding) != Some(Fate::Restored));
            spliced.patches
        };
        findings.sort_by_key(|finding| (finding.severity(), finding.problem.resource));
        Rendered { findings, patches }
    }

    fn items_mut(&mut self) -> &mut [Item<'a>] {
        Rc::get_mut(&mut self.items).expect("only a running step shares the items")
    }
}

fn has_errors(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.severity() == Severity::Error)
}
