//! Resources that every package may look up, but that belong to none.

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::file::SourceFile;
use super::folder::Folder;
use crate::cli::codes::NO_RESOURCES;
use crate::cli::paths;
use crate::engine::{Finding, Input};
use crate::kubernetes::Kinds;
use crate::resource::{ObjectKey, Origin, Resource, Severity};
use crate::yaml::View;

#[derive(Default)]
pub struct Context {
    /// The files and folders that it was read from.
    pub paths: Vec<PathBuf>,
    files: Vec<SourceFile>,
    pub faults: Vec<Finding>,
}

impl Context {
    pub fn read(named: Vec<PathBuf>) -> Self {
        let mut context = Self::default();
        for path in named.iter().map(|path| paths::real(path)) {
            let (files_before, faults_before) = (context.files.len(), context.faults.len());
            let mut files = vec![path.clone()];
            if path.is_dir() {
                let folder = Folder::read(&path, true, &[]);
                context
                    .faults
                    .extend(folder.findings.into_iter().filter(|finding| finding.severity == Severity::Error));
                files = folder.packages.into_values().flatten().collect();
            }
            for read in files.par_iter().map(|file| SourceFile::read(file)).collect::<Vec<_>>() {
                match read {
                    Ok(file) => context.files.push(file),
                    Err(fault) => context.faults.push(*fault),
                }
            }
            // `kubectl get` prints an empty list if it finds nothing, and that is an answer.
            let is_empty = context.files[files_before..].iter().all(|file| file.input().is_all_strays());
            if is_empty && context.faults.len() == faults_before {
                context
                    .faults
                    .push(Finding::error(NO_RESOURCES, "this context holds no resource; check the path").about(&path));
            }
            context.paths.push(path);
        }
        context
    }

    /// Adds its resources after a package's `inputs`, but for those that the package has itself.
    pub fn add_to<'a>(&'a self, inputs: &mut Vec<Input<'a>>, default_namespace: Option<&str>) {
        if self.files.is_empty() {
            return;
        }
        let kinds = Kinds::default();
        let key_of =
            |origin: &Origin| kinds.key_of(&Resource::new(origin, View::Input(origin.node), 0, default_namespace));
        let own: FxHashSet<ObjectKey> = inputs.iter().flat_map(|input| &input.resources).map(key_of).collect();
        for file in &self.files {
            let mut input = file.input();
            input.resources.retain(|origin| !own.contains(&key_of(origin)));
            for origin in &mut input.resources {
                origin.is_context = true;
            }
            inputs.push(input);
        }
    }
}
