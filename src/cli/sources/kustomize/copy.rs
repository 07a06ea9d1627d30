//! A plan's files, written into a scratch folder.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::plan::{Layer, Plan};
use super::{FILE_NAMES, schema};
use crate::cli::interrupt::Scratch;
use crate::cli::sources::relative;

pub struct ScratchCopy {
    scratch: Scratch,
    /// The folder that `scratch` stands for. It is the innermost one that holds every file.
    original: PathBuf,
}

impl ScratchCopy {
    /// With `keeps_stubs`, kustomize is told that no resource is a stub.
    pub fn write(plan: &Plan, keeps_stubs: bool) -> io::Result<Self> {
        let copy = Self { scratch: Scratch::new()?, original: common_folder(plan) };
        for (path, manifests) in &plan.manifests {
            copy.add(path, plan.sources.marked(manifests, keeps_stubs))?;
        }
        for (path, real_path) in &plan.data_files {
            copy.add(path, plan.tree.bytes(real_path)?)?;
        }
        // These come last, so that no other file can take the place of one.
        for layer in &plan.layers {
            let mut fields = fields_of(layer);
            if layer.folder == plan.request.folder && schema::suits(plan) {
                copy.add(&layer.folder.join(schema::FILE), schema::TEXT)?;
                fields["openapi"] = json!({"path": schema::FILE});
            }
            let path = layer.file.clone().unwrap_or_else(|| layer.folder.join(FILE_NAMES[0]));
            copy.add(&path, fields.to_string())?;
        }
        Ok(copy)
    }

    fn add(&self, path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.scratch.write(relative(path, &self.original), bytes)
    }

    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Where the copy has what lies at `path`.
    pub fn path_of(&self, path: &Path) -> PathBuf {
        self.folder().join(path.strip_prefix(&self.original).unwrap_or(path))
    }

    /// What kustomize `said`, as if it had worked on the originals.
    pub fn with_real_paths(&self, said: &str) -> String {
        said.replace(&*self.folder().to_string_lossy(), self.original.to_string_lossy().trim_end_matches('/'))
    }
}

/// Making and removing the folders above it would be a large part of a small build.
fn common_folder(plan: &Plan) -> PathBuf {
    let mut common = plan.request.folder.clone();
    let folders = plan.layers.iter().map(|layer| &layer.folder);
    for path in folders.chain(plan.manifests.keys()).chain(plan.data_files.keys()) {
        while !path.starts_with(&common) && common.pop() {}
    }
    common
}

/// The kustomization as the copy has it.
pub fn fields_of(layer: &Layer) -> Json {
    let mut fields = layer.fields.clone();
    // kustomize refuses a kustomization that says nothing, as one may once its entries are left out.
    if layer.has_gaps || layer.file.is_none() {
        let resources = fields.entry("resources").or_insert(Json::Null);
        if resources.is_null() {
            *resources = Json::Array(Vec::new());
        }
    }
    fields.into()
}
