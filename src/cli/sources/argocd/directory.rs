//! A plain directory, read as Argo CD reads one.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::glob::{Dialect, Glob};
use super::relative_files;
use crate::cli::codes::MISSING_PATH;
use crate::cli::sources::{Build, Cause, Manifests, PathError, Tree, Unread, json, may_hold_manifests};
use crate::codes::NOT_A_RESOURCE;
use crate::engine::Finding;
use crate::yaml::View;

const SKIP_MARK: &str = "+argocd:skip-file-rendering";

#[derive(Clone)]
pub struct Directory {
    folder: PathBuf,
    recurses: bool,
    include: String,
    exclude: String,
}

impl Directory {
    pub fn of(folder: PathBuf, options: &Json) -> Self {
        let [include, exclude] = ["include", "exclude"].map(|key| json::text(&options[key]).to_owned());
        Self { folder, recurses: options["recurse"] == true, include, exclude }
    }
}

pub fn build(directory: &Directory, tree: &Tree) -> Build {
    let [include, exclude] = [&directory.include, &directory.exclude].map(|pattern| Glob::new(pattern, Dialect::Text));
    let mut build = Build::default();
    for name in relative_files(&directory.folder, tree) {
        let written = directory.folder.join(&name);
        let is_chosen = (directory.recurses || !name.contains('/'))
            && (directory.include.is_empty() || include.matches(&name))
            && !exclude.matches(&name);
        if is_chosen && name.ends_with(".jsonnet") {
            build.unread.push(Unread::new(Cause::Jsonnet, &tree.name_of(&written), tree.top_of(&written)));
        } else if is_chosen && may_hold_manifests(&written) {
            match tree.resolve(&directory.folder, &name) {
                Ok(path) if path.is_file() => add_file(&path, tree, &mut build),
                Ok(_) | Err(PathError::Missing) => {}
                Err(cause) => {
                    build.findings.push(
                        Finding::error(MISSING_PATH, format!("this link {cause}")).in_place(tree.about(&written)),
                    );
                }
            }
        }
    }
    build
}

/// YAML that is no resource is passed over, unless its file has resources or looks as if it had.
fn add_file(path: &Path, tree: &Tree, build: &mut Build) {
    let read = tree.read(path);
    let unparsed = if read.is_err() { tree.bytes(path).unwrap_or_default() } else { Vec::new() };
    let text = read.as_ref().map_or_else(|_| String::from_utf8_lossy(&unparsed), |file| file.stream.source().into());
    if text.contains(SKIP_MARK) {
        return;
    }
    build.inputs.insert(path.to_owned());
    let is_json = path.extension().is_some_and(|extension| extension == "json");
    let looks_like_manifests = ["apiVersion:", "kind:", "metadata:"].iter().all(|word| text.contains(word));
    let file = match read {
        Ok(file) => file,
        Err(error) if is_json || looks_like_manifests => return build.findings.push(*error),
        Err(_) => return,
    };
    let manifests = Manifests::of_file(file);
    let is_typed = |root: View| ["apiVersion", "kind"].iter().all(|key| !root.text_at(&[key]).is_empty());
    if let Some(stray) = file.stream.filled_documents().find(|root| !is_typed(View::Input(*root)))
        && (looks_like_manifests || !manifests.resources.is_empty())
    {
        let message = format!(
            "Argo CD refuses this document, which lacks `apiVersion` or `kind`; add that, or add the comment `# {SKIP_MARK}`"
        );
        build.findings.push(Finding::error(NOT_A_RESOURCE, message).in_place(file.place_of(stray)));
    }
    if !manifests.resources.is_empty() {
        build.manifests.push(manifests);
    }
}
