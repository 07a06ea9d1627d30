//! The border with the `cel` crate: how values, calls and errors cross it.
//!
//! Null, booleans, numbers, strings and bytes cross as the crate's own types, so that its operators work on them.
//! Anything else stays a [`Value`].

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::{Arc, LazyLock};

use cel::common::ast::IdedExpr;
use cel::common::traits::{self, Iterable};
use cel::common::types::{
    CelBool, CelBytes, CelDouble, CelInt, CelList, CelNull, CelString, CelUInt, Kind, LIST_TYPE, MAP_TYPE, Type,
};
use cel::common::value::{CowVal, StaticVal, Val};
use cel::context::VariableResolver;
use cel::{Context, Env, ExecutionError, FunctionContext};

use super::fault::{Failure, Fault, Result};
use super::library::{Callee, literals, paths};
use super::meter;
use super::value::{List, Value};

/// `@call(callee, argument, …)` calls the library. The crate finds a function slowly if it has many.
pub const CALL: &str = "@call";
/// `@select(root, key, …)` follows literal keys. From a `null` among them on, they are optional.
pub const SELECT: &str = "@select";
/// As [`SELECT`], but gives whether there is a value.
pub const HAS: &str = "@has";
/// `@steps(list or map, work)` is a loop's range. It counts each step, at that much work.
pub const STEPS: &str = "@steps";
/// `@absorb(@mark(), x)` is `x`. As `x` has a value, no unknown that it met decides anything.
pub const ABSORB: &str = "@absorb";
pub const MARK: &str = "@mark";

thread_local! {
    /// The first unknown that is not absorbed yet. Of two errors the crate keeps either, but an unknown must win.
    static UNKNOWN: RefCell<Option<Arc<str>>> = const { RefCell::new(None) };
    static MAY_QUOTE_VALUES: Cell<bool> = const { Cell::new(false) };
}

type Returned<'b, 'v> = std::result::Result<CowVal<'b, 'v>, ExecutionError>;
type Callback = Box<dyn for<'b, 'v> Fn(&mut FunctionContext<'b, 'v>) -> Returned<'b, 'v> + Send + Sync>;

static STANDARD: LazyLock<Env> = LazyLock::new(Env::stdlib);

static FUNCTIONS: LazyLock<Context> = LazyLock::new(|| {
    let mut context = Context::empty();
    let mut add = |name: &str, callback: Callback| {
        context.add_function(name, callback).expect("an empty context has no name yet");
    };
    add(SELECT, Box::new(|call| select(&call.args).and_then(to_crate).map_err(raise)));
    add(HAS, Box::new(|call| has(&call.args).and_then(to_crate).map_err(raise)));
    add(STEPS, Box::new(|call| steps(&call.args).map_err(raise)));
    add(MARK, Box::new(|_| Ok(boolean(UNKNOWN.with_borrow(Option::is_some)))));
    add(ABSORB, Box::new(absorb));
    add(CALL, Box::new(|call| dispatch(&call.args).and_then(to_crate).map_err(raise)));
    context
});

/// Evaluates a compiled tree, whose free names `names` resolves.
pub fn evaluate(
    tree: &IdedExpr,
    names: &dyn VariableResolver,
    may_quote_values: bool,
) -> std::result::Result<Value, Failure> {
    MAY_QUOTE_VALUES.set(may_quote_values);
    let outer_unknown = UNKNOWN.take();
    let mut context = FUNCTIONS.new_inner_scope();
    context.set_variable_resolver(names);
    let returned = cel::Value::resolve_val(tree, &context);
    let result = match (returned, UNKNOWN.replace(outer_unknown)) {
        (Ok(value), _) => from_crate(&*value),
        (Err(_), Some(label)) => Err(Fault::Unknown(label)),
        (Err(error), None) => Err(describe(error)),
    };
    meter::check().and(result).map_err(|fault| fault.into_failure(may_quote_values))
}

/// The crate's `+` of numbers.
pub fn add(a: &Value, b: &Value) -> Result {
    let (a, b) = (to_crate(a.clone())?, to_crate(b.clone())?);
    arithmetic(a.as_adder().ok_or(Fault::NoOverload)?.add(&*b))
}

