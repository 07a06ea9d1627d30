//! Seeded changes to an object, such as a person makes by mistake. They know no rule of any kind.

use proptest::prelude::Rng;
use proptest::test_runner::{TestRng, TestRunner};
use serde_json::{Value, json};

use crate::support::seeded;

pub struct Slips(TestRng);

impl Slips {
    pub fn new() -> Self {
        Self(TestRunner::new(seeded(1)).new_rng())
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()].clone()
    }

    /// Changes the value at `pointer`, which is not the root's.
    pub fn make(&mut self, object: &mut Value, pointer: &str) {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        let key = key.replace("~1", "/");
        let way = self.pick(&["remove", "misspell", "empty", "retype", "change", "change", "change"]);
        if let ("remove" | "misspell", Some(Value::Object(map))) = (way, object.pointer_mut(parent)) {
            let value = map.shift_remove(&key).unwrap();
            if way == "misspell" {
                map.insert(self.pick(&[format!("{key}s"), key.to_uppercase(), format!("{key} x")]), value);
            }
            return;
        }
        let value = object.pointer_mut(pointer).unwrap();
        *value = match (way, &*value) {
            ("empty", Value::String(_)) => json!(""),
            ("empty", Value::Array(_)) => json!([]),
            ("empty", Value::Object(_)) => json!({}),
            ("retype", Value::String(_)) => self.pick(&[json!(8080), json!(true), json!([value])]),
            ("retype", Value::Array(entries)) => entries.first().cloned().unwrap_or_default(),
            ("retype", Value::Object(_)) => json!([value]),
            ("retype", _) => value.to_string().into(),
            (_, Value::String(text)) => self.changed_text(text).into(),
            (_, Value::Number(_)) => {
                self.pick(&[json!(-1), json!(0), json!(3), json!(1.5), json!(70_000), json!(1_u64 << 33)])
            }
            (_, Value::Bool(value)) => json!(!value),
            (_, Value::Array(entries)) => entries.iter().chain(entries.first()).cloned().collect(),
            _ => json!({}),
        };
    }

    fn changed_text(&mut self, text: &str) -> String {
        self.pick(&[
            text.to_uppercase(),
            text.to_lowercase(),
            format!("{text}_"),
            format!("{text}2"),
            format!("1{text}"),
            format!("../{text}"),
            format!("{text:x<64}"),
            "*".to_owned(),
            "two words".to_owned(),
        ])
    }
}

/// The JSON pointer of each value below `value`.
pub fn pointers(value: &Value, start: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.replace('/', "~1"), child)).collect(),
        Value::Array(entries) => entries.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let mut all = Vec::new();
    for (step, child) in children {
        let pointer = format!("{start}/{step}");
        all.extend(pointers(child, &pointer));
        all.push(pointer);
    }
    all
}
