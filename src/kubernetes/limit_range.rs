//! LimitRanges, and the defaults that they give to containers.

use std::rc::Rc;

use crate::resource::{Cursor, Problem};

use super::requirements::{Requirements, ResourceQuantities, Side, fill_in, read_quantities};

pub struct LimitRange<'a> {
    pub name: Rc<str>,
    pub items: Vec<LimitRangeItem<'a>>,
}

pub struct LimitRangeItem<'a> {
    /// `Container`, `Pod` or `PersistentVolumeClaim`.
    pub applies_to: &'a str,
    pub min: ResourceQuantities<'a>,
    pub max: ResourceQuantities<'a>,
    pub max_ratio: ResourceQuantities<'a>,
    /// Only a `Container` item has any.
    defaults: Requirements<'a>,
}

impl<'a> LimitRange<'a> {
    pub fn read(name: &str, spec: &Cursor<'a>, problems: &mut Vec<Problem>) -> Self {
        let name: Rc<str> = name.into();
        let list = spec.get("limits");
        problems.extend(list.list().err());
        let items = list.items().map(|item| LimitRangeItem::read(&name, &item, problems)).collect();
        Self { name, items }
    }
}

impl<'a> LimitRangeItem<'a> {
    fn read(range_name: &Rc<str>, item: &Cursor<'a>, problems: &mut Vec<Problem>) -> Self {
        problems.extend(item.get("type").string().err());
        let applies_to = item.str_at("type").unwrap_or_default();
        let mut read = |key| read_quantities(&item.get(key), problems);
        let (min, max, max_ratio) = (read("min"), read("max"), read("maxLimitRequestRatio"));
        let mut defaults = Requirements::default();
        if applies_to == "Container" {
            defaults = Requirements { requests: read("defaultRequest"), limits: read("default") };
            fill_in(&mut defaults.limits, &max);
            fill_in(&mut defaults.requests, &defaults.limits);
            fill_in(&mut defaults.requests, &min);
            for default in defaults.requests.values_mut().chain(defaults.limits.values_mut()) {
                default.default_of = Some(range_name.clone());
            }
        }
        Self { applies_to, min, max, max_ratio, defaults }
    }
}

/// What a namespace's LimitRanges give to a container that lacks it.
#[derive(Default)]
pub struct ContainerDefaults<'a> {
    /// Of several for one request or limit, the first.
    pub first: Requirements<'a>,
    /// A later one that differs from the first. The server takes either.
    pub rivals: Requirements<'a>,
}

impl<'a> ContainerDefaults<'a> {
    pub fn of(ranges: &[LimitRange<'a>]) -> Self {
        let mut defaults = Self::default();
        for item in ranges.iter().flat_map(|range| &range.items) {
            for side in Side::BOTH {
                for (name, default) in item.defaults.side(side) {
                    let first = defaults.first.side_mut(side).entry(name).or_insert_with(|| default.clone());
                    if first.amount != default.amount {
                        defaults.rivals.side_mut(side).entry(name).or_insert_with(|| default.clone());
                    }
                }
            }
        }
        defaults
    }
}
