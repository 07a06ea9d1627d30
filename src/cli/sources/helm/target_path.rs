//! A HelmRelease's `targetPath`, which puts one value where Helm's `--set` would.

use serde_json::{Value as Json, json};

/// Helm refuses a larger index, and more levels.
const MOST_ITEMS: usize = 65_536;
const MOST_LEVELS: usize = 30;

/// Sets the value at a path such as `hosts[0].name`. Gives nothing if Helm cannot read the path.
pub fn set(values: &mut Json, path: &str, value: Json) -> Option<()> {
    let keys = split(path, '.');
    if keys.len() + path.matches('[').count() > MOST_LEVELS {
        return None;
    }
    let mut target = values;
    for key in keys {
        let mut parts = key.split('[');
        if !target.is_object() {
            *target = json!({});
        }
        target = &mut target[parts.next().filter(|name| !name.is_empty())?];
        for index in parts {
            let index: usize = index.strip_suffix(']')?.parse().ok().filter(|index| *index <= MOST_ITEMS)?;
            if !target.is_array() {
                *target = json!([]);
            }
            let items = target.as_array_mut()?;
            items.resize(items.len().max(index + 1), Json::Null);
            target = &mut items[index];
        }
    }
    *target = value;
    Some(())
}

/// Whether `path` leads into a list of `own`, or into a map of it where `other` has none.
pub fn is_within_own_part(path: &str, mut own: &Json, mut other: &Json) -> bool {
    let keys = split(path, '.');
    for (position, key) in keys.iter().enumerate() {
        if let Some((name, _)) = key.split_once('[') {
            return own[name].is_array();
        }
        (own, other) = (&own[key], &other[key]);
        if position + 1 < keys.len() && own.is_object() && !other.is_object() {
            return true;
        }
    }
    false
}

/// What `--set` makes of a text. Flux takes one in quotes for a string.
pub fn typed(text: &str) -> Json {
    for quote in ['\'', '"'] {
        if text.starts_with(quote) && text.ends_with(quote) {
            return split(text.trim_matches(['\'', '"']), ',').join(",").into();
        }
    }
    match text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(items) => split(items, ',').iter().map(|item| scalar(item)).collect(),
        None => scalar(&split(text, ',').join(",")),
    }
}

fn scalar(text: &str) -> Json {
    match (text.to_ascii_lowercase().as_str(), text.parse::<i64>()) {
        ("true", _) => true.into(),
        ("false", _) => false.into(),
        ("null", _) => Json::Null,
        (_, Ok(number)) if text == "0" || !text.starts_with('0') => number.into(),
        _ => text.into(),
    }
}

/// Splits at each `separator` that no backslash escapes, and removes the backslashes.
fn split(text: &str, separator: char) -> Vec<String> {
    let mut parts = Vec::new();
    let mut part = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if character == separator {
            parts.push(std::mem::take(&mut part));
        } else if character == '\\' {
            part.extend(characters.next());
        } else {
            part.push(character);
        }
    }
    parts.push(part);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_and_values_are_read_as_by_set() {
        let mut values = json!({"a": "text"});
        for (path, text) in [("a.b[1].c", "7"), (r"d\.e", "'7'"), ("f", r"{x,TRUE,y\,z}"), ("g", "007")] {
            set(&mut values, path, typed(text)).unwrap();
        }
        assert_eq!(values, json!({"a": {"b": [null, {"c": 7}]}, "d.e": "7", "f": ["x", true, "y,z"], "g": "007"}));
        for path in ["", "a..b", "a[x]", "a[99999999]", &"a.".repeat(40)] {
            assert_eq!(set(&mut values, path, Json::Null), None, "{path}");
        }
    }
}
