//! The part of JSONPath that a mapping may use.

/// Following a path recurses, and writing to one nests the output.
const MOST_STEPS: usize = 32;

pub const FIELD_SYNTAX: &str = "up to 32 steps of `.field` or `['field']`";
pub const CONTAINER_SYNTAX: &str =
    "up to 32 steps of `.field`, `['field']`, `[*]`, `.*`, `[0]`, `[?(@.field==\"text\")]` or `[?(@.field!=\"text\")]`";

pub enum JsonStep {
    Key(String),
    /// `.*`, over a map or a list.
    Children,
    Items(Choice),
}

pub enum Choice {
    All,
    Index(usize),
    /// An item that lacks `key` matches neither `==` nor `!=`.
    Filter {
        key: String,
        text: String,
        is_equal: bool,
    },
}

/// The keys of a path that names one field.
pub fn parse_field(text: &str) -> Option<Vec<String>> {
    parse(text)?.into_iter().map(|step| if let JsonStep::Key(key) = step { Some(key) } else { None }).collect()
}

/// A path that may match many maps.
#[derive(Default)]
pub struct ContainerPath(pub Vec<JsonStep>);

impl ContainerPath {
    pub fn parse(text: &str) -> Option<Self> {
        parse(text).map(Self)
    }
}

fn parse(text: &str) -> Option<Vec<JsonStep>> {
    let mut text = text.strip_prefix('$').unwrap_or(text);
    let mut steps = Vec::new();
    while steps.len() < MOST_STEPS {
        let (step, rest) = first_step(text)?;
        steps.push(step);
        if rest.is_empty() {
            return Some(steps);
        }
        text = rest;
    }
    None
}

fn first_step(text: &str) -> Option<(JsonStep, &str)> {
    if let Some(rest) = text.strip_prefix(".*") {
        Some((JsonStep::Children, rest))
    } else if let Some(rest) = text.strip_prefix('.') {
        word(rest).map(|(key, rest)| (JsonStep::Key(key.to_owned()), rest))
    } else if let Some(rest) = text.strip_prefix("['") {
        let (key, rest) = rest.split_once('\'').filter(|(key, _)| !key.is_empty())?;
        Some((JsonStep::Key(key.to_owned()), rest.strip_prefix(']')?))
    } else if let Some(rest) = text.strip_prefix("[?(@.") {
        filter(rest)
    } else {
        let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
        let choice = match inside {
            "*" => Choice::All,
            _ if inside.starts_with('+') => return None,
            _ => Choice::Index(inside.parse().ok()?),
        };
        Some((JsonStep::Items(choice), rest))
    }
}

/// Reads on from `[?(@.`.
fn filter(text: &str) -> Option<(JsonStep, &str)> {
    let (key, rest) = word(text)?;
    let (operator, rest) = rest.trim_start_matches(' ').split_at_checked(2)?;
    let is_equal = match operator {
        "==" => true,
        "!=" => false,
        _ => return None,
    };
    let rest = rest.trim_start_matches(' ');
    let quote = if rest.starts_with('"') { '"' } else { '\'' };
    let (wanted, rest) = rest.strip_prefix(quote)?.split_once(quote).filter(|(wanted, _)| !wanted.contains('\\'))?;
    let filter = Choice::Filter { key: key.to_owned(), text: wanted.to_owned(), is_equal };
    Some((JsonStep::Items(filter), rest.trim_start_matches(' ').strip_prefix(")]")?))
}

fn word(text: &str) -> Option<(&str, &str)> {
    let is_other = |c: char| !c.is_alphanumeric() && c != '_' && c != '-';
    text.split_at_checked(text.find(is_other).unwrap_or(text.len())).filter(|(word, _)| !word.is_empty())
}
