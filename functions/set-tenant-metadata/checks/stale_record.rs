//! Keys that a record places in a pod template that is no longer there.

use crate::functions::set_tenant_metadata::metadata::Field;
use crate::functions::set_tenant_metadata::record::{Applied, Keys};
use crate::functions::set_tenant_metadata::wanted::Place;
use crate::{Outcome, Record, Resource};

/// Warns of each template that is gone. It returns the part of `earlier` whose keys seem to have moved
/// to another template. That stays recorded until the user says where it went.
pub fn check(resource: &Resource, earlier: &Applied, places: &[Place], outcome: &Outcome) -> Applied {
    let mut unsettled = Applied::default();
    if earlier.is_empty() {
        return unsettled;
    }
    let gone = earlier.templates_other_than(places.iter().map(|place| place.key.as_str()));
    for (key, keys) in gone {
        outcome.report(resource.template_is_gone(Applied::ANNOTATION, key));
        if have_moved(keys, earlier, places) {
            unsettled.add(&earlier.tenant, key, keys.clone());
        }
    }
    // A Pod is its own template, so when it becomes a workload its keys leave the resource's metadata.
    let own = earlier.on("");
    if !places[0].is_pod && have_left(own, &places[0]) && have_moved(own, earlier, places) {
        outcome.report(resource.template_is_gone(Applied::ANNOTATION, ""));
        unsettled.add(&earlier.tenant, "", own.clone());
    }
    unsettled
}

/// Whether none of `keys` is in `place`, or wanted there.
fn have_left(keys: &Keys, place: &Place) -> bool {
    Field::BOTH.into_iter().all(|field| {
        let is_there =
            |key: &String| field.of(&place.holder).has(key) || place.wanted.block[field].contains_key(key.as_str());
        !keys.of(field).keys().any(is_there)
    })
}

/// Whether a pod holds one of `keys` with its value, though the record does not say so.
fn have_moved(keys: &Keys, earlier: &Applied, places: &[Place]) -> bool {
    for place in places.iter().filter(|place| place.is_pod) {
        for field in Field::BOTH {
            let map = field.of(&place.holder);
            let unrecorded = |key| earlier.on(&place.key).users_value(field, &map, key);
            if keys.of(field).iter().any(|(key, written)| unrecorded(key).is_some_and(|value| value == written.value()))
            {
                return true;
            }
        }
    }
    false
}
