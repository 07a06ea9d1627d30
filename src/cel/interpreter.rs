//! Walks a compiled tree.

use std::sync::Arc;

use super::error::{Result, ValueError};
use super::evaluation::Evaluation;
use super::library::{Callee, lists};
use super::map::Map;
use super::node::{Element, Loop, LoopKind, Node, Step};
use super::paths::Walk;
use super::value::Value;
use super::{meter, output};

pub struct Interpreter<'a> {
    evaluation: &'a Evaluation<'a>,
    /// The variables of the loops that are running, the outermost first.
    locals: Vec<Value>,
}

impl<'a> Interpreter<'a> {
    pub fn new(evaluation: &'a Evaluation<'a>) -> Self {
        Self { evaluation, locals: Vec::new() }
    }

    /// The result is never an unknown value, though it may hold one.
    pub fn evaluate(&mut self, node: &Node) -> Result {
        meter::spend(meter::NODE)?;
        match node {
            Node::Constant(value) => Ok(value.clone()),
            Node::Input(name) => self.evaluation.input(name).known().cloned(),
            Node::Variable(index) => self.evaluation.variable(*index),
            Node::Local(index) => self.locals[*index].known().cloned(),
            Node::Path(root, steps) => self.follow(root, steps, |end| end.into_value()),
            Node::Has(root, steps) => self.follow(root, steps, |end| Ok(end.is_present().into())),
            Node::Call(callee, arguments) => self.call(callee, arguments),
            Node::Logic { deciding, operands } => decide(*deciding, operands.iter().map(|each| self.boolean(each))),
            Node::Conditional(operands) => self.conditional(operands),
            Node::Or { unwraps, operands } => self.or(*unwraps, operands),
            Node::List(elements) => self.list(elements),
            Node::Map(name, entries) => self.map(name, entries),
            Node::Loop(parts) => self.run_loop(parts),
        }
    }

    fn boolean(&mut self, node: &Node) -> Result<bool> {
        output::boolean(&self.evaluate(node)?)
    }

    fn follow(&mut self, root: &Node, steps: &[Step], finish: fn(Walk) -> Result) -> Result {
        let root = self.evaluate(root)?;
        let mut walk = Walk::new(&root);
        for step in steps {
            if !walk.is_present() {
                break;
            }
            if step.is_optional {
                walk.make_optional();
            }
            match &step.key {
                Node::Constant(Value::Text(name)) => walk.field(name)?,
                key => walk.index(&self.evaluate(key)?)?,
            }
        }
        finish(walk)
    }

    fn call(&mut self, callee: &Callee, arguments: &[Node]) -> Result {
        match arguments {
            [a] => callee.call(&[self.evaluate(a)?]),
            [a, b] => callee.call(&[self.evaluate(a)?, self.evaluate(b)?]),
            _ => callee.call(&arguments.iter().map(|each| self.evaluate(each)).collect::<Result<Vec<_>>>()?),
        }
    }

    fn conditional(&mut self, [condition, then, otherwise]: &[Node; 3]) -> Result {
        let chosen = if self.boolean(condition)? { then } else { otherwise };
        self.evaluate(chosen)
    }

    /// As on the server, a value that is no optional passes through.
    fn or(&mut self, unwraps: bool, [optional, alternative]: &[Node; 2]) -> Result {
        match self.evaluate(optional)? {
            Value::Optional(None) => self.evaluate(alternative),
            Value::Optional(Some(value)) if unwraps => value.known().cloned(),
            value => Ok(value),
        }
    }

    fn list(&mut self, elements: &[Element]) -> Result {
        let mut items = Vec::with_capacity(elements.len());
        for element in elements {
            items.extend(self.element(element)?);
        }
        Value::list(items)
    }

    fn map(&mut self, name: &Option<Arc<str>>, entries: &[(Node, Element)]) -> Result {
        let mut pairs = Vec::with_capacity(entries.len());
        for (key, element) in entries {
            let key = self.evaluate(key)?;
            if let Some(value) = self.element(element)? {
                pairs.push((key, value));
            }
        }
        Value::map(Map::with_checked_keys(pairs)?.named(name.clone()))
    }

    fn element(&mut self, element: &Element) -> Result<Option<Value>> {
        match self.evaluate(&element.value)? {
            value if !element.is_optional => Ok(Some(value)),
            Value::Optional(value) => Ok(value.as_deref().cloned()),
            value => Err(ValueError::expected("an optional after ?", &value)),
        }
    }

