//! Whether a result depends on the order of the mutating policies, which changes whenever the server reloads them.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::Policies;
use super::binding::Binding;
use super::delta::Leaves;
use super::invocation::{Invocation, InvocationId};
use super::mutate::Mutated;
use crate::apiserver::Request;

#[derive(Clone, Copy)]
pub enum Order {
    ByName,
    Reversed,
    /// By name, but for one that goes first.
    First(InvocationId),
    Last(InvocationId),
}

impl Order {
    pub fn arrange(self, invocations: &mut [Invocation]) {
        match self {
            Self::ByName => {}
            Self::Reversed => invocations.reverse(),
            Self::First(id) => invocations.sort_by_key(|invocation| invocation.id() != id),
            Self::Last(id) => invocations.sort_by_key(|invocation| invocation.id() == id),
        }
    }
}

impl<'a> Policies<'a> {
    /// The bindings that take part, if some order makes another object of `written` than `by_name`.
    ///
    /// There are too many orders to try. But where policies write different values to one field, all but one
    /// lose in `by_name`. So each loser is tried first and last.
    pub fn order_dependence(
        &self,
        request: &Request<'a>,
        written: &Json,
        by_name: &Mutated<'a>,
    ) -> Option<Vec<&'a Binding<'a>>> {
        if by_name.invocation_count < 2 {
            return None;
        }
        let expected = self.without_plugin_entries(request, by_name.view.clone(), written);
        let in_order = |order| self.mutate_in_order(request, written, order, &|_, _| true);
        let dependence = |other: &Mutated<'a>| {
            let view = self.without_plugin_entries(request, other.view.clone(), written);
            let differs = other.is_refused() || !are_equal_in_any_order(&view, &expected);
            differs.then(|| [by_name.involved(), other.involved()].concat())
        };
        let reversed = in_order(Order::Reversed);
        let found = dependence(&reversed);
        if found.is_some() || by_name.invocation_count == 2 {
            return found;
        }

        // A policy that only fills an empty field changes nothing in either order, if it is in the middle.
        let each_alone = self.mutate_if(request, written, &|_, _| false);
        let leaves = Leaves::of(&by_name.view);
        let changes = by_name.changes.iter().chain(&reversed.changes).chain(&each_alone.declined);
        let overruled = changes.filter(|change| !change.delta.is_kept_in(&leaves)).map(|change| change.invocation);
        // One that fails when it is alone needs another to go before it.
        let failing: BTreeSet<_> = each_alone.decisions.denials.iter().map(|denial| denial.binding.id()).collect();
        let dependent = by_name.changes.iter().filter(|change| failing.contains(&change.binding.id()));
        let losers: BTreeSet<_> = overruled.chain(dependent.map(|change| change.invocation)).collect();
        let mut orders = losers.into_iter().flat_map(|id| [Order::First(id), Order::Last(id)]);
        orders.find_map(|order| dependence(&in_order(order)))
    }
}

/// Whether two views differ at most in the order of their lists' entries.
pub fn are_equal_in_any_order(one: &Json, other: &Json) -> bool {
    let sorted = |view: &Json| {
        let mut view = view.clone();
        view.sort_all_objects();
        sort_lists(&mut view);
        view
    };
    one == other || sorted(one) == sorted(other)
}

fn sort_lists(value: &mut Json) {
    match value {
        Json::Object(fields) => fields.values_mut().for_each(sort_lists),
        Json::Array(entries) => {
            entries.iter_mut().for_each(sort_lists);
            entries.sort_by_cached_key(Json::to_string);
        }
        _ => {}
    }
}
