//! Makes the same random edits to a document and to a plain model, and compares the two.

use preadmit::yaml::{Patch, Path, Stream, Value};
use serde_json::{Value as Json, json};

use super::document::{Choices, Data, Generated, KEYS, Model, generate};
use super::oracle;

const STRINGS: [&str; 15] = [
    "new",
    "",
    "a: b",
    "# x",
    "one\ntwo\n",
    "it's",
    "\"",
    "{{x}}",
    "{\"it's\"}",
    "- a",
    "017",
    "null",
    "\u{1}\u{85}\u{2028}",
    "*a",
    "é, ü",
];

/// Edits a generated document. An independent parser must read the model's data from the output.
pub fn check_generated(choices: &[u8]) {
    let (of_edits, of_document) = choices.split_at(choices.len() / 6);
    let Generated { text: before, mut model, documents_before, documents_after } = generate(&mut Choices(of_document));
    let documents = |model: &Model| Ok([&documents_before[..], &[model.to_json()], &documents_after].concat());
    assert_eq!(oracle::read(&before), documents(&model), "the generator is wrong:\n{before}");
    let had_keys = model.to_json() != json!({});
    let stream = Stream::parse(before.clone()).unwrap_or_else(|error| panic!("{error}\n{before}"));
    let (after, context) = edit(&stream, documents_before.len(), &before, &mut model, &mut Choices(of_edits));

    assert_eq!(oracle::read(&after), documents(&model), "{context}");
    for comment in model.comments() {
        assert!(after.contains(&comment), "lost {comment}\n{context}");
    }
    if before.contains('\r') {
        assert_eq!(after.matches('\n').count(), after.matches("\r\n").count(), "mixed line ends\n{context}");
    }
    // An object with no key shows no style to follow.
    if is_json(&before) && had_keys {
        assert!(is_json(&after), "no longer JSON\n{context}");
    }
}

fn is_json(text: &str) -> bool {
    serde_json::Deserializer::from_str(text).into_iter::<Json>().all(|value| value.is_ok())
}

/// Edits the document at `index`, and checks what the library reads back. Gives the output, and an
/// account for failures.
pub fn edit(stream: &Stream, index: usize, before: &str, model: &mut Model, choices: &mut Choices) -> (String, String) {
    let root = stream.documents().nth(index).unwrap();
    let mut draft = Value::from(root);
    let original = draft.to_json();
    assert_eq!(original, model.to_json(), "misread:\n{before}");
    let log: Vec<_> = (0..=choices.below(5)).map(|_| edit_once(model, &mut draft, &Path::default(), choices)).collect();
    let mut patch = Patch::new(stream);
    patch.replace(root, &draft);
    let after = patch.into_string();

    let context = format!("{}\n--- before\n{before}\n--- after\n{after}\n---", log.join("\n"));
    assert_eq!(draft.to_json(), model.to_json(), "the draft is wrong\n{context}");
    let reread = Stream::parse(after.clone()).unwrap_or_else(|error| panic!("{error}\n{context}"));
    assert_eq!(Value::from(reread.documents().nth(index).unwrap()).to_json(), model.to_json(), "{context}");
    (after, context)
}

fn edit_once(model: &mut Model, draft: &mut Value, path: &Path, choices: &mut Choices) -> String {
    let len = match &model.data {
        Data::Map(entries) => entries.len(),
        Data::List(items) => items.len(),
        Data::Scalar(_) => 0,
    };
    let index = choices.below(len.max(1));
    let action = if len == 0 { 0 } else { choices.below(10) };
    let new = new_data(choices, 0);
    let (at, child) = match &mut model.data {
        Data::Map(entries) if action == 0 => {
            let key = if choices.one_in(4) { choices.pick(&STRINGS) } else { choices.pick(&KEYS) };
            let index = entries.iter().position(|(name, _)| name == key).unwrap_or_else(|| {
                entries.push((key.to_owned(), Model::of(&Json::Null)));
                entries.len() - 1
            });
            return set(&mut entries[index].1, draft, &path.join(key), new);
        }
        Data::List(items) if action == 0 => {
            let index = choices.below(len + 1);
            items.insert(index, Model::of(&new));
            draft.insert(path, index, new.clone().into()).unwrap();
            return format!("insert {new} at {path}[{index}]");
        }
        Data::Map(entries) if action <= 2 => {
            let (key, taken) = entries.remove(index);
            let value = draft.take(&path.join(&key)).unwrap();
            if action == 2 {
                entries.retain(|(name, _)| name != "moved");
                entries.push(("moved".to_owned(), Model::of(&json!([taken.to_json()]))));
                draft.set(&path.join("moved"), Value::list([value])).unwrap();
            }
            return format!("{} {}", if action == 2 { "move" } else { "take" }, path.join(&key));
        }
        Data::List(items) if action <= 2 => {
            let (taken, to) = (items.remove(index), choices.below(len));
            let value = draft.take(&path.join(index)).unwrap();
            if action == 2 {
                items.insert(to, Model::of(&taken.to_json()));
                draft.insert(path, to, value).unwrap();
            }
            return format!("{} {path}[{index}] ({to})", if action == 2 { "move" } else { "take" });
        }
        Data::Map(entries) => (path.join(&entries[index].0), &mut entries[index].1),
        Data::List(items) => (path.join(index), &mut items[index]),
        Data::Scalar(_) => return set(model, draft, path, new),
    };
    if action == 3 { set(child, draft, &at, new) } else { edit_once(child, draft, &at, choices) }
}

fn set(model: &mut Model, draft: &mut Value, path: &Path, new: Json) -> String {
    *model = Model { beside: model.beside.clone(), ..Model::of(&new) };
    draft.set(path, new.clone().into()).unwrap();
    format!("set {path} to {new}")
}

fn new_data(choices: &mut Choices, depth: usize) -> Json {
    match choices.below(if depth < 2 { 7 } else { 4 }) {
        0..=2 => json!(choices.pick(&STRINGS)),
        3 => choices.pick(&[json!(17), json!(null), json!(false), json!(1.5)]),
        4 => (0..choices.below(3)).map(|_| new_data(choices, depth + 1)).collect(),
        _ => (0..choices.below(3)).map(|_| (choices.pick(&KEYS), new_data(choices, depth + 1))).collect(),
    }
}
