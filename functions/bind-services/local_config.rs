//! Keeping a projected binding out of the cluster, where the controller would project it again.

use super::plan::OwnBinding;
use super::record::Record;
use crate::resource::LOCAL_CONFIG;
use crate::{Draft, Package, Path, Problem};

pub struct LocalConfigMarker<'a> {
    pub package: &'a Package<'a>,
    pub is_enabled: bool,
}

impl LocalConfigMarker<'_> {
    /// Adds our mark or takes it back. A mark that the user wrote or changed is left alone.
    pub fn update(
        &self,
        draft: &mut Draft,
        &OwnBinding { binding, is_projected }: &OwnBinding,
        record: &mut Record,
    ) -> Result<(), Problem> {
        let resource = binding.resource;
        let annotations = resource.at(["metadata", "annotations"]);
        let is_ours = record.marked_local && resource.annotation(LOCAL_CONFIG) == Some("true");
        let is_users = !is_ours && annotations.has(LOCAL_CONFIG);
        let may_be_projected = is_projected || (is_ours && !self.package.is_whole() && !binding.is_deleted);
        // With a uid it is the cluster's own binding, and pruning it would undo the projection.
        record.marked_local = self.is_enabled && may_be_projected && !binding.has_uid && !is_users;

        let path = annotations.path().join(LOCAL_CONFIG);
        if record.marked_local {
            draft.set(&path, "true")?;
            draft.describe("marked it local-config, so that the controller does not project it again");
        } else if is_ours {
            draft.remove(&path, &Path::from(["metadata"]));
            draft.describe("took back the local-config mark");
        }
        Ok(())
    }
}
