//! A container's requests and limits, from the annotations and the options.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use super::super::written_quantity::WrittenQuantity;
use crate::Outcome;
use crate::functions::inject_gcsfuse::annotations::size_keys;
use crate::functions::inject_gcsfuse::codes;
use crate::functions::inject_gcsfuse::options::{DefaultSize, Options};
use crate::functions::inject_gcsfuse::pod::Role;
use crate::functions::inject_gcsfuse::pod_template::InputTemplate;

const RESOURCES: [&str; 3] = ["cpu", "memory", "ephemeral-storage"];

/// The size of each of `RESOURCES`.
pub struct Resources<'o>([Size<'o>; 3]);

struct Size<'o> {
    request: Cow<'o, WrittenQuantity>,
    limit: Cow<'o, WrittenQuantity>,
}

impl<'o> Resources<'o> {
    pub fn of(role: Role, template: &InputTemplate, options: &'o Options, outcome: &Outcome) -> Self {
        let (keys, defaults) = (size_keys(role), options.defaults(role));
        Self(std::array::from_fn(|resource| request_and_limit(keys[resource], defaults[resource], template, outcome)))
    }

    /// The container's `resources`, which leave out each zero, unless all are zero.
    pub fn to_json(&self) -> Option<Json> {
        let mut resources = Json::Null;
        let limits = self.0.each_ref().map(|size| &size.limit);
        let requests = self.0.each_ref().map(|size| &size.request);
        for (key, quantities) in [("limits", limits), ("requests", requests)] {
            for (resource, quantity) in RESOURCES.into_iter().zip(quantities) {
                if !quantity.is_zero() {
                    resources[key][resource] = json!(quantity.as_str());
                }
            }
        }
        if resources.is_null() { None } else { Some(resources) }
    }
}

fn request_and_limit<'o>(
    keys @ [request_key, limit_key]: [&str; 2],
    DefaultSize { option, request: default_request, limit: default_limit }: DefaultSize<'o>,
    template: &InputTemplate,
    outcome: &Outcome,
) -> Size<'o> {
    let annotations = &template.annotations;
    let read = |key| {
        let text = annotations.get(key)?;
        let invalid = || format!("{key} is {text:?}; write {}", WrittenQuantity::FORM);
        let quantity =
            WrittenQuantity::parse(text).ok_or_else(|| annotations.at(key).error(codes::INVALID_QUANTITY, invalid()));
        // Zero clashes with nothing, so a wrong value is reported only once.
        Some(Cow::<WrittenQuantity>::Owned(outcome.ok(quantity).unwrap_or_default()))
    };
    let [request, limit] = match keys.map(read) {
        [None, None] => [default_request, default_limit].map(Cow::Borrowed),
        [Some(request), Some(limit)] => [request, limit],
        [None, Some(limit)] if limit.is_zero() => [Cow::Borrowed(default_request), limit],
        [Some(only), None] | [None, Some(only)] => [only.clone(), only],
    };
    if request.value > limit.value && !limit.is_zero() {
        let (place, request_name, limit_name) = match annotations.get(request_key) {
            Some(_) => (annotations.at(request_key), request_key.to_owned(), limit_key.to_owned()),
            None => (template.spec.clone(), format!("the option {option}Request"), format!("{option}Limit")),
        };
        let message = format!(
            "{request_name} is {:?}, above {limit_name}, which is {:?}; lower the request or raise the limit",
            request.as_str(),
            limit.as_str()
        );
        outcome.report(place.error(codes::REQUEST_ABOVE_LIMIT, message));
    }
    Size { request, limit }
}
