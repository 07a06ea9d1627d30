//! Regular expressions: `matches`, and Kubernetes' `find` and `findAll`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use regex::Regex;

use super::super::fault::{Fault, Result};
use super::super::meter;
use super::super::value::Origin::Split;
use super::super::value::Value::{self, Int, Text};
use super::{Opaque, at_most, opaque};
use crate::re2;

/// A pattern is compiled within each of these sizes in turn. The first that holds it stands for its cost.
const SIZES: [usize; 6] = [1 << 10, 4 << 10, 16 << 10, 64 << 10, 512 << 10, 4 << 20];
/// About the compiled size of one state of a pattern. A search may visit each state for each byte of text.
const SIZE_OF_STATE: usize = 64;
const MAX_CACHED_SIZE: usize = 32 << 20;

functions! {
    function "matches" (Text(text), pattern) => matches(text, pattern),
    method "matches" (Text(text), pattern) => matches(text, pattern),
    method "find" (Text(text), pattern) => Ok(find_all(text, pattern, 1)?.pop().unwrap_or_else(|| "".into())),
    method "findAll" (Text(text), pattern) => Value::list_from(Split, find_all(text, pattern, usize::MAX)?),
    method "findAll" (Text(text), pattern, Int(n)) => Value::list_from(Split, find_all(text, pattern, at_most(*n))?),
}

#[derive(Debug)]
pub struct Pattern {
    regex: Regex,
    size: usize,
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.regex.as_str() == other.regex.as_str()
    }
}

/// Patterns that params hold are the same for each item.
#[derive(Default)]
struct Cache {
    patterns: HashMap<Arc<str>, Value>,
    size: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

pub fn compile(source: &Arc<str>) -> Result {
    if let Some(pattern) = CACHE.with_borrow(|cache| cache.patterns.get(source).cloned()) {
        return Ok(pattern);
    }
    for size in SIZES {
        meter::spend(size + work_of_parsing(source))?;
        let compiled = re2::compile_within(source, size);
        let Some(regex) = compiled.map_err(|fault| Fault::about("not a regular expression", fault))? else { continue };
        let pattern = Value::from(Opaque::Pattern(Pattern { regex, size }));
        CACHE.with_borrow_mut(|cache| {
            if cache.size > MAX_CACHED_SIZE {
                *cache = Cache::default();
            }
            cache.size += size + source.len();
            cache.patterns.insert(source.clone(), pattern.clone());
        });
        return Ok(pattern);
    }
    Err(Fault::plain("a regular expression is larger than the limit of 4 MB, once it is compiled"))
}

/// Parsing takes far more memory than the text does, and far more time for a class that spans Unicode, most of all
/// if case is ignored.
fn work_of_parsing(source: &str) -> usize {
    let has_flag = |group: &str| group.chars().take_while(char::is_ascii_alphabetic).any(|flag| flag == 'i');
    let ignores_case = source.split("(?").skip(1).any(has_flag);
    let escapes = source.split('\\').skip(1).filter(|escape| escape.starts_with(['p', 'P', 'x', 'D', 'S', 'W']));
    let wide_classes = escapes.count() + source.matches(|c: char| !c.is_ascii()).count();
    200 * source.len() + wide_classes * if ignores_case { 200_000 } else { 10_000 }
}

/// Runs `search` with `pattern`, which is a string or was compiled with the expression.
fn with_regex<T>(text: &str, pattern: &Value, search: impl FnOnce(&Regex) -> Result<T>) -> Result<T> {
    let compiled = if let Text(source) = pattern { &compile(source)? } else { pattern };
    let Some(Opaque::Pattern(pattern)) = opaque(compiled) else { return Err(Fault::NoOverload) };
    meter::spend((text.len() + 1).saturating_mul(pattern.size / SIZE_OF_STATE))?;
    search(&pattern.regex)
}

fn matches(text: &str, pattern: &Value) -> Result {
    with_regex(text, pattern, |regex| Ok(regex.is_match(text).into()))
}

fn find_all(text: &str, pattern: &Value, limit: usize) -> Result<Vec<Value>> {
    with_regex(text, pattern, |regex| {
        let mut found = Vec::new();
        for each in regex.find_iter(text).take(limit) {
            // Each search may read on to the end of the text.
            meter::spend(meter::ENTRY + (text.len() - each.start()))?;
            found.push(each.as_str().into());
        }
        Ok(found)
    })
}
