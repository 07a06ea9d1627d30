//! A map, or a struct such as `Object.spec{}`, which is a map with a name.

use std::cmp::Ordering;
use std::sync::Arc;

use super::error::{Result, ValueError};
use super::meter;
use super::value::{Origin, Value};

#[derive(Clone, Debug)]
pub struct Map {
    /// In key order.
    entries: Vec<Entry>,
    struct_name: Option<Arc<str>>,
    /// The label of the entries that the cluster may have besides these.
    unknown_rest: Option<Arc<str>>,
    depth: usize,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Value,
    pub value: Value,
    /// Its place as written, which a patch keeps.
    pub position: usize,
}

/// What can be a key, in the order in which a map is walked. `1`, `1u` and `1.0` are one key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Key<'a> {
    Bool(bool),
    Number(i128),
    Text(&'a str),
}

impl<'a> Key<'a> {
    pub fn of(value: &'a Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(Self::Text(text)),
            Value::Bool(boolean) => Some(Self::Bool(*boolean)),
            _ => value.as_integer().map(Self::Number),
        }
    }
}

impl Map {
    /// Each key must be a [`Key`]. Of equal keys, the last counts.
    pub fn new(pairs: impl IntoIterator<Item = (Value, Value)>) -> Self {
        let pairs = pairs.into_iter().enumerate();
        let mut entries: Vec<Entry> = pairs.map(|(position, (key, value))| Entry { key, value, position }).collect();
        entries.sort_unstable_by(|a, b| Key::of(&a.key).cmp(&Key::of(&b.key)).then(b.position.cmp(&a.position)));
        entries.dedup_by(|a, b| a.key.order(&b.key) == Some(Ordering::Equal));
        let depth = 1 + entries.iter().map(|entry| entry.value.depth()).max().unwrap_or(0);
        Self { entries, struct_name: None, unknown_rest: None, depth, origin: Origin::Input }
    }

    /// As [`Self::new`], for keys that an expression has made.
    pub fn with_checked_keys(pairs: Vec<(Value, Value)>) -> Result<Self> {
        for (key, _) in &pairs {
            meter::spend(key.byte_count())?;
            if Key::of(key.known()?).is_none() {
                return Err(ValueError::plain(format!("a {} cannot be a key", key.type_name())));
            }
        }
        Ok(Self::new(pairs))
    }

    pub fn named(self, struct_name: Option<Arc<str>>) -> Self {
        Self { struct_name, ..self }
    }

    pub fn with_unknown_rest(self, label: &str) -> Self {
        Self { unknown_rest: Some(label.into()), ..self }
    }

    /// A copy in which `key` has what `change` makes of its value, or of null.
    pub fn with_changed(self: Arc<Self>, key: Value, change: impl FnOnce(Value) -> Value) -> Self {
        let mut map = Arc::unwrap_or_clone(self);
        let index = map.search(Key::of(&key)).unwrap_or_else(|index| {
            map.entries.insert(index, Entry { key, value: Value::Null, position: map.entries.len() });
            index
        });
        let value = &mut map.entries[index].value;
        *value = change(std::mem::take(value));
        map.depth = map.depth.max(1 + value.depth());
        map
    }

    pub fn struct_name(&self) -> Option<&str> {
        self.struct_name.as_deref()
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Every entry, if it is known which there are. Their values may be unknown.
    pub fn all_entries(&self) -> Result<&[Entry]> {
        self.check_rest()?;
        meter::spend(self.entries.len())?;
        for entry in &self.entries {
            check_presence(&entry.value)?;
        }
        Ok(&self.entries)
    }

    /// The value at `key`, which may be unknown, if it is known whether there is one.
    pub fn get(&self, key: Option<Key>) -> Result<Option<&Value>> {
        match self.search(key) {
            Ok(index) => check_presence(&self.entries[index].value).map(Some),
            Err(_) => self.check_rest().map(|()| None),
        }
    }

    fn search(&self, key: Option<Key>) -> std::result::Result<usize, usize> {
        self.entries.binary_search_by(|entry| Key::of(&entry.key).cmp(&key))
    }

    fn check_rest(&self) -> Result<()> {
        match &self.unknown_rest {
            Some(label) => Err(ValueError::Unknown(label.clone())),
            None => Ok(()),
        }
    }

    pub fn equals(&self, other: &Self) -> Result<bool> {
        if self.struct_name != other.struct_name {
            return Ok(false);
        }
        let (ours, theirs) = (self.all_entries()?, other.all_entries()?);
        if ours.len() != theirs.len() {
            return Ok(false);
        }
        for (a, b) in ours.iter().zip(theirs) {
            if !a.key.equals(&b.key)? || !a.value.equals(&b.value)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn check_presence(value: &Value) -> Result<&Value> {
    match value {
        Value::Unknown { may_be_absent: true, .. } => value.known(),
        _ => Ok(value),
    }
}
