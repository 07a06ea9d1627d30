//! Users' text stays text, in the output and on stderr.

use serde_json::{Value, json};

use super::{SERVICE, TENANT, resource_list, run};
use crate::support::{self, FUNCTIONS, list, load};

const TEXTS: [&str; 8] = [
    "a\nerror: forged",
    "a\r\n---\nkind: Secret",
    "\"quoted\" 'too'",
    "key: value # comment",
    "{{x}}",
    "\u{1b}[2J\u{0}",
    "\u{85}\u{2028}",
    "yes",
];

/// A string in quotes, with everything but ASCII escaped.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().map(|c| format!("\\u{:04x}", u32::from(c))).collect::<String>())
}

#[test]
fn a_value_adds_no_structure_in_any_style() {
    for text in TEXTS {
        let tenant = format!("{TENANT}      annotations:\n        note: {}\n", quoted(text));
        for service in [SERVICE, "{apiVersion: v1, kind: Service, metadata: {name: web}}"] {
            let output = run(&["tenant=oil"], resource_list(&[&tenant, service])).success();
            let read: Value = serde_yaml::from_str(&output).unwrap();
            assert_eq!(read, load(&output));
            assert_eq!(
                (list(&read["items"]).len(), &read["items"][1]["metadata"]["annotations"]["note"]),
                (2, &json!(text))
            );
        }
    }
}

#[test]
fn a_name_forges_no_line_on_stderr() {
    for text in TEXTS {
        let run = run(&[], resource_list(&[&SERVICE.replace("web", &quoted(text)).replace("shop", &quoted(text))]));
        assert_eq!(run.results()[0]["resourceRef"]["name"], text);
        let line = run.stderr.strip_suffix('\n').unwrap();
        assert!(
            line.starts_with("warning: ") && !line.contains(|c: char| c.is_control() || c == '\u{2028}'),
            "{line:?}"
        );
    }
}

#[test]
fn no_message_or_log_holds_a_secrets_data() {
    let secret =
        "apiVersion: v1\nkind: Secret\nmetadata:\n  name: 17\nstringData:\n  url: postgres://web:5432/hunter2\n";
    for function in FUNCTIONS {
        for input in
            [secret, &secret.replace("postgres", "\"postgres"), &secret.replace("postgres://web:5432/", "*"), "hunter2"]
        {
            let mut command = assert_cmd::Command::new(support::binary(function));
            let stderr =
                String::from_utf8(command.env("RUST_LOG", "trace").write_stdin(input).output().unwrap().stderr)
                    .unwrap();
            assert!(stderr.contains("error: ") && !stderr.contains("hunter2"), "{stderr}");
        }
    }
}
