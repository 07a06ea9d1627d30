//! The results that tell what a request has met.

use std::collections::{BTreeMap, BTreeSet};

use super::codes::{
    APPLIES_AGAIN, DEPENDS_ON_ORDER, FAILED_POLICY, FAILED_VALIDATION, MISSING_PARAM, NEEDS_CLUSTER, UNWRITTEN_CHANGE,
};
use super::notes::{Notes, Objection, Refusal, Trouble, Unknown};
use super::policy::Binding;
use crate::wording::{listed_up_to, quoted};
use crate::{Cursor, Outcome, Path, Problem, Resource, Severity};

const MOST_UNKNOWNS_NAMED: usize = 5;

/// What a request's results are about.
pub struct Subject<'a> {
    resource: &'a Resource<'a>,
    place: Cursor<'a>,
    noun: &'static str,
}

impl<'a> Subject<'a> {
    pub fn resource(resource: &'a Resource<'a>) -> Self {
        Self { resource, place: resource.root(), noun: "this" }
    }

    pub fn template(resource: &'a Resource<'a>, path: &Path) -> Self {
        Self { resource, place: resource.root().follow(path), noun: "this template's Pod" }
    }
}

/// The resources for which one policy is left to the cluster.
struct LeftToCluster<'a> {
    policy: &'a Resource<'a>,
    first: &'a Resource<'a>,
    indexes: BTreeSet<usize>,
    unknowns: BTreeSet<String>,
}

pub struct Reporter<'a, 'o> {
    outcome: &'a Outcome<'o>,
    /// By the policy's index.
    left: BTreeMap<usize, LeftToCluster<'a>>,
}

impl<'a, 'o> Reporter<'a, 'o> {
    pub fn new(outcome: &'a Outcome<'o>) -> Self {
        Self { outcome, left: BTreeMap::new() }
    }

    pub fn report(&mut self, subject: &Subject<'a>, notes: Notes<'a>) {
        let unseen_mutations: Vec<_> =
            notes.unknowns.iter().map(|unknown| unknown.binding).filter(|it| !it.policy.mutations.is_empty()).collect();
        for verdict in group(&notes.refusals) {
            self.outcome.report(verdict.to_problem(subject, &unseen_mutations));
        }
        for objection in &notes.objections {
            self.outcome.report(objection.to_problem(subject));
        }
        for Unknown { binding, what } in notes.unknowns {
            let (policy, first) = (binding.policy.resource, subject.resource);
            let new = || LeftToCluster { policy, first, indexes: BTreeSet::new(), unknowns: BTreeSet::new() };
            let left = self.left.entry(policy.index()).or_insert_with(new);
            left.indexes.insert(subject.resource.index());
            left.unknowns.insert(what);
        }
    }

    pub fn finish(self) {
        for LeftToCluster { policy, first, indexes, unknowns } in self.left.into_values() {
            let resources = match indexes.len() {
                1 => format!("1 resource, {first}"),
                count => format!("{count} resources, such as {first}"),
            };
            let unknowns = listed_up_to(MOST_UNKNOWNS_NAMED, unknowns.iter(), "; ");
            let fact = format!("is left to the cluster for {resources}, since it depends on {unknowns}");
            let problem = if policy.origin.is_context {
                // Nothing is reported on the context, but the package's resources have gone unjudged.
                first.root().warning(NEEDS_CLUSTER, format!("the policy {:?} {fact}", policy.name()))
            } else {
                policy.root().warning(NEEDS_CLUSTER, format!("this policy {fact}"))
            };
            self.outcome.report(problem);
        }
    }
}

/// One result: a false validation or the first failure of a policy, with each binding that has it.
struct Verdict<'n, 'a> {
    severity: Severity,
    trouble: &'n Trouble,
    bindings: Vec<&'a Binding<'a>>,
}

fn group<'n, 'a>(refusals: &'n [Refusal<'a>]) -> Vec<Verdict<'n, 'a>> {
    let mut groups: Vec<Verdict> = Vec::new();
    let mut positions = BTreeMap::new();
    for Refusal { binding, trouble } in refusals {
        let (severity, message) = match trouble {
            Trouble::False(message) => (binding.severity, Some(message)),
            Trouble::Failed(_) => (binding.severity, None),
            _ => (Severity::Error, None),
        };
        let position = *positions.entry((binding.policy.resource.index(), severity, message)).or_insert(groups.len());
        if position == groups.len() {
            groups.push(Verdict { severity, trouble, bindings: Vec::new() });
        }
        if groups[position].trouble == trouble {
            groups[position].bindings.push(binding);
        }
    }
    groups
}

