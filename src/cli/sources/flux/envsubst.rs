//! Flux's dialect of `${NAME}`, which is much like the shell's.

use glob::Pattern;

const DEEPEST_NESTING: usize = 32;
const LONGEST_RESULT: usize = 64 << 20;
/// Trimming tries every length, so a longer value is taken as unknown.
const LONGEST_TRIMMED: usize = 4 << 10;

#[derive(Clone, Copy)]
pub enum Value<'v> {
    Known(&'v str),
    Unset,
    /// Only the cluster knows it, so its expression stays as it is written.
    Unknown,
}

#[derive(Debug)]
pub enum Error<'t> {
    /// With the start of the expression.
    Syntax(&'t str),
    TooLarge,
}

#[derive(Default)]
pub struct Substituted<'t> {
    pub text: String,
    /// The variables that were taken as empty for want of a value or a default, each with its expression.
    pub unset: Vec<(&'t str, &'t str)>,
    pub has_unknown: bool,
}

struct Parser<'t, 'p> {
    rest: &'t str,
    look_up: &'p dyn Fn(&str) -> Value<'p>,
    result: Substituted<'t>,
    depth: usize,
}

/// What follows a variable's name.
enum Operation {
    None,
    Length,
    Default(String),
    Case(&'static str),
    Slice(String, Option<String>),
    Trim(&'static str, String),
    Replace(&'static str, String, String),
}

pub fn substitute<'t, 'p>(text: &'t str, look_up: &'p dyn Fn(&str) -> Value<'p>) -> Result<Substituted<'t>, Error<'t>> {
    let mut parser = Parser { rest: text, look_up, result: Substituted::default(), depth: 0 };
    let mut output = String::with_capacity(text.len());
    while !parser.rest.is_empty() {
        let start = parser.rest;
        let Some(part) = parser.part(&[], &["$$"]) else {
            let end = start.find(['}', '\n']).map_or(start.len(), |end| end + 1);
            return Err(Error::Syntax(start[..start.floor_char_boundary(end.min(60))].trim_end()));
        };
        output += &part;
        if output.len() > LONGEST_RESULT {
            return Err(Error::TooLarge);
        }
    }
    Ok(Substituted { text: output, ..parser.result })
}

impl<'t> Parser<'t, '_> {
    /// One expression, or the text up to the next one or to one of `ends`. An escape stands for its last character.
    fn part(&mut self, ends: &[char], escapes: &[&str]) -> Option<String> {
        if self.rest.starts_with("${") {
            return self.expression();
        }
        let mut text = String::new();
        while let Some(next) = self.rest.chars().next() {
            if let Some(escape) = escapes.iter().find(|escape| self.rest.starts_with(**escape)) {
                text += &escape[1..];
                self.rest = &self.rest[escape.len()..];
            } else if self.rest.starts_with("${") || ends.contains(&next) {
                break;
            } else {
                text.push(next);
                self.rest = &self.rest[next.len_utf8()..];
            }
        }
        Some(text).filter(|text| !text.is_empty())
    }

    fn expression(&mut self) -> Option<String> {
        let start = self.rest;
        self.take(&["${"]);
        self.depth += 1;
        let wants_length = self.take(&["#"]).is_some();
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(self.rest.len());
        let name;
        (name, self.rest) = self.rest.split_at(end);
        if name.is_empty() || self.depth > DEEPEST_NESTING {
            return None;
        }
        let operation = if wants_length { Operation::Length } else { self.operation()? };
        self.take(&["}"])?;
        self.depth -= 1;

        let written = &start[..start.len() - self.rest.len()];
        let value = match (self.look_up)(name) {
            // A parent has left a variable in it.
            Value::Known(value) if value.contains("${") => {
                self.result.has_unknown = true;
                Some(value)
            }
            Value::Known(value) => Some(value),
            Value::Unset if matches!(operation, Operation::Default(_)) => Some(""),
            Value::Unset => {
                self.result.unset.push((name, written));
                Some("")
            }
            Value::Unknown => None,
        };
        let text = value.and_then(|value| operation.apply(value));
        self.result.has_unknown |= text.is_none();
        Some(text.unwrap_or_else(|| written.to_owned()))
    }

    fn operation(&mut self) -> Option<Operation> {
        const ESCAPES: [&str; 3] = ["$$", r"\/", r"\\"];
        if self.take(&[":=", ":-", ":?", ":+", "="]).is_some() {
            let mut default = String::new();
            while !self.rest.starts_with('}') && default.len() <= LONGEST_RESULT {
                default += &self.part(&['}'], &[])?;
            }
            Some(Operation::Default(default))
        } else if self.take(&[":"]).is_some() {
            let offset = self.part(&[':', '}'], &[])?;
            let length = if self.take_all(':') { Some(self.part(&['}'], &[])?) } else { None };
            Some(Operation::Slice(offset, length))
        } else if let Some(sign) = self.take(&["^^", ",,", "^,", ",^", "^", ","]) {
            Some(Operation::Case(sign))
        } else if let Some(sign) = self.take(&["##", "#", "%%", "%"]) {
            Some(Operation::Trim(sign, self.part(&['}'], &[])?))
        } else if let Some(sign) = self.take(&["//", "/#", "/%", "/"]) {
            let old = self.part(&['/'], &ESCAPES)?;
            if !self.take_all('/') {
                return None;
            }
            let new = if self.rest.starts_with('}') { String::new() } else { self.part(&['}'], &ESCAPES)? };
            Some(Operation::Replace(sign, old, new))
        } else {
            Some(Operation::None)
        }
    }

    fn take(&mut self, signs: &[&'static str]) -> Option<&'static str> {
        let sign = signs.iter().find(|sign| self.rest.starts_with(**sign))?;
        self.rest = &self.rest[sign.len()..];
        Some(sign)
    }

    fn take_all(&mut self, sign: char) -> bool {
        let has_any = self.rest.starts_with(sign);
        self.rest = self.rest.trim_start_matches(sign);
        has_any
    }
}

impl Operation {
    /// `None` if the result is too costly to work out.
    fn apply(self, value: &str) -> Option<String> {
        Some(match self {
            Self::None => value.to_owned(),
            Self::Length => value.len().to_string(),
            Self::Default(default) if value.is_empty() => default,
            Self::Default(_) => value.to_owned(),
            Self::Case(sign) => {
                let end = if sign.len() == 2 { value.len() } else { value.chars().next().map_or(0, char::len_utf8) };
                match sign {
                    "^" | "^^" => value[..end].to_uppercase() + &value[end..],
                    "," | ",," => value[..end].to_lowercase() + &value[end..],
                    _ => value.to_owned(),
                }
            }
            Self::Slice(offset, length) => {
                sliced(value, &offset, length.as_deref()).unwrap_or_else(|| value.to_owned())
            }
            Self::Trim(..) if value.len() > LONGEST_TRIMMED => return None,
            Self::Trim(sign, pattern) => trimmed(value, sign, &pattern).unwrap_or(value).to_owned(),
            Self::Replace("//", _, new) if value.len().saturating_mul(new.len()) > LONGEST_RESULT => return None,
            Self::Replace("//", old, new) => value.replace(&old, &new),
            Self::Replace("/#", old, new) => value.strip_prefix(&old).map_or(value.to_owned(), |rest| new + rest),
            Self::Replace("/%", old, new) => {
                value.strip_suffix(&old).map_or(value.to_owned(), |rest| [rest, &new].concat())
            }
            Self::Replace(_, old, new) => value.replacen(&old, &new, 1),
        })
    }
}

/// It counts bytes, and a negative offset counts from the end.
fn sliced(value: &str, offset: &str, length: Option<&str>) -> Option<String> {
    let offset: isize = offset.parse().ok()?;
    let start = if offset < 0 { value.len().saturating_add_signed(offset) } else { offset.unsigned_abs() };
    let rest = value.as_bytes().get(start..).unwrap_or_default();
    let length = length.map_or(Some(rest.len()), |length| length.parse().ok())?;
    Some(String::from_utf8_lossy(&rest[..length.min(rest.len())]).into_owned())
}

/// What is left once the shortest or longest match of `pattern` is cut from one end.
fn trimmed<'v>(value: &'v str, sign: &str, pattern: &str) -> Option<&'v str> {
    // Flux matches a suffix by reversing the pattern, which breaks a class of characters.
    if sign.starts_with('%') && pattern.contains('[') {
        return None;
    }
    let mut pattern = pattern.replace("[^", "[!");
    while pattern.contains("**") {
        pattern = pattern.replace("**", "*");
    }
    let pattern = Pattern::new(&pattern).ok()?;
    let cuts = value.char_indices().map(|(index, _)| index).chain([value.len()]);
    let mut cuts = cuts.filter(|&cut| {
        let part = if sign.starts_with('#') { &value[..cut] } else { &value[cut..] };
        !part.is_empty() && pattern.matches(part)
    });
    Some(match sign {
        "#" => &value[cuts.next()?..],
        "##" => &value[cuts.next_back()?..],
        "%" => &value[..cuts.next_back()?],
        _ => &value[..cuts.next()?],
    })
}
