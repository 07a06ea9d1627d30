//! The GitLab job. Its script is run by `sh`, with the variables that the manual gives it.

use crate::sample;
use crate::support::workspace::run;
use crate::support::{list, load, merge};

#[test]
#[ignore = "end-to-end"]
fn the_job_reports_findings_and_fails_on_them_or_on_a_stale_render() {
    let workspace = sample::package();
    workspace.follow("ci.md", "GitLab");
    workspace.sh(r#"mv pkg/preadmit.yaml .; mkdir .gitlab; cp "$REPOSITORY/integrations/gitlab/preadmit.yaml" .gitlab
        check-jsonschema --builtin-schema vendor.gitlab-ci .gitlab-ci.yml"#);
    let pipeline = load(&workspace.read(".gitlab-ci.yml"));
    let mut job = load(&workspace.read(pipeline["include"][0]["local"].as_str().unwrap()))["preadmit"].clone();
    merge(&mut job, &pipeline["preadmit"]);
    let script: Vec<&str> = list(&job["script"]).iter().map(|line| line.as_str().unwrap()).collect();
    let run_job = |overrides: &[(&str, &str)]| {
        let mut command = workspace.command("sh");
        for (name, value) in job["variables"].as_object().unwrap() {
            command.env(name, value.as_str().unwrap());
        }
        run(command.envs(overrides.iter().copied()).args(["-ec", &script.join("\n")]))
    };
    let report = || load(&workspace.read(job["artifacts"]["reports"]["codequality"].as_str().unwrap()));

    let stale = run_job(&[]);
    assert!(stale.exit == Some(1) && stale.stdout.contains("pkg/web.yaml\n"), "{stale:?}");
    run_job(&[("PREADMIT_CHECK_RENDER", "false")]).success();
    workspace.sh("preadmit render");
    run_job(&[]).success();
    assert_eq!(report(), serde_json::json!([]));

    sample::break_an_annotation(&workspace);
    let refused = run_job(&[("PREADMIT_CHECK_RENDER", "false")]);
    assert!(refused.exit == Some(1) && refused.stdout.contains("[invalid-annotation]"), "{refused:?}");
    assert_eq!(report()[0]["location"]["path"], "pkg/training.yaml");
}
