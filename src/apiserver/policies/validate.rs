//! The validating policies, on one request.

use std::cell::LazyCell;

use serde_json::Value as Json;

use super::Policies;
use super::attributes::Attributes;
use super::decisions::{Decision, Decisions};
use super::definition::Validation;
use super::secrets::Secrets;
use crate::apiserver::json::put;
use crate::apiserver::{Request, plugins};
use crate::cel::Evaluation;

/// The server ignores a longer `messageExpression`.
const MOST_MESSAGE_BYTES: usize = 5 * 1024;
/// The server cuts a `generateName` to this, to leave room for its random suffix.
const MOST_PREFIX_CHARACTERS: usize = 58;

impl<'a> Policies<'a> {
    /// Judges `view`, as mutating admission has left it. If that may hold a Secret's values, messages read `shown`.
    pub(super) fn validate(
        &self,
        request: &Request<'a>,
        mut view: Json,
        shown: Option<&Json>,
        decisions: &mut Decisions<'a>,
    ) {
        let mut attributes = Attributes::new(request, self.cluster());
        plugins::finish(self.cluster(), request, &mut view);
        if attributes.name.is_empty()
            && let Some(prefix) = shown.unwrap_or(&view)["metadata"]["generateName"].as_str()
        {
            attributes.name = prefix.chars().take(MOST_PREFIX_CHARACTERS).chain("xxxxx".chars()).collect();
            put(&mut view, &["metadata", "name"], Some(attributes.name.as_ref().into()));
        }
        let invocations = self.invocations(&self.validating, &attributes, &view, decisions);
        if invocations.is_empty() {
            return;
        }
        let inputs = self.inputs(&attributes, &view, Secrets::Revealed);
        let masked = LazyCell::new(|| self.inputs(&attributes, shown.unwrap_or(&view), Secrets::Masked));
        for mut invocation in invocations {
            if !invocation.meets_conditions(&inputs, decisions) {
                continue;
            }
            invocation.evaluate(&inputs, |evaluation| {
                for (index, validation) in invocation.binding.policy.validations.iter().enumerate() {
                    let decision = match evaluation.boolean(&validation.expression) {
                        Ok(true) => continue,
                        Ok(false) if invocation.sees_secrets(&inputs) => Decision::False {
                            index,
                            message: invocation.evaluate(&masked, |it| message(validation, it)),
                        },
                        Ok(false) => Decision::False { index, message: message(validation, evaluation) },
                        Err(failure) => Decision::of(&format!("validations[{index}]"), failure),
                    };
                    invocation.decide(decisions, decision);
                }
            });
        }
    }
}

fn message(validation: &Validation, evaluation: &Evaluation) -> String {
    let computed = validation.message_expression.as_ref().and_then(|expression| evaluation.text(expression).ok());
    match computed.as_deref().map(str::trim) {
        Some(text) if !text.is_empty() && !text.contains('\n') && text.len() <= MOST_MESSAGE_BYTES => text.to_owned(),
        _ if !validation.message.is_empty() => validation.message.to_owned(),
        _ => format!("failed expression: {}", validation.source),
    }
}
