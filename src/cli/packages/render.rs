//! Reads one package, and runs the pipeline on it.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::file::SourceFile;
use super::{Package, Source};
use crate::cli::arguments::{Destination, Job};
use crate::cli::codes::PASSED_OVER;
use crate::cli::for_cluster;
use crate::cli::kustomize::Build;
use crate::cli::pipeline::{Form, Pipeline};
use crate::cli::{paths, rename};
use crate::codes::NOT_A_RESOURCE;
use crate::engine::{Finding, Grade, HalfTyped, Input};
use crate::functions::NOTHING_TO_RENAME;
use crate::resource::{MissingTarget, Severity};
use crate::yaml::{Mark, Stream};

/// A text that a render has made.
pub struct RenderedFile {
    /// The file that it was made from, unless that was stdin or a build.
    pub path: Option<PathBuf>,
    /// Empty if the job only prints the new text.
    pub before: String,
    pub after: String,
    /// How many references a rename has changed in it.
    pub references: usize,
}

#[derive(Default)]
pub struct Results {
    pub findings: Vec<Finding>,
    /// Each input if the job prints manifests or edits in place, or else those that changed.
    pub rendered_files: Vec<RenderedFile>,
    /// The files and kustomizations that hold resources, or may.
    pub paths_with_resources: Vec<PathBuf>,
    /// Renames that found nothing here. Another package may have their resource.
    pub idle_renames: Vec<Finding>,
}

pub struct Renderer<'r> {
    pub job: &'r Job,
    pub package: &'r Package,
    pub is_one_of_several: bool,
    pub progress: &'r ProgressBar,
}

/// One of a package's texts.
struct Part<'a> {
    path: Option<&'a Path>,
    input: Input<'a>,
}