pub fn subtract(a: &Value, b: &Value) -> Result {
    let (a, b) = (to_crate(a.clone())?, to_crate(b.clone())?);
    arithmetic(a.as_subtractor().ok_or(Fault::NoOverload)?.sub(&*b))
}

fn arithmetic(returned: Returned) -> Result {
    match returned {
        Ok(number) => from_crate(&*number),
        Err(overflow @ ExecutionError::Overflow(..)) => Err(describe(overflow)),
        Err(_) => Err(Fault::NoOverload),
    }
}

/// One of the crate's conversions, such as `int`. `None` if it takes the value's type, but not the value.
pub fn convert(function: &str, value: &Value) -> Result<Option<Value>> {
    let arguments = vec![to_crate(value.clone())?];
    let conversion = STANDARD.find_overload(function, &arguments).ok_or(Fault::NoOverload)?;
    conversion(arguments).ok().map(|converted| from_crate(&*converted)).transpose()
}

fn dispatch(arguments: &[CowVal]) -> Result {
    let callee = Callee(count(&arguments[0])?);
    match &arguments[1..] {
        [a] => callee.call(&[from_crate(&**a)?]),
        [a, b] => callee.call(&[from_crate(&**a)?, from_crate(&**b)?]),
        many => callee.call(&many.iter().map(|argument| from_crate(&**argument)).collect::<Result<Vec<_>>>()?),
    }
}

/// A number that the compiler wrote.
fn count(literal: &CowVal) -> Result<usize> {
    literal.downcast_ref::<CelInt>().map(|count| *count.inner() as usize).ok_or(Fault::NoOverload)
}

fn select(arguments: &[CowVal]) -> Result {
    follow(arguments, |end| end.into_value())
}

fn has(arguments: &[CowVal]) -> Result {
    follow(arguments, |end| Ok(end.is_present().into()))
}

/// Walks by reference, since paths are most of what a policy does.
fn follow(arguments: &[CowVal], finish: fn(paths::Walk) -> Result) -> Result {
    let root = match arguments[0].downcast_ref::<Value>() {
        Some(shared) => shared.known()?,
        None => &from_crate(&*arguments[0])?,
    };
    let mut walk = paths::Walk::new(root);
    for key in &arguments[1..] {
        if let Some(field) = key.downcast_ref::<CelString>() {
            walk.field(field)?;
        } else if key.downcast_ref::<CelNull>().is_some() {
            walk.make_optional();
        } else {
            walk.index(&from_crate(&**key)?)?;
        }
    }
    finish(walk)
}

fn absorb<'b, 'v>(call: &mut FunctionContext<'b, 'v>) -> Returned<'b, 'v> {
    let had_unknown_before = call.args[0].equals(&CelBool::TRUE);
    if !had_unknown_before {
        UNKNOWN.take();
    }
    Ok(call.args.swap_remove(1))
}

fn raise(fault: Fault) -> ExecutionError {
    // If this passes the limit, `evaluate` finds that out at its end.
    _ = meter::spend(meter::FAILURE);
    if let Fault::Unknown(label) = &fault {
        UNKNOWN.with_borrow_mut(|first| _ = first.get_or_insert_with(|| label.clone()));
    }
    let (Failure::Error(message) | Failure::Unknown(message)) = fault.into_failure(MAY_QUOTE_VALUES.get());
    ExecutionError::InternalError(message)
}

/// The crate's own messages show values, so none is passed on as it is.
fn describe(error: ExecutionError) -> Fault {
    match error {
        ExecutionError::InternalError(raised) => Fault::Plain(raised),
        ExecutionError::NoSuchOverload(call) => Fault::no_overload(call.function(), &call.argument_types().join(", ")),
        ExecutionError::UnexpectedType { got, want } => Fault::plain(format!("expected a {want}, but got {got}")),
        ExecutionError::UnsupportedBinaryOperator(operator, ..) => {
            Fault::no_overload(operator, "operands of these types")
        }
        ExecutionError::DivisionByZero(_) | ExecutionError::RemainderByZero(_) => Fault::plain("division by zero"),
        ExecutionError::Overflow(..) => Fault::plain("overflow"),
        _ => Fault::NoOverload,
    }
}

