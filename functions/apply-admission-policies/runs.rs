//! A *run* is one binding's policy with one param. This finds a request's runs, and says whether each takes place.

use std::rc::Rc;
use std::sync::LazyLock;

use serde_json::Value as Json;

use super::Options;
use super::cluster::Cluster;
use super::notes::{Notes, Trouble};
use super::params::{self, Param, Params};
use super::policy::{Binding, Bindings, Match, Selection};
use super::request::Request;
use crate::apiserver::json;
use crate::cel::{self, Evaluation, EvaluationError};

pub type Inputs<'i> = [(&'static str, &'i cel::Value); 5];

/// Plays the API server. Its phases are in `mutate`, `settle` and `validate`.
pub struct Server<'a> {
    pub options: &'a Options,
    pub bindings: &'a Bindings<'a>,
    pub cluster: Cluster<'a>,
    pub params: Params<'a>,
}

pub struct Run<'a> {
    pub binding: &'a Binding<'a>,
    pub param: Option<Rc<Param>>,
    /// What only the cluster knows, if that decides whether the run takes place.
    pub doubt: Option<String>,
    namespace_object: cel::Value,
    param_value: cel::Value,
    /// Whether the object or the param is a Secret, which no message may quote.
    pub reads_secret: bool,
}

/// Tells a run from the others of its request.
#[derive(PartialEq, Eq, Hash)]
pub struct RunId {
    binding: usize,
    param: Option<usize>,
}

impl<'a> Server<'a> {
    /// The runs of those `bindings` that match, in order.
    pub fn runs(
        &self,
        bindings: &'a [Binding<'a>],
        request: &Request<'a>,
        view: &Json,
        notes: &mut Notes<'a>,
    ) -> Vec<Run<'a>> {
        let labels = json::labels(view);
        let mut runs = Vec::new();
        for binding in bindings {
            let doubt = match binding.matches(request, &labels, &self.cluster) {
                Match::No => continue,
                // The policy may be for another version of the object, on which it cannot be tried here.
                Match::Unknown(what) if binding.rules_match(request) != Match::Yes => {
                    notes.add(binding, None, Trouble::Unknown(what));
                    continue;
                }
                Match::Unknown(what) => Some(what),
                Match::Yes => None,
            };
            match self.params_of(binding, request) {
                Ok(params) => {
                    for param in params {
                        runs.push(self.run(binding, param, doubt.clone(), request));
                    }
                }
                Err(trouble) => notes.add(binding, doubt.as_deref(), trouble),
            }
        }
        runs
    }

    fn run(
        &self,
        binding: &'a Binding<'a>,
        param: Option<Rc<Param>>,
        doubt: Option<String>,
        request: &Request,
    ) -> Run<'a> {
        let namespace_object = match request.namespace {
            Some(name) if binding.policy.reads_namespace_object => self.cluster.namespace_object(name),
            _ => cel::Value::default(),
        };
        let reads_secret = request.is("", "Secret") || param.as_ref().is_some_and(|param| param.is_secret);
        let param_value = param.as_ref().map(|param| param.value.clone()).unwrap_or_default();
        Run { binding, param, doubt, namespace_object, param_value, reads_secret }
    }

    /// The param of each run. A binding that takes no params has one run, with none.
    fn params_of(&self, binding: &Binding<'a>, request: &Request<'a>) -> Result<Vec<Option<Rc<Param>>>, Trouble> {
        let (Some(of), Some(reference)) = (&binding.policy.param_kind, &binding.param_ref) else {
            return Ok(vec![None]);
        };
        let kind = of.kind;
        let namespace = if params::is_namespaced(binding, &self.cluster) {
            let Some(namespace) = reference.namespace.or(request.stated_namespace()) else {
                let fix = "set `paramRef.namespace`, or add its CRD as a stub if it is cluster-scoped";
                return Err(Trouble::Misconfigured(format!("it has no namespace in which to find a {kind}; {fix}")));
            };
            Some(namespace)
        } else if reference.namespace.is_some() {
            return Err(Trouble::Misconfigured(format!("a {kind} is cluster-scoped; remove `paramRef.namespace`")));
        } else {
            None
        };
        let found = self.params.find(binding, namespace, &self.cluster);
        if !found.is_empty() || !reference.must_be_found {
            return Ok(found.into_iter().map(Some).collect());
        }
        if self.cluster.package.is_partial() {
            return Err(Trouble::Unknown(format!("its {kind} (let kpt's selectors pass it to this function)")));
        }
        let name = match reference.selection {
            Selection::Name(name) => Some(name.to_owned()),
            Selection::Labels(_) => None,
        };
        Err(Trouble::MissingParam { kind: kind.to_owned(), namespace: namespace.map(str::to_owned), name })
    }
}

impl<'a> Run<'a> {
    pub fn id(&self) -> RunId {
        RunId { binding: self.binding.id(), param: self.param.as_ref().map(|param| param.id) }
    }

    pub fn inputs<'i>(&'i self, object: &'i cel::Value, request: &'i cel::Value) -> Inputs<'i> {
        static AUTHORIZER: LazyLock<cel::Value> = LazyLock::new(|| cel::Value::unknown("authorizer"));
        [
            ("object", object),
            ("params", &self.param_value),
            ("request", request),
            ("authorizer", &AUTHORIZER),
            ("namespaceObject", &self.namespace_object),
        ]
    }

    pub fn evaluation<'i>(&'i self, inputs: &'i [(&'i str, &'i cel::Value)]) -> Evaluation<'i> {
        Evaluation::new(inputs, &self.binding.policy.variables).hiding_values(self.reads_secret)
    }

    /// Whether the run goes on. A false condition wins over all else, and an unknown one becomes the run's doubt.
    pub fn meets_conditions(&mut self, object: &cel::Value, request: &cel::Value, notes: &mut Notes<'a>) -> bool {
        let policy = &self.binding.policy;
        if policy.conditions.is_empty() {
            return true;
        }
        let (mut failure, mut unknown) = (None, None);
        let [inputs @ .., _namespace_object] = self.inputs(object, request);
        let evaluation = self.evaluation(&inputs);
        for condition in &policy.conditions {
            match evaluation.boolean(&condition.expression) {
                Ok(true) => {}
                Ok(false) => return false,
                Err(EvaluationError::Unknown(what)) => unknown = unknown.or(Some(what)),
                Err(error) => failure = failure.or(Some((condition.name, error))),
            }
        }
        drop(evaluation);
        self.doubt = self.doubt.take().or(unknown);
        let Some((name, error)) = failure else { return true };
        self.note(notes, Trouble::of(&format!("the match condition {name:?}"), error));
        false
    }

    pub fn note(&self, notes: &mut Notes<'a>, trouble: Trouble) {
        notes.add(self.binding, self.doubt.as_deref(), trouble);
    }
}
