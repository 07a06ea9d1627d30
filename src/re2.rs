//! Go's regular expressions, as Capsule and CEL take them. This respells the few forms that the `regex` crate reads
//! otherwise.

use std::cell::RefCell;
use std::error::Error as _;

use regex::{Error, Regex, RegexBuilder};
use regex_automata::nfa::thompson::pikevm::{Cache, PikeVM};

/// The `regex` crate's own limit.
const LARGEST_PATTERN: usize = 10 << 20;

/// A pattern for short texts. It uses the smallest engine, which keeps the others out of a binary.
pub struct Matcher {
    engine: PikeVM,
    cache: RefCell<Cache>,
}

impl Matcher {
    /// A search may visit each state of the pattern for each byte of the text.
    pub fn most_steps(&self, text: &str) -> usize {
        self.engine.get_nfa().states().len().saturating_mul(text.len())
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.engine.is_match(&mut self.cache.borrow_mut(), text)
    }
}

/// Compiles `pattern`, or says in a few words what is wrong with it.
pub fn compile(pattern: &str) -> Result<Matcher, String> {
    let limited = regex_automata::nfa::thompson::Config::new().nfa_size_limit(Some(LARGEST_PATTERN));
    match PikeVM::builder().thompson(limited).build(&respell(pattern)) {
        Ok(engine) => Ok(Matcher { cache: RefCell::new(engine.create_cache()), engine }),
        Err(error) => Err(in_a_few_words(error.source().unwrap_or(&error))),
    }
}

/// Says what is wrong with `pattern`, if Go would refuse it. One that passes may still be too large to compile, or
/// name one of Unicode's scripts, whose tables we leave out.
pub fn check(pattern: &str) -> Result<(), String> {
    match regex_automata::util::syntax::parse(&respell(pattern)) {
        Err(error) if !pattern.contains(r"\p{") && !pattern.contains(r"\P{") => Err(in_a_few_words(&error)),
        _ => Ok(()),
    }
}

/// As [`compile`], but for searches, and `None` if the compiled pattern takes more than `bytes`.
pub fn compile_within(pattern: &str, bytes: usize) -> Result<Option<Regex>, String> {
    match RegexBuilder::new(&respell(pattern)).size_limit(bytes).build() {
        Err(Error::CompiledTooBig(_)) => Ok(None),
        compiled => compiled.map(Some).map_err(|error| in_a_few_words(&error)),
    }
}

fn in_a_few_words(error: &dyn std::error::Error) -> String {
    error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned()
}

fn respell(pattern: &str) -> String {
    let mut out = String::with_capacity(pattern.len());
    let mut rest = pattern;
    let mut is_in_class = false;
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        match first {
            '\\' => after = respell_escape(after, is_in_class, &mut out),
            '[' if !is_in_class => {
                is_in_class = true;
                after = open_class(after, &mut out);
            }
            // Nothing reads a group's text, and with captures a search takes memory for each group in each state.
            '(' if !is_in_class && let Some(inside) = after_capture_name(after) => {
                out.push_str("(?:");
                after = inside;
            }
            '[' if let Some(end) = after_named_class(after) => {
                out.push_str(&rest[..rest.len() - end.len()]);
                after = after_class(end, is_in_class, &mut out);
            }
            '[' | '&' | '~' if is_in_class => out.extend(['\\', first]),
            // Two dashes would subtract one set from another.
            '-' if is_in_class && out.ends_with('-') && !out.ends_with(r"\-") => out.push_str(r"\-"),
            '{' if !opens_repetition(after) => out.push_str(r"\{"),
            _ => {
                is_in_class &= first != ']';
                out.push(first);
            }
        }
        rest = after;
    }
    out
}

/// Writes the start of the class that `rest` continues, and returns what follows it.
fn open_class<'a>(rest: &'a str, out: &mut String) -> &'a str {
    out.push_str(if rest.starts_with('^') { "[^" } else { "[" });
    let members = rest.strip_prefix('^').unwrap_or(rest);
    // A `]` or a `-` that comes first is a member, at which a range may start.
    let Some(after) = members.strip_prefix([']', '-']) else { return members };
    out.extend(["\\", &members[..1]]);
    after
}

/// What follows the name, if any, of the group that `rest` continues. `None` if that group captures nothing.
fn after_capture_name(rest: &str) -> Option<&str> {
    if !rest.starts_with('?') {
        return Some(rest);
    }
    let name = rest.strip_prefix("?P<").or(rest.strip_prefix("?<"))?;
    if name.starts_with('>') {
        return None;
    }
    name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').strip_prefix('>')
}

