//! Compiles literals: scalars, lists, maps and objects.

use cel::common::ast::{EntryExpr, IdedEntryExpr, IdedExpr, ListExpr, LiteralValue, StructExpr};

use super::compiler::{Compiler, Result, constant_value, error, expect, undeclared};
use super::selectors::field_type;
use crate::cel::node::{Element, Node};
use crate::cel::types::Type;
use crate::cel::value::Value;

pub fn scalar(literal: LiteralValue) -> (Node, Type) {
    let (value, result) = match literal {
        LiteralValue::Null => (Value::Null, Type::Null),
        LiteralValue::Boolean(value) => (Value::Bool(*value.inner()), Type::Bool),
        LiteralValue::Int(number) => (Value::Int(*number.inner()), Type::Int),
        LiteralValue::UInt(number) => (Value::Uint(*number.inner()), Type::Uint),
        LiteralValue::Double(number) => (Value::Double(*number.inner()), Type::Double),
        LiteralValue::String(text) => (text.inner().into(), Type::String),
        LiteralValue::Bytes(bytes) => (Value::Bytes(bytes.inner().into()), Type::Bytes),
    };
    (Node::Constant(value), result)
}

impl Compiler<'_> {
    pub fn list(&mut self, list: ListExpr) -> Result {
        let mut elements = Vec::new();
        let mut items = None;
        for (index, parsed) in list.elements.into_iter().enumerate() {
            let id = parsed.id;
            let (element, found) = self.element(parsed, list.optional_indices.binary_search(&index).is_ok())?;
            items = Some(self.common_type(id, items, found)?);
            elements.push(element);
        }
        let is_constant = elements.iter().all(|element| element.value.is_constant());
        Ok((folded(Node::List(elements), is_constant), Type::list(items.unwrap_or(Type::Unknown))))
    }

    pub fn map(&mut self, parsed: Vec<IdedEntryExpr>) -> Result {
        let mut entries = Vec::new();
        let mut keys = None;
        let mut values = None;
        for entry in parsed {
            let id = entry.id;
            let EntryExpr::MapEntry(entry) = entry.expr else { return error(id, "syntax error") };
            let (key, key_type) = self.compile(entry.key)?;
            let (element, value_type) = self.element(entry.value, entry.optional)?;
            keys = Some(self.common_type(id, keys, key_type)?);
            values = Some(self.common_type(id, values, value_type)?);
            entries.push((key, element));
        }
        let result = Type::map(keys.unwrap_or(Type::Unknown), values.unwrap_or(Type::Unknown));
        Ok((map_node(None, entries), result))
    }

    pub fn object(&mut self, id: u64, literal: StructExpr) -> Result {
        let name = literal.type_name.trim_start_matches('.');
        let result = match name {
            "JSONPatch" => Type::json_patch_operation(),
            _ if name == "Object" || name.starts_with("Object.") => Type::open_object(name),
            _ => return error(id, undeclared(name, name, ["JSONPatch", "Object"])),
        };
        self.check_patch_types(id, name)?;
        let mut entries = Vec::new();
        for entry in literal.entries {
            let id = entry.id;
            let EntryExpr::StructField(field) = entry.expr else { return error(id, "syntax error") };
            let (element, found) = self.element(field.value, field.optional)?;
            expect(id, &field_type(id, &result, &field.field)?, &found)?;
            entries.push((Node::Constant(field.field.into()), element));
        }
        Ok((map_node(Some(name), entries), result))
    }

    pub fn check_patch_types(&self, id: u64, name: &str) -> Result<()> {
        if self.environment.has_patch_types {
            return Ok(());
        }
        error(id, format!("undeclared reference to {name}, which only a mutation can use"))
    }

    fn element(&mut self, parsed: IdedExpr, is_optional: bool) -> Result<(Element, Type)> {
        let id = parsed.id;
        let (value, found) = self.compile(parsed)?;
        let result = match found {
            _ if !is_optional => found,
            Type::Optional(value) => Type::clone(&value),
            Type::Dyn | Type::Unknown => found,
            _ => return error(id, format!("expected an optional after ?, but got {found}")),
        };
        Ok((Element { value, is_optional }, result))
    }

    /// The one type of a literal's items, keys or values, given that of the earlier ones.
    fn common_type(&self, id: u64, earlier: Option<Type>, found: Type) -> Result<Type> {
        match earlier {
            None => Ok(found),
            Some(earlier) if earlier.may_be(&found) => Ok(if earlier.holds_unknown() { found } else { earlier }),
            Some(_) if self.is_within_format => Ok(Type::Unknown),
            Some(earlier) => {
                let fix = "convert one, or write dyn(…) around each";
                error(id, format!("a list or a map cannot mix {earlier} and {found}; {fix}"))
            }
        }
    }
}

fn map_node(name: Option<&str>, entries: Vec<(Node, Element)>) -> Node {
    let is_constant = entries.iter().all(|(key, element)| key.is_constant() && element.value.is_constant());
    folded(Node::Map(name.map(Into::into), entries), is_constant)
}

/// A literal of constants is made once. If that fails, it fails when it runs.
fn folded(literal: Node, is_constant: bool) -> Node {
    if is_constant && let Ok(value) = constant_value(&literal) {
        return Node::Constant(value);
    }
    literal
}
