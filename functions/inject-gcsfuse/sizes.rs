//! A container's requests and limits, from the annotations and the options.

use std::borrow::Cow;

use crate::{Outcome, Value};

use super::annotations::size_keys;
use super::options::{Options, QUANTITY_FORM};
use super::pod::Role;
use super::template::Template;
use crate::kubernetes::Quantity;

const RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];

/// The request and the limit of each of `RESOURCES`.
pub struct Sizes<'o>([[Cow<'o, Quantity>; 2]; 3]);

impl<'o> Sizes<'o> {
    pub fn of(role: Role, template: &Template, options: &'o Options, outcome: &Outcome) -> Self {
        let (keys, defaults) = (size_keys(role), options.sizes(role));
        Self(std::array::from_fn(|resource| request_and_limit(keys[resource], defaults[resource], template, outcome)))
    }

    /// The container's `resources`, which leave out each zero.
    pub fn to_value(&self) -> Value<'static> {
        let column = |(key, column): (&'static str, usize)| {
            let sizes = RESOURCES.into_iter().zip(&self.0).map(|(resource, pair)| (resource, &pair[column]));
            let mut sizes = sizes.filter(|(_, size)| !size.is_zero()).peekable();
            sizes.peek()?;
            Some((key, Value::map(sizes.map(|(resource, size)| (resource, size.as_str().into())))))
        };
        Value::map([("limits", 1), ("requests", 0)].into_iter().filter_map(column))
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(|size| size.is_zero())
    }
}

fn request_and_limit<'o>(
    keys @ [request_key, limit_key]: [&str; 2],
    (option, default_request, default_limit): (&str, &'o Quantity, &'o Quantity),
    template: &Template,
    outcome: &Outcome,
) -> [Cow<'o, Quantity>; 2] {
    let annotations = &template.annotations;
    let read = |key| {
        let text = annotations.get(key)?;
        let invalid = || format!("{key} is {text:?}; write {QUANTITY_FORM}");
        let quantity = Quantity::parse(text).ok_or_else(|| annotations.at(key).error("invalid-quantity", invalid()));
        // Zero clashes with nothing, so a wrong value is reported only once.
        Some(Cow::<Quantity>::Owned(outcome.ok(quantity).unwrap_or_default()))
    };
    let [request, limit] = match keys.map(read) {
        [None, None] => [default_request, default_limit].map(Cow::Borrowed),
        [Some(request), Some(limit)] => [request, limit],
        [None, Some(limit)] if limit.is_zero() => [Cow::Borrowed(default_request), limit],
        [Some(only), None] | [None, Some(only)] => [only.clone(), only],
    };
    if request > limit && !limit.is_zero() {
        let (place, request_name, limit_name) = match annotations.get(request_key) {
            Some(_) => (annotations.at(request_key), request_key.to_owned(), limit_key.to_owned()),
            None => (template.spec.clone(), format!("the option {option}Request"), format!("{option}Limit")),
        };
        let message = format!(
            "{request_name} is {:?}, above {limit_name}, which is {:?}; lower the request or raise the limit",
            request.as_str(),
            limit.as_str()
        );
        outcome.report(place.error("request-above-limit", message));
    }
    [request, limit]
}
