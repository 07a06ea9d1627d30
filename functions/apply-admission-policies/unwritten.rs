//! The changes that are left to the cluster, and why.

use super::codes::{APPLIES_AGAIN, DEPENDS_ON_ORDER, UNWRITTEN_CHANGE};
use super::report::policies_of;
use crate::apiserver::Request;
use crate::apiserver::policies::Binding;
use crate::{Cursor, Problem, Severity};

pub struct Unwritten<'a> {
    /// The resource, or one of its templates.
    place: Cursor<'a>,
    by: Vec<&'a Binding<'a>>,
    reason: Reason,
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// It alters this, which is never edited.
    Alters(&'static str),
    AppliesAgain,
    BreaksSelector,
    DependsOnOrder,
    DiffersForEachPod,
    /// A Pod may have this field's value, but its template may not.
    OnlyForPods(&'static str),
    Param,
    ReplacesPassword,
}

impl<'a> Unwritten<'a> {
    pub fn new(request: &Request<'a>, by: Vec<&'a Binding<'a>>, reason: Reason) -> Self {
        Self { place: request.source.clone(), by, reason }
    }

    pub fn to_problem(&self) -> Problem {
        let code = match self.reason {
            Reason::AppliesAgain | Reason::BreaksSelector => APPLIES_AGAIN,
            Reason::DependsOnOrder => DEPENDS_ON_ORDER,
            _ => UNWRITTEN_CHANGE,
        };
        let severity = if matches!(self.reason, Reason::Param) { Severity::Info } else { Severity::Warning };
        let (policies, reason) = (policies_of(&self.by), self.reason.explain());
        let message = format!("the change by {policies} is left to the cluster, since {reason}");
        self.place.error(code, message).with_severity(severity)
    }
}

impl Reason {
    fn explain(self) -> String {
        match self {
            Self::Alters(what) => format!("it alters {what}; make that change by hand, or accept this warning"),
            Self::AppliesAgain => "the cluster would change the edited form again, or fail on it; \
                                   guard each mutation with a match condition that is false once it has been made"
                .to_owned(),
            Self::BreaksSelector => "with it, the `selector` would not match the template, and the cluster will make \
                                     it again on each Pod; guard the mutation with a match condition that spares the \
                                     selected labels"
                .to_owned(),
            Self::DependsOnOrder => "it depends on the order of the policies, and the server has no fixed one; let \
                                     only one set each field, or give `reinvocationPolicy: IfNeeded` to one that \
                                     builds on another"
                .to_owned(),
            Self::DiffersForEachPod => "it depends on a name or a label that the controller makes up for each Pod; \
                                        accept this warning"
                .to_owned(),
            Self::OnlyForPods(field) => format!(
                "the server would refuse its `{field}` in this template; \
                 spare such Pods with a match condition, or accept this warning"
            ),
            Self::Param => "this is a param, which is never edited".to_owned(),
            Self::ReplacesPassword => "it replaces an `env` value that may be a password, which the record of the \
                                       edit would keep; make that change by hand, or accept this warning"
                .to_owned(),
        }
    }
}
