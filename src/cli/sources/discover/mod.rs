//! From paths to clusters: first what deployers reach, and then what is left over.

mod follow;
mod layout;
mod leftovers;
mod roots;
mod survey;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use self::layout::{Layout, holder_of};
use self::leftovers::{Leftovers, Paths};
use self::survey::Survey;
use super::helm::standalone;
use super::kustomize::{self, Request};
use super::{Cluster, Member, Package, Source, SourceFile, Tree, build_in, deployers, files, kpt};
use crate::cli::arguments::Flags;
use crate::cli::codes::{KUSTOMIZATION_IN_PLACE, NO_RESOURCES, PASSED_OVER, UNLISTED_MANIFEST};
use crate::cli::config::{Setup, Setups};
use crate::cli::report::STDIN;
use crate::cli::selection::Selection;
use crate::engine::Finding;
use crate::resource::Severity;
use crate::yaml;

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
    survey: &'f OnceCell<Survey>,
    progress: ProgressBar,
    found: Discovery,
    leftovers: Vec<(Package, Arc<Setup>)>,
    /// A folder may be named twice, or lie in another that is named.
    seen: BTreeSet<(Option<PathBuf>, &'static str)>,
    /// The files and folders that hold resources, or may.
    paths_with_resources: BTreeSet<PathBuf>,
}

/// Finds and builds the clusters that the selection may touch.
pub fn discover(search: Search, setups: &Setups, tree: &Tree) -> Discovery {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} packages").expect("the template is sound");
    let survey = OnceCell::new();
    let mut finder = Finder {
        tree,
        search,
        setups,
        survey: &survey,
        progress: ProgressBar::new(0).with_style(style),
        found: Discovery::default(),
        leftovers: Vec::new(),
        seen: BTreeSet::new(),
        paths_with_resources: BTreeSet::new(),
    };
    let follows_deployers = match search.purpose {
        Purpose::Check => true,
        Purpose::Print => search.selection.has_patterns(),
        Purpose::Edit => false,
    };
    if follows_deployers && !search.flags.as_files && search.piped.is_none() {
        finder.found.clusters = finder.deployed_clusters(finder.survey());
    }
    finder.find_leftovers();
    finder.build_leftovers();
    finder.progress.finish_and_clear();
    finder.excuse_leftovers();
    finder.require_resources();
    finder.found.findings.extend(setups.take_errors());
    finder.found
}

/// The packages in a folder, with no deployer followed, and what kept them from being found.
pub fn packages_in(folder: &Path, setup: &Setup, tree: &Tree) -> (Vec<Package>, Vec<Finding>) {
    let layout = Layout::of(folder, false, &[], tree);
    let mut leftovers = Leftovers::of(&layout, &Paths::default(), &Paths::default(), tree);
    leftovers.plain.append(&mut leftovers.beside_listed);
    leftovers.plain.extend(leftovers.kpt_packages.into_iter().flat_map(|package| package.own));
    let mut packages = vec![Package::at(folder, Source::Folder(leftovers.plain), tree)];
    for folder in leftovers.kustomizations {
        let request =
            Request { folder: folder.clone(), loads_outside: true, charts: setup.charts.clone(), ..Request::default() };
        packages.push(Package::at(&folder, Source::Kustomization(request), tree));
    }
    packages.extend(leftovers.charts.iter().filter_map(|chart| standalone::with_defaults(chart, setup, tree)));
    (packages, layout.errors)
}

