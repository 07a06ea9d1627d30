//! The exact text of each kind of edit.

use preadmit::yaml::{Patch, Path, Stream, Value};
use serde_json::json;

/// Reads `a.0.b`.
fn path(text: &str) -> Path {
    text.split('.')
        .fold(Path::default(), |path, step| step.parse::<usize>().map_or_else(|_| path.join(step), |i| path.join(i)))
}

fn edited(text: &str, edit: impl FnOnce(&mut Value)) -> String {
    let stream = Stream::parse(text.to_owned()).unwrap();
    let root = stream.documents().next().unwrap();
    let mut draft = Value::from(root);
    edit(&mut draft);
    let mut patch = Patch::new(&stream);
    patch.replace(root, &draft);
    patch.into_string()
}

pub fn set(text: &str, at: &str, value: serde_json::Value) -> String {
    edited(text, |draft| draft.set(&path(at), value.into()).unwrap())
}

pub fn insert(text: &str, at: &str, index: usize, value: serde_json::Value) -> String {
    edited(text, |draft| draft.insert(&path(at), index, value.into()).unwrap())
}

pub fn take(text: &str, at: &str) -> String {
    edited(text, |draft| assert!(draft.take(&path(at)).is_some()))
}

#[test]
fn setting_what_is_there_moves_no_byte() {
    let text = "a:  {b: 'x', c: 0x10}   # note\nl:\n- 1\n-   name: n1\n";
    assert_eq!(set(text, "a", json!({"c": 16, "b": "x"})), text);
    let redone = edited(text, |draft| {
        draft.take(&path("l"));
        draft.set(&path("l"), json!([1, {"name": "n1"}]).into()).unwrap();
    });
    assert_eq!(redone, text);
}

#[test]
fn a_new_key_goes_last_and_removing_it_restores_the_bytes() {
    for (before, after) in [
        ("m:\n  a: 1 # one\n  # below\nz: 2\n", "m:\n  a: 1 # one\n  k: v\n  # below\nz: 2\n"),
        ("m:\r\n    a: 1", "m:\r\n    a: 1\r\n    k: v"),
        ("m:\n  a: |+\n    x\n\nz: 2\n", "m:\n  a: |+\n    x\n\n  k: v\nz: 2\n"),
        ("m: {?}", "m: {?, k: v}"),
        ("m: {a: 1} # one\n", "m: {a: 1, k: v} # one\n"),
        ("m: { a: 1, }\n", "m: { a: 1, k: v, }\n"),
        ("m: {\n  a: 1 # one\n}\n", "m: {\n  a: 1, # one\n  k: v\n}\n"),
        ("{\"m\":{\"a\":1}}", "{\"m\":{\"a\":1,\"k\":\"v\"}}"),
        ("{\n\t\"m\": {}\n}", "{\n\t\"m\": {\n\t\t\"k\": \"v\"\n\t}\n}"),
    ] {
        assert_eq!(set(before, "m.k", json!("v")), after);
        assert_eq!(take(after, "m.k"), before);
    }
}

#[test]
fn a_map_too_large_to_scan_is_edited_like_any_other() {
    let text: String = (0..100).map(|number| format!("k{number}: {number} # c{number}\n")).collect();
    let after = edited(&text, |draft| {
        assert!(draft.take(&path("k7")).is_some() && draft.take(&path("k7")).is_none());
        for key in ["k70", "new", "k7"] {
            draft.set(&path(key), "v".into()).unwrap();
        }
    });
    assert_eq!(after, text.replace("k70: 70", "k70: v").replace("k7: 7", "k7: v") + "new: v\n");
}

#[test]
fn a_new_item_follows_its_siblings_and_goes_above_their_comments() {
    let text = "l:\n  # first\n  -   name: a\n\n  # second\n  -   name: b\n";
    let item = json!({"name": "x", "k": "v"});
    let new = "  -   name: x\n      k: v\n";
    assert_eq!(insert(text, "l", 0, item.clone()), text.replace("  # first", &format!("{new}  # first")));
    assert_eq!(insert(text, "l", 1, item), text.replace("  # second", &format!("{new}  # second")));
}

