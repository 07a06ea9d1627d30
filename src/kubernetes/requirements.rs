//! Requests and limits, and other lists of amounts by resource name.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use crate::codes::INVALID_FIELD;
use crate::resource::{Cursor, Problem};
use crate::yaml::Shape;

use super::quantity::Quantity;

/// An amount of one resource, such as `cpu`. It is shown as its source spells it.
#[derive(Clone)]
pub struct ResourceQuantity<'a> {
    pub amount: Quantity,
    spelling: Option<&'a str>,
    /// The LimitRange whose default it is.
    pub default_of: Option<Rc<str>>,
}

impl<'a> ResourceQuantity<'a> {
    /// Reads a quantity or a number. To the server, null is zero.
    pub fn read(field: &Cursor<'a>) -> Result<Self, Problem> {
        let amount = match field.view().shape() {
            Shape::Null => Some(Quantity::ZERO),
            Shape::String(text) => Quantity::parse(text),
            Shape::Integer(number) => Quantity::parse(&number.to_string()),
            Shape::Float(number) => Quantity::parse(&number.to_string()),
            _ => return Err(field.expected("a quantity, such as 500m or 2Gi")),
        };
        let spelling = field.spelling().map(str::trim);
        match amount {
            Some(amount) if amount >= Quantity::ZERO => {
                Ok(Self { amount: amount.rounded_up(), spelling, default_of: None })
            }
            _ => {
                let (name, text) = (field.path().short_name(), spelling.unwrap_or_default());
                let message = format!("`{name}` is {text:?}; write a quantity from 0 to 1e29, such as 500m or 2Gi");
                Err(field.error(INVALID_FIELD, message))
            }
        }
    }

    /// The sum is written by no source.
    pub(super) fn plus(&self, other: &Self) -> Self {
        Self { amount: self.amount + other.amount, spelling: None, default_of: None }
    }
}

impl PartialEq for ResourceQuantity<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.amount == other.amount
    }
}

impl fmt::Display for ResourceQuantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.spelling {
            Some(text) => f.write_str(text),
            None => self.amount.fmt(f),
        }
    }
}

/// By resource name. Kubernetes calls this a `ResourceList`.
pub type ResourceQuantities<'a> = BTreeMap<&'a str, ResourceQuantity<'a>>;

/// Reads a map of quantities, and leaves out those that it adds to `problems`.
pub fn read_quantities<'a>(map: &Cursor<'a>, problems: &mut Vec<Problem>) -> ResourceQuantities<'a> {
    problems.extend(map.map().err());
    let mut quantities = ResourceQuantities::new();
    for (name, field) in map.entries() {
        match ResourceQuantity::read(&field) {
            Ok(quantity) => _ = quantities.insert(name, quantity),
            Err(problem) => problems.push(problem),
        }
    }
    quantities
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Request,
    Limit,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Request, Self::Limit];

    /// Its key in `resources`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Request => "requests",
            Self::Limit => "limits",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key().trim_end_matches('s'))
    }
}

/// The `resources` of a container or a pod.
#[derive(Clone, Default)]
pub struct Requirements<'a> {
    pub requests: ResourceQuantities<'a>,
    pub limits: ResourceQuantities<'a>,
}

impl<'a> Requirements<'a> {
    pub fn read(resources: &Cursor<'a>, problems: &mut Vec<Problem>) -> Self {
        let [requests, limits] = Side::BOTH.map(|side| read_quantities(&resources.get(side.key()), problems));
        Self { requests, limits }
    }

    pub fn side(&self, side: Side) -> &ResourceQuantities<'a> {
        match side {
            Side::Request => &self.requests,
            Side::Limit => &self.limits,
        }
    }

    pub fn side_mut(&mut self, side: Side) -> &mut ResourceQuantities<'a> {
        match side {
            Side::Request => &mut self.requests,
            Side::Limit => &mut self.limits,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.requests.is_empty() && self.limits.is_empty()
    }
}

/// Gives `quantities` each of `defaults` that it lacks.
pub(super) fn fill_in<'a>(quantities: &mut ResourceQuantities<'a>, defaults: &ResourceQuantities<'a>) {
    for (name, default) in defaults {
        quantities.entry(name).or_insert_with(|| default.clone());
    }
}