/// Writes the escape that `rest` continues, and returns what follows it.
fn respell_escape<'a>(rest: &'a str, is_in_class: bool, out: &mut String) -> &'a str {
    let letter = rest.chars().next();
    let after = &rest[letter.map_or(0, char::len_utf8)..];
    match letter {
        Some('Q') if !is_in_class => {
            let (literal, after) = after.split_once(r"\E").unwrap_or((after, ""));
            out.push_str(&regex::escape(literal));
            after
        }
        Some(class @ ('d' | 'D' | 's' | 'S' | 'w' | 'W')) => {
            // In Go these are ASCII only, which also compiles far faster.
            let members = match class.to_ascii_lowercase() {
                'd' => "0-9",
                's' => r"\t\n\f\r ",
                _ => "0-9A-Za-z_",
            };
            out.extend([if class.is_ascii_uppercase() { "[^" } else { "[" }, members, "]"]);
            after_class(after, is_in_class, out)
        }
        Some(boundary @ ('b' | 'B')) if !is_in_class => {
            out.push_str(if boundary == 'b' { r"(?-u:\b)" } else { r"(?-u:\B)" });
            after
        }
        // One digit from 1 to 7 would be a back-reference.
        Some(first @ '0'..='7') if first == '0' || after.starts_with(|c: char| c.is_digit(8)) => {
            let (digits, after) = rest.split_at(rest.chars().take(3).take_while(|c| c.is_digit(8)).count());
            out.push_str(&format!(r"\x{{{:x}}}", u32::from_str_radix(digits, 8).unwrap_or_default()));
            after
        }
        Some(mark @ ('<' | '>')) => {
            out.push(mark);
            after
        }
        Some('p' | 'P' | 'x') if after.starts_with('{') => {
            let (escape, after) = rest.split_at(rest.find('}').map_or(rest.len(), |brace| brace + 1));
            out.extend(["\\", escape]);
            after
        }
        _ => {
            out.push('\\');
            out.extend(letter);
            after
        }
    }
}

/// In `[\w-.]` the dash is a member, since no range starts at a class.
fn after_class<'a>(rest: &'a str, is_in_class: bool, out: &mut String) -> &'a str {
    if is_in_class && let Some(after) = rest.strip_prefix('-') {
        out.push_str(r"\-");
        return after;
    }
    rest
}

/// What follows `:alpha:]`, if `rest` starts with such a name.
fn after_named_class(rest: &str) -> Option<&str> {
    rest.strip_prefix(':')?.trim_start_matches(|c: char| c == '^' || c.is_ascii_lowercase()).strip_prefix(":]")
}

/// Whether `rest` starts with `2}`, `2,}` or `2,5}`. Any other brace is a literal.
fn opens_repetition(rest: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_least = rest.trim_start_matches(is_digit);
    let after_most = after_least.strip_prefix(',').unwrap_or(after_least).trim_start_matches(is_digit);
    rest.starts_with(is_digit) && after_most.starts_with('}')
}

#[cfg(test)]
mod tests {
    use super::compile;

    #[test]
    fn reads_patterns_as_go_does() {
        for (pattern, found, missed) in [
            (r"^[\w-.]+$", "a-b.c", "a/b"),
            (r"^\Qa.b/\E\d{2,3}$", "a.b/12", "axb/12"),
            (r"^[[:alpha:]-_]+$", "a-_", "a1"),
            (r"^[^]\d]$", "a", "]"),
            (r"^[a&&[]+$", "a&[", "b"),
            (r"^a{,2}\<$", "a{,2}<", "aa"),
            (r"^[+--]\012\0$", ",\n\0", "a\n\0"),
            (r"^[--9][]-a]$", ".^", ".-"),
            (r"^(?P<1st>a)(?<b>[(])(c)$", "a(c", "a?c"),
            (r"\ba", "éa", "ba"),
            (r"(?i)^\p{Lu}\x{41}\W$", "aa/", "aab"),
        ] {
            let regex = compile(pattern).unwrap();
            assert!(regex.is_match(found) && !regex.is_match(missed), "{pattern}");
        }
    }

    #[test]
    fn memory_does_not_grow_with_the_square_of_the_groups() {
        let matcher = compile(&"(a)".repeat(1_000)).unwrap();
        assert!(matcher.cache.borrow().memory_usage() < 1 << 20);
    }

    #[test]
    fn refuses_what_go_refuses() {
        for pattern in ["(a", "[a", "*", r"a\", "(?!a)", r"(a)\1", r"\p{é", "(?<=a)", "(?P<>a)"] {
            assert!(compile(pattern).is_err_and(|fault| !fault.contains('\n')), "{pattern}");
        }
    }
}
