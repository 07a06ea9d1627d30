//! Finds a function by its name, and its overloads by the types of its arguments.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use super::signature::{self, Signature};
use super::{LIBRARIES, Overload};
use crate::cel::error::{Result, ValueError};
use crate::cel::meter;
use crate::cel::types::Type;
use crate::cel::value::Value;

/// Every function, by its name and whether it is a method.
static FUNCTIONS: LazyLock<BTreeMap<(&str, bool), Function>> = LazyLock::new(|| {
    let mut functions = BTreeMap::new();
    for (since, overloads) in LIBRARIES {
        for overload in overloads {
            let name = signature::name(overload.signature);
            let new = || Function { name, since, overloads: Vec::new(), signatures: OnceLock::new() };
            functions.entry((name, overload.is_method)).or_insert_with(new).overloads.push(overload);
        }
    }
    functions
});

pub struct Function {
    name: &'static str,
    /// The first minor version of Kubernetes in which a new expression may use it.
    pub since: u32,
    overloads: Vec<&'static Overload>,
    /// Those of each overload, which are read when the function is first named.
    signatures: OnceLock<Vec<Vec<Signature>>>,
}

impl Function {
    pub fn find(name: &str, is_method: bool) -> Option<&Self> {
        let functions: &BTreeMap<(&str, bool), Self> = &FUNCTIONS;
        functions.get(&(name, is_method))
    }

    fn signatures(&self) -> &[Vec<Signature>] {
        self.signatures.get_or_init(|| self.overloads.iter().map(|each| Signature::parse(each.signature)).collect())
    }

    pub fn takes(&self, count: usize) -> bool {
        self.signatures().iter().flatten().any(|signature| signature.argument_count() == count)
    }

    /// The overloads that may take arguments of these types, and the type of their result.
    pub fn resolve(&self, arguments: &[Type]) -> Option<(Callee, Type)> {
        let mut overloads = Vec::new();
        let mut results = Vec::new();
        for (overload, signatures) in self.overloads.iter().zip(self.signatures()) {
            let earlier_count = results.len();
            results.extend(signatures.iter().filter_map(|signature| signature.result_for(arguments)));
            if results.len() > earlier_count {
                overloads.push(*overload);
            }
        }
        let (first, others) = results.split_first()?;
        let result =
            if others.iter().all(|other| other.may_be(first) && !other.holds_unknown() && !first.holds_unknown()) {
                first.clone()
            } else if arguments.iter().any(Type::holds_unknown) {
                // The server may know enough to choose one of them.
                Type::Unknown
            } else {
                Type::Dyn
            };
        Some((Callee { name: self.name, overloads }, result))
    }
}

/// The overloads among which one call chooses.
pub struct Callee {
    name: &'static str,
    overloads: Vec<&'static Overload>,
}

impl Callee {
    /// Runs the first overload that takes these arguments.
    pub fn call(&self, arguments: &[Value]) -> Result {
        meter::spend(meter::CALL + arguments.iter().map(Value::byte_count).sum::<usize>())?;
        for overload in &self.overloads {
            match (overload.run)(arguments) {
                Err(ValueError::NoOverload) => {}
                Ok(Value::Unknown { label, .. }) => return Err(ValueError::Unknown(label)),
                result => return result,
            }
        }
        let types: Vec<&str> = arguments.iter().map(Value::type_name).collect();
        Err(ValueError::plain(format!("no such overload: {} does not take ({})", self.name, types.join(", "))))
    }
}

/// The names of the functions, or of the methods.
pub fn names(are_methods: bool) -> Vec<&'static str> {
    let is_wanted = |name: &str, is_method| is_method == are_methods && name.starts_with(char::is_alphabetic);
    FUNCTIONS.keys().filter(|(name, is_method)| is_wanted(name, *is_method)).map(|(name, _)| *name).collect()
}
