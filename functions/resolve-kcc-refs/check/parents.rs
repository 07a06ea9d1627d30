//! Parent references that must stay by name.
//!
//! A direct controller builds the path of a Terraform-run target, such as a BigQueryTable, from that
//! target's reference to its parent. It cannot do so from the bare ID that Terraform takes there.

use rustc_hash::FxHashMap;

use crate::config_connector::CloudKind;
use crate::functions::resolve_kcc_refs::codes::LEFT_BY_NAME;
use crate::functions::resolve_kcc_refs::rewrite::Rewrite;
use crate::functions::resolve_kcc_refs::targets::TargetName;
use crate::functions::resolve_kcc_refs::values::Parent;
use crate::{Outcome, Path, Resource};

/// The targets that a direct referrer still names after this run, each with one such referrer.
#[derive(Default)]
pub struct StillNamed<'a>(FxHashMap<TargetName<'a>, &'a Resource<'a>>);

impl<'a> StillNamed<'a> {
    pub fn add(&mut self, target: &Resource<'a>, referrer: &'a Resource<'a>) {
        self.0.entry(TargetName::identity(target)).or_insert(referrer);
    }

    /// Takes out of the resource's `rewrites` the one that would break such a referrer.
    pub fn spare_parent(&self, resource: &Resource<'a>, rewrites: &mut Vec<Rewrite>, outcome: &Outcome) {
        let Some(referrer) = self.0.get(&TargetName::identity(resource)) else { return };
        let Some(kind) = CloudKind::of(resource.group(), resource.kind()) else { return };
        let Some(parent) = kind.paths.first().and_then(|template| Parent::of(template)) else { return };
        let is_bare_id = |rewrite: &Rewrite| match rewrite {
            Rewrite::External(resolved) => {
                resolved.at == Path::from(["spec", parent.key]) && !resolved.value.contains('/')
            }
            Rewrite::Inline { .. } => false,
        };
        if let Some(index) = rewrites.iter().position(is_bare_id) {
            rewrites.remove(index);
            let message = format!(
                "the reference is left by name, since {referrer} still names this resource, and its direct \
                 controller builds the path from here and refuses a bare ID; make that reference `external` first"
            );
            outcome.report(resource.at(["spec", parent.key]).warning(LEFT_BY_NAME, message));
        }
    }
}
