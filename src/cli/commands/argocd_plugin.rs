//! `preadmit argocd-plugin`: prints the manifests of the Argo CD Application in the working folder.

use std::process::ExitCode;

use super::{Repository, render};
use crate::cli::arguments::Job;
use crate::cli::codes::NO_RESOURCES;
use crate::cli::config::Setups;
use crate::cli::report::Report;
use crate::cli::selection::Selection;
use crate::cli::sources::argocd::plugin;
use crate::cli::sources::{Cluster, Member, build};
use crate::engine::Finding;

pub fn run(job: &Job) -> anyhow::Result<ExitCode> {
    let tree = plugin::tree();
    let (folder, setups) = (tree.working_folder(), Setups::new(&job.flags, &tree));
    let setup = setups.nearest(folder);
    let (mut clusters, mut findings) = (Vec::new(), setups.take_errors());
    if let Some(setup) = setup {
        let package = plugin::package(&setup, &tree);
        let member = Member::new(package.clone(), build(&package, &tree));
        if member.resource_count() == 0 && member.build.is_complete() {
            let message =
                "the Application holds no resource, or nothing but stubs, so a sync would prune all; check its path";
            findings.push(Finding::error(NO_RESOURCES, message).in_place(tree.about(folder)));
        }
        clusters.push(Cluster { members: vec![member], ..Cluster::new(package.name, setup) });
    }
    let selection = Selection::new(vec![folder.to_owned()], &[]);
    let repository = Repository { job, tree: &tree, selection, clusters, setups: setups.all(), findings };
    render::deliver(&repository, Report::new(job))
}
