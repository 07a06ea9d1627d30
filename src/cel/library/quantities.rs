//! Kubernetes' quantity library.

use std::cmp::Ordering;

use super::{Opaque, meter, opaque};
use crate::cel::error::{Result, ValueError};
use crate::cel::value::Value::{self, Double, Int, Text};
use crate::kubernetes;

const WORK_OF_PARSING: usize = 300;

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "quantity(string) -> Quantity" (Text(text)) =>
        Ok(Quantity::parse(text)?.ok_or_else(|| invalid(text))?.into()),
    function "isQuantity(string) -> bool" (Text(text)) => Ok(Quantity::parse(text)?.is_some().into()),
    function "sign(Quantity) -> int" (value) =>
        Ok(Int(quantity(value)?.amount.cmp(&kubernetes::Quantity::ZERO) as i64)),
    method "compareTo(Quantity, Quantity) -> int" (a, b) => Ok(Int(order(a, b)? as i64)),
    method "isGreaterThan(Quantity, Quantity) -> bool" (a, b) => Ok(order(a, b)?.is_gt().into()),
    method "isLessThan(Quantity, Quantity) -> bool" (a, b) => Ok(order(a, b)?.is_lt().into()),
    method "add(Quantity, Quantity|int) -> Quantity" (a, b) => Ok(quantity(a)?.plus(term(b)?, 1).into()),
    method "sub(Quantity, Quantity|int) -> Quantity" (a, b) => Ok(quantity(a)?.plus(term(b)?, -1).into()),
    method "isInteger(Quantity) -> bool" (value) => Ok(quantity(value)?.as_integer().is_some().into()),
    method "asInteger(Quantity) -> int" (value) => quantity(value)?.as_integer().map(Int).ok_or_else(no_integer),
    method "asApproximateFloat(Quantity) -> double" (value) => Ok(Double(quantity(value)?.as_double())),
};

#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    amount: kubernetes::Quantity,
    /// The server holds a short quantity as an int64 times ten to this power. That, and not the value, decides
    /// whether it is an integer: `1000m` and `1.5Gi` are not.
    scale: Option<i32>,
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.amount == other.amount
    }
}

impl From<Quantity> for Value {
    fn from(quantity: Quantity) -> Self {
        Opaque::Quantity(quantity).into()
    }
}

fn quantity(value: &Value) -> Result<Quantity> {
    if let Some(Opaque::Quantity(quantity)) = opaque(value) { Ok(*quantity) } else { Err(ValueError::NoOverload) }
}

fn term(value: &Value) -> Result<Quantity> {
    if let Int(number) = value {
        Ok(Quantity { amount: kubernetes::Quantity::whole(*number), scale: Some(0) })
    } else {
        quantity(value)
    }
}

fn order(a: &Value, b: &Value) -> Result<Ordering> {
    Ok(quantity(a)?.amount.cmp(&quantity(b)?.amount))
}

fn invalid(text: &str) -> ValueError {
    ValueError::about("not a quantity", text)
}

fn no_integer() -> ValueError {
    ValueError::plain("asInteger() cannot take this quantity; ask isInteger() first, or use asApproximateFloat()")
}

impl Quantity {
    fn parse(text: &str) -> Result<Option<Self>> {
        meter::spend(WORK_OF_PARSING)?;
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = &unsigned[..unsigned.len() - suffix.len()];
        // The server reads no digits as zero, and takes no spaces.
        let padded = format!("0{unsigned}");
        if text.is_empty() || text.trim() != text || !kubernetes::Quantity::is_well_formed(&padded) {
            return Ok(None);
        }
        let magnitude =
            kubernetes::Quantity::parse(&padded).ok_or_else(|| ValueError::Unknown("a quantity beyond 1e29".into()))?;
        let amount = magnitude.times(if text.starts_with('-') { -1 } else { 1 });
        Ok(Some(Self { amount, scale: scale_of(number, suffix) }))
    }

    /// The int64 that the server holds, unless it is too large for one.
    fn units(self) -> Option<i64> {
        match self.scale? {
            scale @ ..0 => self.amount.times(10_i64.pow(scale.unsigned_abs())).to_integer(),
            _ => self.amount.to_integer(),
        }
    }

    fn plus(self, other: Self, sign: i64) -> Self {
        let scale = match (self.scale, other.scale) {
            (Some(_), Some(_)) if other.amount == kubernetes::Quantity::ZERO => self.scale,
            (Some(_), Some(_)) if self.amount == kubernetes::Quantity::ZERO => other.scale,
            (ours, theirs) => ours.min(theirs),
        };
        Self { amount: self.amount + other.amount.times(sign), scale }
    }

    fn as_integer(self) -> Option<i64> {
        if self.scale? < 0 { None } else { self.units() }
    }

    /// Rounded as the server does it, so that `700m` is a little more than 0.7.
    fn as_double(self) -> f64 {
        match (self.units(), self.scale) {
            (Some(units), Some(scale)) => units as f64 * (1.0 / 10_f64.powi(-scale.min(0))),
            (_, Some(0..)) => self.amount.thousandths() / 1e3,
            _ => self.amount.thousandths() * 1e6 * 1e-9,
        }
    }
}

fn scale_of(number: &str, suffix: &str) -> Option<i32> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = whole.trim_start_matches('0').len().max(1) + fraction.len();
    if let Some(power) = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].iter().position(|unit| *unit == suffix) {
        return (fraction.is_empty() && digits + 3 * (power + 1) <= 14).then_some(0);
    }
    let exponent = match ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].iter().position(|unit| *unit == suffix) {
        Some(power) => 3 * power as i32 - 9,
        None => suffix[1..].parse().ok()?,
    };
    let scale = exponent.checked_sub(fraction.len().try_into().ok()?)?;
    (digits <= 18 && scale >= -9).then_some(scale)
}
