//! Input past a limit is refused, under a cap on memory and processor time.

#![cfg(target_os = "linux")]

use crate::FUNCTION;
use crate::support::binary;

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