    fn run_loop(&mut self, parts: &Loop) -> Result {
        let range = self.evaluate(&parts.range)?;
        meter::spend(meter::CALL)?;
        let is_of_optional = matches!(parts.kind, LoopKind::OptMap | LoopKind::OptFlatMap);
        match &range {
            Value::Optional(None) if is_of_optional => Ok(range),
            Value::Optional(Some(value)) if is_of_optional => match self.iterate(parts, value, value)? {
                Some(result) if parts.kind == LoopKind::OptFlatMap => Ok(result),
                result => Value::optional(result),
            },
            _ if is_of_optional => Err(ValueError::expected("an optional", &range)),
            Value::List(items) => {
                let first =
                    |index: usize, item: &Value| if parts.has_two_variables { index.into() } else { item.clone() };
                self.fold(parts, &mut items.iter().enumerate().map(|(index, item)| (first(index, item), item)))
            }
            Value::Map(map) if parts.kind != LoopKind::SortBy => {
                self.fold(parts, &mut map.all_entries()?.iter().map(|entry| (entry.key.clone(), &entry.value)))
            }
            _ => Err(ValueError::expected("a list or a map to loop over", &range)),
        }
    }

    /// `range` gives the values of the first variable and the second.
    fn fold(&mut self, parts: &Loop, range: &mut dyn Iterator<Item = (Value, &Value)>) -> Result {
        if matches!(parts.kind, LoopKind::All | LoopKind::Exists) {
            let outcomes =
                range.map(|(first, second)| output::boolean(&self.iterate(parts, &first, second)?.unwrap_or_default()));
            return decide(parts.kind == LoopKind::Exists, outcomes);
        }
        let mut results = Vec::new();
        for (first, second) in range {
            if let Some(result) = self.iterate(parts, &first, second)? {
                results.push((first, result));
            }
        }
        collect(parts.kind, results)
    }

    /// One step of a loop: the value of its body, unless its filter is false.
    fn iterate(&mut self, parts: &Loop, first: &Value, second: &Value) -> Result<Option<Value>> {
        meter::step()?;
        let outer_count = self.locals.len();
        self.locals.push(first.clone());
        if parts.has_two_variables {
            self.locals.push(second.clone());
        }
        let result = match parts.filter.as_ref().map(|filter| self.boolean(filter)) {
            None | Some(Ok(true)) => self.evaluate(&parts.body).map(Some),
            Some(Ok(false)) => Ok(None),
            Some(Err(error)) => Err(error),
        };
        self.locals.truncate(outer_count);
        result
    }
}

/// One outcome that is `deciding` wins over any error. Else an unknown wins over a failure, which it might hide.
fn decide(deciding: bool, outcomes: impl Iterator<Item = Result<bool>>) -> Result {
    let mut unknown = None;
    let mut failure = None;
    for outcome in outcomes {
        match outcome {
            Ok(value) if value == deciding => return Ok(deciding.into()),
            Ok(_) => {}
            Err(error) => {
                meter::spend(meter::ERROR)?;
                let first = if matches!(error, ValueError::Unknown(_)) { &mut unknown } else { &mut failure };
                first.get_or_insert(error);
            }
        }
    }
    match unknown.or(failure) {
        Some(error) => Err(error),
        None => Ok((!deciding).into()),
    }
}

/// The value of a loop, from those of its first variable and its body at each step.
fn collect(kind: LoopKind, results: Vec<(Value, Value)>) -> Result {
    match kind {
        LoopKind::ExistsOne => {
            let mut count = 0;
            for (_, result) in &results {
                count += usize::from(output::boolean(result)?);
            }
            Ok((count == 1).into())
        }
        LoopKind::SortBy => lists::sort_by_key(results),
        LoopKind::TransformMap => Value::map(Map::with_checked_keys(results)?),
        LoopKind::TransformMapEntry => merge(results.iter().map(|(_, result)| result)),
        _ => Value::list(results.into_iter().map(|(_, result)| result)),
    }
}

fn merge<'v>(maps: impl Iterator<Item = &'v Value>) -> Result {
    let mut pairs = Vec::new();
    for map in maps {
        let Value::Map(map) = map else { return Err(ValueError::expected("a map for each entry", map)) };
        meter::spend(2 * meter::ENTRY * map.entries().len())?;
        pairs.extend(map.all_entries()?.iter().map(|entry| (entry.key.clone(), entry.value.clone())));
    }
    let count = pairs.len();
    let merged = Map::with_checked_keys(pairs)?;
    if merged.entries().len() < count {
        return Err(ValueError::plain("transformMapEntry() gives a key twice"));
    }
    Value::map(merged)
}
