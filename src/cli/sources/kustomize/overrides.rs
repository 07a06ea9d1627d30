//! What a deployer changes in a kustomization. It edits the file, and is no overlay.

use serde_json::Value as Json;

use super::Request;
use super::fields::{Fields, append};

const MERGED_BY_NAME: [&str; 2] = ["images", "replicas"];

pub fn apply(request: &Request, fields: &mut Fields) {
    fields.extend(request.fields.clone());
    for (key, value) in &request.appended {
        match (value, fields.get_mut(key)) {
            (Json::Array(items), _) => {
                for item in items {
                    add_item(fields, key, item);
                }
            }
            (Json::Object(entries), Some(Json::Object(own))) => own.extend(entries.clone()),
            _ => _ = fields.insert(key.clone(), value.clone()),
        }
    }
}

fn add_item(fields: &mut Fields, key: &str, item: &Json) {
    let own = fields.get_mut(key).and_then(Json::as_array_mut).filter(|_| MERGED_BY_NAME.contains(&key));
    let of_same_name = own.and_then(|own| own.iter_mut().find(|own| own["name"] == item["name"]));
    match (of_same_name, item) {
        (Some(Json::Object(own)), Json::Object(entries)) => own.extend(entries.clone()),
        _ => append(fields, key, item.clone()),
    }
}
