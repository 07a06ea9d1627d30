//! The functions of an ApplicationSet's Go templates: the common ones of Sprig, and Argo CD's own.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gotmpl::Value::{Bool, Int, List, Map, Nil, String as Text};
use gotmpl::{FuncMap, TemplateError, Value};
use regex::Regex;
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use super::values::{as_number, from_json, integer, kind_of, list, map, string, to_json, to_yaml};
use crate::cli::sources::helm::versions;
use crate::yaml::{Stream, View};

/// The most that a function may return. A loop could otherwise double a value until memory runs out.
const MOST_BYTES: usize = 1 << 20;
const MOST_LEVELS: usize = 100;
/// The built-in functions that can make a text longer, and so need that limit too.
const PRINTERS: [&str; 6] = ["print", "printf", "println", "html", "js", "urlquery"];
const NAMES: &str = "\
    abbrev add add1 append atoi b64dec b64enc base cat coalesce compact concat contains default dict dig dir div empty \
    ext first fromJson fromYaml fromYamlArray get has hasKey hasPrefix hasSuffix indent index initial int int64 join \
    keys kindIs last list lower max merge mergeOverwrite min mod mul nindent normalize nospace omit pick pluck prepend \
    quote regexFind regexMatch regexReplaceAll regexReplaceAllLiteral repeat replace rest reverse semverCompare \
    sha256sum slugify sortAlpha split splitList squote sub substr ternary title toJson toString toYaml trim trimAll \
    trimPrefix trimSuffix trunc uniq until upper values without";

type Entries = BTreeMap<Arc<str>, Value>;

pub fn functions() -> FuncMap {
    let mut functions = FuncMap::new();
    for name in NAMES.split_whitespace().chain(PRINTERS) {
        let function = move |arguments: &[Value]| {
            let result = call_on_text(name, arguments)
                .or_else(|| call_on_collections(name, arguments))
                .or_else(|| call_on_anything(name, arguments));
            match result {
                Some(value) if bytes_left(&value, MOST_BYTES, MOST_LEVELS).is_some() => Ok(value),
                _ => Err(TemplateError::Exec(format!("`{name}` got arguments that are too large or of other types"))),
            }
        };
        functions.insert(name.to_owned(), Arc::new(function));
    }
    functions
}

