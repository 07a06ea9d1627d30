//! The working tree as a change to a base revision.
//!
//! The base is exported, and read as a second tree. Both are first read with few builds, which shows the clusters
//! that the change touches, and only those are built in full.

mod check;
pub mod diff;
mod export;
mod git;
mod identity;
mod no_effect;
mod pruning;
mod rendering;
mod touched;
pub mod unstable;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::bail;

use self::export::Export;
use self::git::Checkout;
use self::touched::{ClusterPair, Files};
use super::arguments::{Flags, Job};
use super::codes::UNREADABLE_BASE;
use super::commands::Repository;
use super::config::is_config;
use super::evaluate::Pipeline;
use super::selection::Selection;
use super::sources::{Cluster, Extent, Member, Tree, holds_a_chart, may_lack_an_answer, real};
use crate::engine::{Finding, Grade, accepts};
use crate::yaml::View;

/// Both revisions, each with the clusters that the change touches built.
pub struct Change<'c> {
    pub head: &'c Repository<'c>,
    base: &'c Repository<'c>,
    files: &'c Files<'c>,
    touched: Vec<ClusterPair<'c>>,
    /// The base is judged whole, since a resource may move into the selection.
    whole_base: Selection,
    /// What the export lacks.
    not_checked: Vec<String>,
}

/// Hands `work` the change from the merge base of `revision` to the `working` tree.
pub fn compare<T>(
    job: &Job,
    working: Tree,
    revision: &str,
    work: impl FnOnce(&Change) -> T,
) -> Result<T, Box<Finding>> {
    let head_tree = working.keeping_outputs();
    let export = export(revision, &head_tree).map_err(|error| Finding::error(UNREADABLE_BASE, format!("{error:#}")))?;
    let mut built = BTreeSet::new();
    let mut head = read(job, &head_tree, &built);

    let base_tree = export.tree(&head_tree, &inputs_of(&head), &borrowed_configs(&head));
    let base_job = job_for_base(job, &export);
    let mut base = read(&base_job, &base_tree, &built);
    let files = Files::new(&export, &head_tree, &base_tree);
    loop {
        let touched = touched::clusters(&base.clusters, &head.clusters, &files);
        let mut wanted: BTreeSet<String> = touched.iter().map(|pair| pair.name().to_owned()).collect();
        for repository in [&base, &head] {
            let in_doubt = repository.clusters.iter().filter(|cluster| may_lack_an_answer(cluster, repository.tree));
            wanted.extend(in_doubt.map(|cluster| cluster.name.clone()));
        }
        let is_unfinished = |cluster: &Cluster| wanted.contains(&cluster.name) && cluster.has_deferred_members();
        if wanted.is_subset(&built) || !base.clusters.iter().chain(&head.clusters).any(is_unfinished) {
            break;
        }
        built.extend(wanted);
        head = read(job, &head_tree, &built);
        base = read(&base_job, &base_tree, &built);
    }
    touched::forget_failed_builds(&mut base.clusters, &head.clusters, &files);

    let touched = touched::clusters(&base.clusters, &head.clusters, &files);
    let whole_base = Selection::new([base.selection.paths(), &[base_tree.root().to_owned()]].concat(), &[]);
    Ok(work(&Change {
        head: &head,
        base: &base,
        files: &files,
        touched,
        whole_base,
        not_checked: export.not_checked(),
    }))
}

impl Change<'_> {
    /// One of the warnings that only a change can give, at the severity that its `resource` and the configs give it.
    fn graded(&self, mut finding: Finding, resource: View, cluster: &Cluster, member: &Member) -> Option<Finding> {
        let pipeline = Pipeline { job: self.head.job, settings: &cluster.setup.settings, given: &[] };
        let is_annotated = accepts(resource, finding.code);
        let grade = if is_annotated { Grade::Accepted } else { pipeline.grade(&finding, Some(member), self.head.tree) };
        finding.grade(grade, pipeline.is_strict());
        Some(finding).filter(|finding| finding.needs_attention() || self.head.job.shows_info())
    }
}

fn export(revision: &str, working: &Tree) -> anyhow::Result<Export> {
    if !working.is_repository() {
        bail!("this folder is in no git repository, so it has no base; run in a clone, or run `preadmit check` alone");
    }
    Export::of(&Checkout(working.root()).merge_base(revision)?, working)
}

fn read<'r>(job: &'r Job, tree: &'r Tree, clusters: &BTreeSet<String>) -> Repository<'r> {
    tree.set_extent(Extent::Clusters { names: clusters.clone(), needs_releases: holds_a_chart(tree) });
    Repository::read(job, tree, None)
}

fn inputs_of<'r>(repository: &'r Repository) -> BTreeSet<&'r Path> {
    let members = repository.clusters.iter().flat_map(|cluster| &cluster.members);
    members.flat_map(|member| &member.build.inputs).map(PathBuf::as_path).collect()
}

/// The configs that hold for the base too if it lacks them: the one that is named, and those above the repository.
fn borrowed_configs(head: &Repository) -> Vec<PathBuf> {
    let read = head.setups.iter().filter_map(|setup| setup.file()?.path.clone());
    let above = read.filter(|path| is_config(path) && !path.starts_with(head.tree.root()));
    above.chain(head.job.flags.config.as_deref().map(real)).collect()
}

/// The same job, with each path leading into the export.
fn job_for_base(job: &Job, export: &Export) -> Job {
    let exported = |path: &PathBuf| export.path_for(&real(path));
    // A context that the base lacks would be an error, and none of the base would be read.
    let context = job.flags.context.iter().map(exported).filter(|path| path.exists()).collect();
    let flags = Flags { config: job.flags.config.as_ref().map(exported), context, ..job.flags.clone() };
    Job { paths: job.paths.iter().map(exported).collect(), destination: job.destination, flags }
}
