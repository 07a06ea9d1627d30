//! The kustomization at a Flux Kustomization's path, as Flux rewrites it before kustomize sees it.
//!
//! Flux decodes it leniently, so much that kustomize refuses is built. Its bases get no such treatment.

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::fields::{Fields, Site};
use crate::cli::codes::MISREAD_KUSTOMIZATION;
use crate::cli::sources::json;
use crate::engine::{Finding, Place};
use crate::suggest::nearest;
use crate::yaml::View;

static KUSTOMIZATION: LazyLock<Json> =
    LazyLock::new(|| json::parse(include_str!("kustomization_type.yaml")).expect("the type is sound"));

/// Warns where the result is not what the text seems to say.
pub fn rewrite(fields: &mut Fields, site: &Site, warnings: &mut Vec<Finding>) {
    decode_map(fields, &KUSTOMIZATION, site, warnings);
    // This is how Flux keeps kustomize from refusing a kustomization that says nothing.
    if !fields.iter().any(|(key, value)| key.eq_ignore_ascii_case("resources") && !json::is_unset(value)) {
        fields.retain(|key, _| !key.eq_ignore_ascii_case("buildMetadata"));
        fields.insert("buildMetadata".to_owned(), json!(["originAnnotations"]));
    }
}

/// A value that does not fit its type is kept, for kustomize to refuse.
fn decode(value: &mut Json, of_type: &Json, site: &Site, warnings: &mut Vec<Finding>) {
    match (&mut *value, of_type) {
        (Json::Object(fields), Json::Object(_)) => decode_map(fields, of_type, site, warnings),
        (Json::Array(items), Json::Array(_)) => {
            for (index, item) in items.iter_mut().enumerate() {
                decode(item, &of_type[0], &site.join(index), warnings);
            }
        }
        (Json::Bool(_) | Json::Number(_), Json::String(_)) => {
            let text = as_text(value);
            let written = site.node().and_then(|node| View::Input(node).spelling());
            if let Some(written) = written.filter(|written| *written != text) {
                warnings.push(warning(site, format!("Flux reads {written} as {text:?}; put it in quotes")));
            }
            *value = text.into();
        }
        _ => {}
    }
}

fn decode_map(fields: &mut Fields, of_type: &Json, site: &Site, warnings: &mut Vec<Finding>) {
    fields.retain(|key, value| {
        let site = site.join(key.as_str());
        if let Some((_, of_field)) = json::entries(of_type).find(|(it, _)| *it == "*" || it.eq_ignore_ascii_case(key)) {
            decode(value, of_field, &site, warnings);
            return true;
        }
        let fix = match nearest(key, json::entries(of_type).map(|(known, _)| known.as_str()), 2) {
            Some(meant) => format!("did you mean {meant:?}?"),
            None => "move it, or remove it".to_owned(),
        };
        warnings.push(warning(&site, format!("a kustomization has no field {key:?} here, so Flux ignores it; {fix}")));
        false
    });
}

/// Go prints a fraction with the precision of 32 bits.
fn as_text(scalar: &Json) -> String {
    match scalar.as_f64().filter(|_| scalar.is_f64()) {
        Some(number) => json::in_exponent_form(number as f32).unwrap_or_else(|| (number as f32).to_string()),
        None => scalar.to_string(),
    }
}

fn warning(site: &Site, message: String) -> Finding {
    // The line may hold a generator's literals.
    Finding::warning(MISREAD_KUSTOMIZATION, message).in_place(Place { excerpt: None, ..site.place() })
}
