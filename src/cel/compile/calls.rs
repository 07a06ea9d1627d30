//! Compiles operators and calls.

use cel::common::ast::{CallExpr, Expr, IdedExpr, LiteralValue, operators};

use super::compiler::{Compiler, Result, constant_value, dotted_name, error, undeclared};
use super::loops;
use crate::cel::error::{EvaluationError, ValueError};
use crate::cel::library::{self, Callee, Function, interpolation, patterns};
use crate::cel::node::Node;
use crate::cel::types::Type;
use crate::cel::value::Value;
use crate::kubernetes::KubernetesVersion;
use crate::wording::listed;

/// The server converts a constant as it compiles, so one that cannot be converted makes the expression invalid.
const CONVERSIONS: [&str; 9] = ["bool", "bytes", "double", "duration", "dyn", "int", "string", "timestamp", "uint"];
/// The other functions that are worth calling once for a constant.
const PARSERS: [&str; 5] = ["cidr", "ip", "quantity", "semver", "url"];

impl Compiler<'_> {
    pub fn call(&mut self, id: u64, call: CallExpr) -> Result {
        let CallExpr { func_name: name, target, args: mut arguments } = call;
        let Some(target) = target else { return self.operator_or_function(id, &name, arguments) };
        if let Some(namespace) = dotted_name(&target, 1)
            && let qualified = format!("{namespace}.{name}")
            && Function::find(&qualified, false).is_some()
        {
            return self.function(id, &qualified, false, arguments);
        }
        if let Some(found) = loops::extension_macro(&name, arguments.len()) {
            return self.extension_macro(id, found, *target, arguments);
        }
        arguments.insert(0, *target);
        self.function(id, &name, true, arguments)
    }

    fn operator_or_function(&mut self, id: u64, name: &str, arguments: Vec<IdedExpr>) -> Result {
        match name {
            operators::INDEX => self.index(id, false, exactly(id, arguments)?),
            operators::OPT_INDEX => self.index(id, true, exactly(id, arguments)?),
            operators::OPT_SELECT => self.optional_select(id, exactly(id, arguments)?),
            operators::LOGICAL_AND => self.logic(false, arguments),
            operators::LOGICAL_OR => self.logic(true, arguments),
            operators::CONDITIONAL => self.function(id, "?:", false, arguments),
            operators::IN => self.function(id, "in", false, arguments),
            // The parser writes an operator with `_` for each operand.
            _ if !name.contains(char::is_alphanumeric) => self.function(id, name.trim_matches('_'), false, arguments),
            _ => self.function(id, name.trim_start_matches('.'), false, arguments),
        }
    }

    fn logic(&mut self, deciding: bool, parsed: Vec<IdedExpr>) -> Result {
        let mut operands = Vec::new();
        for operand in parsed {
            match self.condition(operand)? {
                Node::Logic { deciding: same, operands: inner } if same == deciding => operands.extend(inner),
                operand => operands.push(operand),
            }
        }
        Ok((Node::Logic { deciding, operands }, Type::Bool))
    }

    /// A method's target is its first argument.
    fn function(&mut self, id: u64, name: &str, is_method: bool, parsed: Vec<IdedExpr>) -> Result {
        if name == "jsonpatch.escapeKey" {
            self.check_patch_types(id, name)?;
        }
        let was_within_format = self.is_within_format;
        if name == "format" {
            check_template(id, &parsed)?;
            self.is_within_format = true;
        }
        let mut arguments = Vec::new();
        let mut types = Vec::new();
        for argument in parsed {
            let (node, found) = self.compile(argument)?;
            arguments.push(node);
            types.push(found);
        }
        self.is_within_format = was_within_format;

        let (callee, result) = self.resolve(id, name, is_method, &types)?;
        if let ("find" | "findAll" | "matches", [_, Node::Constant(Value::Text(pattern)), ..]) = (name, &*arguments) {
            patterns::check(pattern).or_else(|why| invalid_constant(id, why))?;
        }
        let node = match name {
            "?:" => Node::Conditional(exactly(id, arguments)?.into()),
            "or" | "orValue" => Node::Or { unwraps: name == "orValue", operands: exactly(id, arguments)?.into() },
            _ => call_node(id, name, callee, arguments)?,
        };
        Ok((node, result))
    }

    /// The overloads that take arguments of these types, and the type of their result.
    pub fn resolve(&self, id: u64, name: &str, is_method: bool, types: &[Type]) -> Result<(Callee, Type)> {
        let Some(function) = Function::find(name, is_method) else {
            return error(id, no_such_function(name, is_method));
        };
        self.check_version(id, name, function.since)?;
        match function.resolve(types) {
            Some(resolved) => Ok(resolved),
            None if function.takes(types.len()) => error(id, no_overload(name, is_method, types)),
            None => {
                let count = types.len() - usize::from(is_method);
                error(id, format!("{name}() does not take {count} argument{}", if count == 1 { "" } else { "s" }))
            }
        }
    }

    pub fn check_version(&self, id: u64, name: &str, since: u32) -> Result<()> {
        let version = self.environment.version;
        if version.is_at_least(since) {
            return Ok(());
        }
        let first = KubernetesVersion::new(since);
        error(id, format!("a new expression can use {name}() from Kubernetes {first} on, and the version is {version}"))
    }
}

