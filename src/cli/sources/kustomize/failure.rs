//! What kustomize says when it fails, cut to its cause and with no secret in it.

use std::path::Path;
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use regex::Regex;
use serde_json::Value as Json;

use super::data_files::DATA_FOLDER;
use super::plan::Plan;
use crate::cli::codes::KUSTOMIZE_FAILED;
use crate::cli::sources::secrets::hidden;
use crate::cli::sources::without_credentials;
use crate::engine::{Finding, Place};
use crate::yaml::{Node, View};

/// kustomize repeats the first for each kustomization on the way down, before it names the cause. The second comes
/// last, for one that it cannot load.
const DESCENTS: [&str; 2] = ["recursed accumulation of ", "couldn't make target for "];
/// How the later lines start that give the cause: a parser's errors, and what is wrong with a kustomization's type.
const CONTINUATIONS: [&str; 3] = ["  line ", "kind should be ", "apiVersion for "];

/// The error, at the kustomization that failed. It has no place if that is the package's own.
pub fn explain(stderr: &str, plan: &Plan) -> Finding {
    // A plugin's config and most later lines quote resources.
    let stderr =
        match stderr.split_once(" with config: `").and_then(|(head, rest)| Some((head, rest.split_once("\n`")?.1))) {
            Some((head, tail)) => [head, tail].concat(),
            None => stderr.to_owned(),
        };
    let mut lines = stderr.lines().skip_while(|line| line.starts_with("# Warning") || line.is_empty());
    let first = lines.next().unwrap_or_default();
    let mut said = first.trim_start_matches("Error: ").trim_start_matches("error: ").to_owned();
    let goes_on = |line: &&str| CONTINUATIONS.iter().any(|start| line.starts_with(start));
    said.extend(lines.take_while(goes_on).map(|line| format!(" {}", line.trim_start())));
    let said = said.replace(&format!("{DATA_FOLDER}/"), "");

    let last_descent = DESCENTS.iter().filter_map(|descent| said.rfind(descent)).max();
    let (layer, cause) = match last_descent.and_then(|start| said[start..].split_once("': ")) {
        Some((named, cause)) => {
            let folder = Path::new(named.split_once(" '").map_or(named, |(_, folder)| folder));
            (plan.layers.iter().find(|layer| layer.folder == folder), cause)
        }
        None => (plan.layers.last(), &*said),
    };
    let cause = cause.replace(&format!("{}/", plan.tree.working_folder().display()), "");
    let cause = without_credentials(&without_secrets(&without_objects(&cause), plan));
    let error = Finding::error(KUSTOMIZE_FAILED, format!("kustomize cannot build this: {cause}"));
    match layer.and_then(|layer| layer.file.as_ref()) {
        Some(file) => error.in_place(plan.tree.top_of(file)),
        None => error,
    }
}

/// The error at the key that kustomize found twice in one map. It names no file, and no unread part can be the cause.
pub fn repeated_key(stderr: &str, plan: &Plan) -> Option<Finding> {
    let (name, _) = stderr.split_once(": mapping key \"")?.1.split_once("\" already defined")?;
    let mut files = plan.manifests.values().map(|manifests| manifests.file).chain(plan.patches.texts());
    files.find_map(|file| {
        let key = file.stream.filled_documents().find_map(|root| second_key(View::Input(root), name))?;
        let message = format!("kustomize refuses a map that has the key {name:?} twice; keep one");
        let place = file.place_of(key);
        // A chart's output and an inline patch have no lines of their own, and a line may hold a Secret's value.
        let place = Place { position: place.position.filter(|_| file.path.is_some()), excerpt: None, ..place };
        Some(Finding::error(KUSTOMIZE_FAILED, message).in_place(place))
    })
}

/// The second key called `name` of the first map, at any depth, that has two.
fn second_key<'a>(value: View<'a>, name: &str) -> Option<Node<'a>> {
    let own = value.as_node().and_then(|map| map.repeated_keys(name).get(1).copied());
    let mut children = value.entries().map(|(_, child)| child).chain(value.items());
    own.or_else(|| children.find_map(|child| second_key(child, name)))
}

/// Puts its kind and name in the place of each object that is quoted, and leaves out the text of patches.
fn without_objects(text: &str) -> String {
    static PATCH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"patch: "(?:\\.|[^"\\])*"|map\[.*"#).expect("the pattern is sound"));
    let text = text.replace("map[string]interface {}(nil): ", "");
    let text = PATCH.replace_all(&text, "...");
    let (mut shown, mut rest) = (String::new(), &*text);
    while let Some(start) = rest.find("{\"") {
        shown += &rest[..start];
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Json>();
        let Some(Ok(object)) = values.next() else { return shown + "..." };
        let text = |pointer| object.pointer(pointer).and_then(Json::as_str).unwrap_or("...");
        shown += &format!("{} {}", text("/kind"), text("/metadata/name"));
        rest = &rest[start + values.byte_offset()..];
    }
    shown + rest
}

fn without_secrets(text: &str, plan: &Plan) -> String {
    let mut secrets = plan.secrets.clone();
    let files = plan.manifests.values().map(|manifests| manifests.file).chain(plan.patches.texts());
    for root in files.flat_map(|file| file.stream.filled_documents()) {
        add_values_of_secrets(View::Input(root), &mut secrets);
    }
    for bytes in plan.secret_files.iter().filter_map(|path| plan.tree.bytes(path).ok()) {
        secrets.extend([String::from_utf8_lossy(&bytes).into_owned(), BASE64.encode(&bytes)]);
    }
    hidden(text, &secrets)
}

fn add_values_of_secrets(document: View, secrets: &mut Vec<String>) {
    let field = |key| document.get(key).unwrap_or(View::NULL);
    if document.str_at("kind") == Some("Secret") {
        for data in ["data", "stringData"].map(field) {
            let values = data.entries().map(|(_, value)| value).chain([data]);
            secrets.extend(values.filter_map(View::spelling).map(str::to_owned));
        }
    }
    for item in field("items").items() {
        add_values_of_secrets(item, secrets);
    }
}
