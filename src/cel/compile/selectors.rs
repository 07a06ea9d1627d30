//! Compiles `a.b`, `a[b]`, their optional forms and `has()`. A row of them becomes one path.

use cel::common::ast::{Expr, IdedExpr, LiteralValue, SelectExpr};

use super::compiler::{Compiler, Result, dotted_name, error, suggestion};
use crate::cel::error::one_short_line;
use crate::cel::node::{Node, Step};
use crate::cel::types::Type;
use crate::cel::value::Value;

const QUALIFIED_TYPE_NAMES: [&str; 4] = ["google.protobuf.Duration", "google.protobuf.Timestamp", "net.CIDR", "net.IP"];

impl Compiler<'_> {
    pub fn select(&mut self, id: u64, select: SelectExpr) -> Result {
        let SelectExpr { operand, field, test: is_test } = select;
        if field.starts_with(char::is_uppercase)
            && let Some(prefix) = dotted_name(&operand, 2)
            && let name = format!("{prefix}.{field}")
            && QUALIFIED_TYPE_NAMES.contains(&name.as_str())
            && self.local(&prefix).is_none()
        {
            return Ok((Node::Constant(Value::Type(name.into())), Type::OfTypes));
        }
        if let Some((variable, result)) = self.variable(id, &operand, &field)? {
            return Ok(if is_test { (Node::Has(variable.into(), Vec::new()), Type::Bool) } else { (variable, result) });
        }
        let (operand, operand_type) = self.compile(*operand)?;
        let result = field_type(id, &operand_type, &field)?;
        let (root, steps) = path(operand, Step { key: Node::Constant(field.into()), is_optional: is_test });
        Ok(if is_test { (Node::Has(root, steps), Type::Bool) } else { (Node::Path(root, steps), result) })
    }

    pub fn optional_select(&mut self, id: u64, [operand, field]: [IdedExpr; 2]) -> Result {
        let Expr::Literal(LiteralValue::String(field)) = &field.expr else { return error(id, "syntax error") };
        if let Some((variable, result)) = self.variable(id, &operand, field)? {
            let (callee, result) = self.resolve(id, "optional.of", false, &[result])?;
            return Ok((Node::Call(callee, vec![variable]), result));
        }
        let (operand, operand_type) = self.compile(operand)?;
        let mut result = field_type(id, &operand_type, field)?;
        if !matches!(operand_type, Type::Optional(_)) {
            result = Type::optional(result);
        }
        let (root, steps) = path(operand, Step { key: Node::Constant(field.inner().into()), is_optional: true });
        Ok((Node::Path(root, steps), result))
    }

    pub fn index(&mut self, id: u64, is_optional: bool, [operand, key]: [IdedExpr; 2]) -> Result {
        let (operand, operand_type) = self.compile(operand)?;
        let (key, key_type) = self.compile(key)?;
        let (_, result) = self.resolve(id, if is_optional { "[?]" } else { "[]" }, false, &[operand_type, key_type])?;
        let (root, steps) = path(operand, Step { key, is_optional });
        Ok((Node::Path(root, steps), result))
    }
}

/// The root and the steps of `operand`, with one more.
fn path(operand: Node, step: Step) -> (Box<Node>, Vec<Step>) {
    match operand {
        Node::Path(root, mut steps) => {
            steps.push(step);
            (root, steps)
        }
        root => (root.into(), vec![step]),
    }
}

pub fn field_type(id: u64, operand: &Type, name: &str) -> Result<Type> {
    match operand {
        Type::Dyn | Type::Unknown => Ok(operand.clone()),
        Type::Map(_, values) => Ok(Type::clone(values)),
        Type::Optional(value) => field_type(id, value, name).map(Type::optional),
        Type::Opaque("Authorizer") if name == "requestResource" => Ok(Type::Opaque("ResourceCheck")),
        Type::Object(object) => {
            let Some(fields) = &object.fields else { return Ok(Type::Dyn) };
            if let Some(field) = fields.get(name) {
                return Ok(field.clone());
            }
            let fix = suggestion(name, fields.keys().map(String::as_str));
            error(id, format!("{} has no field {}{fix}", one_short_line(&object.name), one_short_line(name)))
        }
        _ => error(id, format!("{operand} has no fields, and so no {}", one_short_line(name))),
    }
}
