//! The one pass over a parsed tree, which gives each part its node and its type. This file has the names.

use cel::common::ast::{Expr, IdedExpr};

use super::{Environment, Variables, literals, syntax};
use crate::cel::error::{self, one_short_line};
use crate::cel::evaluation::Evaluation;
use crate::cel::interpreter::Interpreter;
use crate::cel::node::Node;
use crate::cel::types::Type;
use crate::cel::value::Value;
use crate::suggest;

const TYPE_NAMES: [&str; 11] =
    ["bool", "bytes", "double", "int", "list", "map", "null_type", "optional_type", "string", "type", "uint"];
/// A loop can double a type at each step, so we give up on one that is written with more parts than this.
const MAX_TYPE_SIZE: usize = 64;

/// Why a node of the parsed tree does not compile.
pub struct NodeError {
    pub node: u64,
    pub message: String,
    pub undeclared: Option<String>,
}

pub type Result<T = (Node, Type)> = std::result::Result<T, NodeError>;

pub fn error<T>(node: u64, message: impl Into<String>) -> Result<T> {
    Err(NodeError { node, message: message.into(), undeclared: None })
}

pub struct Compiler<'a> {
    pub environment: Environment<'a>,
    /// The variables of the enclosing loops, the outermost first.
    pub locals: Vec<(String, Type)>,
    /// The inputs that have been named.
    pub inputs: Vec<&'static str>,
    /// The height of the tree so far, with those of the variables that it reads.
    pub height: usize,
    /// Within a call of `format()`, a literal may mix types.
    pub is_within_format: bool,
    depth: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(environment: Environment<'a>) -> Self {
        Self { environment, locals: Vec::new(), inputs: Vec::new(), height: 0, is_within_format: false, depth: 0 }
    }

    pub fn compile(&mut self, parsed: IdedExpr) -> Result {
        let id = parsed.id;
        if self.depth > syntax::MAX_NESTING {
            return error(id, syntax::too_deep());
        }
        self.depth += 1;
        self.height = self.height.max(self.depth);
        let (node, result) = match parsed.expr {
            Expr::Literal(literal) => Ok(literals::scalar(literal)),
            Expr::Ident(name) => self.name(id, &name),
            Expr::Select(select) => self.select(id, select),
            Expr::Call(call) => self.call(id, call),
            Expr::Comprehension(parts) => self.standard_macro(id, *parts),
            Expr::List(list) => self.list(list),
            Expr::Map(map) => self.map(map.entries),
            Expr::Struct(literal) => self.object(id, literal),
            Expr::Unspecified => error(id, "syntax error"),
        }?;
        self.depth -= 1;
        Ok((node, if result.size() > MAX_TYPE_SIZE { Type::Unknown } else { result }))
    }

    /// Compiles what must be a boolean once it runs.
    pub fn condition(&mut self, parsed: IdedExpr) -> Result<Node> {
        let id = parsed.id;
        let (node, found) = self.compile(parsed)?;
        expect(id, &Type::Bool, &found)?;
        Ok(node)
    }

    fn name(&mut self, id: u64, name: &str) -> Result {
        if let Some(index) = self.local(name) {
            return Ok((Node::Local(index), self.locals[index].1.clone()));
        }
        let name = name.trim_start_matches('.');
        let inputs = self.environment.inputs;
        if let Some((name, declared)) = inputs.iter().find(|(each, _)| *each == name) {
            self.note_input(name);
            return Ok((Node::Input(name), declared.clone()));
        }
        if TYPE_NAMES.contains(&name) {
            return Ok((Node::Constant(Value::Type(name.into())), Type::OfTypes));
        }
        if name == "variables" && self.environment.variables.is_some() {
            return error(id, "name one of them, as variables.NAME");
        }
        let locals = self.locals.iter().map(|(name, _)| name.as_str());
        let variables = self.environment.variables.map(|_| "variables");
        let known = locals.chain(inputs.iter().map(|(name, _)| *name)).chain(variables);
        Err(NodeError { node: id, message: undeclared(name, name, known), undeclared: Some(name.to_owned()) })
    }

    pub fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|(each, _)| each == name)
    }

    fn note_input(&mut self, name: &'static str) {
        if !self.inputs.contains(&name) {
            self.inputs.push(name);
        }
    }

    /// The variable `name`, if the parsed `operand` is `variables`.
    pub fn variable(&mut self, id: u64, operand: &IdedExpr, name: &str) -> Result<Option<(Node, Type)>> {
        let is_variables = matches!(&operand.expr, Expr::Ident(name) if name.trim_start_matches('.') == "variables");
        if !is_variables || self.local("variables").is_some() {
            return Ok(None);
        }
        let Some(variables) = self.environment.variables else { return Ok(None) };
        let Some(&index) = variables.indexes.get(name) else {
            let known = variables.indexes.keys().map(String::as_str);
            return error(id, undeclared(&format!("variables.{name}"), name, known));
        };
        let variable = variables.expression(index);
        self.height = self.height.max(self.depth + variable.height);
        for input in &variable.inputs {
            self.note_input(input);
        }
        Ok(Some((Node::Variable(index), variable.result.of_variable())))
    }
}

pub fn expect(id: u64, wanted: &Type, found: &Type) -> Result<()> {
    if wanted.is_compatible_with(found) { Ok(()) } else { error(id, format!("expected {wanted}, but got {found}")) }
}

/// The value of a node whose operands are constants.
pub fn constant_value(node: &Node) -> error::Result {
    Interpreter::new(&Evaluation::new(&[], &Variables::default())).evaluate(node)
}

/// `a.b.c`, if that is all there is to `parsed`, and it has at most `most_parts`.
pub fn dotted_name(parsed: &IdedExpr, most_parts: usize) -> Option<String> {
    match &parsed.expr {
        Expr::Ident(name) => Some(name.trim_start_matches('.').to_owned()),
        Expr::Select(select) if !select.test && most_parts > 1 => {
            Some(dotted_name(&select.operand, most_parts - 1)? + "." + &select.field)
        }
        _ => None,
    }
}

pub fn undeclared<'k>(shown: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    format!("undeclared reference to {}{}", one_short_line(shown), suggestion(name, known))
}

pub fn suggestion<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    suggest::nearest(name, known, 2).map(|nearest| format!("; did you mean {nearest}?")).unwrap_or_default()
}
