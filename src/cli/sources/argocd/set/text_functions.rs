//! The template functions that work on text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gotmpl::Value::{self, Bool, Int, List, Nil, String as Text};
use regex::Regex;
use sha2::{Digest, Sha256};

use super::values::{from_json, map, string, within_limit};
use crate::cli::sources::helm::versions;
use crate::yaml::{Stream, View};

/// Gives nothing if no function here has that name and takes those arguments.
pub fn call(name: &str, arguments: &[Value]) -> Option<Value> {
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
