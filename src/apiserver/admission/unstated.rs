//! Finding the verdicts that depend on where the resources go that state no namespace.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Admission;
use super::zones::{Zone, Zones};
use crate::apiserver::Placement;
use crate::kubernetes::NamespaceChoice;
use crate::resource::{Problem, Resource, Severity};
use crate::yaml::Path;

/// A problem without its wording. Two namespaces may refuse the same field by rules of different names.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Verdict {
    resource: Option<usize>,
    path: Path,
    code: &'static str,
    severity: Severity,
}

impl From<&Problem> for Verdict {
    fn from(problem: &Problem) -> Self {
        Self { resource: problem.resource, path: problem.path.clone(), code: problem.code, severity: problem.severity }
    }
}

/// The verdicts that do not hold under every choice.
#[derive(Default)]
pub struct Doubts(FxHashSet<Verdict>);

impl Doubts {
    pub fn include(&self, problem: &Problem) -> bool {
        !self.0.is_empty() && self.0.contains(&problem.into())
    }
}

/// Compares the verdicts in `default` with those in each other namespace, and warns where they differ.
pub fn try_each_namespace<'a>(
    admission: &Admission<'a, '_>,
    zones: &Zones<'a, '_>,
    report: &mut dyn FnMut(Problem),
) -> Doubts {
    let package = admission.cluster.package;
    let is_unstated = |resource: &&Resource| resource.known_namespace().is_none();
    let rules = ["LimitRange", "ResourceQuota"].into_iter().flat_map(|kind| package.of_kind("", kind));
    let unstated_rule = rules.filter(is_unstated).min_by_key(|rule| rule.origin.is_context);
    let own = package.resources().iter().filter(|resource| !resource.origin.is_context);
    let unstated: Vec<_> = own.filter(is_unstated).filter(|it| zones.is_created_in_a_namespace(it)).collect();
    let choice = NamespaceChoice::of(package);
    if (unstated.is_empty() && unstated_rule.is_none()) || choice.others().is_empty() {
        return Doubts::default();
    }

    let stated = stated_by_zone(package.resources(), zones);
    let mut doubts = Doubts::default();
    // For the index of each resource with a doubtful verdict, the first namespace that changes it.
    let mut changed_by: BTreeMap<usize, Option<&str>> = BTreeMap::new();
    let mut levels_tried = FxHashSet::default();
    for &other in choice.others() {
        // Most namespaces have no rule but a Pod Security level, and those with the same are all alike.
        let rules = admission.rule_book.rules_at(Placement { name: other, has_unstated: true });
        if rules.has_only_pod_security() && !levels_tried.insert(rules.pod_security.summary()) {
            continue;
        }
        let mut resources = unstated.clone();
        for zone in FxHashSet::from_iter([zones.zone_of("default"), zones.zone_of(other)]) {
            resources.extend(stated.get(&zone).into_iter().flatten());
        }
        resources.sort_by_key(|resource| resource.index());

        let in_default = verdicts(admission, &resources, "default");
        if !choice.may_try(2 * resources.len()) {
            let is_own_unstated = |index| unstated.binary_search_by_key(&index, |it| it.index()).is_ok();
            doubts.0.extend(in_default.into_iter().filter(|verdict| verdict.resource.is_some_and(is_own_unstated)));
            for resource in unstated.iter().copied().chain(unstated_rule) {
                changed_by.entry(resource.index()).or_insert(None);
            }
            break;
        }
        for verdict in in_default.symmetric_difference(&verdicts(admission, &resources, other)) {
            if let Some(index) = verdict.resource.filter(|_| verdict.severity != Severity::Info) {
                changed_by.entry(index).or_insert(Some(other));
            }
            doubts.0.insert(verdict.clone());
        }
    }

    // The verdict on a resource that states its namespace changes when a rule or a workload joins it there.
    let workload = unstated.iter().copied().find(|resource| resource.is_built_in_workload());
    let likeliest_cause = unstated_rule.or(workload).or(unstated.first().copied());
    let mut warnings = BTreeMap::new();
    for (index, other) in changed_by {
        let affected = &package.resources()[index];
        let cause = if is_unstated(&affected) { affected } else { likeliest_cause.unwrap_or(affected) };
        let place = if cause.origin.is_context { affected } else { cause };
        warnings.entry(place.index()).or_insert_with(|| {
            let warning = NamespaceChoice::warning(place, other);
            if place.index() == cause.index() {
                return warning;
            }
            Problem { message: format!("this depends on the {cause}: {}", warning.message), ..warning }
        });
    }
    warnings.into_values().for_each(report);
    doubts
}

/// The resources that stay where they are under every choice.
fn stated_by_zone<'a>(all: &'a [Resource<'a>], zones: &Zones<'a, '_>) -> FxHashMap<Zone<'a>, Vec<&'a Resource<'a>>> {
    let mut by_zone: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for resource in all {
        if let Some(namespace) = resource.known_namespace().filter(|_| zones.is_created_in_a_namespace(resource)) {
            by_zone.entry(zones.zone_of(namespace)).or_default().push(resource);
        }
    }
    by_zone
}

fn verdicts<'a>(admission: &Admission<'a, '_>, resources: &[&'a Resource<'a>], chosen: &'a str) -> FxHashSet<Verdict> {
    let mut verdicts = FxHashSet::default();
    admission.admit_all(resources, chosen, &mut |problem| _ = verdicts.insert(Verdict::from(&problem)));
    verdicts
}
