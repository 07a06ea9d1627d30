//! Marks the packages that may not be applied as we see them, so that they get no false error.

use std::path::Path;

use super::leftovers::Paths;
use super::{Finder, Purpose};
use crate::cli::sources::{Member, Source, kustomize};

impl Finder<'_> {
    /// Where deployers say what is deployed, the rest may be unused, or meant for variables that we do not have.
    pub(super) fn excuse_leftovers(&mut self) {
        let Some(overview) = self.overview.get().filter(|_| self.search.purpose == Purpose::Check) else { return };
        let tree = self.tree;
        let mut packages = self.found.clusters.iter().flat_map(|cluster| &cluster.members).map(|it| &it.package);
        let has_own_deployers = packages.any(|package| {
            package.deployer.is_some() && package.path.as_ref().is_some_and(|path| path.starts_with(tree.root()))
        });
        let named = overview.declared_paths(tree);
        let uses_flux = overview.uses_flux();
        for member in self.found.clusters.iter_mut().flat_map(|cluster| &mut cluster.members) {
            if member.package.deployer.is_none() {
                // A root that fails to build has no deployers to show for itself.
                let may_be_a_root =
                    member.package.path.as_ref().is_some_and(|path| named.contains(path) && path != tree.root());
                member.may_be_a_base = has_own_deployers && !member.package.source.is_editable();
                member.may_be_unused = member.may_be_a_base && !may_be_a_root;
                member.is_loose = has_own_deployers && matches!(member.package.source, Source::Folder(_));
                member.has_variables = uses_flux;
            }
        }
    }

    /// Finds the kustomizations' patches among files that are read as they are.
    pub(super) fn mark_patches(&mut self) {
        let members = || self.found.clusters.iter().flat_map(|cluster| &cluster.members);
        if !members().any(may_hold_patches) {
            return;
        }
        let (tree, overview) = (self.tree, self.overview());
        let outlines = overview.layout.kustomizations.iter().map(|folder| kustomize::outline(folder, tree));
        let patches: Paths = outlines.flat_map(|outline| outline.patches.clone()).collect();
        for member in self.found.clusters.iter_mut().flat_map(|cluster| &mut cluster.members) {
            if member.package.source.is_editable() {
                member.patches = member.build.inputs.iter().filter(|file| patches.contains(*file)).cloned().collect();
            }
        }
    }
}

fn may_hold_patches(Member { package, build, .. }: &Member) -> bool {
    let mut above = package.path.as_deref().into_iter().flat_map(Path::ancestors);
    match package.source {
        Source::Files(_) => true,
        Source::Folder(_) | Source::Kpt(_) => {
            build.inputs.iter().any(|file| kustomize::is_kustomization(file))
                || above.any(|folder| kustomize::file_in(folder).is_some())
        }
        _ => false,
    }
}
