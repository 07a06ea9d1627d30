//! What a document is read as, and what is refused.

use preadmit::yaml::Stream;
use serde_json::json;

use crate::support::load;

pub fn refusal(text: impl Into<String>) -> String {
    Stream::parse(text.into()).err().expect("it must be refused").to_string()
}

#[test]
fn plain_scalars_have_the_types_that_kubernetes_gives_them() {
    assert_eq!(
        load("[y, No, ON, off, ~, NULL, yEs, 'yes']"),
        json!([true, false, true, false, null, null, "yEs", "yes"])
    );
    assert_eq!(
        load("[0417, 089, 0o17, -0x1F, 0b11, 1_000, 1e3, .5, +5.]"),
        json!([271, 89, 15, -31, 3, 1000, 1000, 0.5, 5])
    );
    assert_eq!(
        load("[2025-03-01, '1:30', 1.2.3, +inf, 1e999, 0x, .]"),
        json!(["2025-03-01", "1:30", "1.2.3", "+inf", "1e999", "0x", "."])
    );
    assert_eq!(load("[!!str 1, !!int '2', !other 3]"), json!(["1", 2, "3"]));
}

#[test]
fn the_last_key_or_merge_counts_and_the_first_map_of_a_merge() {
    let text = "a: &a {k: 1, j: 1}\nb: &b {k: 2, j: 2, i: 2}\nc: {k: 3, !!merge <<: [*a, *b], j: 3}\nd: {'<<': *a}\n";
    assert_eq!(load(text)["c"], json!({"k": 1, "j": 3, "i": 2}));
    assert_eq!(load(text)["d"], json!({"<<": {"k": 1, "j": 1}}));
}

#[test]
fn malformed_text_is_refused_with_its_position() {
    assert!(refusal("a: 1\né: \"x\" y\n").starts_with("line 2, column 8: "));
    assert!(refusal("{{- if .Values.on }}").contains("render it first"));
    assert!(refusal("a:\n \t-\n").contains("tab"));
    assert!(refusal("a:\u{a0}1\nb: 2\n").contains("non-breaking space"));
    assert!(refusal("a: 1\nb:\u{a0}2\n").contains("non-breaking space"));
    assert!(refusal("a: &a [*a]").contains("inside its own anchor"));
    assert!(refusal("a: {<<: 1}").contains("merges only maps"));
}

#[test]
fn depth_is_limited_through_styles_and_aliases() {
    let nested = |depth, inner: &str| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(Stream::parse(nested(128, "")).is_ok());
    for text in [
        nested(129, ""),
        nested(100_000, ""),
        "- ".repeat(100) + &nested(29, ""),
        format!("a: &a {}\nb: {}", nested(100, ""), nested(28, "*a")),
    ] {
        assert!(refusal(text).contains("limit of 128 levels"));
    }
}

#[test]
fn alias_expansion_is_limited() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(10));
    let bomb = |levels| format!("a0: &a0 [x]\n{}", (1..=levels).map(level).collect::<String>());
    assert!(Stream::parse(bomb(5)).is_ok());
    assert!(refusal(bomb(30)).contains("limit of 8 MiB"));
}

#[test]
fn a_keys_length_is_limited() {
    let texts = |length| {
        ["K: 1", "a: 1\nK: 1", "a:\n  - K: 1", "{\"K\": 1}"].map(|text| text.replace('K', &"k".repeat(length)))
    };
    for text in texts(1022) {
        assert!(Stream::parse(text).is_ok());
    }
    for text in texts(1025) {
        let refusal = refusal(text);
        assert!(refusal.contains("at most 1024 characters"), "{refusal}");
    }
}
