//! The functions of an ApplicationSet's Go templates: the common ones of Sprig, and Argo CD's own.

use std::collections::BTreeMap;
use std::sync::Arc;

use gotmpl::Value::{Bool, Int, List, Map, Nil, String as Text};
use gotmpl::{FuncMap, TemplateError, Value};
use serde_json::Value as Json;

use super::text_functions;
use super::values::{MOST_BYTES, as_number, integer, kind_of, list, map, string, to_json, to_yaml, within_limit};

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
            let result = text_functions::call(name, arguments)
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
