//! The limit on what a policy may read. Aliases let a few lines stand for millions of values, and a mutation
//! needs several copies of each.

use super::codes::TOO_MANY_VALUES;
use crate::yaml::View;
use crate::{Problem, Resource};

/// About twice as many as fit in the 1.5 MiB that etcd takes.
const MOST_VALUES: usize = 200_000;

pub fn check(resource: &Resource) -> Result<(), Problem> {
    if spend(resource.root().view(), MOST_VALUES).is_some() {
        return Ok(());
    }
    let message = format!(
        "with its aliases written out, this holds more than the {MOST_VALUES} values that policies are run on; \
         split it, or use fewer aliases"
    );
    Err(resource.root().error(TOO_MANY_VALUES, message))
}

/// What is left of `budget` after one for each value in `value`.
fn spend(value: View, budget: usize) -> Option<usize> {
    let mut children = value.items().chain(value.entries().map(|(_, child)| child));
    children.try_fold(budget.checked_sub(1)?, |rest, child| spend(child, rest))
}
