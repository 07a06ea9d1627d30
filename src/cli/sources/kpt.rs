//! kpt packages. Their pipelines are not run, but what those give to preadmit holds.

use std::path::{Path, PathBuf};

use super::{Build, Manifests, Tree, files};
use crate::cli::config::{GivenConfig, Recipient};
use crate::codes::INVALID_CONFIG;
use crate::engine::Finding;
use crate::yaml::View;

pub const KPTFILE: &str = "Kptfile";

#[derive(Clone)]
pub struct Files {
    pub folder: PathBuf,
    pub own: Vec<PathBuf>,
    /// Those that a kustomization lists. They are checked in its build, and only looked up here.
    pub of_kustomizations: Vec<PathBuf>,
}

impl Files {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), own: Vec::new(), of_kustomizations: Vec::new() }
    }
}

pub fn build(package: &Files, tree: &Tree) -> Build {
    let mut build = files::build_found(&package.own, tree);
    for file in package.of_kustomizations.iter().filter_map(|path| tree.read(path).ok()) {
        let mut manifests = Manifests::of_file(file);
        for origin in &mut manifests.resources {
            origin.is_context = true;
        }
        build.manifests.push(manifests);
    }
    add_configs(&package.folder, tree, &mut build);
    build
}

/// Adds what the Kptfile in `folder`, if there is one, gives to preadmit and its functions.
pub fn add_configs(folder: &Path, tree: &Tree, build: &mut Build) {
    let Ok(path) = tree.resolve(folder, KPTFILE) else { return };
    let kptfile = match tree.read(&path) {
        Ok(file) => file,
        Err(error) => return build.findings.push(*error),
    };
    build.inputs.insert(path);
    let pipeline = kptfile.stream.filled_documents().next().and_then(|root| View::Input(root).get("pipeline"));
    let lists = ["mutators", "validators"].into_iter().filter_map(|key| pipeline?.get(key));
    for step in lists.flat_map(View::items) {
        let Some(recipient) = step.str_at("image").or(step.str_at("exec")).and_then(Recipient::run_by) else {
            continue;
        };
        if let Some(View::Input(data)) = step.get("configMap") {
            build.configs.push(GivenConfig::of_data(recipient, data, kptfile.place_of(data)));
        }
        let Some((View::Input(entry), name)) = step.get("configPath").zip(step.str_at("configPath")) else { continue };
        let config = tree.resolve(folder, name).map_err(|error| {
            Box::new(Finding::error(INVALID_CONFIG, format!("{name:?} {error}")).in_place(kptfile.place_of(entry)))
        });
        match config.and_then(|path| tree.read(&path)) {
            Ok(file) => {
                build.inputs.extend(file.path.clone());
                let documents = file.stream.filled_documents();
                build
                    .configs
                    .extend(documents.map(|root| GivenConfig::of_document(recipient, root, file.place_of(root))));
            }
            Err(error) => build.findings.push(*error),
        }
    }
}
