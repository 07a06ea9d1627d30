//! Rewrites operators and calls: each goes to the crate or to the library.

use cel::common::ast::{CallExpr, Expr, IdedExpr, LiteralValue, operators};

use super::super::bridge::{ABSORB, MARK, SELECT};
use super::super::fault::Fault;
use super::super::library::{self, Callee, patterns};
use super::super::value::Value;
use super::rewrite::{Result, Rewriter, dotted_name, into_path, refuse, undeclared};
use super::{Global, tree};

/// The functions whose second argument, counting a method's target, is a regular expression.
const TAKE_PATTERNS: [&str; 3] = ["find", "findAll", "matches"];
/// The functions that are worth calling once for a constant.
const PARSERS: [&str; 7] = ["cidr", "duration", "ip", "quantity", "semver", "timestamp", "url"];
/// The optional on which a lazy operation works.
const BOUND: &str = "@bound";

impl Rewriter<'_> {
    pub fn call(&mut self, node: u64, call: CallExpr) -> Result {
        let CallExpr { func_name: name, target, args: arguments } = call;
        let Some(target) = target else { return self.operator_or_function(node, &name, arguments) };
        if let Some(namespace) = dotted_name(&target) {
            let qualified = format!("{namespace}.{name}");
            if Callee::find(&qualified, false).is_some() {
                return self.function(node, &qualified, arguments);
            }
        }
        if super::loops::is_macro(&name, arguments.len()) {
            return self.extension_macro(node, &name, *target, arguments);
        }
        let target = self.rewrite(*target)?;
        let mut arguments = self.rewrite_all(arguments)?;
        if let ("or" | "orValue", [alternative]) = (name.as_str(), arguments.as_slice())
            && self.constant(alternative).is_none()
        {
            let value = self.library_call(node, &name, true, vec![tree::name(BOUND), tree::null()])?;
            return Ok(unless_none(target, value, arguments.remove(0)));
        }
        arguments.insert(0, target);
        self.library_call(node, &name, true, arguments)
    }

    fn operator_or_function(&mut self, node: u64, name: &str, arguments: Vec<IdedExpr>) -> Result {
        use operators::*;
        match name {
            INDEX | OPT_INDEX | OPT_SELECT => self.index(node, name, arguments),
            LOGICAL_AND | LOGICAL_OR => {
                let operands = self.rewrite_all(arguments)?.into_iter().map(|operand| unabsorbed(operand, name));
                Ok(absorbing(tree::call(name, operands.collect::<Vec<_>>())))
            }
            // The crate's `!` words an error before it knows whether there is one.
            LOGICAL_NOT => {
                let mut operands = self.rewrite_all(arguments)?;
                operands.extend([tree::boolean(false), tree::boolean(true)]);
                Ok(tree::call(CONDITIONAL, operands))
            }
            CONDITIONAL | NEGATE | MULTIPLY | DIVIDE | MODULO => Ok(tree::call(name, self.rewrite_all(arguments)?)),
            EQUALS | NOT_EQUALS | LESS | LESS_EQUALS | GREATER | GREATER_EQUALS | ADD | SUBSTRACT | IN => {
                let operands = self.rewrite_all(arguments)?;
                // A literal is a scalar, which the crate compares rightly with anything.
                if matches!(name, EQUALS | NOT_EQUALS) && operands.iter().any(tree::is_literal) {
                    return Ok(tree::call(name, operands));
                }
                Ok(tree::library(name.trim_matches('_'), operands))
            }
            _ => self.function(node, name.trim_start_matches('.'), arguments),
        }
    }

    fn index(&mut self, node: u64, operator: &str, arguments: Vec<IdedExpr>) -> Result {
        let Ok([operand, key]) = <[IdedExpr; 2]>::try_from(arguments) else { return refuse(node, "syntax error") };
        if let (operators::OPT_SELECT, Expr::Literal(LiteralValue::String(name))) = (operator, &key.expr)
            && let Some(variable) = self.variable(node, &operand, name)?
        {
            return Ok(tree::library("optional.of", [variable]));
        }
        let is_optional = operator != operators::INDEX;
        let (mut path, key) = (into_path(self.rewrite(operand)?), self.rewrite(key)?);
        if let Expr::Literal(LiteralValue::String(_) | LiteralValue::Int(_)) = key.expr {
            if is_optional {
                path.push(tree::null());
            }
            path.push(key);
            return Ok(tree::call(SELECT, path));
        }
        let may_be_none = path[1..].contains(&tree::null());
        let operand = tree::call(SELECT, path);
        let index = |operand| tree::library("[]", [operand, key, tree::boolean(is_optional)]);
        if may_be_none {
            return Ok(unless_none(operand, index(tree::name(BOUND)), tree::name(BOUND)));
        }
        Ok(index(operand))
    }

    fn function(&mut self, node: u64, name: &str, arguments: Vec<IdedExpr>) -> Result {
        if name == "jsonpatch.escapeKey" && !self.declared.patches {
            return refuse(node, format!("undeclared reference to {name}, which only a mutation can use"));
        }
        let arguments = self.rewrite_all(arguments)?;
        self.library_call(node, name, false, arguments)
    }

    /// A method's target is its first argument.
    fn library_call(&mut self, node: u64, name: &str, is_method: bool, mut arguments: Vec<IdedExpr>) -> Result {
        let Some(callee) = Callee::find(name, is_method) else {
            return refuse(node, no_such_function(name, is_method));
        };
        if !callee.takes(arguments.len()) {
            return refuse(node, no_such_arity(name, arguments.len() - usize::from(is_method)));
        }
        if TAKE_PATTERNS.contains(&name)
            && let Some(Value::Text(source)) = self.constant(&arguments[1])
        {
            match patterns::compile(&source) {
                Ok(pattern) => arguments[1] = self.global(Global::Constant(pattern)),
                Err(Fault::About(what, detail)) => return refuse(node, format!("{what}: {detail}")),
                Err(_) => return refuse(node, "its regular expressions are larger than the limit"),
            }
        }
        Ok(if PARSERS.contains(&name) { self.folded(callee, arguments) } else { tree::call_of(callee, arguments) })
    }
}

