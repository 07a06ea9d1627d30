//! What kubectl reads and the YAML standard does not allow. The values are those of kubectl 1.34.

use preadmit::yaml::Stream;
use serde_json::{Value as Json, json};

use super::layout::{insert, set, take};
use super::reading::refusal;
use crate::support::load_all;

#[track_caller]
fn assert_read(text: &str, wanted: &[Json]) {
    assert_eq!(load_all(text), wanted, "{text}");
    assert_eq!(load_all(&text.replace('\n', "\r\n")), wanted, "with CRLF: {text}");
}

#[test]
fn a_separator_may_have_a_comment_or_a_bom_right_after_it() {
    for separator in ["---#\n", "---# Source: b.yaml\n", "---\u{a0}\n", "---\n\u{feff}", "---#é\n\u{feff}---#\n"] {
        for first in ["a: x\n", "a: 'x'\n", "a: |-\n  x\n", "{a: x}\n"] {
            assert_read(&format!("{first}{separator}b: |\n  y\n"), &[json!({"a": "x"}), json!({"b": "y\n"})]);
        }
    }
    assert_read("a: |\n  ---# text\nb: x\n  ---#y\n---#", &[json!({"a": "---# text\n", "b": "x ---#y"})]);
}

#[test]
fn json_objects_need_no_separator() {
    let (a, b) = (r#"{"a": "}{"}"#, "{\n\t\"b\": [1]\n}");
    let wanted = [json!({"a": "}{"}), json!({"b": [1]})];
    for between in ["", " ", "\n", "\n\n", "\nnull\n", "\n---\n", "\n# YAML from here.\n"] {
        assert_read(&format!("{a}{between}{b}"), &wanted);
        assert_read(&format!("\u{feff} {a}{between}{b}\n"), &wanted);
    }
    assert_read(&format!("{a}\nb:\n- 1\n"), &wanted);
}

#[test]
fn json_may_hold_characters_that_yaml_must_escape() {
    assert_read("{\"a\u{7f}\": \"\\u00e2\u{80}\u{99}\\n\"}", &[json!({"a\u{7f}": "â\u{80}\u{99}\n"})]);
    assert!(refusal("a: \"\u{80}\"").contains("unexpected character"));
}

#[test]
fn objects_in_a_row_that_kubectl_would_not_read_are_refused() {
    let third_is_not_json = "{\"a\": 1}\n{\"b\": 2}\n{\"c\": 3,}\n";
    for text in [
        third_is_not_json,
        "# Not JSON.\n{\"a\": 1}\n{\"b\": 2}\n",
        "---\n{\"a\": 1}\n{\"b\": 2}\n",
        "\n{a: 1}\n{b: 2}\n",
    ] {
        let refusal = refusal(text);
        assert!(refusal.starts_with("line 3, column 1") && refusal.contains("`---` before this object"), "{refusal}");
    }
}

#[test]
fn tokens_are_read_as_kubernetes_reads_them() {
    for (value, wanted) in [
        ("[-, a, -]", json!(["-", "a", "-"])),
        ("[{k: -}, k: -, {-}]", json!([{"k": "-"}, {"k": "-"}, {"-": null}])),
        ("[http:, b\n  c:]", json!(["http:", "b c:"])),
        ("{k:}", json!({"k:": null})),
        ("\"2\"# it's", json!("2")),
        ("[#]\n  'a'#,\n  ,#\"\n  {}#é\n  ]#", json!(["a", {}])),
        ("|-#'\n  text", json!("text")),
        ("{\n\t\"k\": [\n\t\t1, # one\n\t\t'2'\n\t],\n\t\n\tl: 3 #\n\t}", json!({"k": [1, "2"], "l": 3})),
        ("\"\\'\\\\'\\\\\\' \\t\n  é\\'\"", json!("'\\'\\' \t é'")),
        ("\n  k: &name l\n  *name: m", json!({"k": "l", "l": "m"})),
        ("# from toYaml\n|\n  text", json!("text\n")),
        ("|\n    \n  # no text", json!("")),
    ] {
        assert_read(&format!("a: {value}\nz: 1\n"), &[json!({"a": wanted, "z": 1})]);
    }
}

#[test]
fn the_same_characters_inside_a_scalar_are_text() {
    let odd = "[-, a:] {\"b\"#c} \\' *d";
    for (value, wanted) in [
        (format!("x {odd}\n  {odd}"), format!("x {odd} {odd}")),
        (format!("'{}'", odd.replace('\'', "''")), odd.to_owned()),
        (json!(odd).to_string(), odd.to_owned()),
        (format!("|\n  {odd}\n\n  [\n  \t{odd}"), format!("{odd}\n\n[\n\t{odd}\n")),
        (format!(">1-\n  {odd}\n \""), format!(" {odd}\n\"")),
    ] {
        assert_read(&format!("a: {value}\nz: [-]\n"), &[json!({"a": wanted, "z": ["-"]})]);
        let nested = format!("- - a: {}\n    z: [-]\n", value.replace('\n', "\n    "));
        assert_read(&nested, &[json!([[{"a": wanted, "z": ["-"]}]])]);
    }
}

#[test]
fn an_error_beside_these_forms_keeps_its_place() {
    assert!(refusal("a: [-]#é\n---\n\u{feff}b: \"\\'\" x\n").starts_with("line 3, column 9: "));
    assert!(refusal("{\"a\": 1}\n{\"b\": 2}\n{\"c\": ]}\n").starts_with("line 3, "));
    assert!(refusal("a: [b\n\t]\n").contains("tab"));
    assert!(refusal("a: [-]\nb:\n\tc: 1\n").contains("tab"));
    assert!(refusal("a: 1\n\u{feff}b: 2\n").contains("put a line `---` directly above it"));
    assert!(refusal("a: [-]\n*b: 1\n").contains("no anchor"));
}

#[test]
fn a_merge_conflict_is_named_with_its_first_marker() {
    for text in ["a:\n<<<<<<< HEAD\n  b: 1\n=======\n  b: 2\n>>>>>>> new\n", "a: 1\r\n=======\r\nb: 2\r\n"] {
        assert_eq!(refusal(text), "line 2, column 1: this line marks a merge conflict; resolve it");
    }
    assert!(Stream::parse("a: |\n  <<<<<<< HEAD\n  =======\n".to_owned()).is_ok());
}

#[test]
fn an_edit_keeps_a_touching_comment_a_comment() {
    assert_eq!(set("a: \"1\"# c\n", "a", json!(2)), "a: 2 # c\n");
    assert_eq!(set("a: {}# c\n", "a.k", json!("v")), "a: # c\n  k: v\n");
    assert_eq!(set("a: {b: c}# c\n", "a.k", json!("v")), "a: {b: c, k: v}# c\n");
    assert_eq!(take("a: [b,# c\n  d]\n", "a.1"), "a: [b # c\n  ]\n");
}

#[test]
fn an_edit_keeps_a_dash_or_a_colon_a_scalar() {
    assert_eq!(insert("a: [-]\n", "a", 1, json!("b")), "a: [-, b]\n");
    assert_eq!(take("a: [ -, b ]\n", "a.1"), "a: [ -, ]\n");
    assert_eq!(take("a: [ http:, b ]\n", "a.1"), "a: [ http:, ]\n");
}

#[test]
fn an_edit_keeps_a_colon_an_indicator() {
    assert_eq!(insert("a: [k: ]\n", "a", 1, json!("b")), "a: [k: , b ]\n");
    assert_eq!(set("a: &x k\nb: {*x :}\n", "a", json!("l")), "a: &x l\nb: {k : }\n");
}

#[test]
fn an_edit_leaves_no_plain_scalar_before_a_tab() {
    let before = "a: {\n\tb: \"c\"\n\t}\n";
    let after = set(before, "a.k", json!("v"));
    assert_eq!(after, "a: {\n\tb: \"c\",\n\tk: \"v\"\n\t}\n");
    assert_eq!(take(&after, "a.k"), before);
    assert_eq!(set(before, "a.b", json!(1)), "a: {\n\tb: 1 #\n\t}\n");
    assert_eq!(take("a: [\n\tb,\n\t'c'\n\t]\n", "a.1"), "a: [\n\tb #\n\t]\n");
}

#[test]
fn a_blank_line_loses_its_tab_when_an_edit_comes_above_it() {
    assert_eq!(set("a: b\n \t\nc: 1\n", "a", json!("d e")), "a: \"d e\"\n \nc: 1\n");
    assert_eq!(set("m:\n a: b\n  \t\n c: 1\n", "m", json!("d e")), "m: \"d e\"\n  \n");
}

#[test]
fn a_block_scalar_that_ends_the_file_keeps_its_value_for_kubectl_and_kustomize() {
    let before = "a: 1\nm:\n  k: |\n    text";
    assert_read(before, &[json!({"a": 1, "m": {"k": "text\n"}})]);
    for (path, after) in [("b", "a: 1\nb: 2\nm:\n  k: |\n    text"), ("m.b", "a: 1\nm:\n  b: 2\n  k: |\n    text")] {
        assert_eq!(set(before, path, json!(2)), after);
        assert_eq!(take(after, path), before);
    }
    assert_eq!(set("a: |-\n  text", "b", json!(2)), "a: |-\n  text\nb: 2");
    assert_eq!(set("a: |+\n  text\n  ", "b", json!(2)), "b: 2\na: |+\n  text\n  ");
    // A list's order leaves no choice, and kubectl's value stands.
    assert_eq!(insert("l:\n- |\n  text", "l", 1, json!(2)), "l:\n- |\n  text\n- 2");
}

#[test]
fn a_value_in_the_place_of_a_header_below_its_key_is_indented() {
    assert_eq!(set("a:\n|\n  text\nb: 1\n", "a", json!("new")), "a:\n new\nb: 1\n");
}
