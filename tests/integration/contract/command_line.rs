//! Flags, exit statuses, and output that cannot be written.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

use super::{FUNCTION, SERVICE, run};
use crate::support::{self, FUNCTIONS, binary};

#[test]
fn help_and_version_need_no_input() {
    for function in FUNCTIONS {
        let help = support::run(function, &["--help"], "").success();
        let (usage, example) = help.split_once("Example:").unwrap();
        assert!(usage.contains("defaultNamespace") && example.contains(function), "{help}");
        assert_eq!(
            support::run(function, &["--version"], "").success(),
            format!("{function} {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    for (argument, hint) in [("--confg", "--config"), ("web.yaml", "stdin"), ("--config", "FILE")] {
        let run = run(&[argument], "");
        assert_eq!((run.exit, run.stdout.as_str()), (Some(2), ""));
        assert!(run.stderr.contains(hint), "{}", run.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_or_a_full_disk_is_a_plain_failure() {
    for stdout in [Stdio::piped(), File::create("/dev/full").unwrap().into()] {
        let mut command = Command::new(binary(FUNCTION));
        let mut child = command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        // More than a pipe holds, in case another test's child has inherited its other end for a moment.
        let input = format!("{SERVICE}{}", "# Filler.\n".repeat(100_000));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(stderr.ends_with("[unwritable-output]\n"), "{stderr}");
    }
}

#[test]
fn logs_appear_only_on_request() {
    let input = "apiVersion: v1\nkind: ConfigMap\n";
    assert_eq!(run(&[], input).stderr, "");
    let output =
        assert_cmd::Command::new(binary(FUNCTION)).env("RUST_LOG", "debug").write_stdin(input).output().unwrap();
    assert_eq!(output.stdout, input.as_bytes());
    assert!(String::from_utf8(output.stderr).unwrap().contains("resources=1"));
}