impl<'f> Finder<'f> {
    fn survey(&self) -> &'f Survey {
        self.survey.get_or_init(|| {
            let setups = self.search.selection.paths().iter().filter_map(|path| self.setup_of(path));
            let context: Vec<PathBuf> = setups.flat_map(|setup| setup.excluded_paths()).collect();
            Survey::of(&context, self.tree)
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
        let loads_outside = self.survey().uses_flux();
        let charts = self.setup_of(folder).map(|setup| setup.charts.clone()).unwrap_or_default();
        Source::Kustomization(Request { folder: folder.to_owned(), loads_outside, charts, ..Request::default() })
    }

    fn find_leftovers(&mut self) {
        let tree = self.tree;
        if let Some(file) = self.search.piped {
            let package = Package::at(tree.working_folder(), Source::Piped(file), tree);
            self.add_leftover(Package { name: STDIN.to_owned(), ..package });
        }
        let reached = roots::reached_by(self.found.clusters.iter().flat_map(|cluster| &cluster.members));
        let mut files = Vec::new();
        for path in self.search.selection.paths() {
            if path.is_dir() {
                self.add_folder(path, &reached);
            } else if !reached.contains(path) {
                files.push(path.clone());
            }
        }
        if let Some(first) = files.first() {
            let holds_all = |folder: &&Path| files.iter().all(|file| file.starts_with(folder)) && folder.is_absolute();
            let folder = first.ancestors().skip(1).find(holds_all).unwrap_or(tree.working_folder()).to_owned();
            self.seen.remove(&(Some(folder.clone()), "files"));
            self.add_leftover(Package::at(&folder, Source::Files(files), tree));
        }
    }

    fn add_folder(&mut self, root: &Path, reached: &Paths) {
        let (tree, purpose) = (self.tree, self.search.purpose);
        let Some(setup) = self.setup_of(root) else { return };
        // What lies below a kustomization, and is not listed in it, has been left out on purpose.
        if purpose == Purpose::Print
            && !self.search.flags.as_files
            && kustomize::file_in(root).is_some()
            && reached.is_empty()
        {
            return self.add_leftover(Package::at(root, self.bare_kustomization(root), tree));
        }
        let mut layout = Layout::of(root, self.search.flags.as_files, &setup.excluded_paths(), tree);
        if purpose == Purpose::Edit {
            let kpt_packages = &layout.kpt_packages;
            layout.kustomizations.retain(|folder| holder_of(&folder.join(kpt::KPTFILE), kpt_packages).is_none());
        }
        let listed = if reached.is_empty() { Paths::default() } else { self.survey().listed(tree).files };
        let mut leftovers = Leftovers::of(&layout, reached, &listed, tree);
        self.found.findings.append(&mut layout.errors);
        self.found.passed_over.append(&mut layout.passed_over);
        if purpose == Purpose::Edit && !leftovers.kustomizations.is_empty() {
            return self.refuse_to_edit(&leftovers.kustomizations);
        }
        if purpose == Purpose::Check {
            leftovers.unlisted.append(&mut leftovers.beside_listed);
        }
        leftovers.plain.append(&mut leftovers.beside_listed);
        self.report_unlisted(leftovers.unlisted);
        self.note_inner_configs(&layout);

        if !leftovers.plain.is_empty() {
            self.add_leftover(Package::at(root, Source::Folder(leftovers.plain), tree));
        }
        for files in leftovers.kpt_packages {
            self.add_leftover(Package::at(&files.folder.clone(), Source::Kpt(files), tree));
        }
        for folder in &leftovers.kustomizations {
            self.add_leftover(Package::at(folder, self.bare_kustomization(folder), tree));
        }
        for chart in &leftovers.charts {
            if purpose == Purpose::Edit {
                let note =
                    Finding::note(PASSED_OVER, "a Helm chart is not edited in place; use `preadmit render --stdout`");
                self.found.findings.push(note.in_place(tree.top_of(&chart.join("Chart.yaml"))));
            } else if let Some(setup) = self.setup_of(chart)
                && let Some(package) = standalone::with_defaults(chart, &setup, tree)
            {
                self.add_leftover(package);
            }
        }
    }

    fn add_leftover(&mut self, package: Package) {
        let setup = package.path.as_deref().and_then(|folder| self.setup_of(folder));
        if let Some(setup) = setup
            && self.search.selection.has_name(&package.name, &package.name)
            && self.seen.insert((package.path.clone(), package.source.name()))
        {
            self.leftovers.push((package, setup));
        }
    }

    /// Each is a cluster of its own.
    fn build_leftovers(&mut self) {
        let (tree, progress) = (self.tree, &self.progress);
        progress.inc_length(self.leftovers.len() as u64);
        let clusters = std::mem::take(&mut self.leftovers).into_par_iter().with_max_len(1).map(|(package, setup)| {
            let mut cluster = Cluster::new(package.name.clone(), setup);
            let built = build_in(&package.name, &package, tree);
            progress.inc(1);
            // A folder of other tools' files is no package.
            if !package.source.is_editable() || !built.manifests.is_empty() || built.has_errors() {
                cluster.members.push(Member::new(package, built));
                return (Some(cluster), None);
            }
            (None, Some(built))
        });
        for (cluster, empty) in clusters.collect::<Vec<_>>() {
            self.found.clusters.extend(cluster);
            self.found.findings.extend(empty.iter().flat_map(|build| build.findings.clone()));
            self.found.passed_over.extend(empty.iter().flat_map(|build| build.passed_over.clone()));
        }
    }

    /// Where deployers say what is deployed, the rest may be unused, or meant for variables that we do not have.
    fn excuse_leftovers(&mut self) {
        let Some(survey) = self.survey.get().filter(|_| self.search.purpose == Purpose::Check) else { return };
        let tree = self.tree;
        let mut packages = self.found.clusters.iter().flat_map(|cluster| &cluster.members).map(|it| &it.package);
        let has_own_deployers = packages.any(|package| {
            package.deployer.is_some() && package.path.as_ref().is_some_and(|path| path.starts_with(tree.root()))
        });
        let written_paths = survey.deployers.values().flatten().flat_map(deployers::declared_paths);
        let named: Paths =
            written_paths.filter_map(|path| tree.resolve(tree.root(), path.trim_start_matches('/')).ok()).collect();
        let uses_flux = survey.uses_flux();
        for member in self.found.clusters.iter_mut().flat_map(|cluster| &mut cluster.members) {
            if member.package.deployer.is_none() {
                // A root that fails to build has no deployers to show for itself.
                let may_be_a_root =
                    member.package.path.as_ref().is_some_and(|path| named.contains(path) && path != tree.root());
                member.may_be_unused = has_own_deployers && !member.package.source.is_editable() && !may_be_a_root;
                member.has_variables = uses_flux;
            }
        }
    }

    fn report_unlisted(&mut self, mut paths: Vec<PathBuf>) {
        let tree = self.tree;
        let is_in_hand =
            |path: &PathBuf| tree.read(path).is_ok_and(|file| file.stream.filled_documents().next().is_none());
        paths.retain(|path| !is_in_hand(path));
        if paths.is_empty() || self.search.selection.has_patterns() {
            return;
        }
        let listed = self.survey().listed(tree).files;
        paths.retain(|path| !listed.contains(path));
        let built = files::build_found(&paths, tree);
        self.found.findings.extend(built.findings.into_iter().filter(|finding| finding.severity == Severity::Error));
        for manifests in &built.manifests {
            let Some(object) = manifests.objects().find(|it| !it.is_stub() && !it.is_for_a_tool()) else { continue };
            let message = "no package includes this file, so it is not deployed or checked; \
                           list it in a kustomization, delete it, or list it in .krmignore";
            self.found.findings.push(object.warning(UNLISTED_MANIFEST, &yaml::Path::default(), message));
            self.paths_with_resources.extend(manifests.file.path.clone());
        }
    }

    fn note_inner_configs(&mut self, layout: &Layout) {
        for config in &layout.configs {
            let folder = config.parent().unwrap_or(&layout.root);
            let is_above = |packages: &BTreeSet<PathBuf>| {
                packages.range(folder.to_owned()..).next().is_some_and(|it| it.starts_with(folder))
            };
            let is_used = folder == layout.root
                || [&layout.kpt_packages, &layout.kustomizations, &layout.charts].into_iter().any(is_above)
                || self.setups.has_read(config);
            if !is_used {
                let message = "this config is not read, since its folder is a part of a larger package; \
                               give that folder as a path, or list it in `packages`";
                self.found.findings.push(Finding::note(PASSED_OVER, message).in_place(self.tree.top_of(config)));
            }
        }
    }

    fn refuse_to_edit(&mut self, kustomizations: &[PathBuf]) {
        let subject = match kustomizations.len() {
            1 => "this kustomization's files".to_owned(),
            count => format!("the files of this kustomization, and of {} more,", count - 1),
        };
        let message = format!(
            "{subject} are only parts, so they are not edited in place; use `preadmit render --stdout`, \
             run preadmit as a transformer (under `transformers:`), or pass --as-files to edit them as they are"
        );
        let file = kustomize::file_in(&kustomizations[0]).unwrap_or_default();
        self.found.findings.push(Finding::error(KUSTOMIZATION_IN_PLACE, message).in_place(self.tree.top_of(&file)));
    }

    /// A path or a `--select` that finds nothing would pass every check.
    fn require_resources(&mut self) {
        let selection = self.search.selection;
        if self.setups.has_errors() || self.found.findings.iter().any(|finding| finding.severity == Severity::Error) {
            return;
        }
        if selection.has_patterns() {
            let errors = selection.idle_patterns(&self.found.clusters, self.tree).into_iter().map(|pattern| {
                Finding::error(
                    NO_RESOURCES,
                    format!("--select {pattern:?} matches no package; `preadmit list` names them"),
                )
            });
            return self.found.findings.extend(errors);
        }
        let mut filled: BTreeSet<&Path> = self.paths_with_resources.iter().map(PathBuf::as_path).collect();
        for Member { package, build, .. } in self.found.clusters.iter().flat_map(|cluster| &cluster.members) {
            if package.source.is_editable() && !build.has_errors() {
                filled.extend(build.manifests.iter().filter_map(|manifests| manifests.file.path.as_deref()));
            } else if build.objects().next().is_some() || !build.is_complete() {
                filled.extend(build.inputs.iter().map(PathBuf::as_path).chain(package.path.as_deref()));
            }
        }
        let mut errors = Vec::new();
        for path in selection.paths() {
            if !filled.range(path.as_path()..).next().is_some_and(|first| first.starts_with(path)) {
                let message = "it holds no resource; check the path, and .gitignore and .krmignore";
                errors.push(Finding::error(NO_RESOURCES, message).in_place(self.tree.about(path)));
            }
        }
        self.found.findings.extend(errors);
    }
}
