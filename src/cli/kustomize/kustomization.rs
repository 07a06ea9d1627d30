//! What a kustomization's file says of the others that it uses, near and far.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use crate::cli::codes::UNBUILT_KUSTOMIZATION;
use crate::cli::packages::SourceFile;
use crate::cli::paths;
use crate::engine::Finding;
use crate::yaml::{Mark, View};

const FILE_NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
/// Their findings are files, folders or repositories.
const LISTS_OF_BASES: [&str; 6] = ["resources", "bases", "components", "generators", "transformers", "validators"];
/// At any depth, these name files, which kustomize would fetch from a URL too.
const KEYS_OF_FILES: [&str; 7] = ["path", "files", "env", "envs", "crds", "configurations", "patchesStrategicMerge"];

#[derive(Default)]
pub struct Kustomization {
    /// The folders of the local kustomizations that it lists.
    pub uses: Vec<PathBuf>,
    pub is_component: bool,
    /// The first thing that kustomize would fetch.
    pub remote: Option<Remote>,
    /// These two fields count only in the kustomization that is built.
    pub sort_options: Json,
    pub build_metadata: Vec<Json>,
}

pub struct Remote {
    pub address: String,
    /// A warning at its place, which still lacks its message.
    pub warning: Finding,
}

pub fn is_kustomization(file: &Path) -> bool {
    file.file_name().is_some_and(|name| FILE_NAMES.iter().any(|known| name == *known))
}

pub fn file_in(folder: &Path) -> PathBuf {
    FILE_NAMES
        .iter()
        .map(|name| folder.join(name))
        .find(|file| file.exists())
        .unwrap_or_else(|| folder.join(FILE_NAMES[0]))
}

/// Reads the kustomization in `folder` and all that it uses, but for those already `reached`.
pub fn visit(folder: &Path, reached: &mut BTreeSet<PathBuf>) -> Vec<Kustomization> {
    let mut found = Vec::new();
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        if reached.insert(folder.clone()) {
            let kustomization = Kustomization::read(&folder);
            waiting.extend(kustomization.uses.iter().cloned());
            found.push(kustomization);
        }
    }
    found
}

impl Kustomization {
    /// A file that cannot be read uses nothing. kustomize will say what is wrong with it.
    pub fn read(folder: &Path) -> Self {
        let Ok(file) = SourceFile::read(&file_in(folder)) else { return Self::default() };
        let Some(root) = file.stream.filled_documents().next().map(View::Input) else { return Self::default() };
        let mut kustomization = Self::default();
        let mut remote = first_url(root, false);
        // Go's decoder, which kustomize uses, takes a key in any letter case.
        let lists = root.entries().filter(|(key, _)| LISTS_OF_BASES.iter().any(|list| list.eq_ignore_ascii_case(key)));
        for finding in lists.flat_map(|(_, list)| list.items()) {
            let Some(text) = finding.as_str().filter(|text| !text.contains('\n')) else { continue };
            let path = folder.join(text);
            if is_repository(text, &path) {
                remote = remote.or(Some(finding));
            } else if path.is_dir() {
                kustomization.uses.push(paths::real(&path));
            }
        }
        if let Some(View::Input(node)) = remote {
            let address = View::Input(node).as_str().unwrap_or_default().to_owned();
            let warning = Finding::warning(UNBUILT_KUSTOMIZATION, "").at(&file.name, Mark::of(node));
            kustomization.remote = Some(Remote { address, warning });
        }
        kustomization.is_component = root.str_at("kind") == Some("Component");
        kustomization.sort_options = root.get("sortOptions").unwrap_or(View::NULL).to_json();
        kustomization.build_metadata =
            root.get("buildMetadata").unwrap_or(View::NULL).items().map(View::to_json).collect();
        kustomization
    }
}

/// Errs on the side of saying yes, since a build must not reach the network.
fn is_repository(finding: &str, as_path: &Path) -> bool {
    let first_part = finding.split('/').next().unwrap_or_default().to_ascii_lowercase();
    let is_address = first_part.contains(['@', ':']) || first_part == "github.com";
    let may_be_host = finding.contains('/') && first_part.trim_matches('.').contains('.');
    (is_address && !as_path.is_file()) || (may_be_host && !as_path.exists())
}

fn first_url(value: View<'_>, names_files: bool) -> Option<View<'_>> {
    if let Some(text) = value.as_str() {
        let is_url = !text.contains('\n') && text.contains("://");
        return if names_files && is_url { Some(value) } else { None };
    }
    let names_files_at = |key| KEYS_OF_FILES.iter().any(|known| known.eq_ignore_ascii_case(key));
    let in_items = value.items().find_map(|item| first_url(item, names_files));
    in_items.or_else(|| value.entries().find_map(|(key, value)| first_url(value, names_files_at(key))))
}
