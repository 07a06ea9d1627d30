//! Fields and indexes: `a.b`, `a[b]`, and their optional forms.

use super::error::{Result, ValueError, one_short_line};
use super::library::conversions;
use super::map::Key;
use super::meter;
use super::value::Value;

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
        meter::spend(meter::NODE + name.len())?;
        let found = match self.current()? {
            Some(Value::Map(map)) => map.get(Some(Key::Text(name)))?,
            Some(Value::List(_)) => {
                return Err(ValueError::plain(format!("a list has no key {}", one_short_line(name))));
            }
            _ => None,
        };
        self.arrive(found, || ValueError::plain(format!("no such key: {}", one_short_line(name))))
    }

    pub fn index(&mut self, key: &Value) -> Result<()> {
        if Key::of(key).is_none() && !matches!(key, Value::Double(_)) {
            return Err(ValueError::plain(format!("a value of type {} cannot be a key or an index", key.type_name())));
        }
        let shown = || conversions::to_text(key).unwrap_or_default();
        meter::spend(key.byte_count())?;
        match self.current()? {
            Some(Value::Map(map)) => self.arrive(map.get(Key::of(key))?, || ValueError::about("no such key", shown())),
            Some(Value::List(items)) => {
                let index = key.as_integer().ok_or_else(|| ValueError::about("not an index of a list", shown()))?;
                let found = usize::try_from(index).ok().and_then(|index| items.get(index));
                self.arrive(found, || ValueError::about("index out of bounds", index))
            }
            _ => self.arrive(None, || ValueError::about("no such key", shown())),
        }
    }

    fn arrive(&mut self, found: Option<&'a Value>, missing: impl FnOnce() -> ValueError) -> Result<()> {
        if found.is_none() && !self.is_optional {
            return Err(missing());
        }
        self.current = found;
        Ok(())
    }

    fn current(&self) -> Result<Option<&'a Value>> {
        self.current.map(Value::known).transpose()
    }

    pub fn is_present(&self) -> bool {
        self.current.is_some()
    }

    pub fn into_value(self) -> Result {
        match self.current {
            Some(value) if !self.is_optional => value.known().cloned(),
            found => Value::optional(found.cloned()),
        }
    }
}
