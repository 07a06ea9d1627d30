//! One run of a policy's expressions on one object.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use cel::common::value::CowVal;
use cel::context::VariableResolver;

use super::compile::{Expression, Global, Variables};
use super::fault::{self, Failure};
use super::output::{self, PatchOperation};
use super::value::Value;
use super::{bridge, meter, stack};

/// The stack that the crate takes for each level of a tree, with room to spare.
const STACK_PER_LEVEL: usize = if cfg!(debug_assertions) { 48 << 10 } else { 4 << 10 };
const PASSED_LIMIT: &str = "an expression that has already passed a limit once (use fewer loops or shorter texts)";

/// What expressions read. `oldObject` is always null.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub object: &'a Value,
    pub request: &'a Value,
    pub namespace_object: &'a Value,
    pub params: &'a Value,
    /// If false, no failure's message holds anything that was read from the inputs.
    pub may_quote_values: bool,
}

/// The inputs, and the variables so far. A variable is computed when it is first read.
pub struct Evaluation<'a> {
    inputs: Inputs<'a>,
    variables: &'a Variables,
    computed: Vec<OnceLock<Value>>,
    /// Variables keep their memory, so their work counts against every later expression.
    work_of_variables: AtomicUsize,
}

impl<'a> Evaluation<'a> {
    /// `variables` are those that the expressions were compiled against.
    pub fn new(inputs: Inputs<'a>, variables: &'a Variables) -> Self {
        let computed = vec![OnceLock::new(); variables.count()];
        Self { inputs, variables, computed, work_of_variables: AtomicUsize::new(0) }
    }

    pub fn boolean(&self, expression: &Expression) -> Result<bool, Failure> {
        self.evaluate(expression, output::boolean)
    }

    pub fn text(&self, expression: &Expression) -> Result<String, Failure> {
        self.evaluate(expression, output::text)
    }

    /// The `Object{}` as JSON, if the server takes it. Each `Object.a.b{}` in it must be named for its path.
    pub fn apply_configuration(&self, expression: &Expression) -> Result<serde_json::Value, Failure> {
        self.evaluate(expression, output::apply_configuration)
    }

    pub fn json_patch(&self, expression: &Expression) -> Result<Vec<PatchOperation>, Failure> {
        self.evaluate(expression, output::json_patch)
    }

    fn evaluate<T: Send>(
        &self,
        expression: &Expression,
        convert: fn(&Value) -> fault::Result<T>,
    ) -> Result<T, Failure> {
        let result = stack::with_room(expression.height * STACK_PER_LEVEL, || {
            meter::start(self.work_of_variables.load(Ordering::Relaxed));
            self.metered(expression, convert)
        });
        result.map_err(|error| Failure::Error(format!("no memory for so deep an expression: {error}")))?
    }

    /// Reaching a limit is slow, so an expression may do that once, and not for each resource.
    fn metered<T>(&self, expression: &Expression, convert: fn(&Value) -> fault::Result<T>) -> Result<T, Failure> {
        if expression.has_passed_limit.load(Ordering::Relaxed) {
            return Err(Failure::Unknown(PASSED_LIMIT.to_owned()));
        }
        let may_quote_values = self.inputs.may_quote_values;
        let result = bridge::evaluate(&expression.tree, &Globals { evaluation: self, expression }, may_quote_values)
            .and_then(|value| convert(&value).map_err(|fault| fault.into_failure(may_quote_values)));
        if meter::check().is_err() {
            expression.has_passed_limit.store(true, Ordering::Relaxed);
        }
        result
    }

    fn variable(&self, index: usize) -> Option<&Value> {
        let expression = self.variables.expression(index)?;
        Some(self.computed[index].get_or_init(|| {
            let (kept, before) = (self.work_of_variables.load(Ordering::Relaxed), meter::work());
            let result = meter::with_own_steps(|| self.metered(expression, |value| Ok(value.clone())));
            self.work_of_variables.store(kept.saturating_add(meter::work() - before), Ordering::Relaxed);
            result.unwrap_or_else(|failure| Value::Failed(failure.into()))
        }))
    }
}

struct Globals<'a> {
    evaluation: &'a Evaluation<'a>,
    expression: &'a Expression,
}

impl VariableResolver for Globals<'_> {
    fn resolve<'b>(&'b self, name: &str) -> Option<CowVal<'b, 'b>> {
        let inputs = &self.evaluation.inputs;
        Some(CowVal::Borrowed(match self.expression.global(name)? {
            Global::Object => inputs.object,
            Global::Request => inputs.request,
            Global::NamespaceObject => inputs.namespace_object,
            Global::Params => inputs.params,
            Global::Variable(index) => self.evaluation.variable(*index)?,
            Global::Constant(value) => value,
        }))
    }
}
