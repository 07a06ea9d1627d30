//! CEL's values, immutable and shared.

use std::cmp::Ordering;
use std::sync::Arc;

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::Value as Json;

use super::error::{Result, ValueError};
use super::library::Opaque;
use super::list::List;
use super::map::Map;
use super::meter;

/// Comparing, writing out and dropping a value recurse this far.
const MAX_DEPTH: usize = 250;

/// A value that expressions read. Convert an object once: a clone is a reference count.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Text(Arc<str>),
    Bytes(Arc<[u8]>),
    Duration(TimeDelta),
    Timestamp(DateTime<FixedOffset>),
    Type(Arc<str>),
    List(Arc<List>),
    Map(Arc<Map>),
    Optional(Option<Arc<Value>>),
    Opaque(Arc<Opaque>),
    /// A value that is not known offline. It does no harm until it is read.
    Unknown {
        label: Arc<str>,
        may_be_absent: bool,
    },
}

/// How a list or a map came about. Only an `Object{}` cares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Input,
    /// By a literal, a macro or most functions.
    Made,
    /// By `+`.
    Joined,
    /// By `split` or `findAll`.
    Split,
}

impl Value {
    /// What only the cluster knows, if it is there at all. `label` comes back in the error of what reads it.
    pub fn unknown(label: &str) -> Self {
        Self::Unknown { label: label.into(), may_be_absent: true }
    }

    /// An unknown value that is certainly there, so that the keys and the size of its map are known.
    pub fn hidden(label: &str) -> Self {
        Self::Unknown { label: label.into(), may_be_absent: false }
    }

