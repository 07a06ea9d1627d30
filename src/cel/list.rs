//! A list. One that a schema makes a set, or gives keys, has no order.

use std::sync::Arc;

use super::error::Result;
use super::map::Key;
use super::meter;
use super::value::{Origin, Value};

#[derive(Debug)]
pub struct List {
    items: Vec<Value>,
    /// If it has no order, the fields that identify an item. A set has none, for its items identify themselves.
    keys: Option<Arc<[String]>>,
    depth: usize,
    pub origin: Origin,
}

impl List {
    pub fn new(items: Vec<Value>, origin: Origin) -> Self {
        let depth = 1 + items.iter().map(Value::depth).max().unwrap_or(0);
        Self { items, keys: None, depth, origin }
    }

    pub fn with_keys(self, keys: Arc<[String]>) -> Self {
        Self { keys: Some(keys), ..self }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// As on the server, the list on the left says whether order matters.
    pub fn equals(&self, other: &Self) -> Result<bool> {
        if self.len() != other.len() {
            return Ok(false);
        }
        for (ours, theirs) in self.iter().zip(other.iter()) {
            if ours.equals(theirs)? {
                continue;
            }
            if self.keys.is_none() || theirs.position_in(self.iter())?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `+`. In a list with no order, an item of `other` replaces the one that it identifies.
    pub fn join(self: &Arc<Self>, other: &Arc<Self>) -> Result {
        if self.is_empty() || other.is_empty() {
            return Ok(Value::List(if self.is_empty() { other } else { self }.clone()));
        }
        let Some(keys) = &self.keys else {
            return Value::list_from(Origin::Joined, self.iter().chain(other.iter()).cloned());
        };
        meter::spend(meter::ENTRY * (self.len() + other.len()))?;
        let mut items = self.items.clone();
        let identities = self.iter().map(|item| identity(item, keys)).collect::<Result<Vec<_>>>()?;
        for item in other.iter() {
            match identity(item, keys)?.position_in(&identities)? {
                Some(index) => items[index] = item.clone(),
                None => items.push(item.clone()),
            }
        }
        Ok(Self::new(items, Origin::Joined).with_keys(keys.clone()).into())
    }
}

fn identity(item: &Value, keys: &[String]) -> Result {
    match item {
        Value::Map(fields) if !keys.is_empty() => {
            let mut values = Vec::new();
            for key in keys {
                values.push(fields.get(Some(Key::Text(key)))?.cloned().unwrap_or_default());
            }
            Value::list(values)
        }
        _ => Ok(item.clone()),
    }
}

impl std::ops::Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.items
    }
}
