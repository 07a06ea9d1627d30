//! From an expression's text to a tree. Its names and types are checked as the API server checks them.

mod calls;
mod compiler;
mod literals;
mod loops;
mod selectors;
mod syntax;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::node::Node;
use super::types::Type;
use super::value::Value;
use super::{meter, stack};
use crate::kubernetes::KubernetesVersion;
use crate::wording::listed;
use compiler::Compiler;

/// The height of a compiled tree, with those of the variables that it reads.
const MAX_HEIGHT: usize = 3_000;

/// What an expression may name.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    /// The version says which libraries there are.
    pub version: KubernetesVersion,
    pub inputs: &'a [(&'static str, Type)],
    pub variables: Option<&'a Variables>,
    /// `Object…{}`, `JSONPatch{}` and `jsonpatch.escapeKey`.
    pub has_patch_types: bool,
}

pub struct Expression {
    pub(super) root: Node,
    result: Type,
    /// The inputs that it names, or that its variables do.
    inputs: Vec<&'static str>,
    pub(super) height: usize,
    has_passed_limit: AtomicBool,
}

impl Expression {
    /// The expression must be known to give one of `results`, if there are any.
    pub fn compile(source: &str, environment: Environment, results: &[Type]) -> Result<Self, CompileError> {
        let stack = syntax::stack_for(source)?;
        let expression = stack::with_room(stack, || Self::compile_here(source, environment))
            .map_err(|error| CompileError::at(source, 0, format!("no memory for so long an expression: {error}")))??;
        if expression.height > MAX_HEIGHT {
            let message =
                "with the variables that it reads, it is nested past the limit; shorten the chain of variables";
            return Err(CompileError::at(source, 0, message));
        }
        if !results.is_empty() && !results.iter().any(|wanted| wanted.may_be(&expression.result)) {
            return Err(CompileError::at(source, 0, wrong_result(&expression.result, results)));
        }
        Ok(expression)
    }

    fn compile_here(source: &str, environment: Environment) -> Result<Self, CompileError> {
        let parsed = syntax::parse(source)?;
        meter::start(0);
        let mut compiler = Compiler::new(environment);
        match compiler.compile(parsed) {
            Ok((root, result)) => Ok(Self::new(root, result, compiler.inputs, compiler.height)),
            Err(error) => Err(CompileError {
                undeclared: error.undeclared,
                ..CompileError::at(source, syntax::offset_of(source, error.node), error.message)
            }),
        }
    }

    fn new(root: Node, result: Type, inputs: Vec<&'static str>, height: usize) -> Self {
        Self { root, result, inputs, height, has_passed_limit: AtomicBool::new(false) }
    }

    /// Whether an evaluation has used up its steps or its work. The result of each later one is then unknown.
    pub fn has_passed_limit(&self) -> bool {
        self.has_passed_limit.load(Ordering::Relaxed)
    }

    pub(super) fn mark_as_past_limit(&self) {
        self.has_passed_limit.store(true, Ordering::Relaxed);
    }

    /// Whether it names the input, or a variable that does.
    pub fn reads(&self, input: &str) -> bool {
        self.inputs.contains(&input)
    }
}

fn wrong_result(found: &Type, wanted: &[Type]) -> String {
    let fix = match (found, &wanted[0]) {
        (Type::Dyn, Type::Bool) => "; compare it, as in `(…) == true`",
        (_, Type::String) => "; write `string(…)` around it",
        _ => "",
    };
    format!("its type must be {}, but is {found}{fix}", listed(wanted, " or "))
}

/// Expressions that others read as `variables.NAME`, in order.
#[derive(Default)]
pub struct Variables {
    indexes: BTreeMap<String, usize>,
    expressions: Vec<Expression>,
}

impl Variables {
    /// Compiles one more, which may read those before it. One that does not compile is still declared, so that its
    /// readers give no second error.
    pub fn push(&mut self, name: &str, source: &str, environment: Environment) -> Result<(), CompileError> {
        let compiled = Expression::compile(source, Environment { variables: Some(self), ..environment }, &[]);
        let (expression, result) = match compiled {
            Ok(expression) => (expression, Ok(())),
            Err(error) => (Expression::new(Node::Constant(Value::Null), Type::Unknown, Vec::new(), 1), Err(error)),
        };
        self.indexes.insert(name.to_owned(), self.expressions.len());
        self.expressions.push(expression);
        result
    }

    pub(super) fn count(&self) -> usize {
        self.expressions.len()
    }

    pub(super) fn expression(&self, index: usize) -> &Expression {
        &self.expressions[index]
    }
}

/// What is wrong with an expression, and where in it. Lines and columns count from 1.
#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    pub line: usize,
    pub column: usize,
    /// The name that nothing declares, if that is what is wrong. The caller may know how to declare it.
    pub undeclared: Option<String>,
}

impl CompileError {
    fn at(source: &str, offset: usize, message: impl Into<String>) -> Self {
        let before = &source[..source.floor_char_boundary(offset)];
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|character| *character != '\n').count();
        Self { message: message.into(), line, column, undeclared: None }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}
