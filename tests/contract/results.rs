//! Results, their order and their severity.

use serde_json::json;

use crate::{SERVICE, TENANT, annotated, resource_list, run};

fn severities(arguments: &[&str], input: &str) -> Vec<String> {
    run(arguments, input).results().iter().map(|result| result["severity"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_result_is_typed_as_kpt_needs_and_repeated_on_stderr() {
    let file = "internal.config.kubernetes.io/path: web.yaml, internal.config.kubernetes.io/index: '2'";
    let run = run(&["tenant=oil"], resource_list(&[TENANT, &format!("{}  labels: text\n", annotated(SERVICE, file))]));
    let message = "`labels` is a string; write a map here";
    let result = json!({
        "message": message,
        "severity": "error",
        "resourceRef": {"apiVersion": "v1", "kind": "Service", "name": "web", "namespace": "shop"},
        "field": {"path": "metadata.labels"},
        "file": {"path": "web.yaml", "index": 2},
        "tags": {"code": "invalid-field"},
    });
    assert_eq!(run.results(), [result]);
    assert_eq!(run.stderr, format!("error: web.yaml: Service shop/web: metadata.labels: {message} [invalid-field]\n"));
}

#[test]
fn earlier_results_are_kept_in_order_of_severity_and_do_not_fail_the_run() {
    let earlier = "results:\n- {message: a, severity: error}\n- {message: b, severity: info} # Kept.\n";
    let input = resource_list(&[SERVICE]) + earlier;
    assert_eq!(severities(&[], &input), ["error", "warning", "info"]);
    assert!(run(&[], input).success().contains("# Kept."));
}

#[test]
fn a_changed_resource_gets_one_info_result_and_nothing_on_stderr() {
    let input = resource_list(&[TENANT, SERVICE]);
    assert_eq!(severities(&["tenant=oil"], &input), ["info"]);
    assert_eq!(run(&["tenant=oil"], input).stderr, "");
}

#[test]
fn strict_makes_warnings_errors_unless_the_resource_accepts_them() {
    let input = resource_list(&[SERVICE]);
    assert_eq!(severities(&["strict=true"], &input), ["error"]);
    let code = run(&[], input).results()[0]["tags"]["code"].as_str().unwrap().to_owned();
    let accepting = |codes: &str| resource_list(&[&annotated(SERVICE, &format!("preadmit.dev/accept: '{codes}'"))]);
    assert_eq!(severities(&["strict=true"], &accepting(&format!("other, {code}"))), ["info"]);
    assert_eq!(severities(&[], &accepting("other")), ["warning"]);
}

#[test]
fn an_error_cannot_be_accepted() {
    let service = annotated(SERVICE, "preadmit.dev/accept: invalid-field") + "  labels: text\n";
    assert_eq!(severities(&["tenant=oil"], &resource_list(&[TENANT, &service])), ["error"]);
}

#[test]
fn a_record_from_a_later_release_is_not_guessed_at() {
    let service = annotated(SERVICE, r#"preadmit.dev/set-tenant-metadata: '{"v":2}'"#);
    let run = run(&["tenant=oil"], resource_list(&[TENANT, &service]));
    assert_eq!(run.exit, Some(1));
    assert!(run.stderr.contains("upgrade the function"), "{}", run.stderr);
}