fn call_on_text(name: &str, arguments: &[Value]) -> Option<Value> {
    let result: String = match (name, arguments) {
        ("lower", [Text(text)]) => text.to_lowercase(),
        ("upper", [Text(text)]) => text.to_uppercase(),
        ("title", [Text(text)]) => title(text),
        ("trim", [Text(text)]) => text.trim().into(),
        ("trimAll", [Text(cut), Text(text)]) => text.trim_matches(|character| cut.contains(character)).into(),
        ("trimPrefix", [Text(prefix), Text(text)]) => text.strip_prefix(&**prefix).unwrap_or(text).into(),
        ("trimSuffix", [Text(suffix), Text(text)]) => text.strip_suffix(&**suffix).unwrap_or(text).into(),
        ("nospace", [Text(text)]) => text.split_whitespace().collect(),
        ("replace", [Text(old), Text(new), Text(text)]) => {
            within_limit(text.matches(&**old).count(), new)?;
            text.replace(&**old, new)
        }
        ("repeat", [Int(count), Text(text)]) => text.repeat(within_limit(usize::try_from(*count).ok()?, text)?),
        ("trunc", [Int(count @ ..0), Text(text)]) => slice(text, (text.len() as i64).saturating_add(*count), -1)?,
        ("trunc", [Int(count), Text(text)]) => slice(text, 0, *count)?,
        ("substr", [Int(start), Int(end), Text(text)]) => slice(text, *start, *end)?,
        ("abbrev", [Int(width), Text(text)]) if *width < 4 || text.len() as i64 <= *width => text.to_string(),
        ("abbrev", [Int(width), Text(text)]) => slice(text, 0, width - 3)? + "...",
        ("indent" | "nindent", [Int(width), Text(text)]) => {
            let margin = " ".repeat(within_limit(usize::try_from(*width).ok()?, " ")?);
            within_limit(text.lines().count(), &margin)?;
            let start = if name == "nindent" { "\n" } else { "" };
            format!("{start}{margin}{}", text.replace('\n', &format!("\n{margin}")))
        }
        ("base", [Text(path)]) => path.trim_end_matches('/').rsplit('/').next()?.into(),
        ("dir", [Text(path)]) => path.rsplit_once('/').map_or(".", |(folder, _)| folder).into(),
        ("ext", [Text(path)]) => {
            path.rfind(['.', '/']).map(|at| &path[at..]).filter(|it| it.starts_with('.')).unwrap_or("").into()
        }
        ("b64enc", [Text(text)]) => STANDARD.encode(&**text),
        ("b64dec", [Text(text)]) => String::from_utf8(STANDARD.decode(&**text).ok()?).ok()?,
        ("sha256sum", [Text(text)]) => Sha256::digest(&**text).iter().map(|byte| format!("{byte:02x}")).collect(),
        ("normalize", [Text(text)]) => normalize(text),
        ("slugify", [Text(text)]) => slugify(text, 50, true),
        ("slugify", [Int(length), Text(text)]) => slugify(text, usize::try_from(*length).ok()?, true),
        ("slugify", [Int(length), Bool(whole), Text(text)]) => slugify(text, usize::try_from(*length).ok()?, *whole),
        ("regexFind", [Text(regex), Text(text)]) => {
            Regex::new(regex).ok()?.find(text).map_or("", |it| it.as_str()).into()
        }
        ("regexReplaceAll" | "regexReplaceAllLiteral", [Text(regex), Text(text), Text(new)]) => {
            within_limit(text.len(), new)?;
            let new = if name == "regexReplaceAll" { new.to_string() } else { new.replace('$', "$$") };
            Regex::new(regex).ok()?.replace_all(text, new).into()
        }
        ("regexMatch", [Text(regex), Text(text)]) => return Some(Bool(Regex::new(regex).ok()?.is_match(text))),
        ("contains", [Text(part), Text(text)]) => return Some(Bool(text.contains(&**part))),
        ("hasPrefix", [Text(prefix), Text(text)]) => return Some(Bool(text.starts_with(&**prefix))),
        ("hasSuffix", [Text(suffix), Text(text)]) => return Some(Bool(text.ends_with(&**suffix))),
        ("semverCompare", [Text(range), Text(version)]) => {
            return Some(Bool(versions::is_in_range(&versions::parse(version)?, range)));
        }
        ("splitList", [Text(separator), Text(text)]) => {
            return Some(List(text.split(&**separator).map(string).collect()));
        }
        ("split", [Text(separator), Text(text)]) => {
            let parts = text.split(&**separator).enumerate();
            return Some(map(parts.map(|(index, part)| (format!("_{index}").into(), string(part)))));
        }
        ("fromJson" | "fromYaml" | "fromYamlArray", [Text(text)]) => {
            let stream = Stream::parse(text.to_string()).ok()?;
            return Some(stream.documents().next().map_or(Nil, |root| from_json(&View::Input(root).to_json())));
        }
        _ => return None,
    };
    Some(string(&result))
}

