use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value as Json, json};

use super::Journal;
use crate::kubernetes::Schema;
use crate::resource::Draft;
use crate::yaml::Path;

/// Few keys and values, so that two documents have much in common, and lists repeat entries and names.
fn document() -> impl Strategy<Value = Json> {
    let map_of =
        |values: BoxedStrategy<Json>| btree_map(select(&["name", "a", "b"]), values, 0..4).prop_map(|it| json!(it));
    let scalar = select(vec![json!(null), json!(1), json!("x"), json!("y"), json!("z")]).boxed();
    let named = (select(&["x", "y", "z", "w"]), scalar.clone()).prop_map(|(name, a)| json!({"name": name, "a": a}));
    let named_list = vec(named, 0..4).prop_map(Json::from);
    let value = prop_oneof![scalar, named_list].prop_recursive(3, 16, 4, move |inner| {
        prop_oneof![vec(inner.clone(), 0..5).prop_map(Json::from), map_of(inner)]
    });
    map_of(value.boxed())
}

fn stored(old: &Json, new: &Json) -> Journal {
    serde_json::from_value(json!(Journal::between(old, new, Schema::ANY))).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn rewinding_gives_the_old_value(old in document(), new in document()) {
        let mut rewound = new.clone();
        stored(&old, &new).rewind(&mut rewound);
        prop_assert_eq!(rewound, old);
    }

    #[test]
    fn a_draft_gets_the_assigned_value(old in document(), new in document()) {
        let mut draft = Draft::new(0, old.clone().into());
        draft.assign(&Path::default(), &old, &new, Schema::ANY).unwrap();
        prop_assert_eq!(draft.root().to_json(), new);
    }
}

#[test]
fn what_the_user_has_changed_since_stays() {
    let old = json!({"args": ["serve", "--debug"], "env": [{"name": "A"}], "tier": "gold"});
    let new = json!({"args": ["serve", "--json", "--quiet"], "env": [{"name": "A", "value": "1"}, {"name": "B"}],
        "tier": "plain", "labels": {"ours": "1", "also": "2"}});
    let mut edited = json!({"args": ["-v", "serve", "--json", "--quiet"], "tier": "silver",
        "env": [{"name": "C"}, {"name": "A", "value": "1"}, {"name": "B", "value": "mine"}],
        "labels": {"ours": "1", "also": "mine"}});
    stored(&old, &new).rewind(&mut edited);
    let wanted = json!({"args": ["-v", "serve", "--debug"], "tier": "silver",
        "env": [{"name": "C"}, {"name": "A"}, {"name": "B", "value": "mine"}], "labels": {"also": "mine"}});
    assert_eq!(edited, wanted);
}