impl Renderer<'_> {
    pub fn render(&self) -> Results {
        match &self.package.source {
            Source::Files(files) => self.render_files(files, Form::Manifests),
            Source::Folder(files) => self.render_files(files, Form::Folder),
            Source::Kustomization(folder) => self.render_kustomization(folder),
            Source::Piped(stream) => {
                let input = Input::new(stream);
                let form = if input.resource_list.is_some() { Form::ResourceList } else { Form::Manifests };
                self.run(vec![Part { path: None, input }], form)
            }
        }
    }

    fn render_files(&self, paths: &[PathBuf], form: Form) -> Results {
        // A link and its target are one file.
        let mut seen = FxHashSet::default();
        let paths: Vec<&PathBuf> = paths.iter().filter(|path| seen.insert(path.as_os_str())).collect();
        let files: Vec<_> =
            paths.par_iter().map(|path| SourceFile::read(path)).inspect(|_| self.progress.inc(1)).collect();

        let (mut parts, mut paths_with_resources) = (Vec::new(), Vec::new());
        let (mut faults, mut passed_over) = (Vec::new(), Vec::new());
        for (path, file) in paths.into_iter().zip(&files) {
            match file {
                Ok(file) => {
                    let input = file.input();
                    for stray in input.half_typed_strays() {
                        passed_over.push(self.finding_of_stray(&stray).at(&file.name, Mark::of(stray.node)));
                    }
                    if input.is_all_strays() {
                        continue;
                    }
                    parts.push(Part { path: Some(path), input });
                }
                Err(fault) => faults.push(Finding::clone(fault)),
            }
            paths_with_resources.push(path.clone());
        }
        let mut results = if parts.is_empty() { Results::default() } else { self.run(parts, form) };
        if !faults.is_empty() {
            // What seems to be missing may be in a file that could not be read.
            results.findings.retain(|finding| finding.missing.is_none() && finding.code != NOTHING_TO_RENAME);
            results.idle_renames.clear();
            results.findings.append(&mut faults);
        }
        results.findings.append(&mut passed_over);
        Results { paths_with_resources, ..results }
    }

    /// A patch may lack a part of its type. But to print the manifests without one would have it pruned.
    fn finding_of_stray(&self, stray: &HalfTyped) -> Finding {
        let fault = format!("this document has no `{}`", stray.missing_key);
        let fix = "add the key, or list the file in .krmignore";
        if self.job.destination == Destination::Stdout {
            Finding::error(NOT_A_RESOURCE, format!("{fault}, so it would be left out; {fix}"))
        } else {
            Finding::note(PASSED_OVER, format!("{fault}, so it is not read; {fix}"))
        }
    }

    fn render_kustomization(&self, folder: &Path) -> Results {
        let prints = self.job.destination == Destination::Stdout;
        let build = Build::run(folder, prints);
        self.progress.inc(1);
        let mut results = match &build {
            Ok(build) => self.run(vec![Part { path: None, input: build.input() }], Form::Build),
            Err(obstacle) => {
                // Printing the other packages alone would have a GitOps tool prune this one's resources.
                let mut obstacle = Finding::clone(obstacle);
                let grade = if prints { Grade::AsReported } else { self.pipeline().grade(&obstacle) };
                obstacle.grade(grade, prints || self.pipeline().is_strict());
                Results { findings: vec![obstacle], ..Results::default() }
            }
        };
        // A base's file does not tell which of its overlays the finding is in.
        let name = paths::shown(folder);
        let own_folder = Path::new(if name == "." { "" } else { &name });
        for finding in &mut results.findings {
            if finding.file.as_deref().is_some_and(|file| Path::new(file).parent() != Some(own_folder)) {
                finding.built_by = Some(name.clone());
            }
        }
        if !prints {
            results.rendered_files.clear();
        }
        if !build.is_ok_and(|build| build.is_empty()) {
            results.paths_with_resources.push(folder.to_owned());
        }
        results
    }

    fn run<'a>(&'a self, parts: Vec<Part<'a>>, form: Form) -> Results {
        let (setup, pipeline) = (&self.package.setup, self.pipeline());
        let is_idle_rename = |finding: &Finding| self.is_one_of_several && finding.code() == NOTHING_TO_RENAME;
        let grader = |finding: &Finding| {
            if is_idle_rename(finding) || self.is_beside_the_rename(finding) {
                Grade::Accepted
            } else {
                pipeline.grade(finding)
            }
        };
        let texts: Vec<(Option<&Path>, &Stream)> = parts.iter().map(|part| (part.path, part.input.stream)).collect();
        let mut inputs = parts.into_iter().map(|part| part.input).collect();
        setup.context.add_to(&mut inputs, pipeline.default_namespace());
        let rendered = pipeline.run(inputs, form, &grader);

        let mut results = Results::default();
        let shows_info = self.job.shows_info();
        for finding in &rendered.findings {
            if is_idle_rename(finding) {
                results.idle_renames.push(self.for_report(finding));
            } else if self.is_beside_the_rename(finding) {
                continue;
            } else if finding.needs_attention() || (shows_info && finding.function() != for_cluster::NAME) {
                results.findings.push(self.for_report(finding));
            }
        }
        if !rendered.has_errors() {
            for ((path, stream), patch) in texts.into_iter().zip(rendered.patches) {
                results.rendered_files.extend(self.rendered_file(path, stream, patch.into_string()));
            }
        }
        results
    }

    fn rendered_file(&self, path: Option<&Path>, before: &Stream, after: String) -> Option<RenderedFile> {
        let is_changed = after != before.source();
        if !is_changed && self.job.destination != Destination::Stdout && !self.job.edits_in_place() {
            return None;
        }
        let is_renamed = is_changed && self.job.rename.is_some();
        Some(RenderedFile {
            path: path.map(Path::to_owned),
            references: if is_renamed { rename::count_references(before, &after) } else { 0 },
            before: if self.job.edits_in_place() { before.source().to_owned() } else { String::new() },
            after,
        })
    }

    /// Of references to what the package lacks, `rename` tells only of those that it may have broken from another.
    fn is_beside_the_rename(&self, finding: &Finding) -> bool {
        let Some(rename) = &self.job.rename else { return false };
        let may_be_broken =
            self.is_one_of_several && finding.missing.as_ref().is_some_and(|target| rename.may_be(target));
        let is_count_of_accepted = finding.count > 1 && !finding.needs_attention();
        (finding.missing.as_ref().is_some() && !may_be_broken) || is_count_of_accepted
    }

    fn for_report(&self, finding: &Finding) -> Finding {
        let mut finding = finding.clone();
        if finding.position.is_some() && finding.file.is_none() {
            finding.file = Some(paths::STDIN.to_owned());
        }
        if self.job.rename.is_some()
            && let Some(MissingTarget { kinds, name, .. }) = &finding.missing
        {
            let kind = kinds.join(" or ");
            finding.message = format!(
                "this package has no {kind} {name:?}, so the name is left as it is; \
                 if it means the one that another package renames, change it by hand"
            );
        }
        let is_about_options = finding.position.is_none() && finding.severity != Severity::Info && finding.count == 1;
        let function = finding.function;
        if is_about_options && self.job.rename.is_none() && self.package.setup.settings.options.contains_key(function) {
            return self.package.setup.locate(finding, &["functions", function]);
        }
        finding
    }

    fn pipeline(&self) -> Pipeline<'_> {
        Pipeline { job: self.job, settings: &self.package.setup.settings }
    }
}
