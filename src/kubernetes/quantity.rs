//! A quantity as the API server holds it, for arithmetic and for its canonical form.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Sub};

/// Each is a thousand times the one before, from a billionth.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// Each is 1024 times the one before.
const BINARY_SUFFIXES: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const ONE: i128 = 1_000_000_000;
const THOUSANDTH: i128 = ONE / 1000;

/// The kind of suffix that a quantity was written with, which its canonical form keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// A signed quantity, exact to a billionth. It is shown in canonical form: `0.5` as `500m`, `0.25Gi` as `256Mi`.
///
/// Quantities are equal and ordered by value. Arithmetic saturates, at about 1.7e29.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    nanos: i128,
    notation: Notation,
}

impl Quantity {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(number: i64) -> Self {
        Self { nanos: number as i128 * ONE, notation: Notation::Decimal }
    }

    /// Reads `text`, which may have spaces around it. `None` also if it is too large.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let mut nanos = Magnitude::parse(text)?.nanos()?;
        let notation = if text.ends_with('i') {
            // Kubernetes caps these, and no others.
            nanos = nanos.min(Self::whole(i64::MAX).nanos);
            Notation::Binary
        } else if text.contains(['e', 'E']) && !text.ends_with('E') {
            Notation::Exponent
        } else {
            Notation::Decimal
        };
        Some(Self { nanos: sign * nanos, notation })
    }

    /// Whether `text` has the form of a quantity, whatever its size.
    pub fn is_well_formed(text: &str) -> bool {
        Magnitude::parse(text.trim()).is_some()
    }

    /// Rounded away from zero to a thousandth, as the server rounds requests, limits and quotas.
    #[must_use]
    pub fn rounded_up(self) -> Self {
        let magnitude = self.nanos.saturating_abs().saturating_add(THOUSANDTH - 1) / THOUSANDTH * THOUSANDTH;
        Self { nanos: self.nanos.signum() * magnitude, ..self }
    }

    #[must_use]
    pub fn times(self, count: i64) -> Self {
        Self { nanos: self.nanos.saturating_mul(count.into()), ..self }
    }

    /// The value, if it is a whole number that fits.
    pub fn to_integer(self) -> Option<i64> {
        if self.nanos % ONE == 0 { (self.nanos / ONE).try_into().ok() } else { None }
    }

    /// The nearest float to the value times 1000.
    pub fn thousandths(self) -> f64 {
        (self.nanos / THOUSANDTH) as f64 + (self.nanos % THOUSANDTH) as f64 / THOUSANDTH as f64
    }

    /// The result of arithmetic is shown like its first term that is not zero.
    fn combined(self, other: Self, nanos: i128) -> Self {
        Self { nanos, notation: if self.nanos == 0 { other.notation } else { self.notation } }
    }
}

/// The size of a quantity: `0.DIGITS` times ten to the `power`. Neither end of the digits is a zero.
struct Magnitude {
    digits: Vec<u8>,
    power: i128,
}

impl Magnitude {
    fn parse(text: &str) -> Option<Self> {
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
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
        Some(Self { digits, power })
    }

    /// The value in billionths, rounded up, if that fits.
    fn nanos(&self) -> Option<i128> {
        if self.digits.is_empty() {
            return Some(0);
        }
        let length = usize::try_from((self.power + 9).max(0)).ok()?;
        let mut number = 0_i128;
        for place in 0..length {
            number = number.checked_mul(10)?.checked_add(self.digits.get(place).copied().unwrap_or(0).into())?;
        }
        number.checked_add((self.digits.len() > length).into())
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

/// Divides `number` by `base` while that is exact, at most `most` times. Gives the rest, and how often.
fn factor_out(mut number: i128, base: i128, most: usize) -> (i128, usize) {
    let mut count = 0;
    while count < most && number % base == 0 {
        number /= base;
        count += 1;
    }
    (number, count)
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = self.nanos / ONE;
        match self.notation {
            _ if self.nanos == 0 => f.write_str("0"),
            Notation::Binary if self.nanos % ONE == 0 && whole.abs() >= 1024 => {
                let (number, power) = factor_out(whole, 1024, BINARY_SUFFIXES.len() - 1);
                write!(f, "{number}{}", BINARY_SUFFIXES[power])
            }
            Notation::Binary | Notation::Decimal => {
                let (number, power) = factor_out(self.nanos, 1000, DECIMAL_SUFFIXES.len() - 1);
                write!(f, "{number}{}", DECIMAL_SUFFIXES[power])
            }
            Notation::Exponent => match factor_out(self.nanos, 1000, usize::MAX) {
                (number, 3) => write!(f, "{number}"),
                (number, power) => write!(f, "{number}e{}", 3 * power as i32 - 9),
            },
        }
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_add(other.nanos))
    }
}

