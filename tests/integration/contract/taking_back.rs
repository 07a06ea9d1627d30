//! Taking a key back leaves the user's comments, and the fields that they are on.

use super::{SERVICE, TENANT, run, stream};

/// `service` once it has been given a label and a record, and lost them again.
fn after_taking_back(service: &str) -> String {
    let rendered = run(&["tenant=oil"], stream(&[TENANT, service])).success();
    assert!(rendered.contains("preadmit.dev/"), "{rendered}");
    run(&[], rendered).success().split_once("---\n").unwrap().1.to_owned()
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
    assert_eq!(run(&[], edited).success(), stream(&[TENANT, &expected]));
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
