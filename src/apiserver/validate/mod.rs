//! The server's validation of an object itself: its version, its schema, its metadata and the rules of its kind.

mod checks;
mod consequences;
mod custom;
mod derived;
mod field;
mod metadata;
mod placeholders;
mod rules;
mod serving;
mod types;
mod unknown_field;
mod updates;
mod violation;
mod walk;

use std::collections::BTreeMap;

use self::checks::Seen;
#[cfg(feature = "cli")]
pub use self::custom::Catalog;
use self::custom::Custom;
pub use self::derived::refusals_in_spec;
use self::field::{Field, Inspection};
pub use self::placeholders::Placeholders;
pub use self::rules::decoded_text;
pub use self::updates::check_update;
pub use self::violation::{Reason, Violation};
use self::walk::Walk;
use crate::kubernetes::{Kinds, KubernetesVersion, Schema, Scope};
use crate::resource::{Package, Resource};
use crate::yaml::View;

/// How many resources of each `apiVersion` and kind had no schema. The step that validates hands this on.
#[derive(Default)]
pub struct WithoutSchema {
    pub kinds: BTreeMap<(String, String), usize>,
}

pub struct Verdict {
    /// One for each mistake.
    pub violations: Vec<Violation>,
    pub knowledge: Knowledge,
}

/// How well a resource's kind is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Knowledge {
    /// It is built in, or its CRD is in view.
    Certain,
    /// A catalog has its schema, which may be of another release of its operator than the cluster's.
    Guessed,
    /// Only its `metadata` could be checked.
    NoSchema,
}

pub struct Validator<'a> {
    kinds: Kinds<'a>,
    custom: Custom<'a>,
    version: KubernetesVersion,
}

impl<'a> Validator<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { kinds: Kinds::of(package), custom: Custom::new(package), version: package.kubernetes_version() }
    }

    /// Judges `resource`. If admission changes it in ways that are not written, `mutated` is what it becomes.
    /// For an update, `old` is the object that it replaces.
    pub fn validate(
        &self,
        resource: &Resource,
        mutated: Option<View>,
        old: Option<View>,
        placeholders: Placeholders,
    ) -> Verdict {
        let mut verdict = self.judge(resource, resource.root().view(), old, placeholders);
        if let Some(mutated) = mutated {
            let later = self.judge(resource, mutated, old, placeholders).violations;
            verdict.violations.retain(|violation| violation.reason.is_found_in_decoding());
            verdict.violations.extend(later.into_iter().filter(|violation| !violation.reason.is_found_in_decoding()));
        }
        consequences::drop_repeats(&mut verdict.violations);
        verdict
    }

    fn judge(&self, resource: &Resource, object: View, old: Option<View>, placeholders: Placeholders) -> Verdict {
        // A placeholder only excuses a value, so a valid object need not be searched for any.
        let mut verdict = self.inspect(resource, object, old, Placeholders::default());
        if verdict.violations.is_empty() {
            return verdict;
        }
        if placeholders.are_any_below(object) {
            verdict = self.inspect(resource, object, old, placeholders);
        }
        let inspect = |corrected: View| self.inspect(resource, corrected, old, placeholders).violations;
        consequences::drop_consequences(&mut verdict.violations, object, &inspect);
        verdict
    }

    fn inspect(&self, resource: &Resource, object: View, old: Option<View>, placeholders: Placeholders) -> Verdict {
        let inspection = Inspection::new(self.version, placeholders, resource.is("", "Secret"));
        let knowledge = self.check(inspection.root(object), old.map(|old| inspection.root(old)), resource);
        Verdict { violations: inspection.take_violations(), knowledge }
    }

    fn check<'f>(&'f self, root: Field<'f>, old: Option<Field<'f>>, resource: &Resource) -> Knowledge {
        let (group, kind) = (resource.group(), resource.kind());
        let definitions: Vec<_> =
            self.kinds.definitions(group, kind).filter(|crd| serving::lists_versions(crd)).collect();
        let mut knowledge = Knowledge::Certain;
        let (schema, version) = if definitions.is_empty() {
            let Some(mut schema) = serving::check_built_in(root, resource) else { return knowledge };
            if let Some(guessed) = self.custom.guessed_schema(resource).filter(|_| schema.is_undefined()) {
                schema = guessed;
                knowledge = Knowledge::Guessed;
            }
            (schema, View::NULL)
        } else {
            let Some(version) = serving::check_defined(root, resource, &definitions) else { return knowledge };
            let is_usable = definitions.iter().all(|definition| self.custom.is_usable(definition));
            let schema = self.kinds.schema(resource.api_version(), kind).filter(|_| is_usable);
            (schema.unwrap_or(Schema::UNDEFINED), version)
        };

        let is_namespaced = self.kinds.scope(group, kind) != Some(Scope::Cluster);
        if schema.built_in_name().is_none() && !schema.is_undefined() {
            metadata::check(root, resource, is_namespaced);
            self.custom.check_resource(root, old, schema, version);
            return knowledge;
        }
        Walk::check(root, schema, true);
        metadata::check(root, resource, is_namespaced);
        if schema.is_undefined() {
            return Knowledge::NoSchema;
        }
        rules::check(root, group, kind);
        if resource.is("apiextensions.k8s.io", "CustomResourceDefinition") {
            self.custom.check_definition(root, resource);
        }
        knowledge
    }
}