impl Sub for Quantity {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_sub(other.nanos))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Quantity {}

#[cfg(test)]
mod tests {
    use super::Quantity;

    fn quantity(text: &str) -> Quantity {
        Quantity::parse(text).unwrap()
    }

    #[test]
    fn the_canonical_form_is_the_servers() {
        // What Kubernetes 1.34 gives for each as an emptyDir's `sizeLimit`.
        let pairs = "0.5=500m 0.25Gi=256Mi 1.5Gi=1536Mi 1024Mi=1Gi 0.5Ki=512 1.1Ki=1126400m 1024=1024 2000=2k 0Gi=0 \
                     1500M=1500M 1.5G=1500M 1000m=1 0.1n=1n 1e-99=1e-9 1.5e3=1500 10e2=1e3 1e4=10e3 5e-1=500e-3 \
                     -1.5=-1500m -2048Ki=-2Mi 1000P=1E 9Ei=9223372036854775807 1.953125Ki=2000 0.9765625Ki=1k";
        for (text, canonical) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            assert_eq!(quantity(text).to_string(), canonical, "{text}");
        }
    }

    #[test]
    fn arithmetic_is_exact() {
        assert_eq!(quantity("0.1") + quantity("0.2"), quantity("300m"));
        assert_eq!((quantity("1Ei") + quantity("1m") - quantity("1Ei")).to_string(), "1m");
        assert_eq!((Quantity::ZERO + quantity("512Mi").times(6)).to_string(), "3Gi");
        assert_eq!([quantity("1001u").rounded_up(), quantity("-1n").rounded_up()], [quantity("2m"), quantity("-1m")]);
        assert_eq!(["2k", "1.5", "10E"].map(|text| quantity(text).to_integer()), [Some(2000), None, None]);
    }

    #[test]
    fn quantities_compare_by_value() {
        let ascending: &[&[&str]] = &[
            &["-1", "-1000m"],
            &["0", "0.0", ".0Gi", "+0e99", "000n", "-0"],
            &["1n", "0.001u", "1E-9", "1e-9223372036854775808"],
            &["500m", ".5", "0.50", " 5e-1 "],
            &["2", "+2.", "2000m", "02"],
            &["1k", "1e3", "1E+3"],
            &["1Ki", "1024", "1.024k"],
            &["1Gi", "1024Mi", "0.0009765625Ti"],
            &["1E", "1000P", "1000000T"],
            &["1Ei", "1152921504606846976", "1024Pi"],
            &["1152921504606846976.000000000000000000000000000000000000000001"],
        ];
        let ranked = || ascending.iter().enumerate().flat_map(|(rank, same)| same.iter().map(move |text| (rank, text)));
        for (rank, text) in ranked() {
            for (other_rank, other) in ranked() {
                assert_eq!(quantity(text).cmp(&quantity(other)), rank.cmp(&other_rank), "{text} {other}");
            }
        }
    }

    #[test]
    fn other_text_is_refused() {
        let words = "Gi . + - --1 -+1 ++1 +-1 1K 1ki 2GB 1e 1e+ e3 1e3m 1e1.5 1.2.3 1_0 0x1 ١ 1é 1e9223372036854775808";
        for text in words.split(' ').chain(["", " ", "1 Gi", "- 1"]) {
            assert!(!Quantity::is_well_formed(text) && Quantity::parse(text).is_none(), "{text}");
        }
        for text in ["1e30", "1e9223372036854775807"] {
            assert!(Quantity::is_well_formed(text) && Quantity::parse(text).is_none(), "{text}");
        }
    }
}
