//! Each node of each case, replaced in turn by a value of every other shape.

use std::fs;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use preadmit::Render;
use preadmit::functions::{self, BuiltIn};
use preadmit::yaml::Stream;
use serde_json::{Value, json};

use crate::support::{list, load, repository};

fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    let entries =
        value.as_object().into_iter().flatten().map(|(key, value)| (key.replace('~', "~0").replace('/', "~1"), value));
    let items = list(value).iter().enumerate().map(|(index, item)| (index.to_string(), item));
    entries.chain(items).for_each(|(step, child)| pointers(child, format!("{at}/{step}"), found));
    found.push(at);
}

/// Fails if the function panics, loses an item, or changes one as it fails.
fn try_one(function: &BuiltIn, input: &Value) {
    let [stream, config] = [input, &input["functionConfig"]].map(|json| Stream::parse(json.to_string()).unwrap());
    let mut render = Render::new(&stream);
    render.apply(&function.step_from_config(config.documents().next().unwrap()));
    assert!(render.findings().iter().all(|finding| finding.code() != "internal-error"), "{:?}", render.findings());
    let has_errors = render.has_errors();
    let output: Value = serde_json::from_str(&render.into_string()).unwrap();
    assert_eq!(list(&output["items"]).len(), list(&input["items"]).len());
    assert!(!has_errors || output["items"] == input["items"], "a failure changed an item");
}

/// The number of runs.
fn try_every_shape(function: &BuiltIn, case: &Value) -> usize {
    let input = json!({
        "apiVersion": "config.kubernetes.io/v1",
        "kind": "ResourceList",
        "functionConfig": case["functionConfig"],
        "items": case["items"],
    });
    let mut places = Vec::new();
    pointers(&input["functionConfig"], "/functionConfig".to_owned(), &mut places);
    list(&input["items"])
        .iter()
        .enumerate()
        .for_each(|(index, item)| pointers(item, format!("/items/{index}"), &mut places));
    let shapes = [json!(null), json!(7), json!(["x"]), json!({"x": "y"})];
    for place in &places {
        for shape in &shapes {
            let mut input = input.clone();
            *input.pointer_mut(place).unwrap() = shape.clone();
            let outcome = std::panic::catch_unwind(|| try_one(function, &input));
            assert!(outcome.is_ok(), "{}: {}: {place} = {shape}", function.name, case["about"]);
        }
    }
    places.len() * shapes.len()
}

#[test]
#[ignore = "renders over 100,000 inputs"]
fn no_function_panics_or_changes_an_item_when_it_fails() {
    let of_function = |function: &'static BuiltIn| {
        fs::read_dir(repository().join("testdata").join(function.name)).unwrap().map(move |file| (function, file))
    };
    let cases = Mutex::new(functions::ALL.iter().flat_map(of_function));
    let runs = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                for (function, file) in std::iter::from_fn(|| cases.lock().unwrap().next()) {
                    let case = load(&fs::read_to_string(file.unwrap().path()).unwrap());
                    runs.fetch_add(try_every_shape(function, &case), Ordering::Relaxed);
                }
            });
        }
    });
    println!("{runs:?} runs");
    assert!(runs.into_inner() > 10_000);
}
