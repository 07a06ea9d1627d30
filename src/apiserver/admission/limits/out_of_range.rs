//! A LimitRange's `min`, `max` and `maxLimitRequestRatio`.

use std::collections::BTreeSet;

use crate::kubernetes::Side::{Limit, Request};
use crate::kubernetes::{LimitRange, LimitRangeItem, Quantity, ResourceQuantity};

use super::super::consumer::{Consumer, ConsumerKind};
use super::super::review::Review;
use crate::apiserver::codes::OUT_OF_RANGE;

/// A bound that is broken, in the three parts of its message.
struct Breach {
    has: String,
    bound: String,
    fix: String,
}

/// Holds `consumer` to the items of `item_type`, but for the resources in `refused`, which is sorted.
pub fn check(review: &Review, consumer: &Consumer, item_type: &str, refused: &[&str], ranges: &[LimitRange]) {
    for range in ranges {
        for item in range.items.iter().filter(|item| item.applies_to == item_type) {
            let resources: BTreeSet<_> = item.min.keys().chain(item.max.keys()).chain(item.max_ratio.keys()).collect();
            for resource in resources.into_iter().filter(|resource| refused.binary_search(resource).is_err()) {
                if let Some(Breach { has, bound, fix }) = first_breach(consumer, item, resource) {
                    let message =
                        format!("{consumer} has {has}, but the LimitRange {:?} has {bound}; {fix}", range.name);
                    review.refuse(&consumer.field, OUT_OF_RANGE, message);
                }
            }
        }
    }
}

fn first_breach(consumer: &Consumer, item: &LimitRangeItem, resource: &str) -> Option<Breach> {
    let amount = |side| consumer.resources.side(side).get(resource).map(|quantity| quantity.amount);
    let breach = |side, name: &str, bound: &ResourceQuantity, direction: &str| Breach {
        has: consumer.describe(side, resource),
        bound: format!("the {name} {bound}"),
        fix: format!("set {} to {bound} or {direction}", consumer.setting(side, resource)),
    };
    if let Some(min) = item.min.get(resource) {
        if amount(Request).is_none_or(|request| request < min.amount) {
            return Some(breach(Request, "min", min, "more"));
        }
        if amount(Limit).is_some_and(|limit| limit < min.amount) {
            return Some(breach(Limit, "min", min, "more"));
        }
    }
    if let Some(max) = item.max.get(resource) {
        if amount(Limit).is_none_or(|limit| limit > max.amount) {
            return Some(breach(Limit, "max", max, "less"));
        }
        if amount(Request).is_some_and(|request| request > max.amount) {
            return Some(breach(Request, "max", max, "less"));
        }
    }
    // The server reads no ratio for a claim.
    if consumer.kind == ConsumerKind::Claim {
        return None;
    }
    let ratio = item.max_ratio.get(resource)?;
    let [request, limit] = [Request, Limit].map(|side| amount(side).unwrap_or_default());
    let fix = if request == Quantity::ZERO {
        format!("set {} above 0", consumer.setting(Request, resource))
    } else if limit == Quantity::ZERO {
        format!("set {} above 0", consumer.setting(Limit, resource))
    } else if is_above_ratio(limit, request, ratio.amount) {
        format!("raise {}, or lower the limit", consumer.setting(Request, resource))
    } else {
        return None;
    };
    let has = format!("{} and {}", consumer.describe(Request, resource), consumer.describe(Limit, resource));
    Some(Breach { has, bound: format!("the maxLimitRequestRatio {ratio}"), fix })
}

/// In floats, as on the server, which so refuses a few limits that are exactly at the ratio.
fn is_above_ratio(limit: Quantity, request: Quantity, ratio: Quantity) -> bool {
    limit.thousandths() / request.thousandths() * 1000.0 > ratio.thousandths()
}
