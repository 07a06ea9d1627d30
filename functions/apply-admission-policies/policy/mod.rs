//! Reading the package's policies and their bindings.

mod binding;
mod definition;
mod matching;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::binding::ParamRef;
use self::definition::{ParamKind, Policy};
use super::codes::{CONFLICTING_COPIES, INVALID_POLICY};
use super::patch::misfits;
use crate::kubernetes::Kinds;
use crate::resource::{Data, Repeats};
use crate::{Cursor, Outcome, Package, Problem, Resource};

pub use self::binding::{Binding, Selection};
pub use self::definition::{Mutation, Validation};
pub use self::matching::Match;

const GROUP: &str = "admissionregistration.k8s.io";

/// The two kinds of one phase of admission.
struct Family {
    policy_kind: &'static str,
    binding_kind: &'static str,
    /// The version whose fields are read. The others have the same.
    api_version: &'static str,
    mutates: bool,
}

const MUTATING: Family = Family {
    policy_kind: "MutatingAdmissionPolicy",
    binding_kind: "MutatingAdmissionPolicyBinding",
    api_version: "admissionregistration.k8s.io/v1beta1",
    mutates: true,
};
const VALIDATING: Family = Family {
    policy_kind: "ValidatingAdmissionPolicy",
    binding_kind: "ValidatingAdmissionPolicyBinding",
    api_version: "admissionregistration.k8s.io/v1",
    mutates: false,
};

/// The bindings that have a policy, by the policy's name and then by their own.
pub struct Bindings<'a> {
    pub mutating: Vec<Binding<'a>>,
    pub validating: Vec<Binding<'a>>,
}

impl<'a> Bindings<'a> {
    /// `None` once it has reported a policy or a binding that cannot be used.
    pub fn read(package: &'a Package<'a>, outcome: &Outcome) -> Option<Self> {
        let mut reader = Reader { package, kinds: Kinds::of(package), problems: Vec::new() };
        let bindings = Self { mutating: reader.bindings(&MUTATING), validating: reader.bindings(&VALIDATING) };
        if outcome.report_any(reader.problems) { None } else { Some(bindings) }
    }

    pub fn all(&self) -> impl Iterator<Item = &Binding<'a>> {
        self.mutating.iter().chain(&self.validating)
    }

    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }
}

/// Stubs and the tools' own files never reach the server, and it lets no policy judge a policy.
pub fn is_admitted(resource: &Resource) -> bool {
    let is_of = |family: &Family| resource.is(GROUP, family.policy_kind) || resource.is(GROUP, family.binding_kind);
    let is_applied = !resource.is_stub() && !resource.is_for_a_tool() && resource.at(["metadata"]).exists();
    is_applied && !is_of(&MUTATING) && !is_of(&VALIDATING)
}

/// Whether the package has this mutating binding, its policy, and the Namespace and the param that they read.
pub fn is_in_view(binding_name: &str, resource: &Resource, package: &Package) -> bool {
    let spec_of = |kind, name| Some(package.find(GROUP, kind, None, name).first()?.at(["spec"]));
    let Some(binding) = spec_of(MUTATING.binding_kind, binding_name) else { return false };
    let Some(policy) = spec_of(MUTATING.policy_kind, binding.str_at("policyName").unwrap_or_default()) else {
        return false;
    };
    let has_param = match (ParamKind::read(&policy), ParamRef::read(&binding)) {
        (Some(kind), Ok(Some(reference))) => !reference.candidates(&kind, package).is_empty(),
        _ => true,
    };
    let selectors =
        [policy.at(["matchConstraints", "namespaceSelector"]), binding.at(["matchResources", "namespaceSelector"])];
    let reads_namespace =
        definition::reads_namespace_object(&policy) || selectors.iter().any(|it| it.keys().next().is_some());
    let has_namespace =
        resource.is("", "Namespace") || !package.find("", "Namespace", None, resource.namespace()).is_empty();
    has_param && (has_namespace || !reads_namespace)
}

struct Reader<'a> {
    package: &'a Package<'a>,
    kinds: Kinds<'a>,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn bindings(&mut self, family: &Family) -> Vec<Binding<'a>> {
        let mut policies = FxHashMap::default();
        for resource in self.well_formed(family.policy_kind, family) {
            match Policy::compile(resource, self.package.kubernetes_version()) {
                Ok(policy) => _ = policies.insert(resource.name(), Rc::new(policy)),
                Err(problem) => self.problems.push(problem),
            }
        }
        let mut bindings = Vec::new();
        for resource in self.well_formed(family.binding_kind, family) {
            let find_policy = |name| {
                let found = self.package.find(GROUP, family.policy_kind, None, name);
                policies.get(found.first()?.name()).cloned()
            };
            match Binding::read(resource, family.mutates, find_policy) {
                Ok(binding) => bindings.extend(binding),
                Err(problem) => self.problems.push(problem),
            }
        }
        bindings.sort_by_key(|binding| (binding.policy.name(), binding.name()));
        bindings
    }

    /// One copy of each resource of `kind` whose `spec` has only known fields, of the right types.
    fn well_formed(&mut self, kind: &str, family: &Family) -> Vec<&'a Resource<'a>> {
        let mut resources = Vec::new();
        let by_name = Repeats::by_name(self.package.of_kind(GROUP, kind), Resource::name, |it| Data(it.at(["spec"])));
        for Repeats { first, value: Data(spec), differing } in by_name.into_values() {
            self.problems.extend(differing.into_iter().map(conflict));
            let schema = self.kinds.schema(family.api_version, kind).and_then(|schema| schema.field("spec"));
            // A misspelled field would otherwise be a rule that silently does nothing.
            match schema.and_then(|schema| misfits(&spec.to_json(), schema, spec.path()).into_iter().next()) {
                Some(misfit) => self.problems.push(invalid(&first.root().follow(&misfit.path), &misfit.complaint)),
                None => resources.push(first),
            }
        }
        resources
    }
}

/// The error on a later copy of a resource.
pub fn conflict(copy: &Resource) -> Problem {
    let message = format!("this differs from an earlier {} of its name; make them agree, or keep one", copy.kind());
    copy.root().error(CONFLICTING_COPIES, message)
}

fn invalid(field: &Cursor, complaint: &str) -> Problem {
    field.error(INVALID_POLICY, format!("`{}` {complaint}", field.path().short_name()))
}

/// The field's value, which is one of `choices`. If it is absent, it is the first.
fn choice(field: &Cursor, choices: &[&'static str]) -> Result<&'static str, Problem> {
    let value = field.as_str().unwrap_or(choices[0]);
    let found = choices.iter().copied().find(|choice| *choice == value);
    found.ok_or_else(|| invalid(field, &format!("is {value:?}; write one of {}", choices.join(", "))))
}

fn required<'a>(field: &Cursor<'a>) -> Result<&'a str, Problem> {
    field.as_str().filter(|text| !text.trim().is_empty()).ok_or_else(|| invalid(field, "is missing; add it"))
}