fn call_on_collections(name: &str, arguments: &[Value]) -> Option<Value> {
    let is_named = |key: &Arc<str>, keys: &[Value]| keys.contains(&Text(key.clone()));
    Some(match (name, arguments) {
        ("list", items) => List(items.into()),
        ("first", [List(items)]) => items.first().cloned().unwrap_or(Nil),
        ("last", [List(items)]) => items.last().cloned().unwrap_or(Nil),
        ("rest", [List(items)]) => list(items.iter().skip(1)),
        ("initial", [List(items)]) => list(&items[..items.len().saturating_sub(1)]),
        ("reverse", [List(items)]) => list(items.iter().rev()),
        ("append", [List(items), item]) => list(items.iter().chain([item])),
        ("prepend", [List(items), item]) => list([item].into_iter().chain(items.iter())),
        ("concat", lists) => list(lists.iter().map(items_of).collect::<Option<Vec<_>>>()?.into_iter().flatten()),
        ("compact", [List(items)]) => list(items.iter().filter(|item| item.is_truthy())),
        ("without", [List(items), unwanted @ ..]) => list(items.iter().filter(|item| !unwanted.contains(item))),
        ("uniq", [List(items)]) => {
            let mut seen = std::collections::BTreeSet::new();
            list(items.iter().filter(|item| seen.insert(to_json(item).to_string())))
        }
        ("has", [item, List(items)]) => Bool(items.contains(item)),
        ("has", [_, Nil]) => Bool(false),
        ("sortAlpha", [List(items)]) => {
            let mut texts = printed(items);
            texts.sort();
            List(texts.iter().map(|text| string(text)).collect())
        }
        ("join", [Text(separator), List(items)]) => {
            within_limit(items.len(), separator)?;
            string(&printed(items).join(separator))
        }
        ("until", [Int(count @ ..=100_000)]) => List((0..*count).map(Int).collect()),
        ("dict", pairs) => {
            map(pairs.chunks(2).map(|pair| (pair[0].to_string().into(), pair.get(1).cloned().unwrap_or(string("")))))
        }
        ("get", [Map(entries), Text(key)]) => entries.get(key).cloned().unwrap_or(string("")),
        ("hasKey", [Map(entries), Text(key)]) => Bool(entries.contains_key(key)),
        ("keys", [Map(entries)]) => List(entries.keys().cloned().map(Text).collect()),
        ("values", [Map(entries)]) => list(entries.values()),
        ("pick", [Map(entries), keys @ ..]) => map((**entries).clone().into_iter().filter(|it| is_named(&it.0, keys))),
        ("omit", [Map(entries), keys @ ..]) => map((**entries).clone().into_iter().filter(|it| !is_named(&it.0, keys))),
        ("pluck", [Text(key), maps @ ..]) => list(maps.iter().filter_map(|map| map.field(key))),
        ("dig", [keys @ .., default, root @ Map(_)]) => {
            keys.iter().try_fold(root, |parent, key| parent.field(key.as_str()?)).unwrap_or(default).clone()
        }
        ("merge", [first @ Map(_), rest @ ..]) => rest.iter().fold(first.clone(), |all, next| merged(next, &all)),
        ("mergeOverwrite", [first @ Map(_), rest @ ..]) => {
            rest.iter().fold(first.clone(), |all, next| merged(&all, next))
        }
        ("index", [root, keys @ ..]) => keys.iter().try_fold(root.clone(), |parent, key| index(&parent, key))?,
        _ => return None,
    })
}

fn call_on_anything(name: &str, arguments: &[Value]) -> Option<Value> {
    let numbers = || arguments.iter().map(integer);
    let quoted =
        |quote: fn(&String) -> String| string(&printed(arguments).iter().map(quote).collect::<Vec<_>>().join(" "));
    Some(match (name, arguments) {
        ("default", [_, value]) if value.is_truthy() => value.clone(),
        ("default", [default, ..]) => default.clone(),
        ("empty", [value]) => Bool(!value.is_truthy()),
        ("coalesce", values) => values.iter().find(|value| value.is_truthy()).cloned().unwrap_or(Nil),
        ("ternary", [if_true, if_false, Bool(condition)]) => if *condition { if_true } else { if_false }.clone(),
        ("kindIs", [Text(kind), value]) => Bool(**kind == *kind_of(value)),
        ("toString", [value]) => string(&value.to_string()),
        ("cat", values) => string(&printed(values).join(" ")),
        ("quote", _) => quoted(|text| Json::from(text.as_str()).to_string()),
        ("squote", _) => quoted(|text| format!("'{text}'")),
        ("toJson", [value]) => string(&to_json(value).to_string()),
        ("toYaml", [value]) => string(&to_yaml(value)?),
        ("int" | "int64" | "atoi", [value]) => Int(integer(value)),
        ("add", _) => Int(numbers().fold(0, i64::wrapping_add)),
        ("add1", [value]) => Int(integer(value).wrapping_add(1)),
        ("sub", _) => Int(numbers().reduce(i64::wrapping_sub)?),
        ("mul", _) => Int(numbers().reduce(i64::wrapping_mul)?),
        ("div", [dividend, divisor]) => Int(integer(dividend).checked_div(integer(divisor))?),
        ("mod", [dividend, divisor]) => Int(integer(dividend).checked_rem(integer(divisor))?),
        ("max", _) => Int(numbers().max()?),
        ("min", _) => Int(numbers().min()?),
        _ if PRINTERS.contains(&name) => {
            let wants_numbers = matches!((name, arguments), ("printf", [Text(format), ..]) if !format.contains("%v"));
            let arguments: Vec<Value> =
                arguments.iter().map(|it| if wants_numbers { as_number(it) } else { it.clone() }).collect();
            // The crate offers its own functions only to a template.
            let operands: String = (0..arguments.len()).map(|index| format!(" (index . {index})")).collect();
            string(&gotmpl::execute(&format!("{{{{{name}{operands}}}}}"), &List(arguments.into())).ok()?)
        }
        _ => return None,
    })
}

