//! Builds only the clusters that the paths and `--select` choose. Of the others, it builds what may lead to those.

use std::collections::BTreeSet;

use super::Finder;
use super::overview::Overview;
use crate::cli::sources::helm::flux_release;
use crate::cli::sources::{Cluster, Extent, holds_a_chart, may_lack_an_answer};

impl Finder<'_> {
    /// The clusters that deployers make. One that the selection does not touch may have deferred packages.
    pub(super) fn chosen_clusters(&mut self, overview: &Overview) -> Vec<Cluster> {
        let (tree, selection) = (self.tree, self.search.selection);
        let chooses_all = !selection.has_patterns() && selection.covers(tree.root());
        if chooses_all || !matches!(*tree.extent(), Extent::All) {
            return self.deployed_clusters(overview);
        }
        // A release whose chart is not at hand leads to no file, but a pattern may still name it.
        let needs_releases = selection.may_name_kind(flux_release::KIND) || holds_a_chart(tree);
        let mut names = BTreeSet::new();
        loop {
            tree.set_extent(Extent::Clusters { names: names.clone(), needs_releases });
            let clusters = self.deployed_clusters(overview);
            let count_before = names.len();
            for cluster in &clusters {
                let is_chosen = cluster.members.iter().any(|member| selection.touches(cluster, member, tree));
                if is_chosen || names.contains(&cluster.name) || may_lack_an_answer(cluster, tree) {
                    names.insert(cluster.name.clone());
                    names.extend(cluster.holders.iter().cloned());
                }
            }
            let is_unfinished = |cluster: &Cluster| names.contains(&cluster.name) && cluster.has_deferred_members();
            if names.len() == count_before || !clusters.iter().any(is_unfinished) {
                tree.set_extent(Extent::All);
                return clusters;
            }
        }
    }
}
