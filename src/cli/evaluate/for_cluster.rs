//! The last step before manifests are printed: it takes out what is only for renders.

use crate::cli::sources::kustomize;
use crate::engine::{Outcome, SharedOptions, Step};
use crate::functions;
use crate::resource::{LOCAL_CONFIG, Package, RECORD_PREFIX};
use crate::yaml::Path;

pub const NAME: &str = "for-cluster";

/// With `was_built`, the resources have the history that the command gave them.
pub fn step<'a>(drops_local: bool, was_built: bool) -> Step<'a> {
    let shared = SharedOptions { drop_local: Some(drops_local), ..SharedOptions::default() };
    Step::of_closure(NAME, shared, move |package, outcome| run(drops_local, was_built, package, outcome))
}

fn run(drops_local: bool, was_built: bool, package: &Package, outcome: &Outcome) {
    let metadata = Path::from(["metadata"]);
    let annotations = metadata.join("annotations");
    for resource in package.resources() {
        if drops_local && resource.is_stub() {
            continue;
        }
        if drops_local && resource.is_for_a_tool() {
            outcome.edit(resource, |draft| draft.set(&annotations.join(LOCAL_CONFIG), "true"));
            continue;
        }
        // SOPS has signed a record that was there when it encrypted the document.
        let drops_record = |key| drops_local && is_record(key) && !resource.origin.is_encrypted();
        let is_unwanted = |key| drops_record(key) || (was_built && kustomize::is_history(key));
        let unwanted: Vec<&str> = resource.annotation_keys().filter(|key| is_unwanted(*key)).collect();
        if !unwanted.is_empty() {
            outcome.edit_unchecked(resource, |draft| {
                for key in unwanted {
                    draft.remove(&annotations.join(key), &metadata);
                }
                Ok(())
            });
        }
    }
}

/// Whether `key` is a function's record. `preadmit.dev/accept` is not, because the user writes it.
pub fn is_record(key: &str) -> bool {
    key.strip_prefix(RECORD_PREFIX).is_some_and(|name| functions::ALL.iter().any(|function| function.name == name))
}
