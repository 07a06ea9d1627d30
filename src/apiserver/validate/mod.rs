//! The server's validation of an object itself: its version, its schema, its metadata and the rules of its kind.

mod checks;
mod consequences;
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
    /// Only its `metadata` could be checked.
    NoSchema,
}

pub struct Validator<'a> {
    kinds: Kinds<'a>,
    version: KubernetesVersion,
}

impl<'a> Validator<'a> {
    pub fn new(package: &'a Package<'a>) -> Self {
        Self { kinds: Kinds::of(package), version: package.kubernetes_version() }
    }

    /// Judges `resource`. If admission changes it in ways that are not written, `mutated` is what it becomes.
    pub fn validate(&self, resource: &Resource, mutated: Option<View>, placeholders: Placeholders) -> Verdict {
        let mut verdict = self.judge(resource, resource.root().view(), placeholders);
        if let Some(mutated) = mutated {
            let later = self.judge(resource, mutated, placeholders).violations;
            verdict.violations.retain(|violation| violation.reason.is_found_in_decoding());
            verdict.violations.extend(later.into_iter().filter(|violation| !violation.reason.is_found_in_decoding()));
        }
        consequences::drop_repeats(&mut verdict.violations);
        verdict
    }

    fn judge(&self, resource: &Resource, object: View, placeholders: Placeholders) -> Verdict {
        // A placeholder only excuses a value, so a valid object need not be searched for any.
        let mut verdict = self.inspect(resource, object, Placeholders::default());
        if verdict.violations.is_empty() {
            return verdict;
        }
        if placeholders.are_any_below(object) {
            verdict = self.inspect(resource, object, placeholders);
        }
        let inspect = |corrected: View| self.inspect(resource, corrected, placeholders).violations;
        consequences::drop_consequences(&mut verdict.violations, object, &inspect);
        verdict
    }

    fn inspect(&self, resource: &Resource, object: View, placeholders: Placeholders) -> Verdict {
        let inspection = Inspection::new(self.version, placeholders, resource.is("", "Secret"));
        let knowledge = self.check(inspection.root(object), resource);
        Verdict { violations: inspection.take_violations(), knowledge }
    }

    fn check<'f>(&'f self, root: Field<'f>, resource: &Resource) -> Knowledge {
        let (group, kind) = (resource.group(), resource.kind());
        let definitions: Vec<_> =
            self.kinds.definitions(group, kind).filter(|crd| serving::lists_versions(crd)).collect();
        let (schema, drops_status) = if definitions.is_empty() {
            let Some(schema) = serving::check_built_in(root, resource) else { return Knowledge::Certain };
            (schema, true)
        } else {
            let Some(version) = serving::check_defined(root, resource, &definitions) else { return Knowledge::Certain };
            let schema = self.kinds.schema(resource.api_version(), kind).unwrap_or(Schema::UNDEFINED);
            (schema, version.below(&["subresources", "status"]).is_some_and(View::is_map))
        };

        Walk::check(root, schema, drops_status);
        metadata::check(root, resource, self.kinds.scope(group, kind) != Some(Scope::Cluster));
        if schema.built_in_name().is_some() {
            rules::check(root, group, kind);
        }
        if schema.is_undefined() { Knowledge::NoSchema } else { Knowledge::Certain }
    }
}
