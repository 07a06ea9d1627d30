//! Finds each package's config, and reads it and its context once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glob::Pattern;

use super::context::Context;
use super::walk::may_hold_manifests;
use crate::cli::arguments::Job;
use crate::cli::config::{FILE_NAME, Settings};
use crate::cli::paths;
use crate::cli::report::Report;
use crate::codes::{INVALID_CONFIG, INVALID_OPTION};
use crate::engine::{Config, Finding};
use crate::runtime;
use crate::yaml::{self, Mark, Node, View};

/// A config, with the context that it and the command line name.
#[derive(Default)]
pub struct Setup {
    pub settings: Settings<'static>,
    pub context: Context,
    /// The config's file as it is shown, and its document.
    source: Option<(String, Node<'static>)>,
}

pub struct Setups<'j> {
    job: &'j Job,
    /// By the config's path. One with a fault has no setup.
    known: BTreeMap<Option<PathBuf>, Option<Arc<Setup>>>,
}

impl<'j> Setups<'j> {
    pub fn new(job: &'j Job) -> Self {
        Self { job, known: BTreeMap::new() }
    }

    /// The setup of a package in `folder`, or `None` once its faults are reported.
    pub fn nearest(&mut self, folder: &Path, report: &mut Report) -> Option<Arc<Setup>> {
        let path = match &self.job.flags.config {
            Some(named) => Some(paths::real(named)),
            None => folder.ancestors().map(|folder| folder.join(FILE_NAME)).find(|path| path.exists()),
        };
        let read = |path: &Option<PathBuf>| {
            let setup = Setup::read(path.as_deref(), self.job);
            setup.map(Arc::new).map_err(|faults| report.extend(faults)).ok()
        };
        self.known.entry(path).or_insert_with_key(read).clone()
    }
}

impl Setup {
    fn read(config: Option<&Path>, job: &Job) -> Result<Self, Vec<Finding>> {
        let mut setup = Self::default();
        if let Some(path) = config {
            let document = read_document(path).map_err(|fault| vec![*fault])?;
            setup.settings = Settings { folder: path.parent().map(Path::to_owned), ..Settings::read(document) };
            setup.source = Some((paths::shown(path), document));
        }
        let mut faults = Vec::new();
        for fault in &setup.settings.faults {
            faults.push(setup.locate(Finding::error(fault.code, &fault.message), &[]));
        }
        let mut context = setup.expand("context", &setup.settings.spec.context, &mut faults);
        context.extend(job.flags.context.iter().cloned());
        setup.context = Context::read(context);
        faults.append(&mut setup.context.faults);
        if faults.is_empty() { Ok(setup) } else { Err(faults) }
    }

    /// What to read if the command line names no path.
    pub fn default_paths(&self, report: &mut Report) -> Vec<PathBuf> {
        if self.settings.spec.packages.is_empty() {
            return vec![paths::WORKING_FOLDER.clone()];
        }
        let mut faults = Vec::new();
        let found = self.expand("packages", &self.settings.spec.packages, &mut faults);
        report.extend(faults);
        found
    }

    /// Puts `finding` at these `keys` of the config's `spec`, if there is a config.
    pub fn locate(&self, finding: Finding, keys: &[&str]) -> Finding {
        let Some((name, document)) = &self.source else { return finding };
        let path = yaml::Path::from(["spec"]).join_all(keys);
        finding.at(name, Mark::of_field(*document, View::Input(*document), &path))
    }

    /// The folders and manifests that the `globs` of an option match.
    fn expand(&self, option: &str, globs: &[String], faults: &mut Vec<Finding>) -> Vec<PathBuf> {
        let Some(folder) = &self.settings.folder else { return Vec::new() };
        let folder = PathBuf::from(Pattern::escape(&folder.to_string_lossy()));
        let as_a_shell = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
        let mut found = Vec::new();
        for glob in globs {
            let count_before = found.len();
            let matches =
                glob::glob_with(&folder.join(glob).to_string_lossy(), as_a_shell).into_iter().flatten().flatten();
            for path in matches.filter(|path| path.is_dir() || (may_hold_manifests(path) && !path.ends_with(FILE_NAME)))
            {
                found.push(paths::real(&path));
            }
            if found.len() == count_before {
                let message =
                    format!("the option `{option}` has {glob:?}, which matches no folder or manifest; correct it");
                faults.push(self.locate(Finding::error(INVALID_OPTION, message), &[option]));
            }
        }
        found
    }
}

fn read_document(path: &Path) -> Result<Node<'static>, Box<Finding>> {
    let stream = runtime::read_file(path).map_err(|error| Finding::unreadable(&paths::shown(path), &error, ""))?;
    // Options borrow from the text, and every package may need them until the process ends.
    let document = Config::only_document(Box::leak(Box::new(stream)));
    Ok(document.map_err(|message| Finding::error(INVALID_CONFIG, message).at_top_of(path))?)
}
