//! From paths to packages, and from each package to what the functions make of it.

mod context;
mod file;
mod folder;
mod idle_renames;
mod render;
mod setup;
mod walk;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

pub use self::context::Context;
pub use self::file::SourceFile;
use self::folder::Folder;
pub use self::render::RenderedFile;
use self::render::Renderer;
use self::setup::{Setup, Setups};
use super::arguments::{Destination, Job, is_stdin};
use super::codes::{KUSTOMIZATION_IN_PLACE, NO_RESOURCES};
use super::report::Report;
use super::{kustomize, paths};
use crate::engine::Finding;
use crate::yaml::Stream;

/// Resources that see each other, and no others.
struct Package {
    source: Source,
    setup: Arc<Setup>,
}

enum Source {
    Files(Vec<PathBuf>),
    Folder(Vec<PathBuf>),
    Kustomization(PathBuf),
    Piped(Box<Stream>),
}

/// The packages of a job.
#[derive(Default)]
pub struct Discovery {
    packages: Vec<Package>,
    /// The paths that the user named, each of which must hold a resource.
    named: Vec<PathBuf>,
    /// A folder may be named twice, or lie in another that is named.
    folders_of_packages: BTreeSet<PathBuf>,
}

impl Discovery {
    pub fn of(job: &Job, piped: Option<Stream>, report: &mut Report) -> Self {
        let mut discovery = Self::default();
        let mut setups = Setups::new(job);
        if let Some(stream) = piped {
            discovery.add(Source::Piped(Box::new(stream)), setups.nearest(&paths::WORKING_FOLDER, report));
        }
        let mut named: Vec<PathBuf> =
            job.paths.iter().filter(|path| !is_stdin(path)).map(|it| paths::real(it)).collect();
        if job.paths.is_empty() {
            named =
                setups.nearest(&paths::WORKING_FOLDER, report).map_or(Vec::new(), |setup| setup.default_paths(report));
        }
        let mut files = Vec::new();
        for path in &named {
            if path.is_dir() {
                discovery.add_folder(path, job, &mut setups, report);
            } else {
                files.push(path.clone());
            }
        }
        if !files.is_empty() {
            let setup = setups.nearest(common_folder(&files), report);
            discovery.add(Source::Files(files), setup);
        }
        discovery.named = named;
        discovery
    }

    /// Renders every package, in parallel, and writes nothing.
    pub fn render(self, job: &Job, report: &mut Report) -> Vec<RenderedFile> {
        let was_all_found = !report.has_errors();
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files and kustomizations");
        let progress = ProgressBar::new(self.packages.iter().map(|package| package.source.size()).sum())
            .with_style(style.expect("the template is sound"));
        let is_one_of_several = self.packages.len() > 1;
        let render = |package| Renderer { job, package, is_one_of_several, progress: &progress }.render();
        let mut results: Vec<_> = self.packages.par_iter().map(render).collect();
        progress.finish_and_clear();

        report.extend(idle_renames::errors(&self.packages, &results));
        let mut paths_with_resources = Vec::new();
        let mut rendered_files = Vec::new();
        for result in &mut results {
            report.extend(std::mem::take(&mut result.findings));
            rendered_files.append(&mut result.rendered_files);
            paths_with_resources.append(&mut result.paths_with_resources);
        }
        paths_with_resources.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        for path in &self.named {
            if was_all_found && !has_any_at_or_below(&paths_with_resources, path) {
                let message = "it holds no resource; check the path, and .gitignore and .krmignore";
                report.add(Finding::error(NO_RESOURCES, message).about(path));
            }
        }
        rendered_files
    }

    fn add_folder(&mut self, root: &Path, job: &Job, setups: &mut Setups, report: &mut Report) {
        let Some(setup) = setups.nearest(root, report) else { return };
        let mut folder = Folder::read(root, job.flags.as_files, &setup.context.paths);
        // What lies below a kustomization, and is not listed in it, has been left out on purpose.
        if job.destination == Destination::Stdout && folder.kustomizations.iter().any(|it| it == root) {
            folder = Folder { kustomizations: vec![root.to_owned()], ..Folder::default() };
        }
        report.extend(folder.findings);
        if job.edits_in_place() && !folder.kustomizations.is_empty() {
            return report.add(refusal_of(&folder.kustomizations));
        }
        let of_files = folder.packages.into_iter().map(|(folder, files)| (folder, Source::Folder(files)));
        let built = folder.kustomizations.into_iter().map(|folder| (folder.clone(), Source::Kustomization(folder)));
        for (folder, source) in of_files.chain(built) {
            let setup = setups.nearest(&folder, report);
            if self.folders_of_packages.insert(folder) {
                self.add(source, setup);
            }
        }
    }

    /// With no `setup`, its config has a fault, and a run on other options than were meant would mislead.
    fn add(&mut self, source: Source, setup: Option<Arc<Setup>>) {
        if let Some(setup) = setup {
            self.packages.push(Package { source, setup });
        }
    }
}

impl Source {
    fn size(&self) -> u64 {
        match self {
            Self::Files(files) | Self::Folder(files) => files.len() as u64,
            Self::Kustomization(_) | Self::Piped(_) => 1,
        }
    }
}

/// `sorted` is in the order of its bytes, in which `a-b` stands between `a` and `a/b`.
fn has_any_at_or_below(sorted: &[PathBuf], path: &Path) -> bool {
    let first_from = |start: &Path| sorted.get(sorted.partition_point(|it| it.as_os_str() < start.as_os_str()));
    [first_from(path), first_from(&path.join(""))].into_iter().flatten().any(|it| it.starts_with(path))
}

fn common_folder(files: &[PathBuf]) -> &Path {
    let mut folders = files[0].ancestors().skip(1);
    folders.find(|folder| files.iter().all(|file| file.starts_with(folder))).unwrap_or(&paths::WORKING_FOLDER)
}

fn refusal_of(kustomizations: &[PathBuf]) -> Finding {
    let subject = match kustomizations.len() {
        1 => "this kustomization's files".to_owned(),
        count => format!("the files of this kustomization, and of {} more,", count - 1),
    };
    let message = format!(
        "{subject} are only parts, so they are not edited in place; use `preadmit render --stdout`, \
         run preadmit as a transformer (under `transformers:`), or pass --as-files to edit them as they are"
    );
    Finding::error(KUSTOMIZATION_IN_PLACE, message).at_top_of(&kustomize::file_in(&kustomizations[0]))
}