    /// An input. A string for which `replace` gives a value, such as cipher text, becomes that value.
    pub fn from_json(json: &Json, replace: &dyn Fn(&str) -> Option<Self>) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(boolean) => Self::Bool(*boolean),
            Json::Number(number) => match number.as_i64() {
                Some(integer) => Self::Int(integer),
                None => Self::Double(number.as_f64().unwrap_or(f64::NAN)),
            },
            Json::String(text) => replace(text).unwrap_or_else(|| text.as_str().into()),
            Json::Array(items) => Self::from_items(items.iter().map(|item| Self::from_json(item, replace)).collect()),
            Json::Object(fields) => {
                Self::from_entries(fields.iter().map(|(key, value)| (key, Self::from_json(value, replace))))
            }
        }
    }

    /// A map of an input.
    pub fn from_entries<K: AsRef<str>>(entries: impl IntoIterator<Item = (K, Value)>) -> Self {
        Map::new(entries.into_iter().map(|(key, value)| (key.as_ref().into(), value))).into()
    }

    /// A list of an input.
    pub fn from_items(items: Vec<Value>) -> Self {
        List::new(items, Origin::Input).into()
    }

    /// A list of an input whose order means nothing. The fields `keys` identify an item, and a set has none.
    pub fn from_unordered_items(items: Vec<Value>, keys: Arc<[String]>) -> Self {
        List::new(items, Origin::Input).with_keys(keys).into()
    }

    /// A map of which only the `known` entries are known. Any other key, its size and a loop over it are not.
    pub fn partial<'k>(known: impl IntoIterator<Item = (&'k str, Value)>, label: &str) -> Self {
        let entries = known.into_iter().map(|(key, value)| (key.into(), value));
        Map::new(entries).with_unknown_rest(label).into()
    }

    /// This map with `value` at `path`. Only the maps on the path are copied, and missing ones are made.
    pub fn with(self, path: &[&str], value: Value) -> Self {
        let Some((&key, rest)) = path.split_first() else { return value };
        let map = if let Self::Map(map) = self { map } else { Arc::new(Map::new([])) };
        map.with_changed(key.into(), |old| old.with(rest, value)).into()
    }

    /// A list that an expression makes.
    pub(super) fn list(items: impl IntoIterator<Item = Value>) -> Result {
        Self::list_from(Origin::Made, items)
    }

    pub(super) fn list_from(origin: Origin, items: impl IntoIterator<Item = Value>) -> Result {
        let mut counted = Vec::new();
        for item in items {
            meter::spend(meter::ENTRY)?;
            counted.push(item);
        }
        Self::from(List::new(counted, origin)).within_depth()
    }

    /// A map that an expression makes.
    pub(super) fn map(mut map: Map) -> Result {
        map.origin = Origin::Made;
        meter::spend(2 * meter::ENTRY * map.entries().len())?;
        Self::from(map).within_depth()
    }

    pub(super) fn optional(value: Option<Value>) -> Result {
        Self::Optional(value.map(Arc::new)).within_depth()
    }

    fn within_depth(self) -> Result {
        if self.depth() > MAX_DEPTH {
            return Err(ValueError::plain(format!(
                "it makes a value nested deeper than the limit of {MAX_DEPTH} levels"
            )));
        }
        Ok(self)
    }

    pub(super) fn depth(&self) -> usize {
        match self {
            Self::List(list) => list.depth(),
            Self::Map(map) => map.depth(),
            Self::Optional(Some(value)) => 1 + value.depth(),
            _ => 0,
        }
    }

    pub(super) fn known(&self) -> Result<&Self> {
        match self {
            Self::Unknown { label, .. } => Err(ValueError::Unknown(label.clone())),
            _ => Ok(self),
        }
    }

    pub(super) fn type_name(&self) -> &str {
        match self {
            Self::Null => "null_type",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Uint(_) => "uint",
            Self::Double(_) => "double",
            Self::Text(_) => "string",
            Self::Bytes(_) => "bytes",
            Self::Duration(_) => "google.protobuf.Duration",
            Self::Timestamp(_) => "google.protobuf.Timestamp",
            Self::Type(_) => "type",
            Self::List(_) => "list",
            Self::Map(map) => map.struct_name().unwrap_or("map"),
            Self::Optional(_) => "optional_type",
            Self::Opaque(opaque) => opaque.type_name(),
            Self::Unknown { .. } => "unknown",
        }
    }

    /// The bytes of a string or of bytes, which is what reading one costs.
    pub(super) fn byte_count(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            Self::Opaque(opaque) => opaque.byte_count(),
            _ => 0,
        }
    }

    /// The order of two scalars, if they have one. Numbers of any type have.
    pub(super) fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(b)),
            (Self::Bool(a), Self::Bool(b)) => Some(a.cmp(b)),
            (Self::Bytes(a), Self::Bytes(b)) => Some(a.cmp(b)),
            (Self::Duration(a), Self::Duration(b)) => Some(a.cmp(b)),
            (Self::Timestamp(a), Self::Timestamp(b)) => Some(a.cmp(b)),
            (Self::Double(_), _) | (_, Self::Double(_)) => self.as_double()?.partial_cmp(&other.as_double()?),
            _ => Some(self.as_integer()?.cmp(&other.as_integer()?)),
        }
    }

    /// An integer of either type, or a double that is whole.
    pub(super) fn as_integer(&self) -> Option<i128> {
        match *self {
            Self::Int(number) => Some(number.into()),
            Self::Uint(number) => Some(number.into()),
            Self::Double(number) if number.fract() == 0.0 => Some(number as i128),
            _ => None,
        }
    }

    fn as_double(&self) -> Option<f64> {
        match *self {
            Self::Double(number) => Some(number),
            _ => Some(self.as_integer()? as f64),
        }
    }

    pub(super) fn equals(&self, other: &Self) -> Result<bool> {
        meter::spend(meter::NODE + self.byte_count().min(other.byte_count()) / 8)?;
        match (self.known()?, other.known()?) {
            (Self::Null, Self::Null) | (Self::Optional(None), Self::Optional(None)) => Ok(true),
            (Self::Optional(Some(a)), Self::Optional(Some(b))) => a.equals(b),
            (Self::Type(a), Self::Type(b)) => Ok(a == b),
            (Self::Opaque(a), Self::Opaque(b)) => Ok(a == b),
            (Self::Map(a), Self::Map(b)) => a.equals(b),
            (Self::List(a), Self::List(b)) => a.equals(b),
            (a, b) => Ok(a.order(b) == Some(Ordering::Equal)),
        }
    }

    /// The index of the first of `items` that equals this.
    pub(super) fn position_in<'a>(&self, items: impl IntoIterator<Item = &'a Value>) -> Result<Option<usize>> {
        for (index, item) in items.into_iter().enumerate() {
            if self.equals(item)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        Self::from_json(json, &|_| None)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<bool> for Value {
    fn from(boolean: bool) -> Self {
        Self::Bool(boolean)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}

impl From<List> for Value {
    fn from(list: List) -> Self {
        Self::List(Arc::new(list))
    }
}

impl From<Map> for Value {
    fn from(map: Map) -> Self {
        Self::Map(Arc::new(map))
    }
}

impl From<Opaque> for Value {
    fn from(opaque: Opaque) -> Self {
        Self::Opaque(Arc::new(opaque))
    }
}
