//! The types that an overload takes and gives, read from a notation such as `indexOf([T], T) -> int`.
//!
//! `[T]` is a list, `{K: V}` a map and `T?` an optional. `T`, `K` and `V` stand for any type, `a|b` for either, and
//! the name of a family for each of its types in turn. Any other capitalized name is a library's own type.

use crate::cel::types::Type;

const PARAMETERS: [&str; 3] = ["T", "K", "V"];
const FAMILIES: [(&str, &str); 3] = [
    ("Number", "int uint double"),
    ("Summable", "int uint double duration"),
    ("Ordered", "int uint double bool duration timestamp string bytes"),
];

pub struct Signature {
    arguments: Vec<Pattern>,
    result: Pattern,
}

enum Pattern {
    Exact(Type),
    Parameter(usize),
    OneOf(Vec<Pattern>),
    List(Box<Pattern>),
    Map(Box<Pattern>, Box<Pattern>),
    Optional(Box<Pattern>),
}

/// The types that the parameters stand for in one call.
type Bindings = [Option<Type>; PARAMETERS.len()];

pub fn name(notation: &'static str) -> &'static str {
    notation.split_once('(').map_or(notation, |(name, _)| name)
}

impl Signature {
    /// One signature or, if the notation names a family, one for each of its types.
    pub fn parse(notation: &'static str) -> Vec<Self> {
        let types = &notation[name(notation).len() + 1..];
        let (arguments, result) = types.split_once(") -> ").expect("a signature has a result");
        let (family, members) = FAMILIES.into_iter().find(|(family, _)| types.contains(family)).unwrap_or_default();
        let with = |member| {
            let arguments = arguments.split_terminator(", ").map(|each| Pattern::parse(each, family, member));
            Self { arguments: arguments.collect(), result: Pattern::parse(result, family, member) }
        };
        members.split(' ').map(with).collect()
    }

    pub fn argument_count(&self) -> usize {
        self.arguments.len()
    }

    /// The type of the result, if it takes arguments of these types.
    pub fn result_for(&self, arguments: &[Type]) -> Option<Type> {
        let mut bindings = Bindings::default();
        let fits = arguments.len() == self.arguments.len()
            && self.arguments.iter().zip(arguments).all(|(pattern, found)| pattern.bind(found, &mut bindings));
        fits.then(|| self.result.fill(&bindings))
    }
}

impl Pattern {
    fn parse(text: &'static str, family: &str, member: &'static str) -> Self {
        let part = |text| Box::new(Self::parse(text, family, member));
        if text.contains('|') {
            return Self::OneOf(text.split('|').map(|each| *part(each)).collect());
        }
        if let Some(value) = text.strip_suffix('?') {
            return Self::Optional(part(value));
        }
        if text.starts_with('[') {
            return Self::List(part(&text[1..text.len() - 1]));
        }
        if let Some((keys, values)) = text.trim_matches(['{', '}']).split_once(": ") {
            return Self::Map(part(keys), part(values));
        }
        if let Some(index) = PARAMETERS.iter().position(|name| *name == text) {
            return Self::Parameter(index);
        }
        Self::Exact(match if text == family { member } else { text } {
            "dyn" => Type::Dyn,
            "bool" => Type::Bool,
            "int" => Type::Int,
            "uint" => Type::Uint,
            "double" => Type::Double,
            "string" => Type::String,
            "bytes" => Type::Bytes,
            "duration" => Type::Duration,
            "timestamp" => Type::Timestamp,
            "type" => Type::OfTypes,
            name => Type::Opaque(name),
        })
    }

    /// Whether `found` fits. A parameter that meets two types stands for the more general one.
    fn bind(&self, found: &Type, bindings: &mut Bindings) -> bool {
        match (self, found) {
            (Self::Exact(wanted), _) => wanted.is_compatible_with(found),
            (Self::OneOf(patterns), _) => patterns.iter().any(|pattern| pattern.bind(found, bindings)),
            (Self::Parameter(index), _) => {
                let bound = bindings[*index].get_or_insert_with(|| found.clone());
                let fits = bound.is_compatible_with(found);
                if found.is_as_general_as(bound) {
                    *bound = found.clone();
                } else if found.holds_unknown() && !bound.is_as_general_as(found) {
                    *bound = Type::Unknown;
                }
                fits
            }
            (Self::List(part), Type::List(found)) | (Self::Optional(part), Type::Optional(found)) => {
                part.bind(found, bindings)
            }
            (Self::Map(keys, values), Type::Map(found_keys, found_values)) => {
                keys.bind(found_keys, bindings) && values.bind(found_values, bindings)
            }
            (Self::List(part) | Self::Optional(part), Type::Unknown) => part.bind(found, bindings),
            (Self::Map(keys, values), Type::Unknown) => keys.bind(found, bindings) && values.bind(found, bindings),
            (_, Type::Dyn) | (Self::Optional(_), Type::Null) => true,
            _ => false,
        }
    }

    fn fill(&self, bindings: &Bindings) -> Type {
        match self {
            Self::Exact(result) => result.clone(),
            Self::Parameter(index) => bindings[*index].clone().unwrap_or(Type::Unknown),
            Self::OneOf(_) => Type::Unknown,
            Self::List(items) => Type::list(items.fill(bindings)),
            Self::Map(keys, values) => Type::map(keys.fill(bindings), values.fill(bindings)),
            Self::Optional(value) => Type::optional(value.fill(bindings)),
        }
    }
}
