//! The functions that expressions call, one file for each library.

/// Declares a library's `FUNCTIONS`. Each line is an overload: a `function` or a `method`, its name, a pattern for
/// each argument, and its result. A method's first argument is its target. Only the compiler calls a name with `@`.
macro_rules! functions {
    ($($style:ident $name:literal ($($argument:pat),*) => $result:expr,)*) => {
        pub const FUNCTIONS: &[super::Function] = &[$(super::Function {
            name: $name,
            is_method: functions!(is_method $style),
            arity: Some(<[&str]>::len(&[$(stringify!($argument)),*])),
            run: |arguments| match arguments {
                [$($argument),*] => $result,
                _ => Err(super::Fault::NoOverload),
            },
        }),*];
    };
    (is_method method) => { true };
    (is_method function) => { false };
}

mod authorizer;
pub mod conversions;
mod formats;
mod interpolation;
mod lists;
mod literals;
mod network;
mod operators;
mod optionals;
pub mod paths;
pub mod patterns;
mod quantities;
mod semvers;
mod sets;
mod strings;
mod time;
mod urls;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::fault::{Fault, Result};
use super::meter;
use super::value::Value;

const LIBRARIES: [&[Function]; 16] = [
    authorizer::FUNCTIONS,
    conversions::FUNCTIONS,
    formats::FUNCTIONS,
    interpolation::FUNCTIONS,
    lists::FUNCTIONS,
    literals::FUNCTIONS,
    network::FUNCTIONS,
    operators::FUNCTIONS,
    optionals::FUNCTIONS,
    patterns::FUNCTIONS,
    quantities::FUNCTIONS,
    semvers::FUNCTIONS,
    sets::FUNCTIONS,
    strings::FUNCTIONS,
    time::FUNCTIONS,
    urls::FUNCTIONS,
];

/// One overload.
pub struct Function {
    pub name: &'static str,
    is_method: bool,
    /// `None` is any number of arguments.
    pub arity: Option<usize>,
    run: fn(&[Value]) -> Result,
}

/// The overloads of each function, by its [`call_name`].
pub static BY_CALL_NAME: LazyLock<BTreeMap<String, Vec<&Function>>> = LazyLock::new(|| {
    let mut overloads: BTreeMap<String, Vec<&Function>> = BTreeMap::new();
    for function in LIBRARIES.into_iter().flatten() {
        overloads.entry(call_name(function.name, function.is_method)).or_default().push(function);
    }
    overloads
});

/// A function's name in a compiled tree: `@size`, or `@.size` for the method. It is none of the crate's.
pub fn call_name(name: &str, is_method: bool) -> String {
    [if is_method { "@." } else { "@" }, name].concat()
}

pub fn names(is_method: bool) -> Vec<&'static str> {
    let functions = LIBRARIES.into_iter().flatten();
    functions.filter(|it| it.is_method == is_method && !it.name.starts_with('@')).map(|it| it.name).collect()
}

/// Runs the first of the `overloads` that takes these arguments.
pub fn call(overloads: &[&Function], arguments: &[Value]) -> Result {
    meter::spend(arguments.iter().map(Value::byte_count).sum())?;
    for overload in overloads {
        match (overload.run)(arguments) {
            Err(Fault::NoOverload) => {}
            result => return result,
        }
    }
    let types: Vec<&str> = arguments.iter().map(Value::type_name).take(4).collect();
    Err(Fault::no_overload(overloads[0].name, &types.join(", ")))
}

/// A value that only its own library looks into.
#[derive(Debug, PartialEq)]
pub enum Opaque {
    Cidr(network::Cidr),
    Format(formats::Format),
    Ip(core::net::IpAddr),
    Pattern(patterns::Pattern),
    Quantity(quantities::Quantity),
    Semver(semvers::Semver),
    Url(urls::Url),
}

impl Opaque {
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Cidr(_) => "net.CIDR",
            Self::Format(_) => "kubernetes.NamedFormat",
            Self::Ip(_) => "net.IP",
            Self::Pattern(_) => "string",
            Self::Quantity(_) => "kubernetes.Quantity",
            Self::Semver(_) => "kubernetes.Semver",
            Self::Url(_) => "kubernetes.URL",
        }
    }

    /// What working on it costs.
    pub fn byte_count(&self) -> usize {
        match self {
            Self::Semver(version) => version.byte_count(),
            Self::Url(url) => url.byte_count(),
            _ => 0,
        }
    }
}

fn opaque(value: &Value) -> Option<&Opaque> {
    if let Value::Opaque(opaque) = value { Some(opaque) } else { None }
}

/// An index, or -1.
fn position(index: Option<usize>) -> Value {
    index.map_or(Value::Int(-1), Value::from)
}

/// A limit on a count, of which a negative one is none.
fn at_most(limit: i64) -> usize {
    usize::try_from(limit).unwrap_or(usize::MAX)
}
