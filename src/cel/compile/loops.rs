//! Compiles the macros, each of which is a loop.

use cel::common::ast::{ComprehensionExpr, Expr, IdedExpr, LiteralValue, operators};

use super::compiler::{Compiler, Result, error, expect};
use crate::cel::node::{Loop, LoopKind, Node};
use crate::cel::types::Type;

/// A macro that the parser leaves to us.
pub struct Macro {
    name: &'static str,
    kind: LoopKind,
    variable_count: usize,
    takes_filter: bool,
    /// The first minor version of Kubernetes in which a new expression may use it.
    since: u32,
}

const MACROS: [Macro; 10] = [
    Macro { name: "optMap", kind: LoopKind::OptMap, variable_count: 1, takes_filter: false, since: 29 },
    Macro { name: "optFlatMap", kind: LoopKind::OptFlatMap, variable_count: 1, takes_filter: false, since: 29 },
    Macro { name: "sortBy", kind: LoopKind::SortBy, variable_count: 1, takes_filter: false, since: 35 },
    with_two_variables("all", LoopKind::All, false),
    with_two_variables("exists", LoopKind::Exists, false),
    with_two_variables("existsOne", LoopKind::ExistsOne, false),
    with_two_variables("exists_one", LoopKind::ExistsOne, false),
    with_two_variables("transformList", LoopKind::ToList, true),
    with_two_variables("transformMap", LoopKind::TransformMap, true),
    with_two_variables("transformMapEntry", LoopKind::TransformMapEntry, true),
];

const fn with_two_variables(name: &'static str, kind: LoopKind, takes_filter: bool) -> Macro {
    Macro { name, kind, variable_count: 2, takes_filter, since: 33 }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    MACROS.iter().map(|each| each.name).chain(["filter", "map"])
}

pub fn extension_macro(name: &str, argument_count: usize) -> Option<&'static Macro> {
    let found = MACROS.iter().find(|each| each.name == name)?;
    let least = found.variable_count + 1;
    (argument_count == least || found.takes_filter && argument_count == least + 1).then_some(found)
}

/// A loop as it is written.
struct ParsedLoop {
    kind: LoopKind,
    range: IdedExpr,
    variables: Vec<String>,
    filter: Option<IdedExpr>,
    body: IdedExpr,
}

impl Compiler<'_> {
    /// Takes apart what the parser made of `all`, `exists`, `exists_one`, `map` or `filter` with one variable.
    pub fn standard_macro(&mut self, id: u64, parts: ComprehensionExpr) -> Result {
        let Expr::Call(mut step) = parts.loop_step.expr else { return error(id, "syntax error") };
        let mut filter = None;
        let (kind, body) = match parts.accu_init.expr {
            // `@result && predicate`, or `||`.
            Expr::Literal(LiteralValue::Boolean(is_all)) => {
                (if *is_all.inner() { LoopKind::All } else { LoopKind::Exists }, step.args.remove(1))
            }
            // `predicate ? @result + 1 : @result`
            Expr::Literal(_) => (LoopKind::ExistsOne, step.args.remove(0)),
            // `@result + [body]`, or `filter ? @result + [body] : @result`.
            _ => {
                if step.func_name == operators::CONDITIONAL {
                    filter = Some(step.args.remove(0));
                    let Expr::Call(append) = step.args.remove(0).expr else { return error(id, "syntax error") };
                    step = append;
                }
                let Expr::List(mut body) = step.args.remove(1).expr else { return error(id, "syntax error") };
                (LoopKind::ToList, body.elements.remove(0))
            }
        };
        self.compile_loop(ParsedLoop { kind, range: parts.iter_range, variables: vec![parts.iter_var], filter, body })
    }

    pub fn extension_macro(&mut self, id: u64, found: &Macro, range: IdedExpr, mut arguments: Vec<IdedExpr>) -> Result {
        let name = found.name;
        self.check_version(id, name, found.since)?;
        let mut variables = Vec::new();
        for variable in arguments.drain(..found.variable_count) {
            match variable.expr {
                Expr::Ident(name) if !variables.contains(&name) => variables.push(name),
                _ => return error(variable.id, format!("each variable of {name}() must be a simple name of its own")),
            }
        }
        let Some(body) = arguments.pop() else { return error(id, "syntax error") };
        self.compile_loop(ParsedLoop { kind: found.kind, range, variables, filter: arguments.pop(), body })
    }

    fn compile_loop(&mut self, parsed: ParsedLoop) -> Result {
        let ParsedLoop { kind, range, variables, filter, body } = parsed;
        let (range_id, body_id) = (range.id, body.id);
        let has_two_variables = variables.len() == 2;
        let (range, range_type) = self.compile(range)?;
        let [first, second] = variable_types(range_id, kind, &range_type, has_two_variables)?;

        let outer_count = self.locals.len();
        self.locals.extend(variables.into_iter().zip([first.clone(), second]));
        let filter = filter.map(|filter| self.condition(filter)).transpose()?;
        let (body, body_type) = self.compile(body)?;
        self.locals.truncate(outer_count);

        let result = result_type(body_id, kind, first, body_type)?;
        Ok((Node::Loop(Box::new(Loop { kind, range, has_two_variables, filter, body })), result))
    }
}

fn variable_types(id: u64, kind: LoopKind, range: &Type, has_two_variables: bool) -> Result<[Type; 2]> {
    if matches!(kind, LoopKind::OptMap | LoopKind::OptFlatMap) {
        expect(id, &Type::optional(Type::Unknown), range)?;
        let value = if let Type::Optional(value) = range { Type::clone(value) } else { Type::Unknown };
        return Ok([value, Type::Unknown]);
    }
    match range {
        Type::Dyn | Type::Unknown => Ok([range.clone(), range.clone()]),
        Type::List(items) if has_two_variables => Ok([Type::Int, Type::clone(items)]),
        Type::List(items) => Ok([Type::clone(items), Type::Unknown]),
        Type::Map(keys, values) if kind != LoopKind::SortBy => Ok([Type::clone(keys), Type::clone(values)]),
        _ => error(id, format!("expected a list or a map to loop over, but got {range}")),
    }
}

fn result_type(body_id: u64, kind: LoopKind, first_variable: Type, body: Type) -> Result<Type> {
    Ok(match kind {
        LoopKind::All | LoopKind::Exists | LoopKind::ExistsOne => {
            expect(body_id, &Type::Bool, &body)?;
            Type::Bool
        }
        LoopKind::ToList => Type::list(body),
        LoopKind::SortBy if matches!(first_variable, Type::Dyn) => Type::Unknown,
        LoopKind::SortBy => Type::list(first_variable),
        LoopKind::TransformMap => Type::map(first_variable, body),
        LoopKind::TransformMapEntry => {
            let any_map = Type::map(Type::Unknown, Type::Unknown);
            expect(body_id, &any_map, &body)?;
            if matches!(body, Type::Map(..)) { body } else { any_map }
        }
        LoopKind::OptMap => Type::optional(body),
        LoopKind::OptFlatMap => {
            expect(body_id, &Type::optional(Type::Unknown), &body)?;
            body
        }
    })
}
