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
mod calendar;
pub mod conversions;
mod formats;
mod interpolation;
mod lists;
pub mod literals;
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

use std::sync::LazyLock;

use super::fault::{Fault, Result};
use super::meter;
use super::value::Value;

const LIBRARIES: [&[Function]; 17] = [
    authorizer::FUNCTIONS,
    calendar::FUNCTIONS,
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
    name: &'static str,
    is_method: bool,
    /// `None` is any number of arguments.
    arity: Option<usize>,
    run: fn(&[Value]) -> Result,
}

/// Every overload, with those of one function next to each other.
static OVERLOADS: LazyLock<Vec<&Function>> = LazyLock::new(|| {
    let mut overloads: Vec<&Function> = LIBRARIES.into_iter().flatten().collect();
    overloads.sort_by_key(|overload| overload.key());
    overloads
});

impl Function {
    fn key(&self) -> (&str, bool) {
        (self.name, self.is_method)
    }
}

/// A function or a method, as the index of its first overload. A compiled tree holds that number.
#[derive(Clone, Copy)]
pub struct Callee(pub usize);

impl Callee {
    pub fn find(name: &str, is_method: bool) -> Option<Self> {
        let index = OVERLOADS.partition_point(|overload| overload.key() < (name, is_method));
        (OVERLOADS.get(index)?.key() == (name, is_method)).then_some(Self(index))
    }

    /// A function that the compiler itself names.
    pub fn function(name: &str) -> Self {
        Self::find(name, false).expect("the library has it")
    }

    fn overloads(self) -> impl Iterator<Item = &'static Function> {
        let overloads = &OVERLOADS[self.0..];
        overloads.iter().copied().take_while(|overload| overload.key() == overloads[0].key())
    }

    pub fn takes(self, count: usize) -> bool {
        self.overloads().any(|overload| overload.arity == Some(count))
    }

    /// Runs the first overload that takes these arguments.
    pub fn call(self, arguments: &[Value]) -> Result {
        meter::spend(meter::CALL + arguments.iter().map(Value::byte_count).sum::<usize>())?;
        for overload in self.overloads() {
            match (overload.run)(arguments) {
                Err(Fault::NoOverload) => {}
                result => return result,
            }
        }
        let types: Vec<&str> = arguments.iter().map(Value::type_name).take(4).collect();
        Err(Fault::no_overload(OVERLOADS[self.0].name, &types.join(", ")))
    }
}

pub fn names(is_method: bool) -> Vec<&'static str> {
    let functions = LIBRARIES.into_iter().flatten();
    functions
        .filter(|it| it.is_method == is_method && it.name.starts_with(char::is_alphabetic))
        .map(|it| it.name)
        .collect()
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
