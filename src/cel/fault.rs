//! Why an expression has no value.

use std::sync::Arc;

use super::value::Value;
use crate::wording::on_one_line;

/// Longer values are cut short in a message.
const MAX_QUOTED_CHARACTERS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The server would fail too, or a limit was passed. One line, such as "no such key: replicas".
    Error(String),
    /// What only the cluster knows decides the result. This is its label.
    Unknown(String),
}

/// A failure inside the library, before it is known whether its message may show a value.
#[derive(Debug)]
pub enum Fault {
    /// The function does not take arguments of these types.
    NoOverload,
    /// A message that holds nothing that was read from the inputs.
    Plain(String),
    /// What is wrong with a value, and the value.
    About(&'static str, String),
    Unknown(Arc<str>),
}

pub type Result<T = Value> = std::result::Result<T, Fault>;

impl Fault {
    pub fn plain(message: impl Into<String>) -> Self {
        Self::Plain(message.into())
    }

    pub fn about(what: &'static str, value: impl ToString) -> Self {
        Self::About(what, one_short_line(&value.to_string()))
    }

    pub fn no_overload(function: &str, types: &str) -> Self {
        Self::Plain(format!("no such overload: {} does not take ({types})", function.trim_matches(['_', '@'])))
    }

    pub fn into_failure(self, may_quote_values: bool) -> Failure {
        match self {
            Self::NoOverload => Failure::Error("no such overload".to_owned()),
            Self::Plain(message) => Failure::Error(message),
            Self::About(what, value) if may_quote_values => Failure::Error(format!("{what}: {value}")),
            Self::About(what, _) => Failure::Error(what.to_owned()),
            Self::Unknown(label) => Failure::Unknown(label.to_string()),
        }
    }
}

impl From<&Failure> for Fault {
    fn from(failure: &Failure) -> Self {
        match failure {
            Failure::Error(message) => Self::plain(message),
            Failure::Unknown(label) => Self::Unknown(label.as_str().into()),
        }
    }
}

pub fn one_short_line(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => on_one_line(&text[..end]) + "…",
        None => on_one_line(text),
    }
}
