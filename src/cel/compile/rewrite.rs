//! The one pass over a parsed tree: its names, paths and literals. Calls and loops have files of their own.

use cel::common::ast::{EntryExpr, Expr, IdedEntryExpr, IdedExpr, ListExpr, SelectExpr, StructExpr};

use super::super::bridge::{self, HAS, SELECT};
use super::super::fault::one_short_line;
use super::super::library::Callee;
use super::super::value::Value;
use super::{Declared, Global, syntax, tree};
use crate::suggest;

const TYPES: [&str; 11] =
    ["bool", "bytes", "double", "int", "list", "map", "null_type", "optional_type", "string", "type", "uint"];
const QUALIFIED_TYPES: [&str; 4] = ["google.protobuf.Duration", "google.protobuf.Timestamp", "net.CIDR", "net.IP"];
const JSON_PATCH_FIELDS: [&str; 4] = ["op", "path", "from", "value"];

/// Why a tree does not compile.
pub struct Refusal {
    pub node: u64,
    pub message: String,
}

pub type Result<T = IdedExpr> = std::result::Result<T, Refusal>;

pub fn refuse<T>(node: u64, message: impl Into<String>) -> Result<T> {
    Err(Refusal { node, message: message.into() })
}

/// A loop's variable, and the tree that reads it.
pub struct Local {
    pub name: String,
    pub read: IdedExpr,
}

pub struct Rewriter<'a> {
    pub declared: Declared<'a>,
    pub globals: Vec<Global>,
    /// The innermost is last.
    pub locals: Vec<Local>,
    /// The height of the tallest variable that is read.
    pub height_of_variables: usize,
    depth: usize,
}

impl<'a> Rewriter<'a> {
    pub fn new(declared: Declared<'a>) -> Self {
        Self { declared, globals: Vec::new(), locals: Vec::new(), height_of_variables: 0, depth: 0 }
    }

    pub fn rewrite(&mut self, parsed: IdedExpr) -> Result {
        let node = parsed.id;
        if self.depth > syntax::MAX_NESTING {
            return refuse(node, syntax::too_deep());
        }
        self.depth += 1;
        let rewritten = match parsed.expr {
            Expr::Literal(_) => Ok(parsed),
            Expr::Ident(name) => self.name(node, &name),
            Expr::Select(select) => self.select(node, select),
            Expr::Call(call) => self.call(node, call),
            Expr::Comprehension(parts) => self.standard_macro(node, *parts),
            Expr::List(list) => self.list(list),
            Expr::Map(map) => self.map(tree::null(), map.entries),
            Expr::Struct(literal) => self.structure(node, literal),
            Expr::Unspecified => refuse(node, "syntax error"),
        };
        self.depth -= 1;
        rewritten
    }

    pub fn rewrite_all(&mut self, parsed: Vec<IdedExpr>) -> Result<Vec<IdedExpr>> {
        parsed.into_iter().map(|each| self.rewrite(each)).collect()
    }

    fn name(&mut self, node: u64, name: &str) -> Result {
        if let Some(local) = self.local(name) {
            return Ok(local.read.clone());
        }
        let declared = self.declared;
        let global = match name.trim_start_matches('.') {
            "object" => Global::Object,
            "oldObject" => return Ok(tree::null()),
            "request" => Global::Request,
            "namespaceObject" => Global::NamespaceObject,
            "params" if declared.params => Global::Params,
            "params" => return refuse(node, "undeclared reference to params; give the policy a paramKind"),
            "authorizer" if declared.authorizer => Global::Constant(Value::unknown("authorizer")),
            "variables" if declared.variables.is_some() => return refuse(node, "name one of them, as variables.NAME"),
            "authorizer" | "variables" => return refuse(node, format!("undeclared reference to {name} in this place")),
            name if TYPES.contains(&name) => Global::Constant(Value::Type(name.into())),
            _ => {
                let locals = self.locals.iter().map(|local| local.name.as_str());
                let known = locals.chain(["object", "oldObject", "request", "namespaceObject", "params", "variables"]);
                return refuse(node, undeclared(name, name, known));
            }
        };
        Ok(self.global(global))
    }

    fn local(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rfind(|local| local.name == name)
    }

    /// The tree that reads `global`. A select with no keys raises a failure, and hands the crate its own scalars.
    pub fn global(&mut self, global: Global) -> IdedExpr {
        self.globals.push(global);
        tree::call(SELECT, [tree::name(&(self.globals.len() - 1).to_string())])
    }

    /// The value of a rewritten tree, if it is known by now.
    pub fn constant(&self, rewritten: &IdedExpr) -> Option<Value> {
        match &rewritten.expr {
            Expr::Literal(literal) => bridge::from_crate(&*literal.to_val()).ok(),
            Expr::Call(call) if call.func_name == SELECT => {
                let [IdedExpr { expr: Expr::Ident(name), .. }] = call.args.as_slice() else { return None };
                let Global::Constant(value) = self.globals.get(name.parse::<usize>().ok()?)? else { return None };
                value.known().ok().cloned()
            }
            _ => None,
        }
    }

