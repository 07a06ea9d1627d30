//! The tree that an expression compiles to.

use std::sync::Arc;

use super::library::Callee;
use super::value::Value;

pub enum Node {
    Constant(Value),
    Input(&'static str),
    /// One of `variables`, by its index.
    Variable(usize),
    /// A loop's variable, counted from that of the outermost loop.
    Local(usize),
    /// Fields and indexes in a row.
    Path(Box<Node>, Vec<Step>),
    /// `has()` of a path.
    Has(Box<Node>, Vec<Step>),
    /// A method's target is its first argument.
    Call(Callee, Vec<Node>),
    /// `||`, which a true operand decides, or `&&`, which a false one does.
    Logic {
        deciding: bool,
        operands: Vec<Node>,
    },
    /// A condition, and the operands for true and for false.
    Conditional(Box<[Node; 3]>),
    /// `or` or `orValue`, whose second operand is only evaluated if the first is `optional.none()`.
    Or {
        unwraps: bool,
        operands: Box<[Node; 2]>,
    },
    List(Vec<Element>),
    /// A map or, with a name, a struct such as `Object.spec{}`.
    Map(Option<Arc<str>>, Vec<(Node, Element)>),
    Loop(Box<Loop>),
}

pub struct Step {
    pub key: Node,
    pub is_optional: bool,
}

/// A value in a literal. One that is written with `?` is left out if it is `optional.none()`.
pub struct Element {
    pub value: Node,
    pub is_optional: bool,
}

pub struct Loop {
    pub kind: LoopKind,
    pub range: Node,
    /// Whether it has a variable for each index or key, and one for each value.
    pub has_two_variables: bool,
    pub filter: Option<Node>,
    pub body: Node,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LoopKind {
    All,
    Exists,
    ExistsOne,
    /// `map`, `filter` and `transformList`.
    ToList,
    TransformMap,
    TransformMapEntry,
    SortBy,
    OptMap,
    OptFlatMap,
}

impl Node {
    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Constant(_))
    }
}
