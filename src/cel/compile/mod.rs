//! From an expression's text to a tree that the `cel` crate evaluates. Every name is checked; no type is.

mod calls;
mod loops;
mod rewrite;
mod syntax;
mod tree;

use std::collections::HashMap;
use std::fmt;
use std::sync::atomic::AtomicBool;

use cel::common::ast::IdedExpr;

use super::value::Value;
use super::{meter, stack};
use rewrite::Rewriter;

/// The height of a compiled tree, with those of the variables that it reads.
const MAX_HEIGHT: usize = 4_000;

/// What an expression may name, besides `object`, `oldObject`, `request` and `namespaceObject`.
#[derive(Clone, Copy, Default)]
pub struct Declared<'a> {
    pub params: bool,
    /// `authorizer`, which is always unknown, with that label.
    pub authorizer: bool,
    /// `Object…{}`, `JSONPatch{}` and `jsonpatch.escapeKey`.
    pub patches: bool,
    pub variables: Option<&'a Variables>,
}

pub struct Expression {
    pub(super) tree: IdedExpr,
    /// What the tree's free names stand for. Each name is an index.
    globals: Vec<Global>,
    pub(super) height: usize,
    /// Whether an evaluation has used up its steps or its work. No later one is then tried.
    pub(super) has_passed_limit: AtomicBool,
}

pub enum Global {
    Object,
    Request,
    NamespaceObject,
    Params,
    Variable(usize),
    Constant(Value),
}

impl Expression {
    pub fn compile(source: &str, declared: Declared) -> Result<Self, CompileError> {
        let stack = syntax::stack_for(source)?;
        stack::with_room(stack, || Self::compile_here(source, declared))
            .map_err(|error| CompileError::at(source, 0, format!("no memory for so long an expression: {error}")))?
    }

    fn compile_here(source: &str, declared: Declared) -> Result<Self, CompileError> {
        let parsed = syntax::parse(source)?;
        meter::start(0);
        let mut rewriter = Rewriter::new(declared);
        let tree = rewriter
            .rewrite(parsed)
            .map(calls::root)
            .map_err(|refusal| CompileError::at(source, syntax::offset_of(source, refusal.node), refusal.message))?;
        let height = tree::height(&tree) + rewriter.height_of_variables;
        if height > MAX_HEIGHT {
            let message =
                "with the variables that it reads, it is nested past the limit; shorten the chain of variables";
            return Err(CompileError::at(source, 0, message));
        }
        Ok(Self::new(tree, rewriter.globals, height))
    }

    fn new(tree: IdedExpr, globals: Vec<Global>, height: usize) -> Self {
        Self { tree, globals, height, has_passed_limit: AtomicBool::new(false) }
    }

    pub(super) fn global(&self, name: &str) -> Option<&Global> {
        self.globals.get(name.parse::<usize>().ok()?)
    }
}

/// A policy's variables, in order.
#[derive(Default)]
pub struct Variables {
    indexes: HashMap<String, usize>,
    expressions: Vec<Expression>,
}

impl Variables {
    /// Compiles one more, which may read those before it. One that does not compile is still declared, so that its
    /// readers give no second error.
    pub fn push(&mut self, name: &str, source: &str, declared: Declared) -> Result<(), CompileError> {
        let (expression, result) = match Expression::compile(source, Declared { variables: Some(self), ..declared }) {
            Ok(expression) => (expression, Ok(())),
            Err(error) => (Expression::new(tree::null(), Vec::new(), 1), Err(error)),
        };
        self.indexes.insert(name.to_owned(), self.expressions.len());
        self.expressions.push(expression);
        result
    }

    pub(super) fn count(&self) -> usize {
        self.expressions.len()
    }

    pub(super) fn expression(&self, index: usize) -> Option<&Expression> {
        self.expressions.get(index)
    }
}

/// What is wrong with an expression, and where in it. Lines and columns count from 1.
#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    pub line: usize,
    pub column: usize,
}

impl CompileError {
    fn at(source: &str, offset: usize, message: impl Into<String>) -> Self {
        let before = &source[..source.floor_char_boundary(offset)];
        let line = 1 + before.matches('\n').count();
        let column = 1 + before.chars().rev().take_while(|character| *character != '\n').count();
        Self { message: message.into(), line, column }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}
