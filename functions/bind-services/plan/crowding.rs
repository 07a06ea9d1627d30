//! Workloads that more bindings select than their annotations can hold stashes for.

use rustc_hash::FxHashMap;

use super::select::Workloads;
use crate::Problem;
use crate::codes::ANNOTATIONS_TOO_LARGE;
use crate::functions::bind_services::binding::Bindings;
use crate::functions::bind_services::mapping::Mappings;
use crate::functions::bind_services::names::STASH;
use crate::kubernetes::MOST_ANNOTATION_BYTES;

/// Finds the first such workload before anything is projected. Many selectors over many workloads would
/// otherwise take the product of their numbers, in time and memory, to fail.
pub fn check<'a>(
    bindings: &Bindings<'a>,
    workloads: &mut Workloads<'a>,
    mappings: &Mappings<'a>,
) -> Result<(), Problem> {
    let mut stash_bytes: FxHashMap<usize, usize> = FxHashMap::default();
    for binding in bindings.iter().filter(|binding| binding.selector.is_some() && !binding.is_deleted) {
        let mapping = mappings.of_kind(binding.workload.group, binding.workload.kind);
        let size = STASH.len() + binding.id.len() + mapping.map_or(0, |mapping| mapping.stash.len());
        for workload in workloads.select(binding).unwrap_or_default().into_iter().filter(|workload| !workload.is_stub())
        {
            let bytes = stash_bytes.entry(workload.index()).or_default();
            *bytes += size;
            if *bytes > MOST_ANNOTATION_BYTES {
                let message = format!(
                    "{} bindings or more select it, and their stashes are past the {MOST_ANNOTATION_BYTES} bytes of \
                     annotations that Kubernetes takes; narrow their selectors",
                    *bytes / size
                );
                return Err(workload.root().error(ANNOTATIONS_TOO_LARGE, message));
            }
        }
    }
    Ok(())
}
