//! The fields that Config Connector's CRDs describe as immutable. Its webhook or its controller refuses a change.

use super::{Comparison, Reason, path_of};
use crate::config_connector::{GROUP_SUFFIX, immutable_fields};

const PROJECT: &str = "cnrm.cloud.google.com/project-id";

pub fn check(comparison: &mut Comparison, group: &str) {
    if !group.ends_with(GROUP_SUFFIX) {
        return;
    }
    let (old, new) = (comparison.before("metadata.annotations"), comparison.after("metadata.annotations"));
    let is_filled_in = old["cnrm.cloud.google.com/state-into-spec"] == "merge";
    for field in immutable_fields(comparison.kind).map(|below_spec| format!("spec.{below_spec}")) {
        // The controller writes these into the object, so an update may only spell out what it chose.
        if is_filled_in || field == "spec.resourceID" {
            comparison.keep_if_set(&field);
        } else {
            comparison.keep(&field);
        }
    }
    let path = path_of("metadata.annotations").join(PROJECT);
    if old[PROJECT].is_string()
        && new[PROJECT].is_string()
        && let Some(path) = comparison.first_difference(&old[PROJECT], &new[PROJECT], path)
    {
        let message = format!("the {} cannot move to another project", comparison.kind);
        comparison.report(Reason::Immutable, path, message);
    }
}
