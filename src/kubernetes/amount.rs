//! A quantity as the API server holds it, for arithmetic and for its canonical form.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Sub};

use super::quantity::{BINARY_SUFFIXES, DECIMAL_SUFFIXES, Quantity};

const ONE: i128 = 1_000_000_000;
const THOUSANDTH: i128 = ONE / 1000;

/// The kind of suffix that an amount was written with, which its canonical form keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// A signed quantity, exact to a billionth. It is shown in canonical form: `0.5` as `500m`, `0.25Gi` as `256Mi`.
///
/// Amounts are equal and ordered by value. Arithmetic saturates, at about 1.7e29.
#[derive(Clone, Copy, Debug, Default)]
pub struct Amount {
    nanos: i128,
    notation: Notation,
}

impl Amount {
    pub const ZERO: Self = Self::whole(0);

    pub const fn whole(number: i64) -> Self {
        Self { nanos: number as i128 * ONE, notation: Notation::Decimal }
    }

    /// Reads a [`Quantity`] that may be negative. `None` also if it is too large.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (sign, magnitude) = match text.strip_prefix('-') {
            Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => (-1, rest),
            _ => (1, text),
        };
        let mut nanos = Quantity::parse(magnitude)?.nanos()?;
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

/// Divides `number` by `base` while that is exact, at most `most` times. Gives the rest, and how often.
fn factor_out(mut number: i128, base: i128, most: usize) -> (i128, usize) {
    let mut count = 0;
    while count < most && number % base == 0 {
        number /= base;
        count += 1;
    }
    (number, count)
}

impl fmt::Display for Amount {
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

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_add(other.nanos))
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, self.nanos.saturating_sub(other.nanos))
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Amount {}

#[cfg(test)]
mod tests {
    use super::Amount;

    fn amount(text: &str) -> Amount {
        Amount::parse(text).unwrap()
    }

    #[test]
    fn the_canonical_form_is_the_servers() {
        // What Kubernetes 1.34 gives for each as an emptyDir's `sizeLimit`.
        let pairs = "0.5=500m 0.25Gi=256Mi 1.5Gi=1536Mi 1024Mi=1Gi 0.5Ki=512 1.1Ki=1126400m 1024=1024 2000=2k 0Gi=0 \
                     1500M=1500M 1.5G=1500M 1000m=1 0.1n=1n 1e-99=1e-9 1.5e3=1500 10e2=1e3 1e4=10e3 5e-1=500e-3 \
                     -1.5=-1500m -2048Ki=-2Mi 1000P=1E 9Ei=9223372036854775807 1.953125Ki=2000 0.9765625Ki=1k";
        for (text, canonical) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            assert_eq!(amount(text).to_string(), canonical, "{text}");
        }
    }

    #[test]
    fn arithmetic_is_exact() {
        assert_eq!(amount("0.1") + amount("0.2"), amount("300m"));
        assert_eq!((amount("1Ei") + amount("1m") - amount("1Ei")).to_string(), "1m");
        assert_eq!((Amount::ZERO + amount("512Mi").times(6)).to_string(), "3Gi");
        assert_eq!([amount("1001u").rounded_up(), amount("-1n").rounded_up()], [amount("2m"), amount("-1m")]);
        assert_eq!(["2k", "1.5", "10E"].map(|text| amount(text).to_integer()), [Some(2000), None, None]);
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "-", "--1", "-+1", "- 1", "1GB", "1e30", "1e9223372036854775807"] {
            assert_eq!(Amount::parse(text), None, "{text}");
        }
    }
}
