//! Why an expression has no value.

use std::sync::Arc;

use super::value::Value;
use crate::wording::on_one_line;

/// Longer values are cut short in a message.
const MAX_QUOTED_CHARACTERS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum EvaluationError {
    /// The server would fail too, or a limit was passed. One line, such as "no such key: replicas".
    Failed(String),
    /// An unknown value decides the result. This is its label.
    Unknown(String),
}

/// Why one operation has no value. It keeps what was read from the inputs apart, since a message may not show that.
#[derive(Clone, Debug)]
pub enum ValueError {
    /// The function does not take arguments of these types.
    NoOverload,
    /// A message that holds nothing that was read from the inputs.
    Plain(String),
    /// What is wrong with a value, and the value.
    About(&'static str, String),
    Unknown(Arc<str>),
}

pub type Result<T = Value> = std::result::Result<T, ValueError>;

impl ValueError {
    pub fn plain(message: impl Into<String>) -> Self {
        Self::Plain(message.into())
    }

    pub fn about(what: &'static str, value: impl ToString) -> Self {
        Self::About(what, one_short_line(&value.to_string()))
    }

    pub fn expected(wanted: &str, value: &Value) -> Self {
        Self::Plain(format!("expected {wanted}, but got {}", value.type_name()))
    }

    pub fn overflow() -> Self {
        Self::plain("overflow")
    }

    pub fn into_evaluation_error(self, hides_values: bool) -> EvaluationError {
        match self {
            Self::NoOverload => EvaluationError::Failed("no such overload".to_owned()),
            Self::Plain(message) => EvaluationError::Failed(message),
            Self::About(what, _) if hides_values => EvaluationError::Failed(what.to_owned()),
            Self::About(what, value) => EvaluationError::Failed(format!("{what}: {value}")),
            Self::Unknown(label) => EvaluationError::Unknown(label.to_string()),
        }
    }
}

pub fn one_short_line(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => on_one_line(&text[..end]) + "…",
        None => on_one_line(text),
    }
}
