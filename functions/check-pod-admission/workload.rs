//! What the server is asked to admit: a template's pod with its claims, or a claim alone.

use rustc_hash::FxHashSet;

use crate::kubernetes::{Kinds, Pod};
use crate::{Cursor, Outcome, Problem, Resource, Severity};

use super::consumer::Claim;

pub struct Workload<'a, 'o> {
    pub resource: &'a Resource<'a>,
    /// A PersistentVolumeClaim has none.
    pub template: Option<Cursor<'a>>,
    /// Whether Kubernetes itself makes pods of it as it stands. An operator may still change a template.
    pub is_final: bool,
    refusals: Severity,
    pub outcome: &'a Outcome<'o>,
}

/// What a workload asks for, as far as its namespace's rules need to know.
pub struct Demand<'a> {
    /// `None` also if its requests and limits are not known.
    pub pod: Option<Pod<'a>>,
    pub claims: Vec<Claim<'a>>,
}

impl<'a, 'o> Workload<'a, 'o> {
    pub fn all_in(
        resource: &'a Resource<'a>,
        kinds: &Kinds,
        refusals: Severity,
        outcome: &'a Outcome<'o>,
    ) -> Vec<Self> {
        if resource.is_stub() {
            return Vec::new();
        }
        if resource.is("", "PersistentVolumeClaim") {
            return vec![Self { resource, template: None, is_final: true, refusals, outcome }];
        }
        let templates = resource.pod_templates();
        // The pods of a cluster-scoped resource go to a namespace that it does not state.
        if templates.is_empty() || kinds.is_cluster(Some(resource.group()), resource.kind()) {
            return Vec::new();
        }
        let is_final = resource.is_built_in_workload() && !resource.is("", "PodTemplate");
        let refusals = if is_final { refusals } else { Severity::Warning };
        templates
            .into_iter()
            .map(|it| Self { resource, template: Some(it.cursor), is_final, refusals, outcome })
            .collect()
    }

    pub fn pod_spec(&self) -> Option<Cursor<'a>> {
        Some(self.template.as_ref()?.get("spec"))
    }

    /// Reports a reason for which the server would refuse a pod or claim.
    pub fn refuse(&self, field: &Cursor, code: &'static str, message: String) {
        self.outcome.report(field.error(code, message).with_severity(self.refusals));
    }

    /// The volumes that the pod keeps: a StatefulSet's claim replaces the volume of its name.
    pub fn volumes(&self) -> Result<Vec<Cursor<'a>>, Problem> {
        let Some(spec) = self.pod_spec() else { return Ok(Vec::new()) };
        let claims = self.claim_templates()?;
        let replaced: FxHashSet<_> = claims.iter().filter_map(|claim| claim.get("metadata").str_at("name")).collect();
        let is_kept = |volume: &Cursor| volume.str_at("name").is_none_or(|name| !replaced.contains(name));
        Ok(spec.get("volumes").list()?.items().filter(is_kept).collect())
    }

    /// Each map with the `metadata` and `spec` of a claim.
    pub fn claims(&self) -> Result<Vec<Cursor<'a>>, Problem> {
        if self.template.is_none() {
            return Ok(vec![self.resource.root()]);
        }
        let mut claims = self.claim_templates()?;
        for volume in self.volumes()? {
            let claim = volume.at(["ephemeral", "volumeClaimTemplate"]);
            if claim.map()?.exists() {
                claims.push(claim);
            }
        }
        Ok(claims)
    }

    fn claim_templates(&self) -> Result<Vec<Cursor<'a>>, Problem> {
        if !self.resource.is("apps", "StatefulSet") {
            return Ok(Vec::new());
        }
        Ok(self.resource.at(["spec", "volumeClaimTemplates"]).list()?.items().collect())
    }
}