/// `then` or, if `optional` is none, `otherwise`. Only one is evaluated, and `then` may read [`BOUND`].
fn unless_none(optional: IdedExpr, then: IdedExpr, otherwise: IdedExpr) -> IdedExpr {
    tree::bind(BOUND, optional, tree::conditional(tree::library("@isNone", [tree::name(BOUND)]), otherwise, then))
}

pub fn absorbing(logic: IdedExpr) -> IdedExpr {
    tree::call(ABSORB, [tree::call(MARK, []), logic])
}

/// Leaves it to the enclosing `&&` or `||` to absorb for `operand`, if that is the same `operator`.
fn unabsorbed(mut operand: IdedExpr, operator: &str) -> IdedExpr {
    if let Expr::Call(call) = &mut operand.expr
        && call.func_name == ABSORB
        && matches!(&call.args[1].expr, Expr::Call(inner) if inner.func_name == operator)
    {
        return call.args.swap_remove(1);
    }
    operand
}

/// At the root nothing is left to fail, so nothing needs absorbing.
pub fn root(tree: IdedExpr) -> IdedExpr {
    match tree.expr {
        Expr::Call(mut call) if call.func_name == ABSORB => call.args.swap_remove(1),
        _ => tree,
    }
}

fn no_such_function(name: &str, is_method: bool) -> String {
    if Callee::find(name, !is_method).is_some() {
        let spelling = if is_method { format!("{name}(x)") } else { format!("x.{name}()") };
        return format!("undeclared reference to {name}() in this form; write {spelling}");
    }
    let mut known = library::names(is_method);
    if is_method {
        known.extend(super::loops::MACROS);
    }
    if known.contains(&name) {
        return format!("{name}() does not take this many arguments");
    }
    undeclared(&format!("{name}()"), name, known)
}

fn no_such_arity(name: &str, count: usize) -> String {
    format!("{name}() does not take {count} {}", if count == 1 { "argument" } else { "arguments" })
}
