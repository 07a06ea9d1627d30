//! What policies decide about a request, other than to let it pass.

use std::mem::{Discriminant, discriminant};

use super::binding::Binding;
use crate::cel::EvaluationError;

#[derive(PartialEq)]
pub enum Decision {
    /// It depends on this, which only the cluster knows.
    Unknown(String),
    /// The validation at `index` is false.
    False {
        index: usize,
        message: String,
    },
    /// An expression or a patch has failed.
    Failed(String),
    /// A mutation has made what the server cannot decode, or what a plugin refuses. No `failurePolicy` forgives that.
    Refused(String),
    /// The binding cannot look its params up.
    Misconfigured(String),
    MissingParam {
        kind: String,
        namespace: Option<String>,
        name: Option<String>,
    },
}

impl Decision {
    /// `expression` says which of its policy's has failed.
    pub(super) fn of(expression: &str, error: EvaluationError) -> Self {
        match error {
            EvaluationError::Unknown(what) => Self::Unknown(what),
            EvaluationError::Failed(why) => Self::Failed(format!("{expression} cannot be evaluated: {why}")),
        }
    }
}

/// A false validation, or a failure that the policy does not ignore.
pub struct Denial<'a> {
    pub binding: &'a Binding<'a>,
    pub decision: Decision,
    /// Whether it holds whatever the mutations do that are left to the cluster.
    pub is_certain: bool,
}

/// It is the same for denials that differ only in their messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DenialId {
    binding: usize,
    decision: Discriminant<Decision>,
    validation: Option<usize>,
}

impl Denial<'_> {
    pub fn id(&self) -> DenialId {
        let validation = if let Decision::False { index, .. } = self.decision { Some(index) } else { None };
        DenialId { binding: self.binding.id(), decision: discriminant(&self.decision), validation }
    }
}

/// A binding that is left to the cluster, and what only the cluster knows.
#[derive(Clone)]
pub struct Unknown<'a> {
    pub binding: &'a Binding<'a>,
    pub what: String,
}

#[derive(Default)]
pub struct Decisions<'a> {
    pub denials: Vec<Denial<'a>>,
    pub unknowns: Vec<Unknown<'a>>,
}

impl<'a> Decisions<'a> {
    /// `depends_on` is what only the cluster knows, if that decides whether the binding applies at all.
    pub(super) fn add(&mut self, binding: &'a Binding<'a>, depends_on: Option<&str>, decision: Decision) {
        let is_forgivable =
            matches!(decision, Decision::Failed(_) | Decision::Misconfigured(_) | Decision::MissingParam { .. });
        if is_forgivable && binding.policy.ignores_failures {
            return;
        }
        match (depends_on, decision) {
            (Some(what), _) => self.unknowns.push(Unknown { binding, what: what.to_owned() }),
            (None, Decision::Unknown(what)) => self.unknowns.push(Unknown { binding, what }),
            (None, decision) => self.denials.push(Denial { binding, decision, is_certain: true }),
        }
    }
}