fn boolean<'b, 'v>(value: bool) -> CowVal<'b, 'v> {
    CowVal::Borrowed(if value { &CelBool::TRUE } else { &CelBool::FALSE })
}

fn to_crate<'b, 'v>(value: Value) -> Result<CowVal<'b, 'v>> {
    meter::spend(value.byte_count())?;
    Ok(match value {
        Value::Null => CowVal::owned(CelNull),
        Value::Bool(value) => boolean(value),
        Value::Int(number) => CowVal::owned(CelInt::from(number)),
        Value::Uint(number) => CowVal::owned(CelUInt::from(number)),
        Value::Double(number) => CowVal::owned(CelDouble::from(number)),
        Value::Text(text) => CowVal::owned(CelString::from(String::from(&*text))),
        Value::Bytes(bytes) => CowVal::owned(CelBytes::from(bytes.to_vec())),
        shared => CowVal::owned(shared),
    })
}

pub fn from_crate(value: &dyn Val) -> Result {
    if let Some(shared) = value.downcast_ref::<Value>() {
        return shared.known().cloned();
    }
    if let Some(list) = value.downcast_ref::<CelList>() {
        return Value::list(list.inner().iter().map(|item| from_crate(item.as_ref())).collect::<Result<Vec<_>>>()?);
    }
    let scalar = match value.get_type().kind() {
        Kind::String => value.downcast_ref::<CelString>().map(|text| text.inner().into()),
        Kind::Boolean => value.downcast_ref::<CelBool>().map(|value| Value::Bool(*value.inner())),
        Kind::Int => value.downcast_ref::<CelInt>().map(|number| Value::Int(*number.inner())),
        Kind::UInt => value.downcast_ref::<CelUInt>().map(|number| Value::Uint(*number.inner())),
        Kind::Double => value.downcast_ref::<CelDouble>().map(|number| Value::Double(*number.inner())),
        Kind::Bytes => value.downcast_ref::<CelBytes>().map(|bytes| Value::Bytes(bytes.inner().into())),
        Kind::NullType => Some(Value::Null),
        _ => None,
    };
    scalar.ok_or(Fault::NoOverload)
}

impl StaticVal for Value {}

impl Val for Value {
    /// Only the crate's messages show this.
    fn get_type(&self) -> &Type {
        match self {
            Self::List(_) => &LIST_TYPE,
            Self::Map(_) => &MAP_TYPE,
            Self::Optional(_) => const { &Type::simple_type(Kind::Unspecified, "optional_type") },
            _ => Self::cel_type(),
        }
    }

    fn cel_type() -> &'static Type {
        const { &Type::simple_type(Kind::Unspecified, "object") }
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
        Box::new(self.clone())
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }
}

fn steps<'b, 'v>(arguments: &[CowVal]) -> Result<CowVal<'b, 'v>> {
    meter::spend(meter::CALL)?;
    let Value::List(items) = literals::items(&from_crate(&*arguments[0])?)? else { return Err(Fault::NoOverload) };
    Ok(CowVal::owned(Steps { items, work: count(&arguments[1])? }))
}

#[derive(Clone, Debug)]
struct Steps {
    items: List,
    work: usize,
}

impl Val for Steps {
    fn get_type(&self) -> &Type {
        Self::cel_type()
    }

    fn cel_type() -> &'static Type {
        &LIST_TYPE
    }

    fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)>
    where
        Self: 'v,
    {
        Some(self)
    }

    fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
        Box::new(self.clone())
    }
}

impl Iterable for Steps {
    fn iter<'b, 'v>(&'b self) -> Box<dyn traits::Iterator<'b, 'v> + 'b>
    where
        Self: 'v,
    {
        Box::new(Stepper { items: self.items.iter(), work: self.work })
    }
}

struct Stepper<'a> {
    items: std::slice::Iter<'a, Value>,
    work: usize,
}

impl<'b, 'v> traits::Iterator<'b, 'v> for Stepper<'b> {
    /// Past a limit the loop ends early, and [`evaluate`] throws its result away.
    fn next(&mut self) -> Option<&'b (dyn Val + 'v)> {
        let item = self.items.next()?;
        meter::step(self.work).ok()?;
        Some(item)
    }
}
