//! CEL on any text: each line but the last is a variable, and the last is a patch's value.

#![no_main]
#![allow(dead_code, unused_imports, reason = "it uses a part of each module")]

#[path = "../../src/cel/mod.rs"]
mod expressions;
#[path = "../../src/kubernetes/quantity.rs"]
mod quantity;
#[path = "../../src/re2.rs"]
mod re2;
#[path = "../../src/suggest.rs"]
mod suggest;
#[path = "../../src/wording.rs"]
mod wording;

mod kubernetes {
    pub use preadmit::{is_label_key, is_label_value};

    pub use crate::quantity::Quantity;
}

use std::sync::LazyLock;

use expressions::{Declared, Evaluation, Expression, Failure, Inputs, Value, Variables};

/// A value that no expression spells, and that no message may show.
const SECRET: &str = "\u{10fffd}\u{10fffc}";

static OBJECT: LazyLock<Value> = LazyLock::new(|| {
    let text = include_str!("../../src/cel/tests/object.json").replace("héllo", SECRET);
    let object: serde_json::Value = serde_json::from_str(&text).unwrap();
    Value::from(&object).with(&["metadata", "uid"], Value::unknown("uid"))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let declared = Declared { params: true, authorizer: true, patches: true, variables: None };
    let (definitions, source) = text.rsplit_once('\n').unwrap_or(("", text));
    let mut variables = Variables::default();
    for (index, definition) in definitions.lines().enumerate() {
        _ = variables.push(&format!("v{index}"), definition, declared);
    }
    let patch = format!("[JSONPatch{{value: {source}}}]");
    let expression = match Expression::compile(&patch, Declared { variables: Some(&variables), ..declared }) {
        Ok(expression) => expression,
        Err(error) => return assert!(!error.to_string().contains('\n')),
    };
    let (object, partial) = (&*OBJECT, &Value::partial([], "namespace"));
    let inputs = Inputs { object, request: object, namespace_object: partial, params: object, may_quote_values: false };
    if let Err(Failure::Error(message)) = Evaluation::new(inputs, &variables).json_patch(&expression) {
        assert!(!message.contains('\n') && (!message.contains(SECRET) || text.contains(['\\', '\u{10fffd}'])));
    }
});
