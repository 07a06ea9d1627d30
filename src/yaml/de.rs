//! Typed reads through serde, with errors that know their field.

use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Expected, Unexpected, Visitor};

use super::path::{Path, Step};
use super::scalar::Shape;
use super::view::View;
use crate::suggest::nearest;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Types are exact, and keys that a struct lacks are someone else's.
    Resource,
    /// A scalar may be quoted or not, and a key that a struct lacks is a mistake.
    Options,
}

pub(crate) fn deserialize<'a, T: Deserialize<'a>>(view: View<'a>, mode: Mode) -> Result<T, Mismatch> {
    T::deserialize(Reader { view, mode })
}

/// Data that does not fit its type.
#[derive(Debug)]
pub(crate) struct Mismatch {
    /// Innermost first, as the error gathers them on its way out.
    pub steps: Vec<Step>,
    /// What to say after the field's name.
    pub complaint: String,
    /// The keys that are allowed, if the fault is a key that is not.
    pub known_keys: Option<&'static [&'static str]>,
}

impl Mismatch {
    pub fn path_below(&self, base: &Path) -> Path {
        self.steps.iter().rev().fold(base.clone(), |path, step| path.join(step.clone()))
    }

    fn under(mut self, step: impl Into<Step>) -> Self {
        self.steps.push(step.into());
        self
    }

    pub fn unknown_key(key: &str, known: &[&str]) -> String {
        match nearest(key, known.iter().copied(), (key.len() / 2).max(2)) {
            Some(meant) => format!("is unknown; did you mean `{meant}`?"),
            None => format!("is unknown; remove it, or use one of: {}", known.join(", ")),
        }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.complaint)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(complaint: T) -> Self {
        Self { steps: Vec::new(), complaint: complaint.to_string(), known_keys: None }
    }

    // serde's own messages quote the value, which may be a secret.
    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format!("has the wrong type; write {expected} here"))
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("is {variant:?}; write one of: {}", expected.join(", ")))
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        Self { known_keys: Some(expected), ..Self::custom(Self::unknown_key(field, expected)) }.under(field)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom("is missing; add it").under(field)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    view: View<'a>,
    mode: Mode,
}

impl<'a> Reader<'a> {
    fn complain<T>(self, expected: &str) -> Result<T, Mismatch> {
        Err(de::Error::custom(self.view.shape().complaint(expected)))
    }

    fn text(self) -> Result<&'a str, Mismatch> {
        let text = if self.mode == Mode::Options { self.view.spelling() } else { self.view.as_str() };
        text.map_or_else(|| self.complain("a string"), Ok)
    }

    fn map<V: Visitor<'a>>(self, visitor: V, skip_nulls: bool) -> Result<V::Value, Mismatch> {
        if !matches!(self.view.shape(), Shape::Map | Shape::Null) {
            return self.complain("a map");
        }
        let entries = self.view.entries().filter(|(_, value)| !skip_nulls || value.shape() != Shape::Null);
        visitor.visit_map(Entries { entries, current: ("", self.view), mode: self.mode })
    }
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.view.shape() {
            Shape::Null => visitor.visit_unit(),
            Shape::Bool(value) => visitor.visit_bool(value),
            Shape::Integer(value) => visitor.visit_i64(value),
            Shape::Float(value) => visitor.visit_f64(value),
            Shape::String(text) => visitor.visit_borrowed_str(text),
            Shape::List => self.deserialize_seq(visitor),
            Shape::Map => self.map(visitor, false),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match (self.view.shape(), self.mode) {
            (Shape::Bool(value), _) => visitor.visit_bool(value),
            (Shape::String(text @ ("true" | "false")), Mode::Options) => visitor.visit_bool(text == "true"),
            (_, Mode::Options) => self.complain("true or false"),
            (_, Mode::Resource) => self.complain("a boolean"),
        }
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_borrowed_str(self.text()?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.view.shape() {
            Shape::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if !matches!(self.view.shape(), Shape::List | Shape::Null) {
            return self.complain("a list");
        }
        visitor.visit_seq(Items { items: self.view.items().enumerate(), mode: self.mode })
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.map(visitor, false)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if self.mode == Mode::Options
            && let Some((key, _)) = self.view.entries().find(|(key, _)| !fields.contains(key))
        {
            return Err(de::Error::unknown_field(key, fields));
        }
        self.map(visitor, true)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.view.spelling() {
            Some(text) => visitor.visit_enum(BorrowedStrDeserializer::new(text)),
            None => self.complain(&format!("one of {}", variants.join(", "))),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

struct Items<I> {
    items: I,
    mode: Mode,
}

impl<'a, I: Iterator<Item = (usize, View<'a>)>> de::SeqAccess<'a> for Items<I> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Result<Option<T::Value>, Mismatch> {
        let read = |(index, view)| seed.deserialize(Reader { view, mode: self.mode }).map_err(|e| e.under(index));
        self.items.next().map(read).transpose()
    }
}

struct Entries<'a, I> {
    entries: I,
    current: (&'a str, View<'a>),
    mode: Mode,
}

impl<'a, I: Iterator<Item = (&'a str, View<'a>)>> de::MapAccess<'a> for Entries<'a, I> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Result<Option<K::Value>, Mismatch> {
        let Some(entry) = self.entries.next() else { return Ok(None) };
        self.current = entry;
        seed.deserialize(BorrowedStrDeserializer::new(entry.0)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Mismatch> {
        let (key, view) = self.current;
        seed.deserialize(Reader { view, mode: self.mode }).map_err(|error| error.under(key))
    }
}
