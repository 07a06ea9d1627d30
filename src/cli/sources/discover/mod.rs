//! From paths to clusters: first what deployers reach, and then what is left over.

mod applied_roots;
mod chosen;
mod doubts;
mod follow;
mod layout;
mod leftovers;
mod named;
mod overview;
mod remarks;
mod roots;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

pub use self::named::packages_in;
use self::overview::Overview;
use super::kustomize::Request;
use super::{Cluster, Package, Source, SourceFile, Tree};
use crate::cli::arguments::Flags;
use crate::cli::config::{Setup, Setups};
use crate::cli::selection::Selection;
use crate::engine::Finding;

/// What to look for.
#[derive(Clone, Copy)]
pub struct Search<'s> {
    pub selection: &'s Selection,
    pub purpose: Purpose,
    pub flags: &'s Flags,
    pub piped: Option<&'static SourceFile>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Check,
    /// Deployers are followed only for `--select`.
    Print,
    /// Only plain files and kpt packages can be edited.
    Edit,
}

#[derive(Default)]
pub struct Discovery {
    pub clusters: Vec<Cluster>,
    /// What belongs to no package.
    pub findings: Vec<Finding>,
    /// Errors if manifests are printed, and otherwise notes.
    pub passed_over: Vec<Finding>,
}

struct Finder<'f> {
    tree: &'f Tree,
    search: Search<'f>,
    setups: &'f Setups<'f>,
    overview: &'f OnceCell<Overview>,
    progress: ProgressBar,
    found: Discovery,
    leftovers: Vec<(Package, Arc<Setup>)>,
    /// A folder may be named twice, or lie in another that is named.
    seen: BTreeSet<(Option<PathBuf>, &'static str)>,
    /// The files and folders that hold resources, but are in no package. A finding says so of each.
    unread_paths: BTreeSet<PathBuf>,
    /// The configs below the named paths.
    configs: BTreeSet<PathBuf>,
}

/// Finds and builds the clusters that the selection may touch.
pub fn discover(search: Search, setups: &Setups, tree: &Tree) -> Discovery {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} packages").expect("the template is sound");
    let overview = OnceCell::new();
    let mut finder = Finder {
        tree,
        search,
        setups,
        overview: &overview,
        progress: ProgressBar::new(0).with_style(style),
        found: Discovery::default(),
        leftovers: Vec::new(),
        seen: BTreeSet::new(),
        unread_paths: BTreeSet::new(),
        configs: BTreeSet::new(),
    };
    let follows_deployers = match search.purpose {
        Purpose::Check => true,
        Purpose::Print => search.selection.has_patterns(),
        Purpose::Edit => false,
    };
    // The folder of a stray file is no repository.
    let has_a_root =
        tree.is_repository() || tree.root() == tree.working_folder() || search.selection.covers(tree.root());
    if follows_deployers && has_a_root && !search.flags.as_files && search.piped.is_none() {
        finder.found.clusters = finder.chosen_clusters(finder.overview());
        for member in finder.found.clusters.iter_mut().flat_map(|cluster| &mut cluster.members) {
            member.setup = member.package.path.as_deref().and_then(|folder| setups.nearest(folder));
        }
    }
    finder.find_leftovers();
    finder.build_leftovers();
    finder.progress.finish_and_clear();
    finder.excuse_leftovers();
    finder.mark_patches();
    finder.note_unread_configs();
    finder.require_resources();
    finder.found.findings.extend(setups.take_errors());
    finder.found
}

impl<'f> Finder<'f> {
    fn overview(&self) -> &'f Overview {
        self.overview.get_or_init(|| {
            let setups = self.search.selection.paths().iter().filter_map(|path| self.setup_of(path));
            let context: Vec<PathBuf> = setups.flat_map(|setup| setup.excluded_paths()).collect();
            Overview::of(&context, self.tree)
        })
    }

    /// With `None`, its config has an error, and a run on other options than were meant would mislead.
    fn setup_of(&self, folder: &Path) -> Option<Arc<Setup>> {
        self.setups.nearest(folder)
    }

    fn is_named(&self, path: &Path) -> bool {
        self.search.selection.covers(path)
    }

    fn bare_kustomization(&self, folder: &Path) -> Source {
        let loads_outside = self.overview().uses_flux();
        let charts = self.setup_of(folder).map(|setup| setup.charts.clone()).unwrap_or_default();
        Source::Kustomization(Request { folder: folder.to_owned(), loads_outside, charts, ..Request::default() })
    }
}
