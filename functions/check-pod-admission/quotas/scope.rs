//! Which pods a quota holds for.

use crate::codes::INVALID_FIELD;
use crate::kubernetes::{Pod, Quantity, Requirements, Side};
use crate::{Cursor, Problem};

use super::super::classes::Classes;

/// In each, `false` stands for the opposite scope.
pub enum Scope<'a> {
    Terminating(bool),
    BestEffort(bool),
    HasPriorityClass(bool),
    PriorityClassIn(bool, Vec<&'a str>),
}

impl<'a> Scope<'a> {
    /// A quota's `scopes` and `scopeSelector`. `None` if one of them is not known here.
    pub fn read_all(spec: &Cursor<'a>) -> Result<Option<Vec<Self>>, Problem> {
        let mut scopes = Vec::new();
        for name in spec.get("scopes").list()?.items() {
            scopes.push(Self::named(name.string()?));
        }
        for expression in spec.at(["scopeSelector", "matchExpressions"]).list()?.items() {
            scopes.push(match expression.get("scopeName").string()? {
                Some("PriorityClass") => Some(Self::of_priority_class(&expression)?),
                name => Self::named(name),
            });
        }
        Ok(scopes.into_iter().collect())
    }

    pub fn holds_for(&self, pod: &Pod, spec: &Cursor<'a>, classes: &Classes<'a>) -> Result<bool, Problem> {
        Ok(match self {
            Self::Terminating(wanted) => spec.get("activeDeadlineSeconds").integer()?.is_some() == *wanted,
            Self::BestEffort(wanted) => is_best_effort(pod, spec) == *wanted,
            Self::HasPriorityClass(wanted) => classes.priority_name(spec)?.is_some() == *wanted,
            Self::PriorityClassIn(wanted, names) => {
                classes.priority_name(spec)?.is_some_and(|name| names.contains(&name)) == *wanted
            }
        })
    }

    fn named(name: Option<&str>) -> Option<Self> {
        Some(match name? {
            "Terminating" => Self::Terminating(true),
            "NotTerminating" => Self::Terminating(false),
            "BestEffort" => Self::BestEffort(true),
            "NotBestEffort" => Self::BestEffort(false),
            "PriorityClass" => Self::HasPriorityClass(true),
            _ => return None,
        })
    }

    fn of_priority_class(expression: &Cursor<'a>) -> Result<Self, Problem> {
        let mut names = Vec::new();
        for name in expression.get("values").list()?.items() {
            names.extend(name.string()?);
        }
        let operator = expression.get("operator");
        match operator.string()?.unwrap_or_default() {
            "In" => Ok(Self::PriorityClassIn(true, names)),
            "NotIn" => Ok(Self::PriorityClassIn(false, names)),
            "Exists" => Ok(Self::HasPriorityClass(true)),
            "DoesNotExist" => Ok(Self::HasPriorityClass(false)),
            other => Err(operator
                .error(INVALID_FIELD, format!("`operator` is {other:?}; write In, NotIn, Exists or DoesNotExist"))),
        }
    }
}

fn is_best_effort(pod: &Pod, spec: &Cursor) -> bool {
    let asks_for_nothing = |resources: &Requirements| {
        let mut all = Side::BOTH.iter().flat_map(|&side| resources.side(side));
        all.all(|(&resource, value)| !matches!(resource, "cpu" | "memory") || value.amount == Quantity::ZERO)
    };
    // Even an empty map there hides the containers from the server.
    if spec.get("resources").exists() {
        asks_for_nothing(&pod.pod_level)
    } else {
        pod.containers.iter().all(|container| asks_for_nothing(&container.resources))
    }
}
