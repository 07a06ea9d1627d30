//! Kubernetes quantities that are not negative, compared exactly at any size.

use std::borrow::Cow;
use std::cmp::Ordering;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each is a thousand times the one before, from a billionth.
pub(super) const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// Each is 1024 times the one before.
pub(super) const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// A quantity such as `250m`, `1.5Gi` or `1e3`. Quantities are equal and ordered by value.
#[derive(Clone, Debug, Default)]
pub struct Quantity {
    text: String,
    /// `None` is zero. Otherwise the value is `0.DIGITS` times ten to the given power, with no
    /// zero at either end of the digits, so that the pairs sort as the values do.
    value: Option<(i128, Vec<u8>)>,
}

impl Quantity {
    /// What to write, for messages.
    pub const FORM: &str = "a quantity that is not negative, such as 2, 500m or 1Gi";

    /// Reads `text`, which may have spaces around it.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (whole, rest) = split_digits(text.strip_prefix('+').unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let (tens, twos) = scale(suffix)?;
        let mut digits = times_power_of_two(whole.bytes().chain(fraction.bytes()), twos);
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        let power = digits.len() as i128 - fraction.len() as i128 + i128::from(tens);
        digits.reverse();
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        Some(Self { text: text.to_owned(), value: (!digits.is_empty()).then_some((power, digits)) })
    }

    /// The quantity as it was written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_zero(&self) -> bool {
        self.value.is_none()
    }

    /// The value in billionths, rounded up, if that fits.
    pub(super) fn nanos(&self) -> Option<i128> {
        let Some((power, digits)) = &self.value else { return Some(0) };
        let length = usize::try_from((power + 9).max(0)).ok()?;
        let mut number = 0_i128;
        for place in 0..length {
            number = number.checked_mul(10)?.checked_add(digits.get(place).copied().unwrap_or(0).into())?;
        }
        number.checked_add((digits.len() > length).into())
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The powers of ten and of two that a suffix stands for.
fn scale(suffix: &str) -> Option<(i64, u32)> {
    if let Some(place) = DECIMAL_SUFFIXES.iter().position(|known| *known == suffix) {
        return Some((3 * place as i64 - 9, 0));
    }
    if let Some(place) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
        return Some((0, 10 * place as u32));
    }
    // Kubernetes too refuses an exponent that does not fit in 64 bits.
    Some((suffix.strip_prefix(['e', 'E'])?.parse().ok()?, 0))
}

/// The product's digits, the least significant first. `power` is at most 60, so a step fits in `u64`.
fn times_power_of_two(ascii_digits: impl DoubleEndedIterator<Item = u8>, power: u32) -> Vec<u8> {
    let mut product = Vec::new();
    let mut carry = 0;
    for digit in ascii_digits.rev() {
        let sum = (u64::from(digit - b'0') << power) + carry;
        product.push((sum % 10) as u8);
        carry = sum / 10;
    }
    while carry > 0 {
        product.push((carry % 10) as u8);
        carry /= 10;
    }
    product
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Quantity {}

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| D::Error::custom(format!("is {text:?}; write {}", Self::FORM)))
    }
}

impl Serialize for Quantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl JsonSchema for Quantity {
    fn schema_name() -> Cow<'static, str> {
        "Quantity".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["string", "number"]})
    }
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    #[test]
    fn quantities_compare_by_exact_value() {
        let ascending: &[&[&str]] = &[
            &["0", "0.0", ".0Gi", "+0e99", "000n"],
            &["1e-9223372036854775808"],
            &["1n", "0.001u", "1E-9"],
            &["500m", ".5", "0.50", " 5e-1 "],
            &["2", "+2.", "2000m", "02"],
            &["1k", "1e3", "1E+3"],
            &["1Ki", "1024", "1.024k"],
            &["1000M", "1G"],
            &["1Gi", "1024Mi", "0.0009765625Ti"],
            &["1E", "1000P", "1000000T"],
            &["1Ei", "1152921504606846976", "1024Pi"],
            &["1152921504606846976.000000000000000000000000000000000000000001"],
            &["999Ei", "1151768583102240129024"],
            &["1e9223372036854775807"],
            &["10e9223372036854775807"],
        ];
        let ranked = || ascending.iter().enumerate().flat_map(|(rank, same)| same.iter().map(move |text| (rank, text)));
        for (rank, text) in ranked() {
            let quantity = Quantity::parse(text).unwrap();
            assert_eq!((quantity.as_str(), quantity.is_zero()), (text.trim(), rank == 0));
            for (other_rank, other) in ranked() {
                assert_eq!(quantity.cmp(&Quantity::parse(other).unwrap()), rank.cmp(&other_rank), "{text} {other}");
            }
        }
    }

    #[test]
    fn other_text_is_refused() {
        let words = "Gi . + -1 -0 ++1 +-1 1K 1ki 2GB 1e 1e+ e3 1e3m 1e1.5 1.2.3 1_0 0x1 ١ 1é 1e9223372036854775808";
        for text in words.split(' ').chain(["", " ", "1 Gi"]) {
            assert_eq!(Quantity::parse(text), None, "{text}");
        }
    }
}
