//! Admitting one resource: its mutations, then those of its templates' Pods, then the validations of all.

use serde_json::Value as Json;

use super::Options;
use super::cluster::Cluster;
use super::notes::Objection;
use super::params::Params;
use super::policy::{Bindings, Match};
use super::record::{self, Stored};
use super::report::{Reporter, Subject};
use super::request::Request;
use super::runs::Server;
use super::settle::{Settled, Target};
use super::template::Template;
use crate::{Outcome, Package, Resource};

pub struct Admission<'a, 'o> {
    server: Server<'a>,
    reporter: Reporter<'a, 'o>,
    outcome: &'a Outcome<'o>,
}

impl<'a, 'o> Admission<'a, 'o> {
    pub fn new(
        options: &'a Options,
        bindings: &'a Bindings<'a>,
        package: &'a Package<'a>,
        outcome: &'a Outcome<'o>,
    ) -> Self {
        let cluster = Cluster::new(package);
        let params = Params::new(bindings, &cluster);
        Self { server: Server { options, bindings, cluster, params }, reporter: Reporter::new(outcome), outcome }
    }

    pub fn admit(&mut self, resource: &'a Resource<'a>) {
        let cluster = &self.server.cluster;
        let request = Request::of(resource, &cluster.kinds);
        let pod_request = self.pod_request(resource, &request);
        if pod_request.is_none() && !record::has_one(resource) && !self.may_match(resource, &request) {
            return;
        }
        let Some(stored) = self.outcome.ok(Stored::read(resource, cluster.package)) else { return };
        let is_param = self.server.params.holds(resource);
        let target = if is_param || stored.is_held { Target::Nowhere } else { Target::Resource };

        let mut own = self.server.settle(&request, &stored.original, target);
        if own.notes.has_failure() {
            return self.reporter.report(&Subject::resource(resource), own.notes);
        }
        if is_param && !own.changed_by.is_empty() {
            own.notes.objections.push(Objection::Param(own.changed_by.clone()));
        }
        if own.edited.is_none() {
            own.changed_by.clear();
        }
        if let Some(pod_request) = &pod_request {
            let may_edit = target == Target::Resource && !own.is_left;
            let original = if may_edit { Some(&stored.original) } else { None };
            self.admit_templates(resource, &request, pod_request, original, &mut own);
        }

        self.server.cluster.store(resource, &own.view);
        self.server.validate(&request, own.view, &mut own.notes);
        self.reporter.report(&Subject::resource(resource), own.notes);
        stored.write(own.edited.as_ref(), &own.changed_by, request.schema, self.outcome);
    }

    pub fn finish(self) {
        self.server.cluster.report_conflicts(self.outcome);
        self.reporter.finish();
    }

    /// Adds the templates' edits to `own`. With no `original`, the templates are judged as the cluster will hold them.
    fn admit_templates(
        &mut self,
        resource: &'a Resource<'a>,
        request: &Request<'a>,
        pod_request: &Request<'a>,
        original: Option<&Json>,
        own: &mut Settled<'a>,
    ) {
        let (data, target) = match original {
            Some(original) => (own.edited.as_ref().unwrap_or(original), Target::Template),
            None => (&own.view, Target::Nowhere),
        };
        let templates = Template::all_in(resource, data);
        let mut pods = Vec::new();
        let mut workload = None;
        for template in &templates {
            let mut pod = self.server.settle(pod_request, &template.pod, target);
            if let Some(edited) = &pod.edited {
                match template.objection_to(edited, &pod.changed_by) {
                    None => template.write_back(edited, workload.get_or_insert_with(|| data.clone())),
                    Some(objection) => {
                        pod.notes.objections.push(objection);
                        pod.edited = None;
                    }
                }
            }
            pods.push(pod);
        }
        if let Some(workload) = workload {
            self.adopt_edited_templates(request, workload, &mut pods, own);
        }

        for (template, mut pod) in templates.iter().zip(pods) {
            if !pod.notes.has_failure() {
                self.server.validate(pod_request, pod.view, &mut pod.notes);
            }
            self.reporter.report(&Subject::template(resource, &template.path), pod.notes);
        }
    }

    /// Makes `workload`, which has the edits of `pods`, the edit of `own`, unless its own policies would then change it.
    fn adopt_edited_templates(
        &self,
        request: &Request<'a>,
        workload: Json,
        pods: &mut [Settled<'a>],
        own: &mut Settled<'a>,
    ) {
        let edited_pods = pods.iter_mut().filter(|pod| pod.edited.is_some());
        match self.server.confirm(request, &workload) {
            Ok(confirmed) => {
                own.edited = Some(workload);
                own.view = confirmed.view;
                own.notes.unknowns.extend(confirmed.notes.unknowns);
                for pod in edited_pods {
                    own.changed_by.extend(&pod.changed_by);
                }
            }
            Err(repeating) => {
                for pod in edited_pods {
                    pod.notes.objections.push(Objection::Again([&pod.changed_by[..], &repeating].concat()));
                }
            }
        }
    }

    /// `None` if no policy can reach a Pod of `resource`.
    fn pod_request(&self, resource: &Resource<'a>, request: &Request<'a>) -> Option<Request<'a>> {
        let Server { bindings, cluster, .. } = &self.server;
        if resource.is("", "Pod") {
            return None;
        }
        // The pods of a cluster-scoped resource go to a namespace that it does not state.
        let pod_request = Request::for_pod_in(request.namespace?, &cluster.kinds);
        let has_rule = bindings.all().any(|binding| binding.rules_match(&pod_request) != Match::No);
        if has_rule && !resource.pod_templates().is_empty() { Some(pod_request) } else { None }
    }

    /// Most resources match no policy, and need no view.
    fn may_match(&self, resource: &Resource, request: &Request) -> bool {
        let Server { bindings, cluster, .. } = &self.server;
        let mut candidates = bindings.all().filter(|binding| binding.rules_match(request) != Match::No).peekable();
        if candidates.peek().is_none() {
            return false;
        }
        let gets_default_labels = matches!(resource.kind(), "Namespace" | "Job" | "ReplicationController");
        let labels = resource.at(["metadata", "labels"]).labels();
        gets_default_labels || candidates.any(|binding| binding.matches(request, &labels, cluster) != Match::No)
    }
}
