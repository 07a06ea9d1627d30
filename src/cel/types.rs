//! The types that expressions have before they run.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Type {
    /// Any value, which is checked when the expression runs. It is not accepted where a result must be a `bool`.
    Dyn,
    /// A type that the server infers and we do not, such as that of the items of `[]`. It is accepted anywhere.
    Unknown,
    Null,
    Bool,
    Int,
    Uint,
    Double,
    String,
    Bytes,
    Duration,
    Timestamp,
    /// A type that only its own library looks into, such as `Quantity`.
    Opaque(&'static str),
    /// The type of `int` and of `type(1)`.
    OfTypes,
    List(Arc<Type>),
    Map(Arc<Type>, Arc<Type>),
    Optional(Arc<Type>),
    Object(Arc<ObjectType>),
}

#[derive(Debug)]
pub struct ObjectType {
    pub name: String,
    /// `None` allows any field, of type `dyn`.
    pub fields: Option<BTreeMap<String, Type>>,
}

impl Type {
    pub const AUTHORIZER: Self = Self::Opaque("Authorizer");

    pub fn list(items: Self) -> Self {
        Self::List(items.into())
    }

    pub fn map(keys: Self, values: Self) -> Self {
        Self::Map(keys.into(), values.into())
    }

    pub fn optional(value: Self) -> Self {
        Self::Optional(value.into())
    }

    /// An object with only these fields. Objects are of one type if they have one name.
    pub fn object(name: &str, fields: impl IntoIterator<Item = (impl Into<String>, Self)>) -> Self {
        let fields = fields.into_iter().map(|(name, field)| (name.into(), field)).collect();
        Self::Object(Arc::new(ObjectType { name: name.to_owned(), fields: Some(fields) }))
    }

    /// The type of `Object{}`.
    pub fn apply_configuration() -> Self {
        Self::open_object("Object")
    }

    /// The type of `[JSONPatch{}]`.
    pub fn json_patch() -> Self {
        Self::list(Self::json_patch_operation())
    }

    pub(super) fn json_patch_operation() -> Self {
        let fields = [("op", Self::String), ("path", Self::String), ("from", Self::String), ("value", Self::Dyn)];
        Self::object("JSONPatch", fields)
    }

    pub(super) fn open_object(name: &str) -> Self {
        Self::Object(Arc::new(ObjectType { name: name.to_owned(), fields: None }))
    }

    /// Whether the server may take the two for the very same type.
    pub(super) fn may_be(&self, other: &Self) -> bool {
        matches!(self, Self::Unknown) || matches!(other, Self::Unknown) || self.matches_by(other, Self::may_be)
    }

    /// Whether a value of either type may stand for one of the other.
    pub(super) fn is_compatible_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dyn | Self::Unknown, _) | (_, Self::Dyn | Self::Unknown) => true,
            (Self::Null, other) | (other, Self::Null) => other.is_nullable(),
            _ => self.matches_by(other, Self::is_compatible_with),
        }
    }

    /// Whether this says no more of a value than `other` does.
    pub(super) fn is_as_general_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dyn, _) => true,
            (_, Self::Dyn) => false,
            (Self::Unknown, _) => true,
            _ => self.matches_by(other, Self::is_as_general_as),
        }
    }

    /// Whether the two are of one kind, with `parts_match` for what lists, maps and optionals hold.
    fn matches_by(&self, other: &Self, parts_match: fn(&Self, &Self) -> bool) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) | (Self::Optional(a), Self::Optional(b)) => parts_match(a, b),
            (Self::Map(a, x), Self::Map(b, y)) => parts_match(a, b) && parts_match(x, y),
            (Self::Opaque(a), Self::Opaque(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => a.name == b.name,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    fn is_nullable(&self) -> bool {
        matches!(
            self,
            Self::Null | Self::Duration | Self::Timestamp | Self::Opaque(_) | Self::Optional(_) | Self::Object(_)
        )
    }

    pub(super) fn holds_unknown(&self) -> bool {
        match self {
            Self::Unknown => true,
            Self::List(part) | Self::Optional(part) => part.holds_unknown(),
            Self::Map(keys, values) => keys.holds_unknown() || values.holds_unknown(),
            _ => false,
        }
    }

    /// The number of types that this is written with.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::List(part) | Self::Optional(part) => 1 + part.size(),
            Self::Map(keys, values) => 1 + keys.size() + values.size(),
            _ => 1,
        }
    }

    /// What readers of a variable of this type see. The server keeps only the types of scalars, lists and maps.
    pub(super) fn of_variable(&self) -> Self {
        match self {
            Self::List(items) => Self::list(items.of_variable()),
            Self::Map(keys, values) => Self::map(keys.of_variable(), values.of_variable()),
            Self::Opaque(_) | Self::OfTypes | Self::Optional(_) | Self::Object(_) => Self::Dyn,
            scalar => scalar.clone(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::List(items) => return write!(formatter, "list({items})"),
            Self::Map(keys, values) => return write!(formatter, "map({keys}, {values})"),
            Self::Optional(value) => return write!(formatter, "optional({value})"),
            Self::Object(object) => &object.name,
            Self::Opaque(name) => name,
            Self::Dyn | Self::Unknown => "dyn",
            Self::Null => "null",
            Self::Bool => "bool",
            Self::Int => "int",
            Self::Uint => "uint",
            Self::Double => "double",
            Self::String => "string",
            Self::Bytes => "bytes",
            Self::Duration => "duration",
            Self::Timestamp => "timestamp",
            Self::OfTypes => "type",
        })
    }
}
