//! Regular expressions: `matches`, and Kubernetes' `find` and `findAll`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use regex::Regex;

use super::at_most;
use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::value::Origin::Split;
use crate::cel::value::Value::{self, Int, Text};
use crate::re2;

/// A pattern is compiled within each of these sizes in turn. The first that holds it stands for its cost.
const SIZES: [usize; 6] = [1 << 10, 4 << 10, 16 << 10, 64 << 10, 512 << 10, 4 << 20];
/// About the compiled size of one state of a pattern. A search may visit each state for each byte of text.
const SIZE_OF_STATE: usize = 64;
const MAX_CACHED_SIZE: usize = 32 << 20;

pub const OVERLOADS: &[super::Overload] = overloads! {
    function "matches(string, string) -> bool" (Text(text), Text(pattern)) => matches(text, pattern),
    method "matches(string, string) -> bool" (Text(text), Text(pattern)) => matches(text, pattern),
    method "find(string, string) -> string" (Text(text), Text(pattern)) =>
        Ok(find_all(text, pattern, 1)?.pop().unwrap_or_else(|| "".into())),
    method "findAll(string, string) -> [string]" (Text(text), Text(pattern)) =>
        Value::list_from(Split, find_all(text, pattern, usize::MAX)?),
    method "findAll(string, string, int) -> [string]" (Text(text), Text(pattern), Int(limit)) =>
        Value::list_from(Split, find_all(text, pattern, at_most(*limit))?),
};

struct Pattern {
    regex: Regex,
    size: usize,
}

/// A pattern is compiled when it is first used, since most rules of a CRD never run.
#[derive(Default)]
struct Cache {
    /// `None` is a pattern that the server takes and we cannot.
    patterns: HashMap<Arc<str>, Option<Rc<Pattern>>>,
    size: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Fails if the server would refuse the pattern.
pub fn check(source: &str) -> Result<()> {
    meter::spend(work_of_parsing(source))?;
    re2::check(source).map_err(|why| ValueError::about("not a regular expression", why))
}

fn compile(source: &str) -> Result<Option<Pattern>> {
    for size in SIZES {
        meter::spend(size + work_of_parsing(source))?;
        match re2::compile_within(source, size) {
            Ok(Some(regex)) => return Ok(Some(Pattern { regex, size })),
            Ok(None) => {}
            Err(_) => return check(source).map(|()| None),
        }
    }
    Ok(None)
}

/// The compiled pattern, once the work of searching `text` with it is counted.
fn pattern_for(text: &str, source: &Arc<str>) -> Result<Rc<Pattern>> {
    let pattern = CACHE.with_borrow_mut(|cache| {
        if let Some(pattern) = cache.patterns.get(source) {
            return Ok(pattern.clone());
        }
        let pattern = compile(source)?.map(Rc::new);
        if cache.size > MAX_CACHED_SIZE {
            *cache = Cache::default();
        }
        cache.size += source.len() + pattern.as_ref().map_or(0, |pattern| pattern.size);
        cache.patterns.insert(source.clone(), pattern.clone());
        Ok(pattern)
    })?;
    let unsupported = || ValueError::Unknown("a regular expression that is very large or names a script".into());
    let pattern = pattern.ok_or_else(unsupported)?;
    meter::spend((text.len() + 1).saturating_mul(pattern.size / SIZE_OF_STATE))?;
    Ok(pattern)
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

fn matches(text: &str, source: &Arc<str>) -> Result {
    Ok(pattern_for(text, source)?.regex.is_match(text).into())
}

fn find_all(text: &str, source: &Arc<str>, limit: usize) -> Result<Vec<Value>> {
    let mut found = Vec::new();
    for each in pattern_for(text, source)?.regex.find_iter(text).take(limit) {
        // Each search may read on to the end of the text.
        meter::spend(meter::ENTRY + (text.len() - each.start()))?;
        found.push(each.as_str().into());
    }
    Ok(found)
}
