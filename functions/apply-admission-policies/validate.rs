//! The validating phase of one request.

use serde_json::Value as Json;

use super::notes::{Notes, Trouble};
use super::policy::Validation;
use super::request::{Request, object_to_cel};
use super::runs::{Inputs, Run, Server};
use super::settle::LAST_APPLIED;
use crate::apiserver::json::{at, put};
use crate::cel::{self, Evaluation};

const HIDDEN: &str = "(hidden)";
/// The server ignores a longer `messageExpression`.
const MOST_MESSAGE_BYTES: usize = 5 * 1024;
/// The server cuts a `generateName` to this, to leave room for its random suffix.
const MOST_PREFIX_CHARACTERS: usize = 58;

impl<'a> Server<'a> {
    pub fn validate(&self, request: &Request<'a>, mut view: Json, notes: &mut Notes<'a>) {
        let mut request = request.clone();
        if request.name.is_empty()
            && let Some(prefix) = view["metadata"]["generateName"].as_str()
        {
            request.name = prefix.chars().take(MOST_PREFIX_CHARACTERS).chain("xxxxx".chars()).collect();
            put(&mut view, &["metadata", "name"], Some(request.name.as_ref().into()));
        }
        let runs = self.runs(&self.bindings.validating, &request, &view, notes);
        if runs.is_empty() {
            return;
        }
        let (object, request_value) = (object_to_cel(&view), request.to_cel(self.options));
        let secret = if request.is("", "Secret") { Some(&view) } else { None };
        for mut run in runs {
            if run.meets_conditions(&object, &request_value, notes) {
                judge(&run, run.inputs(&object, &request_value), secret, notes);
            }
        }
    }
}

/// `secret` is the object's view, if it is a Secret.
fn judge<'a>(run: &Run<'a>, inputs: Inputs, secret: Option<&Json>, notes: &mut Notes<'a>) {
    let policy = &run.binding.policy;
    let evaluation = run.evaluation(&inputs);
    for (index, validation) in policy.validations.iter().enumerate() {
        let trouble = match evaluation.boolean(&validation.expression) {
            Ok(true) => continue,
            Ok(false) if run.reads_secret => {
                let secret_param = run.param.as_ref().filter(|param| param.is_secret).map(|param| &param.view);
                let (object, params) = (concealed(inputs[0].1, secret), concealed(inputs[1].1, secret_param));
                let inputs = [("object", &object), ("params", &params), inputs[2], inputs[4]];
                let discreet = run.evaluation(&inputs);
                Trouble::False(message(validation, &discreet))
            }
            Ok(false) => Trouble::False(message(validation, &evaluation)),
            Err(failure) => Trouble::of(&format!("validations[{index}]"), failure),
        };
        run.note(notes, trouble);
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

/// `value`, unless it is that of a `secret`, whose data no `messageExpression` may show.
fn concealed(value: &cel::Value, secret: Option<&Json>) -> cel::Value {
    let Some(mut view) = secret.cloned() else { return value.clone() };
    if let Some(Json::Object(data)) = view.get_mut("data") {
        data.values_mut().for_each(|value| *value = HIDDEN.into());
    }
    if at(&view, &LAST_APPLIED).is_some() {
        put(&mut view, &LAST_APPLIED, Some(HIDDEN.into()));
    }
    object_to_cel(&view)
}