impl Verdict<'_, '_> {
    /// `unseen_mutations` were left to the cluster, so validations have not seen what they do.
    fn to_problem(&self, Subject { place, noun, .. }: &Subject, unseen_mutations: &[&Binding]) -> Problem {
        let policy = policies_of(&self.bindings);
        let problem = match self.trouble {
            Trouble::False(message) => {
                let verb = match self.severity {
                    Severity::Error => "refuses",
                    Severity::Warning => "warns of",
                    Severity::Info => "audits",
                };
                let caveat = match unseen_mutations {
                    [] => String::new(),
                    _ => format!(", unless {} fixes it in the cluster", policies_of(unseen_mutations)),
                };
                place.error(FAILED_VALIDATION, format!("{policy} {verb} {noun}{caveat}: {message}"))
            }
            Trouble::MissingParam { kind, namespace, name } => {
                let which = name.as_ref().map_or("that its selector selects".to_owned(), |name| format!("{name:?}"));
                let within =
                    namespace.as_ref().map_or(String::new(), |namespace| format!(" in the namespace {namespace:?}"));
                let fix = "add it, as a stub if it lives only in the cluster";
                let problem = place.error(
                    MISSING_PARAM,
                    format!("{policy} refuses {noun}, since it finds no {kind} {which}{within}; {fix}"),
                );
                match name {
                    Some(name) => problem.about_missing(kind, namespace.as_deref(), name),
                    None => problem,
                }
            }
            Trouble::Failed(why) | Trouble::Undecodable(why) | Trouble::Misconfigured(why) | Trouble::Unknown(why) => {
                place.error(FAILED_POLICY, format!("{policy} fails on {noun}: {why}"))
            }
        };
        problem.with_severity(self.severity)
    }
}

impl Objection<'_> {
    fn to_problem(&self, Subject { place, .. }: &Subject) -> Problem {
        let (code, by, reason) = match self {
            Self::Again(by) => (
                APPLIES_AGAIN,
                by,
                "the cluster would change the edited form again, or fail on it; \
                 guard each mutation with a match condition that is false once it has been made"
                    .to_owned(),
            ),
            Self::BreaksSelector(by) => (
                APPLIES_AGAIN,
                by,
                "with it, the `selector` would not match the template, and the cluster will make it again on each Pod; \
                 guard the mutation with a match condition that spares the selected labels"
                    .to_owned(),
            ),
            Self::OnlyForPods { by, field } => (
                UNWRITTEN_CHANGE,
                by,
                format!(
                    "the server would refuse its `{field}` in this template; \
                     spare such Pods with a match condition, or accept this warning"
                ),
            ),
            Self::Order(by) => (
                DEPENDS_ON_ORDER,
                by,
                "it depends on the order of the policies, and the server has no fixed one; let only one set each \
                 field, or give `reinvocationPolicy: IfNeeded` to one that builds on another"
                    .to_owned(),
            ),
            Self::Param(by) => (UNWRITTEN_CHANGE, by, "this is a param, which is never edited".to_owned()),
            Self::Unwritten { by, what } => {
                (UNWRITTEN_CHANGE, by, format!("it alters {what}; make that change by hand, or accept this warning"))
            }
        };
        let problem =
            place.warning(code, format!("the change by {} is left to the cluster, since {reason}", policies_of(by)));
        if matches!(self, Self::Param(_)) { problem.with_severity(Severity::Info) } else { problem }
    }
}

/// `the policy "a" (binding "a-prod") and the policy "b" (binding "b")`.
pub fn policies_of(bindings: &[&Binding]) -> String {
    let mut by_policy: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for binding in bindings {
        by_policy.entry(binding.policy.name()).or_default().insert(binding.name());
    }
    let phrases = by_policy
        .into_iter()
        .map(|(policy, names)| format!("the policy {policy:?} (binding {})", quoted(names, " and ")));
    phrases.collect::<Vec<_>>().join(" and ")
}
