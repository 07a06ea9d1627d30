//! Rewrites the macros. Each becomes one of two loops of the crate's, over a list whose steps are counted.

use cel::common::ast::{ComprehensionExpr, Expr, IdedExpr, LiteralValue, operators};

use super::super::bridge::{SELECT, STEPS};
use super::calls::absorbing;
use super::rewrite::{Local, Result, Rewriter, refuse};
use super::tree;

pub const MACROS: [&str; 12] = [
    "all",
    "exists",
    "existsOne",
    "exists_one",
    "filter",
    "map",
    "optFlatMap",
    "optMap",
    "sortBy",
    "transformList",
    "transformMap",
    "transformMapEntry",
];
const RESULT: &str = "@result";

/// Whether a method is a macro that the parser leaves to us.
pub fn is_macro(name: &str, argument_count: usize) -> bool {
    match name {
        "optMap" | "optFlatMap" | "sortBy" => argument_count == 2,
        "all" | "exists" | "existsOne" | "exists_one" => argument_count == 3,
        "transformList" | "transformMap" | "transformMapEntry" => matches!(argument_count, 3 | 4),
        _ => false,
    }
}

/// A loop whose parts are rewritten.
struct Loop {
    /// A list or a map. With two variables, its items are pairs.
    range: IdedExpr,
    /// The name of the current item.
    item: String,
    /// The tree that reads the first variable.
    first: IdedExpr,
    filter: Option<IdedExpr>,
    body: IdedExpr,
}

impl Rewriter<'_> {
    /// Takes apart what the parser made of `all`, `exists`, `exists_one`, `map` or `filter` with one variable.
    pub fn standard_macro(&mut self, node: u64, parts: ComprehensionExpr) -> Result {
        let range = self.rewrite(parts.iter_range)?;
        let variables = vec![parts.iter_var];
        let Expr::Call(mut step) = parts.loop_step.expr else { return refuse(node, "syntax error") };
        match parts.accu_init.expr {
            // `@result && predicate`, or `||`.
            Expr::Literal(LiteralValue::Boolean(is_all)) => {
                Ok(self.read_loop(range, variables, None, step.args.remove(1))?.quantify(*is_all.inner()))
            }
            // `predicate ? @result + 1 : @result`
            Expr::Literal(_) => Ok(self.read_loop(range, variables, None, step.args.remove(0))?.exists_one()),
            // `@result + [body]`, or `filter ? @result + [body] : @result`.
            _ => {
                let mut filter = None;
                if step.func_name == operators::CONDITIONAL {
                    filter = Some(step.args.remove(0));
                    let Expr::Call(append) = step.args.remove(0).expr else { return refuse(node, "syntax error") };
                    step = append;
                }
                let Expr::List(mut body) = step.args.remove(1).expr else { return refuse(node, "syntax error") };
                Ok(self.read_loop(range, variables, filter, body.elements.remove(0))?.collect())
            }
        }
    }

    pub fn extension_macro(&mut self, node: u64, name: &str, target: IdedExpr, mut arguments: Vec<IdedExpr>) -> Result {
        let (variable_count, range_function) = match name {
            "optMap" | "optFlatMap" => (1, "@valueAsList"),
            "sortBy" => (1, "@listItems"),
            _ => (2, "@pairs"),
        };
        let mut variables = Vec::new();
        for variable in arguments.drain(..variable_count) {
            match variable.expr {
                Expr::Ident(name) if !variables.contains(&name) => variables.push(name),
                _ => return refuse(variable.id, format!("each variable of {name}() must be a simple name of its own")),
            }
        }
        let Some(body) = arguments.pop() else { return refuse(node, "syntax error") };
        let range = tree::library(range_function, [self.rewrite(target)?]);
        let parts = self.read_loop(range, variables, arguments.pop(), body)?;
        Ok(match name {
            "all" => parts.quantify(true),
            "exists" => parts.quantify(false),
            "existsOne" | "exists_one" => parts.exists_one(),
            "optMap" => tree::library("@first", [parts.collect()]),
            "optFlatMap" => tree::library("@firstOptional", [parts.collect()]),
            "sortBy" => tree::library("@sortBy", [parts.collect_pairs()]),
            "transformMap" => tree::library("@mapOfPairs", [parts.collect_pairs()]),
            "transformMapEntry" => tree::library("@mergeMaps", [parts.collect()]),
            _ => parts.collect(),
        })
    }

    /// Rewrites the parsed `filter` and `body` with the `variables` in scope.
    fn read_loop(
        &mut self,
        range: IdedExpr,
        variables: Vec<String>,
        filter: Option<IdedExpr>,
        body: IdedExpr,
    ) -> Result<Loop> {
        let outer_count = self.locals.len();
        let item = format!("@{outer_count}");
        let is_pair = variables.len() == 2;
        for (index, name) in variables.into_iter().enumerate() {
            let path = if is_pair { vec![tree::name(&item), tree::int(index)] } else { vec![tree::name(&item)] };
            self.locals.push(Local { name, read: tree::call(SELECT, path) });
        }
        let first = self.locals[outer_count].read.clone();
        let filter = filter.map(|filter| self.rewrite(filter)).transpose()?;
        let body = self.rewrite(body)?;
        self.locals.truncate(outer_count);
        Ok(Loop { range, item, first, filter, body })
    }
}

impl Loop {
    fn quantify(self, is_all: bool) -> IdedExpr {
        let operator = if is_all { operators::LOGICAL_AND } else { operators::LOGICAL_OR };
        let is_undecided = tree::call(operators::EQUALS, [tree::name(RESULT), tree::boolean(is_all)]);
        let work = tree::work(&self.body);
        let step = tree::call(operator, [tree::name(RESULT), self.body]);
        absorbing(fold(self.range, self.item, work, tree::boolean(is_all), is_undecided, step))
    }

    fn exists_one(self) -> IdedExpr {
        let found = Self { filter: Some(self.body), body: tree::null(), ..self }.collect();
        tree::call(operators::EQUALS, [tree::library("size", [found]), tree::int(1)])
    }

    /// The list of the body's values. The crate knows this shape, and appends in place.
    fn collect(self) -> IdedExpr {
        let work = tree::work(&self.body) + self.filter.as_ref().map_or(0, tree::work);
        let mut step = tree::call(operators::ADD, [tree::name(RESULT), tree::list(vec![self.body])]);
        if let Some(filter) = self.filter {
            step = tree::conditional(filter, step, tree::name(RESULT));
        }
        tree::call(SELECT, [fold(self.range, self.item, work, tree::list(Vec::new()), tree::boolean(true), step)])
    }

    /// The list of the pairs of the first variable and the body's value.
    fn collect_pairs(self) -> IdedExpr {
        Self { body: tree::library("@list", [self.first.clone(), self.body]), ..self }.collect()
    }
}

fn fold(range: IdedExpr, item: String, work: usize, start: IdedExpr, goes_on: IdedExpr, step: IdedExpr) -> IdedExpr {
    tree::comprehension(ComprehensionExpr {
        iter_range: tree::call(STEPS, [tree::unselected(range), tree::int(work)]),
        iter_var: item,
        iter_var2: None,
        accu_var: RESULT.to_owned(),
        accu_init: start,
        loop_cond: goes_on,
        loop_step: step,
        result: tree::name(RESULT),
    })
}
