//! The last step before manifests are printed: it takes out what is only for renders.

use schemars::JsonSchema;
use serde::Deserialize;

use super::kustomize;
use crate::engine::{Function, Outcome};
use crate::functions;
use crate::resource::{LOCAL_CONFIG, Package, RECORD_PREFIX};
use crate::yaml::Path;

pub struct ForCluster;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The resources have the annotations that the command asked kustomize for.
    was_built: bool,
}

impl Function for ForCluster {
    const NAME: &'static str = "for-cluster";
    const ABOUT: &'static str = "Leaves out stubs and records, with the option dropLocal.";
    const EXAMPLE: &'static str = "";

    type Options = Options;

    fn run(options: Options, package: &Package, outcome: &Outcome) {
        let drops_local = package.drop_local() == Some(true);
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
            let is_unwanted = |key| drops_record(key) || (options.was_built && kustomize::is_note(key));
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
}

/// `preadmit.dev/accept` is none: the user wrote it.
pub fn is_record(key: &str) -> bool {
    key.strip_prefix(RECORD_PREFIX).is_some_and(|name| functions::ALL.iter().any(|function| function.name == name))
}
