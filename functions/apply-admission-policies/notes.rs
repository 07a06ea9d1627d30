//! What a request meets on its way through the policies.

use super::policy::Binding;
use crate::cel::EvaluationError;

/// What stops a binding or a run from simply passing.
#[derive(PartialEq)]
pub enum Trouble {
    /// What only the cluster knows.
    Unknown(String),
    /// The message of a false validation.
    False(String),
    /// An expression or a patch has failed.
    Failed(String),
    /// A JSONPatch has made what the server cannot decode, which no `failurePolicy` forgives.
    Undecodable(String),
    /// The binding cannot look its params up.
    Misconfigured(String),
    MissingParam {
        kind: String,
        namespace: Option<String>,
        name: Option<String>,
    },
}

impl Trouble {
    /// `expression` says which of its policy's has failed.
    pub fn of(expression: &str, failure: EvaluationError) -> Self {
        match failure {
            EvaluationError::Unknown(what) => Self::Unknown(what),
            EvaluationError::Failed(why) => Self::Failed(format!("{expression} cannot be evaluated: {why}")),
        }
    }
}

/// Why a change that these bindings make is left to the cluster.
pub enum Objection<'a> {
    Again(Vec<&'a Binding<'a>>),
    BreaksSelector(Vec<&'a Binding<'a>>),
    OnlyForPods { by: Vec<&'a Binding<'a>>, field: &'static str },
    Order(Vec<&'a Binding<'a>>),
    Param(Vec<&'a Binding<'a>>),
    Unwritten { by: Vec<&'a Binding<'a>>, what: &'static str },
}

pub struct Refusal<'a> {
    pub binding: &'a Binding<'a>,
    pub trouble: Trouble,
}

/// A binding that is left to the cluster, and what only the cluster knows.
pub struct Unknown<'a> {
    pub binding: &'a Binding<'a>,
    pub what: String,
}

/// What one request has met.
#[derive(Default)]
pub struct Notes<'a> {
    /// False validations, and the failures that count.
    pub refusals: Vec<Refusal<'a>>,
    pub unknowns: Vec<Unknown<'a>>,
    pub objections: Vec<Objection<'a>>,
}

impl<'a> Notes<'a> {
    /// `doubt` is what only the cluster knows, if that decides whether the binding applies at all.
    pub fn add(&mut self, binding: &'a Binding<'a>, doubt: Option<&str>, trouble: Trouble) {
        let is_forgivable =
            matches!(trouble, Trouble::Failed(_) | Trouble::Misconfigured(_) | Trouble::MissingParam { .. });
        if is_forgivable && binding.policy.ignores_failures {
            return;
        }
        match (doubt, trouble) {
            (Some(what), _) => self.unknowns.push(Unknown { binding, what: what.to_owned() }),
            (None, Trouble::Unknown(what)) => self.unknowns.push(Unknown { binding, what }),
            (None, trouble) => self.refusals.push(Refusal { binding, trouble }),
        }
    }

    /// Before the validating phase, whether the server has refused the request.
    pub fn has_failure(&self) -> bool {
        !self.refusals.is_empty()
    }

    pub fn failed_bindings(&self) -> impl Iterator<Item = &'a Binding<'a>> {
        self.refusals.iter().map(|refusal| refusal.binding)
    }
}
