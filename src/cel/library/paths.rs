//! Fields and indexes: `a.b`, `a[b]`, and their optional forms.

use super::super::fault::{Fault, Result, one_short_line};
use super::super::map::Key;
use super::super::value::Value;

/// A place on the way from a root. Once it is optional, it stays so.
pub struct Walk<'a> {
    /// `None` only if it is optional.
    current: Option<&'a Value>,
    is_optional: bool,
}

impl<'a> Walk<'a> {
    pub fn new(root: &'a Value) -> Self {
        match root {
            Value::Optional(value) => Self { current: value.as_deref(), is_optional: true },
            _ => Self { current: Some(root), is_optional: false },
        }
    }

    pub fn make_optional(&mut self) {
        self.is_optional = true;
    }

    /// Follows a key that the expression spells, so a message may show it.
    pub fn field(&mut self, name: &str) -> Result<()> {
        let found = match self.current {
            Some(Value::Map(map)) => map.get(Some(Key::Text(name)))?,
            Some(Value::List(_)) => return Err(Fault::plain(format!("a list has no key {}", one_short_line(name)))),
            _ => None,
        };
        self.arrive(found, || Fault::plain(format!("no such key: {}", one_short_line(name))))
    }

    pub fn index(&mut self, key: &Value) -> Result<()> {
        if Key::of(key).is_none() && !matches!(key, Value::Double(_)) {
            return Err(Fault::plain(format!("a value of type {} cannot be a key or an index", key.type_name())));
        }
        let shown = || super::conversions::to_text(key).unwrap_or_default();
        match self.current {
            Some(Value::Map(map)) => self.arrive(map.get(Key::of(key))?, || Fault::about("no such key", shown())),
            Some(Value::List(items)) => {
                let index = key.as_integer().ok_or_else(|| Fault::about("not an index of a list", shown()))?;
                let found = usize::try_from(index).ok().and_then(|index| items.get(index));
                self.arrive(found, || Fault::about("index out of bounds", index))
            }
            _ => self.arrive(None, || Fault::about("no such key", shown())),
        }
    }

    fn arrive(&mut self, found: Option<&'a Value>, missing: impl FnOnce() -> Fault) -> Result<()> {
        if found.is_none() && !self.is_optional {
            return Err(missing());
        }
        self.current = found.map(Value::known).transpose()?;
        Ok(())
    }

    pub fn is_present(&self) -> bool {
        self.current.is_some()
    }

    pub fn into_value(self) -> Result {
        match self.current {
            Some(value) if !self.is_optional => Ok(value.clone()),
            found => Value::optional(found.cloned()),
        }
    }
}
