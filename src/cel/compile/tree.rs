//! Makes and measures the `cel` crate's trees.

use cel::common::ast::{CallExpr, ComprehensionExpr, Expr, IdedExpr, ListExpr, LiteralValue, operators};

use super::super::bridge::{CALL, SELECT};
use super::super::library::Callee;
use super::super::meter;

fn node(expr: Expr) -> IdedExpr {
    IdedExpr { id: 0, expr }
}

pub fn null() -> IdedExpr {
    node(Expr::Literal(LiteralValue::Null))
}

pub fn boolean(value: bool) -> IdedExpr {
    node(Expr::Literal(LiteralValue::Boolean(value.into())))
}

pub fn int(value: usize) -> IdedExpr {
    node(Expr::Literal(LiteralValue::Int((value as i64).into())))
}

pub fn text(value: String) -> IdedExpr {
    node(Expr::Literal(LiteralValue::String(value.into())))
}

pub fn name(name: &str) -> IdedExpr {
    node(Expr::Ident(name.to_owned()))
}

pub fn list(elements: Vec<IdedExpr>) -> IdedExpr {
    node(Expr::List(ListExpr::new(elements)))
}

pub fn call(function: &str, arguments: impl Into<Vec<IdedExpr>>) -> IdedExpr {
    node(Expr::Call(CallExpr { func_name: function.to_owned(), target: None, args: arguments.into() }))
}

/// A call of the library's function `name`.
pub fn library(name: &str, arguments: impl IntoIterator<Item = IdedExpr>) -> IdedExpr {
    call_of(Callee::function(name), arguments)
}

pub fn call_of(callee: Callee, arguments: impl IntoIterator<Item = IdedExpr>) -> IdedExpr {
    call(CALL, [int(callee.0)].into_iter().chain(arguments.into_iter().map(unselected)).collect::<Vec<_>>())
}

/// Takes off a select with no keys, which only the crate's own operations need.
pub fn unselected(tree: IdedExpr) -> IdedExpr {
    match tree.expr {
        Expr::Call(mut call) if call.func_name == SELECT && call.args.len() == 1 => call.args.remove(0),
        _ => tree,
    }
}

pub fn conditional(condition: IdedExpr, then: IdedExpr, otherwise: IdedExpr) -> IdedExpr {
    call(operators::CONDITIONAL, [condition, then, otherwise])
}

pub fn comprehension(comprehension: ComprehensionExpr) -> IdedExpr {
    node(Expr::Comprehension(Box::new(comprehension)))
}

/// `result`, in which `name` is `value`, computed once.
pub fn bind(name: &str, value: IdedExpr, result: IdedExpr) -> IdedExpr {
    comprehension(ComprehensionExpr {
        iter_range: list(Vec::new()),
        accu_var: name.to_owned(),
        accu_init: value,
        loop_cond: boolean(false),
        loop_step: null(),
        result,
        ..Default::default()
    })
}

pub fn is_literal(tree: &IdedExpr) -> bool {
    matches!(tree.expr, Expr::Literal(_))
}

/// The children of a rewritten node, which is never a method, a select, a map or a struct.
fn children(tree: &IdedExpr) -> Vec<&IdedExpr> {
    match &tree.expr {
        Expr::Call(call) => call.args.iter().collect(),
        Expr::List(list) => list.elements.iter().collect(),
        Expr::Comprehension(parts) => {
            vec![&parts.iter_range, &parts.accu_init, &parts.loop_cond, &parts.loop_step, &parts.result]
        }
        _ => Vec::new(),
    }
}

pub fn height(tree: &IdedExpr) -> usize {
    1 + children(tree).into_iter().map(height).max().unwrap_or(0)
}

/// The most work that evaluating `tree` once takes, apart from what its loops and functions count themselves.
pub fn work(tree: &IdedExpr) -> usize {
    match &tree.expr {
        Expr::Literal(LiteralValue::String(text)) => meter::NODE + text.len(),
        Expr::Literal(LiteralValue::Bytes(bytes)) => meter::NODE + bytes.inner().len(),
        Expr::Comprehension(parts) => {
            meter::NODE + work(&parts.iter_range) + work(&parts.accu_init) + work(&parts.result)
        }
        _ => meter::NODE + children(tree).into_iter().map(work).sum::<usize>(),
    }
}
