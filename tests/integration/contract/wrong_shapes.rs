//! Each node of each case, replaced in turn by a value of every other shape.

use preadmit::Render;
use preadmit::functions::{self, BuiltIn};
use preadmit::yaml::Stream;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{files, json_resource_list, list, load, read, repository};

/// The time for a case grows with the square of its size, and those that test a limit expand to millions of bytes.
const LARGEST_CASE: usize = 20_000;

/// Adds the JSON pointer of `value`, which is `at`, and that of each node below it.
fn add_pointers(value: &Value, at: String, found: &mut Vec<String>) {
    for (key, child) in value.as_object().into_iter().flatten() {
        add_pointers(child, format!("{at}/{}", key.replace('~', "~0").replace('/', "~1")), found);
    }
    for (index, item) in list(value).iter().enumerate() {
        add_pointers(item, format!("{at}/{index}"), found);
    }
    found.push(at);
}

/// Fails if the function panics, loses an item, or changes one as it fails.
fn try_one(function: &BuiltIn, input: &Value) {
    let text = input.to_string();
    let [stream, config] = [text.clone(), input["functionConfig"].to_string()].map(|text| Stream::parse(text).unwrap());
    let mut render = Render::new(&stream);
    render.apply(&function.step_from_config(config.documents().next().unwrap()));
    assert!(render.findings().iter().all(|finding| finding.code() != "internal-error"), "{:?}", render.findings());
    let has_errors = render.has_errors();
    let output = render.into_string();
    // Most runs change nothing, and reading their output back would be much of this test's time.
    if output == text {
        return;
    }
    let output: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(list(&output["items"]).len(), list(&input["items"]).len());
    assert!(!has_errors || output["items"] == input["items"], "a failure changed an item");
}

/// The number of runs.
fn try_every_shape(function: &BuiltIn, case: &Value) -> usize {
    let items = list(&case["items"]);
    let mut input = json_resource_list(items, &case["functionConfig"]);
    let mut places = Vec::new();
    add_pointers(&case["functionConfig"], "/functionConfig".to_owned(), &mut places);
    for (index, item) in items.iter().enumerate() {
        add_pointers(item, format!("/items/{index}"), &mut places);
    }
    let shapes = [json!(null), json!(7), json!(["x"]), json!({"x": "y"})];
    for place in &places {
        let original = input.pointer_mut(place).unwrap().take();
        for shape in &shapes {
            *input.pointer_mut(place).unwrap() = shape.clone();
            let outcome = std::panic::catch_unwind(|| try_one(function, &input));
            assert!(outcome.is_ok(), "{}: {}: {place} = {shape}", function.name, case["about"]);
        }
        *input.pointer_mut(place).unwrap() = original;
    }
    places.len() * shapes.len()
}

#[test]
#[ignore = "renders over 100,000 inputs"]
fn no_function_panics_or_changes_an_item_when_it_fails() {
    let mut cases = Vec::new();
    for function in functions::ALL.iter() {
        for file in files(&repository().join("testdata").join(function.name), ".yaml") {
            let case = load(&read(&file));
            if case["items"].to_string().len() > LARGEST_CASE {
                println!("{} is too large", file.display());
            } else {
                cases.push((function, case));
            }
        }
    }
    let runs: usize = cases.par_iter().with_max_len(1).map(|(function, case)| try_every_shape(function, case)).sum();
    assert!(runs > 100_000, "only {runs} runs");
}