#[test]
fn new_collections_take_the_files_indentation() {
    let value = json!({"m": {"l": ["x"]}});
    assert_eq!(set("a: 1\n", "b", value.clone()), "a: 1\nb:\n  m:\n    l:\n    - x\n");
    let wide = "a:\n    l:\n      - 1\n";
    assert_eq!(set(wide, "b", value), format!("{wide}b:\n    m:\n        l:\n          - x\n"));
}

#[test]
fn an_empty_parent_becomes_a_block_and_keeps_its_comment() {
    for empty in ["", " null", " ~", " {}", " { }"] {
        assert_eq!(set(&format!("m:{empty} # note\nz: 1\n"), "m.k", json!("v")), "m: # note\n  k: v\nz: 1\n");
    }
    edited("m: text\n", |draft| {
        let conflict = draft.set(&path("m.k"), "v".into()).unwrap_err();
        assert_eq!(conflict.to_string(), "m is a string; write a map here");
    });
}

#[test]
fn a_replaced_value_keeps_its_quotes_and_comments() {
    assert_eq!(set("a:   'old'  # note\n", "a", json!("it's")), "a:   'it''s'  # note\n");
    assert_eq!(set("a: 'old'\n", "a", json!("a\nb")), "a: \"a\\nb\"\n");
    assert_eq!(set("a: !!str old\n", "a", json!(1)), "a: 1\n");
    assert_eq!(set("a: |- # note\n  old\nb: 1\n", "a", json!("new")), "a: new # note\nb: 1\n");
    assert_eq!(set("l:\n- old # note\n", "l.0", json!("new")), "l:\n- new # note\n");
}

#[test]
fn list_entries_pair_by_value_and_name_and_never_by_position() {
    let text = "l:\n- name: a # A\n  v: 1 # one\n- name: b # B\n";
    let new = json!([{"name": "x"}, {"name": "a", "v": 2}]);
    assert_eq!(set(text, "l", new), "l:\n- name: x\n- name: a # A\n  v: 2 # one\n");
}

#[test]
fn a_removed_entry_takes_only_its_own_lines() {
    assert_eq!(take("# above\na: # on\n  # within\n  b: 1\n# below\nc: 2\n", "a"), "# above\n# below\nc: 2\n");
    assert_eq!(take("l:\n- a: 1\n  b: 2\n", "l.0.a"), "l:\n- b: 2\n");
    assert_eq!(take("m: # note\n  a: 1\n", "m.a"), "m: {} # note\n");
    assert_eq!(take("l: [a, b, c]\n", "l.1"), "l: [a, c]\n");
}

#[test]
fn a_moved_node_keeps_its_spelling_and_comments() {
    let moved = edited("from:\n  # above\n  mode: 0440 # octal\n  l: [a]\nto: {}\n", |draft| {
        let value = draft.take(&path("from")).unwrap();
        draft.set(&path("to.k"), value).unwrap();
    });
    assert_eq!(moved, "to:\n  k:\n    # above\n    mode: 0440 # octal\n    l: [a]\n");
}

#[test]
fn comment_lines_follow_a_moved_item_or_its_successor() {
    let text = "from:\n- a\n# about b\n- name: b\n- c\n";
    let moved = |successor: Option<serde_json::Value>| {
        edited(text, |draft| {
            let taken = draft.take(&path("from.1")).unwrap();
            let item = successor.map_or_else(|| taken.clone(), |new| Value::from(new).succeeding(&taken));
            draft.insert(&path("to"), 0, item).unwrap();
        })
    };
    assert_eq!(moved(None), "from:\n- a\n- c\nto:\n# about b\n- name: b\n");
    assert_eq!(moved(Some(json!({"k": 1}))), "from:\n- a\n- c\nto:\n# about b\n- k: 1\n");
}

#[test]
fn a_scalar_moved_over_another_brings_its_comment() {
    for old in [" x", " y", " y # old", "", " |\n  y"] {
        let moved = edited(&format!("a: x # new\nb:{old}\n"), |draft| {
            let value = draft.take(&path("a")).unwrap();
            draft.set(&path("b"), value).unwrap();
        });
        assert_eq!(moved, "b: x # new\n");
    }
}

