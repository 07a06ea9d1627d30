//! Leads each field that the rename changes back to the scalars that were written for it.

use serde_json::Value as Json;

use super::Rename;
use super::edits::Edits;
use super::expected::{Difference, ExpectedObject, differences};
use super::fields::{Field, new_part, with_name};
use crate::cli::sources::Object;
use crate::engine::Place;
use crate::yaml::{Mark, Path, Value, View};

/// `written_names` are those of the renamed resources before any prefix, suffix or hash.
pub fn edit(expected: &ExpectedObject, rename: &Rename, written_names: &[&str], edits: &mut Edits) {
    let (object, Some([old, new])) = (&expected.object, &expected.change) else { return };
    let source = edits.source_of(object);
    for Difference { path, old, new } in differences(old, new) {
        let (Some(Json::String(old)), Some(Json::String(new))) = (old, new) else {
            if let Some(source) = &source {
                edits.set_below(source, &path, new.cloned());
            }
            continue;
        };
        for place in places(object, &path, old, written_names) {
            let Some(file) = place.file.as_ref().map(|name| edits.tree().path_of(name)) else { continue };
            // A JSON patch has any field under `value`.
            let has_its_key = |it: &Field| path.last_key().is_none_or(|key| it.key() == key || it.key() == "value");
            for field in edits.fields_in(&file).iter().filter(|it| has_its_key(it)) {
                if let Some(text) = new_text(field.text(), old, new, rename)
                    && field.is_at(&place)
                {
                    edits.set_text(field, &text);
                }
            }
        }
    }
}

/// The field in the resource's own document, and in the last patch that sets it.
fn places(object: &Object, path: &Path, built: &str, written_names: &[&str]) -> Vec<Place> {
    let mut places = Vec::new();
    // A patch is known by the value that it gives, which kustomize may since have changed.
    for text in written_names.iter().copied().filter(|name| built.contains(name)).chain([built]) {
        let mut current = Value::from(object.origin.node);
        _ = current.set(path, text.to_owned().into());
        let view: View = current.view();
        let own = Mark::of_field(object.origin.source, view, path);
        places.extend([Place::at(object.origin.file().as_deref(), own), object.place_in(view, path)]);
    }
    places
}

/// What to write so that a build gives `new` where it gave `old`.
fn new_text(written: &str, old: &str, new: &str, rename: &Rename) -> Option<String> {
    if written.contains("${") {
        return with_name(written, &rename.old, &rename.new);
    }
    new_part(written, old, new).map(str::to_owned)
}
