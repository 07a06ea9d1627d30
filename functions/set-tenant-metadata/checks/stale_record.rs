//! Keys that a record places in a pod template that is no longer there.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::functions::set_tenant_metadata::metadata::{Field, PerField};
use crate::functions::set_tenant_metadata::record::{Applied, Keys};
use crate::functions::set_tenant_metadata::wanted::Place;
use crate::{Outcome, Record, Resource};

/// Warns of each template that is gone while its keys are still somewhere in the resource. It returns
/// that part of `earlier`, which stays recorded until the user says where the template went.
pub fn check(resource: &Resource, earlier: &Applied, places: &[Place], outcome: &Outcome) -> Applied {
    let mut unsettled = Applied::default();
    if earlier.is_empty() {
        return unsettled;
    }
    let mut gone = earlier.templates_other_than(places.iter().map(|place| place.key.as_str()));
    // A Pod is its own template, so when it becomes a workload its keys leave the resource's metadata.
    if !places[0].is_pod && have_left(earlier.on(""), &places[0]) {
        gone.push(("", earlier.on("")));
    }
    if gone.is_empty() {
        return unsettled;
    }
    let unrecorded = unrecorded_entries(resource, earlier, places);
    for (template, keys) in gone {
        let has_moved = |field| {
            let mut entries = keys.of(field).iter();
            entries.any(|(key, written)| unrecorded[field].contains(&(key.as_str(), written.value().to_owned())))
        };
        if Field::BOTH.into_iter().any(has_moved) {
            outcome.report(resource.template_is_gone(Applied::ANNOTATION, template));
            unsettled.add(&earlier.tenant, template, keys.clone());
        }
    }
    unsettled
}

/// Whether there are `keys`, and none of them is in `place` or wanted there.
fn have_left(keys: &Keys, place: &Place) -> bool {
    let is_there = |field: Field| {
        let (map, wanted) = (field.of(&place.holder), &place.wanted.block[field]);
        keys.of(field).keys().any(|key| map.has(key) || wanted.contains_key(key.as_str()))
    };
    *keys != Keys::default() && !Field::BOTH.into_iter().any(is_there)
}

/// The keys and values, in any `metadata` that may be a pod's, that the record does not account for.
fn unrecorded_entries<'a>(
    resource: &Resource<'a>,
    earlier: &Applied,
    places: &[Place],
) -> PerField<FxHashSet<(&'a str, String)>> {
    let by_path: FxHashMap<_, _> = places.iter().map(|place| (place.holder.path().join("metadata"), place)).collect();
    let mut entries = PerField::<FxHashSet<_>>::default();
    let no_keys = Keys::default();
    resource.root().search(
        |key| key == "metadata",
        |_, metadata| {
            let recorded = match by_path.get(metadata.path()) {
                Some(place) if !place.is_pod => return false,
                Some(place) => earlier.on(&place.key),
                None => &no_keys,
            };
            for field in Field::BOTH {
                for (key, entry) in metadata.get(field.key()).entries() {
                    if let Some(serde_json::Value::String(value)) = recorded.users_value(field, key, &entry) {
                        entries[field].insert((key, value));
                    }
                }
            }
            false
        },
    );
    entries
}
