//! A rename is wrong only if it finds nothing in any of the packages that share its config.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Package;
use super::render::Results;
use crate::engine::Finding;
use crate::resource::Severity;

/// The errors of the renames that are idle everywhere. `results` has one for each package.
pub(super) fn errors(packages: &[Package], results: &[Results]) -> Vec<Finding> {
    let mut by_setup: BTreeMap<_, Vec<&Finding>> = BTreeMap::new();
    for (package, result) in packages.iter().zip(results) {
        if result.paths_with_resources.is_empty() {
            continue;
        }
        let idle_so_far =
            by_setup.entry(Arc::as_ptr(&package.setup)).or_insert_with(|| result.idle_renames.iter().collect());
        idle_so_far.retain(|idle| result.idle_renames.iter().any(|here| is_same_rename(here, idle)));
    }
    let idle = by_setup.into_values().flatten();
    let mut errors: Vec<Finding> = idle.map(|idle| Finding { severity: Severity::Error, ..idle.clone() }).collect();
    // The setups are in the order of their addresses, which differs between runs.
    errors.sort_by(|one, other| one.message.cmp(&other.message));
    errors
}

/// The fix after the semicolon may differ between packages, and so may the kind's letter case.
fn is_same_rename(one: &Finding, other: &Finding) -> bool {
    let [one, other] = [one, other].map(|finding| finding.message.split(';').next().unwrap_or_default());
    one.eq_ignore_ascii_case(other)
}
