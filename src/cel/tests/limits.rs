//! Each limit holds on a test's thread, whose stack is 2 MiB.

use super::{EvaluationError, Fixture};

/// Ways to nest: what comes before and after a number, each repeated.
const NESTS: [(&str, &str); 14] = [
    ("(1 + ", ")"),
    ("[", "]"),
    ("{1: ", "}"),
    ("Object{a: ", "}"),
    ("dyn(", ")"),
    ("-(", ")"),
    ("false ? 0 : ", ""),
    ("{3: 3}[", "]"),
    ("object.?a.orValue(", ")"),
    ("[1].transformMap(i, v, ", ")"),
    ("[1].map(x, true, ", ")"),
    ("", " + 1"),
    ("", " in [object]"),
    ("", " .orValue(object)"),
];

fn nested((before, after): (&str, &str), depth: usize) -> String {
    format!("dyn({}object.spec.replicas{}) != 0.5", before.repeat(depth), after.repeat(depth))
}

#[test]
fn an_expression_works_up_to_the_nesting_limit_and_is_refused_past_it() {
    let fixture = Fixture::new();
    for nest in NESTS {
        for depth in (1..30).chain([245]) {
            assert_eq!(fixture.boolean(&nested(nest, depth)), Ok(true), "{nest:?} {depth}");
        }
        for depth in [260, 99_000 / (nest.0.len() + nest.1.len())] {
            let error = fixture.compile(&nested(nest, depth)).err().unwrap();
            assert!(error.message.contains("limit of 250 levels"), "{nest:?}: {error}");
        }
    }
}

#[test]
fn long_input_is_refused_or_works() {
    let fixture = Fixture::new();
    for source in ["(".repeat(5_000), format!("object{}", ".a".repeat(40_000)), "!-".repeat(40_000) + "1"] {
        assert!(fixture.compile(&source).err().unwrap().message.contains("limit of 250 levels"));
    }
    assert!(fixture.compile(&" ".repeat(100_001)).err().unwrap().message.contains("100,000 characters"));
    assert_eq!(fixture.boolean(&("1 == 2 || ".repeat(9_000) + "true")), Ok(true));
    assert_eq!(fixture.boolean(&format!("'{0}' != '' // {0}", "(".repeat(1_000))), Ok(true));
}

#[track_caller]
fn assert_passes_limit(fixture: &Fixture, source: &str, limit: &str) {
    let outcome = fixture.boolean(source);
    assert!(
        matches!(&outcome, Err(EvaluationError::Failed(message)) if message.contains(limit)),
        "{source}: {outcome:?}"
    );
}

#[test]
fn only_the_steps_that_are_taken_count_and_nothing_absorbs_the_limit() {
    let fixture = Fixture::new().with_variable("all", "lists.range(2000)");
    assert_eq!(fixture.boolean("variables.all.all(a, variables.all.exists(b, true))"), Ok(true));
    assert_passes_limit(&fixture, "variables.all.all(a, variables.all.all(b, true)) || true", "1,000,000 loop steps");
}

#[test]
fn what_would_take_much_memory_or_time_fails() {
    let doubled = |start: &str, step: &str, times| format!("[{start}]{}", format!(".map(x, {step})").repeat(times));
    let megabyte = doubled("'a'", "x + x", 20);
    // Reading text is the quickest way to use up most of the limit, which keeps this test short.
    let most = format!("{megabyte}.all(x, lists.range(75).all(i, x != ''))");
    assert_eq!(Fixture::new().boolean(&most), Ok(true));
    for source in [
        doubled("'a'", "x + x", 60),
        doubled("[1]", "x + x", 60),
        doubled("'aaaaaaaa'", "x.replace('a', x)", 9),
        doubled("'%s%s%s%s%s%s%s%s'", "x.format(lists.range(size(x)).map(i, x))", 9),
        doubled("1", "[x, x]", 60) + ".map(x, x == x)",
        doubled("1", "[x, x]", 60) + ".flatten(99)",
        doubled("1", "[x, x]", 60) + ".map(x, '%s'.format([x]))",
        "lists.range(9223372036854775807)".to_owned(),
        "lists.range(100000).distinct()".to_owned(),
        format!("{megabyte}.map(x, lists.range(1000).map(i, '').join(x))"),
        format!("{megabyte}.map(x, x.matches('a{{1000}}b'))"),
        format!("{megabyte}.map(x, 'a'.matches(x))"),
    ] {
        assert_passes_limit(&Fixture::new(), &format!("{most} && size({source}) > 0 || true"), "units of work");
    }
    assert_passes_limit(&Fixture::new(), &(doubled("1", "[[[x]]]", 90) + " == []"), "deeper than the limit");
    let shared = doubled("1", "[x, x]", 60);
    let outcome = Fixture::new().json_patch(&format!("[JSONPatch{{value: {most} ? dyn({shared}) : 0}}]"));
    assert!(matches!(outcome, Err(EvaluationError::Failed(message)) if message.contains("units of work")));
}

#[test]
fn a_chain_of_variables_works_until_it_is_refused() {
    // The second would not end if a variable were computed each time that it is read.
    for link in ["LAST", "LAST * LAST"] {
        let mut fixture = Fixture::new().with_variable("v0", "1");
        let mut length = 0;
        let next = |last| link.replace("LAST", &format!("variables.v{last}"));
        while fixture.push_variable(&format!("v{}", length + 1), &next(length)).is_ok() {
            length += 1;
        }
        assert!(length > 1_000, "{length}");
        assert_eq!(fixture.boolean(&format!("variables.v{} == 1", length - 2)), Ok(true));
    }
}

#[test]
fn the_variables_of_a_run_share_one_limit_of_work() {
    let mut fixture = Fixture::new().with_variable("text", &format!("['a']{}[0]", ".map(x, x + x)".repeat(20)));
    for index in 0..120 {
        fixture = fixture.with_variable(&format!("v{index}"), "variables.text + 'b'");
    }
    let read = |index| fixture.compile(&format!("variables.v{index} != ''")).unwrap();
    let outcomes: Vec<_> = fixture.evaluate(|evaluation| (0..120).map(|it| evaluation.boolean(&read(it))).collect());
    assert!(outcomes[0].is_ok() && outcomes[119].is_err());
}
