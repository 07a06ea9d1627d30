//! Seeded properties of generated expressions.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{EvaluationError, Fixture, table};
use crate::cel::library;

const LEAVES: [&str; 20] = [
    "0",
    "-1",
    "9223372036854775807",
    "2u",
    "0.5",
    "0.0 / 0.0",
    "true",
    "null",
    "''",
    "'é%.2f'",
    "'1.5Gi'",
    "b'\\xff'",
    "[]",
    "duration('-1h')",
    "timestamp('9999-12-31T23:59:59-23:00')",
    "quantity('-9E')",
    "object.spec",
    "object.spec.mixed",
    "object.?missing",
    "request.userInfo",
];
const SHAPES: [&str; 16] = [
    "(A) + (B)",
    "(A) - (B)",
    "(A) < (B)",
    "(A) == (B)",
    "(A) in (B)",
    "(A)[B]",
    "(A)[?B].a",
    "[A, ?B]",
    "{A: B}",
    "(A).F()",
    "(A).F(B)",
    "(A).F(B, B)",
    "G(A)",
    "G(A, B)",
    "(A).sortBy(x, B)",
    "(A).transformMapEntry(k, v, {k: B})",
];

fn any_expression() -> impl Strategy<Value = String> {
    select(&LEAVES[..]).prop_map(str::to_owned).prop_recursive(3, 8, 2, |inner| {
        let names = (select(library::names(true)), select(library::names(false)));
        (select(&SHAPES[..]), inner.clone(), inner, names).prop_map(|(shape, a, b, (method, function))| {
            let marked = shape.replace('A', "\u{1}").replace('B', "\u{2}").replace('G', "\u{3}");
            // The type check would refuse most of them before they ran.
            let (a, b) = (format!("dyn({a})"), format!("dyn({b})"));
            marked.replace('F', method).replace('\u{3}', function).replace('\u{1}', &a).replace('\u{2}', &b)
        })
    })
}

/// Logic in which `U` stands for an unknown, and one operand fails.
fn any_logic() -> impl Strategy<Value = String> {
    let shapes = ["(A && B)", "(A || B)", "(!A)", "(A ? B : false)", "[0, 1].all(i, i == 0 ? A : B)"];
    select(&["true", "false", "U", "object.missing"][..]).prop_map(str::to_owned).prop_recursive(
        4,
        16,
        2,
        move |inner| {
            (select(shapes.to_vec()), inner.clone(), inner)
                .prop_map(|(shape, a, b)| shape.replace('A', &a).replace('B', &b))
        },
    )
}

proptest! {
    #![proptest_config(Config {
        cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn no_expression_panics_and_each_message_is_one_line(source in any_expression()) {
        let fixture = Fixture::new();
        if let Ok(expression) = fixture.compile(&format!("Object{{a: {source}}}"))
            && let Err(EvaluationError::Failed(message)) = fixture.evaluate(|it| it.apply_configuration(&expression))
        {
            prop_assert!(!message.is_empty() && !message.contains('\n'), "{message}");
        }
    }

    #[test]
    fn the_place_of_an_error_is_within_the_expression(row in 0..table::rows().len(), cut in 0..200_usize) {
        let source: String = table::rows()[row].line.chars().take(cut).collect();
        if let Err(error) = Fixture::new().compile(&source) {
            prop_assert!(error.line == 1 && error.column <= source.chars().count() + 1, "{error}");
        }
    }

    #[test]
    fn an_outcome_that_is_known_holds_whatever_the_unknown_is(source in any_logic()) {
        let fixture = Fixture::new();
        let outcome = fixture.boolean(&source.replace('U', "request.userInfo"));
        if !matches!(outcome, Err(EvaluationError::Unknown(_))) {
            for value in ["true", "false"] {
                prop_assert_eq!(&fixture.boolean(&source.replace('U', value)), &outcome);
            }
        }
    }
}
