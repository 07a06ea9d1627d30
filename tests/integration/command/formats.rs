//! The formats of findings.

use serde_json::{Value, json};

use super::{BROKEN_POD, POD, SERVICE, TENANT, folder};

const FILE: &str = "my apps/a,b:100%.yaml";
const MESSAGE: &str = "Pod shop/web: spec.containers[0].envFrom[0].configMapRef.name: the package has no ConfigMap";

fn report(format: &str, text: &str) -> String {
    folder(&[(FILE, text)]).sh(&format!("preadmit check --format {format}"))
}

fn parsed(format: &str, text: &str) -> Value {
    serde_json::from_str(&report(format, text)).unwrap()
}

#[test]
fn json_has_every_part_of_a_finding_and_the_info_results() {
    let findings = parsed("json", &[POD, SERVICE, TENANT].join("---\n"));
    let warning = json!({
        "code": "missing-target",
        "severity": "warning",
        "message": findings[0]["message"],
        "function": "update-name-refs",
        "file": FILE,
        "line": 11,
        "column": 13,
        "resource": {"apiVersion": "v1", "kind": "Pod", "namespace": "shop", "name": "web"},
        "field": "spec.containers[0].envFrom[0].configMapRef.name",
        "packages": ["."],
        "clusters": ["."],
    });
    assert_eq!(findings[0], warning);
    assert_eq!([&findings[1]["severity"], &findings[1]["function"]], ["info", "set-tenant-metadata"]);
}

#[test]
fn gitlab_gets_fingerprints_that_differ_and_survive_a_move() {
    let issues = parsed("gitlab", &[POD, POD].join("---\n"));
    assert!(issues[0]["description"].as_str().unwrap().starts_with(MESSAGE));
    assert_eq!([&issues[0]["check_name"], &issues[0]["severity"]], ["missing-target", "minor"]);
    assert_eq!(issues[0]["location"], json!({"path": FILE, "lines": {"begin": 11}}));
    assert_ne!(issues[0]["fingerprint"], issues[1]["fingerprint"]);
    assert_eq!(issues[0]["fingerprint"], parsed("gitlab", &format!("# Moved.\n{POD}"))[0]["fingerprint"]);
}

#[test]
fn sarif_has_a_rule_for_each_result() {
    let log = parsed("sarif", POD);
    let (rule, result) = (&log["runs"][0]["tool"]["driver"]["rules"][0], &log["runs"][0]["results"][0]);
    assert_eq!(
        [&log["version"], &rule["id"], &result["ruleId"], &result["level"]],
        ["2.1.0", "missing-target", "missing-target", "warning"]
    );
    for text in ["shortDescription", "fullDescription", "help"] {
        assert!(rule[text]["text"].as_str().unwrap().contains(' '), "{rule}");
    }
    let location = json!({
        "artifactLocation": {"uri": "my%20apps/a%2Cb%3A100%25.yaml"},
        "region": {"startLine": 11, "startColumn": 13, "endLine": 11, "endColumn": 27},
    });
    assert_eq!(result["locations"][0]["physicalLocation"], location);
    assert_eq!(parsed("sarif", SERVICE)["runs"][0]["results"], json!([]));
}

#[test]
fn a_line_opens_with_the_place_and_ends_with_the_code() {
    let workspace = folder(&[("app/pods.yaml", &[POD, BROKEN_POD].join("---\n"))]);
    let run = workspace.try_sh("preadmit check \"$PWD/app\"");
    let [warning, error, summary] = run.stdout.lines().collect::<Vec<_>>()[..] else { panic!("{run:?}") };
    assert!(
        warning.starts_with("app/pods.yaml:11:13: warning: Pod shop/web: spec.containers[0].envFrom[0]"),
        "{warning}"
    );
    assert!(warning.ends_with(" [missing-target]"), "{warning}");
    assert!(error.starts_with("app/pods.yaml:19:5: error: Pod broken: "), "{error}");
    assert_eq!(summary, "1 error, 1 warning. Checked 2 resources in 1 package of 1 cluster.");
    assert_eq!((run.exit, run.stderr.as_str()), (Some(1), ""));
}
