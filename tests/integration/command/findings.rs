//! Findings as text, and their places.

use super::{BROKEN_POD, POD, SERVICE, TENANT, folder};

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
    assert!(error.starts_with("app/pods.yaml:18:5: error: Pod broken: "), "{error}");
    assert_eq!((summary, run.exit, run.stderr.as_str()), ("1 error, 1 warning, 0 files changed", Some(1), ""));
}

#[test]
fn the_referrers_of_one_missing_target_are_one_entry() {
    let other = POD.replace("name: web", "name: job");
    let workspace = folder(&[("a.yaml", POD), ("b.yaml", &other), ("c.yaml", &other.replace("shop", "elsewhere"))]);
    let said = workspace.sh("preadmit check");
    let [both, alone, summary] = said.lines().collect::<Vec<_>>()[..] else { panic!("{said}") };
    assert!(both.ends_with(" (also named by Pod shop/job at b.yaml:11:13) [missing-target]"), "{both}");
    assert!(alone.starts_with("c.yaml:11:13: ") && summary.starts_with("0 errors, 3 warnings"), "{said}");
}

#[test]
fn a_target_that_two_functions_miss_is_reported_once() {
    let user = "apiVersion: sql.cnrm.cloud.google.com/v1beta1\nkind: SQLUser\nmetadata: {name: app}\nspec:\n  instanceRef:\n    name: db\n";
    assert_eq!(folder(&[("user.yaml", user)]).check("").len(), 1);
}

#[test]
fn info_results_show_on_request() {
    let workspace = folder(&[("tenant.yaml", TENANT), ("web.yaml", SERVICE)]);
    assert_eq!(workspace.sh("preadmit check").lines().count(), 1);
    assert!(workspace.sh("preadmit check --verbose").starts_with("web.yaml:2:1: info: Service shop/web: "));
}

#[test]
fn in_a_stream_it_is_the_streams_line_and_the_file_that_helm_names() {
    let workspace = folder(&[("piped.txt", &format!("{BROKEN_POD}---\n# Source: shop/templates/pod.yaml\n{POD}"))]);
    let findings = workspace.check("- < piped.txt");
    assert!(findings[0].starts_with("<stdin>:6:5 error"), "{findings:?}");
    assert_eq!(findings[1], "shop/templates/pod.yaml:21:13 warning missing-target");
}

#[test]
fn places_do_not_depend_on_how_the_file_was_saved() {
    let workspace = folder(&[("pod.yaml", &format!("\u{feff}{}", POD.replace('\n', "\r\n")))]);
    assert_eq!(workspace.check(""), ["pod.yaml:11:13 warning missing-target"]);
    let json = r#"{"apiVersion":"v1","kind":"Pod","metadata":{"name":"é"},"spec":{"serviceAccountName":"x"}}"#;
    workspace.write("pod.yaml", &format!("\u{feff}{json}"));
    assert_eq!(workspace.check(""), ["pod.yaml:1:65 warning missing-target"]);
}

#[test]
fn names_cannot_start_a_line_or_steer_a_terminal() {
    let workspace = folder(&[("a\n::error::\u{1b}[2J.yaml", &POD.replace("name: web", r#"name: "w\n\e[2J""#))]);
    for format in ["text", "github"] {
        let said = workspace.sh(&format!("preadmit check --format {format}"));
        assert!(said.lines().count() == 2 && !said.contains('\u{1b}'), "{said:?}");
    }
}
