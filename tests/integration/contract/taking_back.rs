//! Taking a key back leaves the user's comments, and the fields that they are on.

use super::{SERVICE, TENANT, run, stream};

/// The Tenant no longer asks for any key.
fn without_keys(rendered: &str) -> String {
    let (_, service) = rendered.split_once("---\n").unwrap();
    let tenant = TENANT.split_once("spec:").unwrap().0;
    run(&["tenant=oil"], stream(&[tenant, service])).success().split_once("---\n").unwrap().1.to_owned()
}

/// `service` once it has been given a label and a record, and lost them again.
fn after_taking_back(service: &str) -> String {
    let rendered = run(&["tenant=oil"], stream(&[TENANT, service])).success();
    assert!(rendered.contains("preadmit.dev/"), "{rendered}");
    without_keys(&rendered)
}

#[test]
fn an_emptied_field_with_a_comment_stays() {
    for field in [
        "  annotations: {} # for the load balancer\n",
        "  labels: {} # set by the overlay\n  annotations: {} # likewise\n",
        "  # Add yours here.\n  labels: {}\n",
        "  labels: { # none yet\n  }\n",
    ] {
        let service = format!("{SERVICE}{field}spec: {{}}\n");
        assert_eq!(after_taking_back(&service), service);
    }
    let bare = format!("{SERVICE}  labels: # none yet\n");
    assert_eq!(after_taking_back(&bare), format!("{SERVICE}  labels: {{}} # none yet\n"));
}

#[test]
fn a_comment_that_was_added_inside_a_field_keeps_it() {
    let rendered = run(&["tenant=oil"], stream(&[TENANT, SERVICE])).success();
    let edited = rendered.replace("\n  labels:\n", "\n  labels:\n    # Billing reads these.\n");
    let expected = format!("{SERVICE}  labels: {{}}\n    # Billing reads these.\n");
    assert_eq!(without_keys(&edited), expected);
}

#[test]
fn an_emptied_field_goes_if_the_comments_are_its_neighbours() {
    for service in [
        format!("{SERVICE}  uid: a # the last key\n  # Below it.\nspec: {{}}\n"),
        "apiVersion: v1\nkind: Service\nmetadata: {name: web} # on metadata\n".to_owned(),
    ] {
        assert_eq!(after_taking_back(&service), service);
    }
}

#[test]
fn a_stream_that_lacks_the_cause_keeps_the_keys_and_says_so() {
    let rendered = run(&["tenant=oil"], stream(&[TENANT, SERVICE])).success();
    let (_, service) = rendered.split_once("---\n").unwrap();
    let namespace =
        "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop, labels: {capsule.clastix.io/tenant: oil}}\n";
    for input in [service.to_owned(), rendered.clone(), stream(&[namespace, service])] {
        let again = run(&[], input.as_str());
        assert_eq!(again.stdout, input);
        assert!(again.stderr.lines().count() == 1 && again.stderr.ends_with("[unseen-cause]\n"), "{}", again.stderr);
    }
}