fn exactly<T, const COUNT: usize>(id: u64, operands: Vec<T>) -> Result<[T; COUNT]> {
    operands.try_into().or_else(|_| error(id, "syntax error"))
}

fn call_node(id: u64, name: &str, callee: Callee, arguments: Vec<Node>) -> Result<Node> {
    let is_conversion = CONVERSIONS.contains(&name);
    let is_constant = (is_conversion || PARSERS.contains(&name)) && arguments.iter().all(Node::is_constant);
    let call = Node::Call(callee, arguments);
    if !is_constant {
        return Ok(call);
    }
    match constant_value(&call) {
        Ok(value) => Ok(Node::Constant(value)),
        Err(why) if is_conversion => invalid_constant(id, why).map(|()| call),
        Err(_) => Ok(call),
    }
}

/// The server checks a template against its values, if both are literals.
fn check_template(id: u64, parsed: &[IdedExpr]) -> Result<()> {
    if let [template, values] = parsed
        && let (Expr::Literal(LiteralValue::String(template)), Expr::List(values)) = (&template.expr, &values.expr)
    {
        return interpolation::check(template, values.elements.len()).or_else(|why| invalid_constant(id, why));
    }
    Ok(())
}

/// What only we cannot work out does not make an expression invalid.
fn invalid_constant(id: u64, why: ValueError) -> Result<()> {
    match why.into_evaluation_error(false) {
        EvaluationError::Failed(message) => error(id, message),
        EvaluationError::Unknown(_) => Ok(()),
    }
}

fn no_such_function(name: &str, is_method: bool) -> String {
    if Function::find(name, !is_method).is_some() {
        let spelling = if is_method { format!("{name}(x)") } else { format!("x.{name}()") };
        return format!("undeclared reference to {name}() in this form; write {spelling}");
    }
    let mut known = library::names(is_method);
    if is_method {
        known.extend(loops::names());
    }
    if known.contains(&name) {
        return format!("{name}() does not take this many arguments");
    }
    undeclared(&format!("{name}()"), name, known)
}

fn no_overload(name: &str, is_method: bool, types: &[Type]) -> String {
    match (name, types) {
        ("?:", [Type::Bool | Type::Dyn | Type::Unknown, a, b]) => {
            format!("the two results of `? :` must have one type, but are {a} and {b}")
        }
        ("?:", [condition, ..]) => format!("expected bool before `?`, but got {condition}"),
        ("[]" | "[?]", [operand, key]) => format!("{operand} cannot take an index of type {key}"),
        ("+", [Type::String, other] | [other, Type::String]) => {
            format!("`+` cannot join string and {other}; write `string(…)` around the {other}")
        }
        _ if name == "in" || !name.starts_with(char::is_alphabetic) => {
            format!("`{name}` does not take {}", listed(types, " and "))
        }
        (_, [target, rest @ ..]) if is_method => format!("{target} has no method {name}({})", listed(rest, ", ")),
        _ => format!("{name}() does not take {}", listed(types, " and ")),
    }
}
