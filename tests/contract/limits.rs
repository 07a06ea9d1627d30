//! Input past a limit is refused, under a cap on memory and processor time.

#![cfg(target_os = "linux")]

use crate::support::binary;
use crate::{FUNCTION, SERVICE, TENANT, annotated, assert_refused, run, stream};

/// Runs `source | function`, where `source` is a shell command that may read `input`.
fn refusal(source: &str, input: String, mebibytes: usize) -> String {
    let script = format!("{source} | (ulimit -d {} -t 1 && exec \"$0\")", mebibytes << 10);
    let output = assert_cmd::Command::new("bash")
        .args(["-c", &script])
        .arg(binary(FUNCTION))
        .write_stdin(input)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{stderr}");
    stderr
}

#[test]
fn endless_input() {
    assert!(refusal("yes '# more'", String::new(), 600).contains("limit of 256 MiB"));
}

#[test]
fn deep_nesting() {
    for opener in ["[", "{a: ", "- ", "? "] {
        assert!(refusal("cat", opener.repeat(1_000_000), 64).contains("limit of 128 levels"), "{opener}");
    }
}

#[test]
fn aliases_that_multiply() {
    for level in ["aN: &aN [*aP, *aP, *aP, *aP]\n", "aN: &aN {<<: [*aP, *aP, *aP], kN: 1}\n"] {
        let levels = (1..40).map(|n| level.replace('N', &n.to_string()).replace('P', &(n - 1).to_string()));
        let input = format!("a0: &a0 {{k: v}}\n{}", levels.collect::<String>());
        assert!(refusal("cat", input, 64).contains("limit of 8 MiB"));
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
