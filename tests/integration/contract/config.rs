//! Where options come from, and what is wrong with them.

use std::fs;

use super::{SERVICE, TENANT, assert_refused, resource_list, run, stream};
use crate::support::Run;

const OWN_KIND: &str = "apiVersion: fn.preadmit.dev/v1alpha1, kind: SetTenantMetadata";
const CONFIG_MAP: &str = "apiVersion: v1, kind: ConfigMap";

fn with_config(config: &str, arguments: &[&str]) -> Run {
    run(arguments, format!("{}functionConfig: {config}\n", resource_list(&[TENANT, SERVICE])))
}

fn is_labelled(run: Run) -> bool {
    assert_eq!(run.exit, Some(0), "{}", run.stderr);
    run.items()[1]["metadata"]["labels"]["team"] == "oil"
}

#[test]
fn options_come_from_the_own_kind_or_a_config_map() {
    assert!(is_labelled(with_config(&format!("{{{OWN_KIND}, spec: {{tenant: oil}}}}"), &[])));
    assert!(is_labelled(with_config(&format!("{{{CONFIG_MAP}, data: {{tenant: oil, strict: 'true'}}}}"), &[])));
    for empty in ["null", "{}", &format!("{{{CONFIG_MAP}}}"), &format!("{{{CONFIG_MAP}, data: {{}}}}")] {
        assert!(!is_labelled(with_config(empty, &[])), "{empty}");
    }
}

#[test]
fn arguments_beat_the_file_which_replaces_the_function_config() {
    let wrong = format!("{{{CONFIG_MAP}, data: {{tenant: gas}}}}");
    assert!(is_labelled(with_config(&wrong, &["tenant=oil"])));
    let file = tempfile::NamedTempFile::new().unwrap();
    let flag = format!("--config={}", file.path().display());
    fs::write(&file, format!("{{{CONFIG_MAP}}}")).unwrap();
    assert!(!is_labelled(with_config(&wrong, &[&flag])));
    fs::write(&file, &wrong).unwrap();
    assert!(is_labelled(with_config("null", &[&flag, "tenant=oil"])));
}

#[test]
fn a_string_option_takes_any_scalar_as_it_is_written() {
    let run = with_config(&format!("{{{CONFIG_MAP}, data: {{tenant: 0417}}}}"), &[]);
    assert!(run.stderr.contains("0417"), "{}", run.stderr);
}

#[test]
fn every_wrong_option_is_reported_with_its_fix() {
    let run =
        with_config(&format!("{{{OWN_KIND}, spec: {{tenannt: a, Strict: true, tenant: [a]}}}}"), &["dropLocal=maybe"]);
    assert_eq!((run.exit, run.results().len()), (Some(1), 4), "{}", run.stderr);
    for fix in ["did you mean `tenant`?", "did you mean `strict`?", "write a string", "write true or false"] {
        assert!(run.stderr.contains(fix), "{}", run.stderr);
    }
}

#[test]
fn a_config_of_the_wrong_kind_or_shape_is_an_error() {
    for (config, fix) in [
        ("{apiVersion: fn.preadmit.dev/v1alpha1, kind: BindServices}", "SetTenantMetadata, a Tenant or a v1 ConfigMap"),
        (&format!("{{{OWN_KIND}, tenant: oil}}"), "go under `spec`"),
        (&format!("{{{CONFIG_MAP}, data: [oil]}}"), "write a map"),
    ] {
        let run = with_config(config, &[]);
        assert_eq!((run.exit, run.items().len()), (Some(1), 2));
        assert!(run.stderr.contains(fix), "{}", run.stderr);
    }
}

#[test]
fn a_config_file_must_exist_and_hold_one_document() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.yaml");
    let flag = format!("--config={}", path.display());
    assert_refused(&run(&[&flag], SERVICE), "cannot read --config");
    fs::write(&path, stream(&[TENANT, TENANT])).unwrap();
    assert_refused(&run(&[&flag], SERVICE), "holds 2 documents");
}
