//! Makes the same random edits to a document and to a plain model, and compares the two.

use preadmit::yaml::{Patch, Path, Stream, Value};
use serde_json::{Value as Json, json};

use super::document::{Choices, Data, KEYS, Model, generate};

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
    let (before, mut model) = generate(&mut Choices(of_document));
    assert_eq!(read_independently(&before), Ok(model.to_json()), "the generator is wrong:\n{before}");
    let stream = Stream::parse(before.clone()).unwrap_or_else(|error| panic!("{error}\n{before}"));
    let (after, context) = edit(&stream, &before, &mut model, &mut Choices(of_edits));

    assert_eq!(read_independently(&after), Ok(model.to_json()), "{context}");
    for comment in model.comments() {
        assert!(after.contains(&comment), "lost {comment}\n{context}");
    }
    if before.contains('\r') {
        assert_eq!(after.matches('\n').count(), after.matches("\r\n").count(), "mixed line ends\n{context}");
    }
    if before.starts_with("{\"") && serde_json::from_str::<Json>(&before).is_ok() {
        assert!(serde_json::from_str::<Json>(&after).is_ok(), "no longer JSON\n{context}");
    }
}

/// Edits the first document, and checks what the library reads back. Gives the output, and an
/// account for failures.
pub fn edit(stream: &Stream, before: &str, model: &mut Model, choices: &mut Choices) -> (String, String) {
    let root = stream.documents().next().unwrap();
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
    assert_eq!(Value::from(reread.documents().next().unwrap()).to_json(), model.to_json(), "{context}");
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

/// Reads with libyaml, the ancestor of Kubernetes' own parser.
fn read_independently(text: &str) -> Result<Json, String> {
    serde_yaml::from_str(text.trim_start_matches('\u{feff}')).map(merged).map_err(|error| error.to_string())
}

fn merged(data: Json) -> Json {
    match data {
        Json::Array(items) => items.into_iter().map(merged).collect(),
        Json::Object(entries) => {
            let mut own: serde_json::Map<_, _> = entries.into_iter().map(|(key, value)| (key, merged(value))).collect();
            let sources = own.shift_remove("<<").map(|value| value.as_array().cloned().unwrap_or(vec![value]));
            for (key, value) in sources.iter().flatten().filter_map(Json::as_object).flatten() {
                own.entry(key).or_insert_with(|| value.clone());
            }
            own.into()
        }
        scalar => scalar,
    }
}