    fn select(&mut self, node: u64, select: SelectExpr) -> Result {
        if let Some(operand) = dotted_name(&select.operand)
            && let name = format!("{operand}.{}", select.field)
            && QUALIFIED_TYPES.contains(&name.as_str())
            && self.local(&operand).is_none()
        {
            return Ok(self.global(Global::Constant(Value::Type(name.into()))));
        }
        if let Some(variable) = self.variable(node, &select.operand, &select.field)? {
            return Ok(if select.test { tree::call(HAS, [variable]) } else { variable });
        }
        let mut path = into_path(self.rewrite(*select.operand)?);
        if select.test {
            path.push(tree::null());
        }
        path.push(tree::text(select.field));
        Ok(tree::call(if select.test { HAS } else { SELECT }, path))
    }

    /// The tree that reads the variable `name`, if the parsed `operand` is `variables`.
    pub fn variable(&mut self, node: u64, operand: &IdedExpr, name: &str) -> Result<Option<IdedExpr>> {
        let is_variables = matches!(&operand.expr, Expr::Ident(name) if name == "variables");
        if !is_variables || self.local("variables").is_some() {
            return Ok(None);
        }
        let Some(variables) = self.declared.variables else { return Ok(None) };
        let Some(&index) = variables.indexes.get(name) else {
            let mut known: Vec<&str> = variables.indexes.keys().map(String::as_str).collect();
            known.sort_unstable();
            return refuse(node, undeclared(&format!("variables.{name}"), name, known));
        };
        self.height_of_variables = self.height_of_variables.max(variables.expressions[index].height);
        Ok(Some(self.global(Global::Variable(index))))
    }

    fn list(&mut self, list: ListExpr) -> Result {
        let elements = self.rewrite_all(list.elements)?;
        if list.optional_indices.is_empty() {
            return Ok(self.folded(Callee::function("@list"), elements));
        }
        let mut optionals = Vec::new();
        for (index, element) in elements.into_iter().enumerate() {
            let is_optional = list.optional_indices.binary_search(&index).is_ok();
            optionals.push(if is_optional {
                element
            } else {
                self.folded(Callee::function("optional.of"), vec![element])
            });
        }
        Ok(tree::library("optional.unwrap", [tree::library("@list", optionals)]))
    }

    fn structure(&mut self, node: u64, literal: StructExpr) -> Result {
        let name = literal.type_name.trim_start_matches('.');
        if !(name == "JSONPatch" || name == "Object" || name.starts_with("Object.")) {
            return refuse(node, undeclared(name, name, ["JSONPatch", "Object"]));
        }
        if !self.declared.patches {
            return refuse(node, format!("undeclared reference to {name}, which only a mutation can use"));
        }
        for entry in &literal.entries {
            if let EntryExpr::StructField(field) = &entry.expr
                && name == "JSONPatch"
                && !JSON_PATCH_FIELDS.contains(&field.field.as_str())
            {
                return refuse(
                    entry.id,
                    format!("JSONPatch has no field {}; use op, path, from or value", field.field),
                );
            }
        }
        self.map(tree::text(name.to_owned()), literal.entries)
    }

    fn map(&mut self, struct_name: IdedExpr, entries: Vec<IdedEntryExpr>) -> Result {
        let mut arguments = vec![struct_name];
        for entry in entries {
            let (key, value, is_optional) = match entry.expr {
                EntryExpr::MapEntry(entry) => (entry.key, entry.value, entry.optional),
                EntryExpr::StructField(field) => (tree::text(field.field), field.value, field.optional),
            };
            arguments.extend([self.rewrite(key)?, self.rewrite(value)?, tree::boolean(is_optional)]);
        }
        Ok(self.folded(Callee::function("@map"), arguments))
    }

    /// A call of the library, or its value if the arguments are constants and it does not fail.
    pub fn folded(&mut self, callee: Callee, arguments: Vec<IdedExpr>) -> IdedExpr {
        let constants: Option<Vec<Value>> = arguments.iter().map(|argument| self.constant(argument)).collect();
        match constants.and_then(|constants| callee.call(&constants).ok()) {
            Some(value) => self.global(Global::Constant(value)),
            None => tree::call_of(callee, arguments),
        }
    }
}

/// The arguments of a select that gives what `rewritten` does, so that a whole path is one call.
pub fn into_path(rewritten: IdedExpr) -> Vec<IdedExpr> {
    match rewritten.expr {
        Expr::Call(call) if call.func_name == SELECT => call.args,
        _ => vec![rewritten],
    }
}

/// `a.b.c`, if that is all there is to `parsed`.
pub fn dotted_name(parsed: &IdedExpr) -> Option<String> {
    match &parsed.expr {
        Expr::Ident(name) => Some(name.trim_start_matches('.').to_owned()),
        Expr::Select(select) if !select.test => Some(dotted_name(&select.operand)? + "." + &select.field),
        _ => None,
    }
}

pub fn undeclared<'k>(shown: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let shown = one_short_line(shown);
    match suggest::nearest(name, known, 2) {
        Some(nearest) => format!("undeclared reference to {shown}; did you mean {nearest}?"),
        None => format!("undeclared reference to {shown}"),
    }
}
