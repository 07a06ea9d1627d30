//! The two steps that make a render an update of what an earlier one left in the cluster.

use std::sync::OnceLock;

use super::config::SharedOptions;
use super::step::Step;
use crate::apiserver::StoredObjects;

#[doc(hidden)]
impl<'a> Step<'a> {
    /// The last step of the base's render. It puts what the cluster then holds into `slot`, and has this step's
    /// default namespace and Kubernetes version.
    pub fn storing_objects_in(&self, slot: &'a OnceLock<StoredObjects>) -> Self {
        Self::of_closure("", self.shared.clone(), |package, _| _ = slot.set(StoredObjects::of(package)))
    }

    /// The first step of a render whose resources are applied over `stored`.
    pub fn updating(stored: StoredObjects) -> Self {
        Self::of_closure("", SharedOptions::default(), move |_, outcome| outcome.hand_on(stored.clone()))
    }
}