/// A name that DNS allows.
pub fn normalize(name: &str) -> String {
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || character == '.';
    let name: String = name.to_lowercase().chars().map(|it| if is_allowed(it) { it } else { '-' }).take(253).collect();
    name.trim_matches(['-', '.']).to_owned()
}

fn slugify(name: &str, most_bytes: usize, keeps_words_whole: bool) -> String {
    let name = normalize(name);
    let slug = name.split(['-', '.']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if most_bytes == 0 || slug.len() <= most_bytes {
        return slug;
    }
    let end_of_word = slug[..=most_bytes].rfind('-').filter(|_| keeps_words_whole);
    slug[..end_of_word.unwrap_or(most_bytes)].to_owned()
}

fn title(text: &str) -> String {
    let words = text.split_inclusive(|character: char| !character.is_alphanumeric() && character != '_');
    words.flat_map(|word| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1))).collect()
}

/// A negative `start` is the text's start, and a negative `end` its end.
fn slice(text: &str, start: i64, end: i64) -> Option<String> {
    let end = usize::try_from(end).map_or(text.len(), |end| end.min(text.len()));
    text.get(usize::try_from(start).unwrap_or(0)..end).map(str::to_owned)
}

/// Go gives a missing label or annotation as an empty string, since its map can hold nothing else.
fn index(parent: &Value, key: &Value) -> Option<Value> {
    match (parent, parent.index(key).ok()?) {
        (Map(entries), Nil) if entries.values().all(|value| matches!(value, Text(_))) => Some(string("")),
        (_, value) => Some(value),
    }
}

fn merged(weak: &Value, strong: &Value) -> Value {
    let (Map(weak), Map(strong)) = (weak, strong) else { return strong.clone() };
    let mut entries = Entries::clone(weak);
    for (key, value) in strong.iter() {
        entries.insert(key.clone(), weak.get(key).map_or(value.clone(), |old| merged(old, value)));
    }
    Map(entries.into())
}

/// Gives `count` back if that many copies of `text` are within the limit.
fn within_limit(count: usize, text: &str) -> Option<usize> {
    (count.checked_mul(text.len())? <= MOST_BYTES).then_some(count)
}

/// What is left of `bytes` once the value is counted, or nothing if it is too large or too deep.
fn bytes_left(value: &Value, bytes: usize, levels: usize) -> Option<usize> {
    let (bytes, levels) = (bytes.checked_sub(1)?, levels.checked_sub(1)?);
    match value {
        Text(text) => bytes.checked_sub(text.len()),
        List(items) => items.iter().try_fold(bytes, |left, item| bytes_left(item, left, levels)),
        Map(entries) => {
            entries.iter().try_fold(bytes, |left, (key, value)| bytes_left(value, left.checked_sub(key.len())?, levels))
        }
        _ => Some(bytes),
    }
}

fn printed(values: &[Value]) -> Vec<String> {
    values.iter().filter(|value| **value != Nil).map(Value::to_string).collect()
}

fn items_of(value: &Value) -> Option<&[Value]> {
    if let List(items) = value { Some(items) } else { None }
}
