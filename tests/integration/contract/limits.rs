//! Input past a limit is refused, under a cap on memory.
//!
//! No test here is timed. A refusal that came late would never come: the input is endless, or too deep for the stack,
//! or expands past any memory.

#![cfg(target_os = "linux")]

use super::{FUNCTION, SERVICE, TENANT, annotated, assert_refused, run, stream};
use crate::support::{Run, binary};

/// Runs `source | function`, where `source` is a shell command that may read `input`.
fn run_capped(source: &str, input: String, mebibytes: usize) -> Run {
    // The five minutes measure nothing. They turn a run that would never end into a failure.
    let script = format!("{source} | (ulimit -d {} -t 300 && exec \"$0\")", mebibytes << 10);
    let mut command = assert_cmd::Command::new("bash");
    command.args(["-c", &script]).arg(binary(FUNCTION)).write_stdin(input).output().unwrap().into()
}

#[test]
fn endless_input() {
    assert_refused(&run_capped("yes '# more'", String::new(), 600), "limit of 256 MiB");
}

#[test]
fn deep_nesting() {
    for opener in ["[", "{a: ", "- ", "? "] {
        assert_refused(&run_capped("cat", opener.repeat(1_000_000), 64), "limit of 128 levels");
    }
}

#[test]
fn aliases_that_multiply() {
    for level in ["aN: &aN [*aP, *aP, *aP, *aP]\n", "aN: &aN {<<: [*aP, *aP, *aP], kN: 1}\n"] {
        let levels = (1..40).map(|n| level.replace('N', &n.to_string()).replace('P', &(n - 1).to_string()));
        let input = format!("a0: &a0 {{k: v}}\n{}", levels.collect::<String>());
        assert_refused(&run_capped("cat", input, 64), "limit of 8 MiB");
    }
}

const MOST_ANNOTATION_BYTES: usize = 262_144;

/// An annotation that leaves `room` bytes of the limit.
fn filler(room: usize) -> String {
    format!("a: {}", "x".repeat(MOST_ANNOTATION_BYTES - room - 1))
}

#[test]
fn a_record_counts_towards_the_size_of_annotations() {
    let record = r#"preadmit.dev/set-tenant-metadata{"v":1,"tenant":"oil","labels":{"team":"oil"}}"#.len();
    let render = |room| {
        let annotations = format!("{}, config.kubernetes.io/path: web.yaml", filler(room));
        run(&["tenant=oil"], stream(&[TENANT, &annotated(SERVICE, &annotations)]))
    };
    render(record).success();
    assert_refused(&render(record - 1), "262145 bytes");
}

#[test]
fn a_pod_template_has_the_same_limit_on_annotations() {
    let tenant = TENANT.replace("serviceOptions", "podOptions").replace("labels", "annotations");
    let render = |room| {
        let template = format!("{{metadata: {{annotations: {{{}}}}}}}", filler(room));
        let job =
            format!("apiVersion: batch/v1\nkind: Job\nmetadata: {{name: load}}\nspec: {{template: {template}}}\n");
        run(&["tenant=oil"], stream(&[&tenant, &job]))
    };
    render("teamoil".len()).success();
    assert_refused(&render("teamoil".len() - 1), "[annotations-too-large]");
}
