//! Kustomizations, built by the real kustomize in a scratch copy that holds only what we understood.
//!
//! `plan` reads a kustomization and all that it names, `copy` writes it out, `run` builds it, and
//! `sources` leads each built resource back to where it was written.

mod charts;
mod copy;
mod data_files;
mod entries;
mod failure;
mod fields;
mod lenient;
mod overrides;
mod partial;
mod patches;
mod plan;
mod plugins;
mod run;
mod schema;
mod sources;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value as Json};

pub use self::charts::post_render;
use self::plan::Plan;
pub use self::sources::{as_applied, earlier_names, is_history};
use super::flux::Artifact;
use super::{Build, Tree, helm};
use crate::engine::Place;

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// A folder to build, and what its deployer changes in the kustomization there.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub folder: PathBuf,
    /// Whether a kustomization may load a file that is not in or below its own folder.
    pub loads_outside: bool,
    /// What Flux has of the repository. With this, a folder needs no kustomization.
    pub artifact: Option<Artifact>,
    pub charts: Arc<helm::Environment>,
    /// Why its deployer fails on `helmCharts`, if it does.
    pub refuses_charts: Option<&'static str>,
    /// These replace the kustomization's own fields.
    pub fields: Map<String, Json>,
    /// These lists and maps are added to its own. `images` and `replicas` are merged by name.
    pub appended: Map<String, Json>,
    /// Entries of `patches`, each with the place of its text.
    pub patches: Vec<(Json, Place)>,
    /// The deployer's field that names the folder.
    pub place: Option<Place>,
}

/// What one kustomization names, without what those name in turn.
#[derive(Default)]
pub struct Outline {
    pub folders: Vec<PathBuf>,
    /// Its own file is one of them.
    pub files: BTreeSet<PathBuf>,
    pub patches: Vec<PathBuf>,
    pub is_component: bool,
}

pub fn is_kustomization(file: &Path) -> bool {
    file.file_name().is_some_and(|name| FILE_NAMES.iter().any(|known| name == *known))
}

pub fn file_in(folder: &Path) -> Option<PathBuf> {
    FILE_NAMES.iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

pub fn build(request: &Request, tree: &Tree) -> Arc<Build> {
    tree.once(format!("{request:?}"), || run::build(Plan::of(request, tree, Vec::new())))
}

/// The files that a build would read. kustomize is not run for them.
pub fn inputs(request: &Request, tree: &Tree) -> BTreeSet<PathBuf> {
    Plan::of(request, tree, Vec::new()).build.inputs
}

/// As [`inputs`], unless the build is known to fail.
pub fn inputs_if_sound(request: &Request, tree: &Tree) -> Option<BTreeSet<PathBuf>> {
    let plan = tree.once(format!("plan {request:?}"), || Plan::of(request, tree, Vec::new()).build);
    (!plan.has_errors()).then(|| plan.inputs.clone())
}

pub fn outline(folder: &Path, tree: &Tree) -> Arc<Outline> {
    tree.outlines.get(folder.to_owned(), || Arc::new(Plan::outline(folder, tree)))
}