#[test]
fn block_scalars_swallow_nothing() {
    assert_eq!(take("a: |\n  x\nb: 1", "b"), "a: |\n  x\n");
    assert_eq!(take("a: |+\n  x\nb: 1\n\n   # deep\nc: 2\n", "b"), "a: |+\n  x\n# deep\nc: 2\n");
}

#[test]
fn an_edit_through_an_alias_or_anchor_changes_one_place() {
    let text = "a: &x\n  k: 010 # own\nb: *x # alias\n";
    assert_eq!(set(text, "b.m", json!(1)), "a: &x\n  k: 010 # own\nb: # alias\n  k: 010\n  m: 1\n");
    assert_eq!(set(text, "a.m", json!(1)), "a: &x\n  k: 010 # own\n  m: 1\nb: # alias\n  k: 010\n");
}

#[test]
fn a_set_key_ends_up_after_the_merge_key() {
    let base = "a: &x {k: 1, j: 2}\n";
    assert_eq!(
        set(&format!("{base}b:\n  k: 3 # own\n  <<: *x\n"), "b.k", json!(4)),
        format!("{base}b:\n  <<: *x\n  k: 4 # own\n")
    );
    assert_eq!(take(&format!("{base}b:\n  <<: *x\n"), "b.k"), format!("{base}b:\n  j: 2\n"));
}

#[test]
fn of_duplicate_keys_the_last_is_set_and_all_are_removed() {
    assert_eq!(set("a: 1\nb: 2\na: 3\n", "a", json!(4)), "a: 1\nb: 2\na: 4\n");
    assert_eq!(take("a: 1\nb: 2\na: 3\n", "a"), "b: 2\n");
}

#[test]
fn a_key_without_a_colon_gains_one() {
    assert_eq!(set("{!\na}", "a", json!(2)), "{! a: 2}");
    assert_eq!(set("{a, b: 1}", "a", json!(2)), "{a: 2, b: 1}");
    assert_eq!(set("? a\nb: 1\n", "a", json!(2)), "a: 2\nb: 1\n");
}

#[test]
fn a_map_whose_key_has_no_name_is_not_edited() {
    for text in ["m: {{ labels }}", "m: {? }", "m:\n  ? k\n  a:\n  : 1\n"] {
        edited(text, |draft| {
            assert!(draft.set(&path("m.k"), "v".into()).unwrap_err().to_string().contains("has a key"))
        });
    }
}

#[test]
fn a_copy_or_a_new_value_merges_with_nothing_beside_it() {
    assert_eq!(take("&x k:: 1\nb: *x\n", "k:"), "b: \"k:\"\n");
    assert_eq!(set("{\"a\":# note\n}", "a", json!(1)), "{\"a\": 1 # note\n}");
}

#[test]
fn a_bom_takes_no_column() {
    assert_eq!(set("# head\n\u{feff}a: 1\n", "b", json!(2)), "# head\n\u{feff}a: 1\nb: 2\n");
}

#[test]
fn a_string_stays_a_string_for_kubernetes() {
    for plain in ["250m", "1Gi", "--v=5", "/etc/x", "example.com/a:1"] {
        assert_eq!(set("a: 1\n", "a", json!(plain)), format!("a: {plain}\n"));
    }
    for quoted in [
        "yes",
        "N",
        "oFF",
        "0417",
        "1e3",
        "0x1F",
        "1:30",
        "2025-03-01",
        "1.2.3",
        "",
        "~",
        "<<",
        "-1",
        ".5",
        "a b",
        "a:",
    ] {
        assert_eq!(set("a: 1\n", "a", json!(quoted)), format!("a: \"{quoted}\"\n"));
    }
    assert_eq!(set("a: 1\n", "a", json!(r#"{"k":"it's"}"#)), "a: '{\"k\":\"it''s\"}'\n");
    assert_eq!(set("a: 1\n", "a", json!("/🚀\u{7f}\u{feff}")), "a: \"/🚀\\u007F\\uFEFF\"\n");
}
