//! Results, their order and their severity.

use serde_json::json;

use super::{FUNCTION, SERVICE, TENANT, annotated, resource_list, run};
use crate::support::binary;

fn severities(arguments: &[&str], input: &str) -> Vec<String> {
    run(arguments, input).results().iter().map(|result| result["severity"].as_str().unwrap().to_owned()).collect()
}

/// The code of the warning that [`SERVICE`] gets with no Tenant.
fn warning_code() -> String {
    run(&[], resource_list(&[SERVICE])).results()[0]["tags"]["code"].as_str().unwrap().to_owned()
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
    let code = warning_code();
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

/// The file that the only result names, in the results and on stderr alike.
#[track_caller]
fn file_of_result(input: &str) -> String {
    let run = run(&[], input);
    let file = run.stderr.strip_prefix("warning: ").unwrap().split_once(": Service ").unwrap().0;
    if input.contains("ResourceList") {
        assert_eq!(run.results()[0]["file"]["path"], file);
    }
    file.to_owned()
}

#[test]
fn a_file_of_a_subpackage_is_named_from_the_root_package() {
    let placed = |document, package| {
        let package = format!("internal.config.kubernetes.io/package-path: {package}");
        annotated(document, &format!("internal.config.kubernetes.io/path: dep.yaml, {package}"))
    };
    let other = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n";
    for (own_package, other_package, file) in [
        ("/git/shop/b", "/git/shop", "b/dep.yaml"),
        ("/git/shop", "/git/shop/b", "dep.yaml"),
        ("/git/shop/app-2/db", "/git/shop/app", "app-2/db/dep.yaml"),
    ] {
        assert_eq!(
            file_of_result(&resource_list(&[&placed(SERVICE, own_package), &placed(other, other_package)])),
            file
        );
    }
}

#[test]
fn kustomizes_origin_and_helms_template_name_the_file() {
    let origin = r#"config.kubernetes.io/origin: "path: ../base/web.yaml\n""#;
    let made_up = "config.kubernetes.io/path: service_web.yaml, kustomize.config.k8s.io/id: x";
    assert_eq!(file_of_result(&annotated(SERVICE, origin)), "../base/web.yaml");
    assert_eq!(
        file_of_result(&resource_list(&[&annotated(SERVICE, &format!("{origin}, {made_up}"))])),
        "../base/web.yaml"
    );

    let template = "shop/templates/web.yaml";
    assert_eq!(
        file_of_result(&annotated(SERVICE, &format!("postrenderer.helm.sh/postrender-filename: {template}"))),
        template
    );
    let piped = format!("---\n# Source: shop/templates/empty.yaml\n---\n# Source: {template}\n# A comment.\n{SERVICE}");
    assert_eq!(file_of_result(&piped), template);
    assert_eq!(file_of_result(&piped.replace('\n', "\r\n")), template);
    assert_eq!(file_of_result(&format!("# Source: {template}\n{SERVICE}")), template);
}

/// Services that each get a warning with the same code.
fn numbered_services(count: usize, template: &str) -> Vec<String> {
    (0..count)
        .map(|number| {
            template.replace("name: web", &format!("name: web-{number}")).replace("shop", &format!("shop-{number}"))
        })
        .collect()
}

#[test]
fn past_a_thousand_results_of_a_code_the_rest_are_counted() {
    let services = numbered_services(1_007, SERVICE);
    let results = run(&[], resource_list(&services.iter().map(String::as_str).collect::<Vec<_>>())).results();
    assert_eq!(results.len(), 1_001);
    assert!(results[0]["message"].as_str().unwrap().starts_with("7 more of this code"), "{}", results[0]);
    assert_eq!((&results[0]["severity"], &results[0]["tags"]), (&results[1]["severity"], &results[1]["tags"]));
}

#[test]
fn accepted_warnings_do_not_crowd_out_one_that_fails_a_strict_run() {
    let code = warning_code();
    let accepting =
        numbered_services(1_007, &annotated(SERVICE, &format!("preadmit.dev/accept: {code}"))).join("---\n");
    assert_eq!(run(&["strict=true"], accepting.as_str()).exit, Some(0));
    assert_eq!(run(&["strict=true"], format!("{accepting}---\n{SERVICE}")).exit, Some(1));
}

#[test]
fn a_long_message_loses_its_middle_and_keeps_its_fix() {
    let short = run(&[], resource_list(&[SERVICE])).stderr;
    let long = run(&[], resource_list(&[&SERVICE.replace("shop", &"é".repeat(50_000))]));
    assert!(long.stderr.len() < 4_000 && long.results()[0].to_string().len() < 4_000, "{}", long.stderr.len());
    assert!(long.stderr.ends_with(&short[short.len() - 40..]), "{}", long.stderr);
}

#[test]
fn info_lines_have_the_form_of_the_others() {
    let warning = run(&[], SERVICE).stderr;
    let code = warning_code();
    let mut command = assert_cmd::Command::new(binary(FUNCTION));
    command.env("RUST_LOG", "info").write_stdin(annotated(SERVICE, &format!("preadmit.dev/accept: {code}")));
    command.assert().success().stderr(warning.replacen("warning", "info", 1));
}
