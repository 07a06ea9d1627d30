//! The files and folders that a kustomization names. Each entry is checked, and written anew to lead into the copy.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::fields::{Site, append, take_list};
use super::plan::{Layer, Plan};
use crate::cli::sources::tree::{cleaned, with_slashes};
use crate::cli::sources::{Cause, Manifests, PathError, SourceFile, Unread, relative};
use crate::suggest::nearest;
use crate::yaml::View;

const MOST_USES: usize = 100_000;

/// What an entry of `resources` or the like leads to.
pub enum Target {
    File(PathBuf),
    Folder(PathBuf),
}

impl Plan<'_> {
    pub fn add_resources(&mut self, layer: &mut Layer, key: &str, site: &Site, gaps_before: usize) {
        let mut identities = FxHashSet::default();
        for (index, entry) in take_list(&mut layer.fields, key).into_iter().enumerate() {
            let site = site.join(key).join(index);
            let Json::String(entry) = entry else {
                // kustomize passes over an empty entry, and says what is wrong with any other.
                append(&mut layer.fields, key, entry);
                continue;
            };
            let copy = match self.find(&layer.folder, &entry, &site) {
                Some(Target::Folder(folder)) => self.add_folder(layer, folder, &site, gaps_before),
                Some(Target::File(path)) => {
                    let copy = cleaned(&layer.folder.join(&entry));
                    self.add_manifests(layer, &path, &copy, &mut identities).map(|()| copy)
                }
                None => None,
            };
            if let Some(copy) = copy {
                append(&mut layer.fields, key, entry_for(&copy, &layer.folder));
            }
        }
    }

    fn add_folder(&mut self, layer: &mut Layer, folder: PathBuf, site: &Site, gaps_before: usize) -> Option<PathBuf> {
        if let Some(outline) = &mut self.outline {
            outline.folders.push(folder);
            return None;
        }
        let child = self.add_layer(&folder, site.place(), gaps_before)?;
        layer.uses += self.layers[child].uses + 1;
        if layer.uses > MOST_USES {
            if !self.is_broken {
                let message =
                    format!("the build would use bases over {MOST_USES} times, and not end; use each base once");
                self.refuse(site.place(), message);
            }
            self.is_broken = true;
            layer.uses = 0;
            return None;
        }
        layer.children.push(child);
        if self.layers[child].is_component() {
            layer.renamings.extend(self.layers[child].renamings.iter().cloned());
        }
        Some(folder)
    }

    fn add_manifests(
        &mut self,
        layer: &mut Layer,
        path: &Path,
        copy: &Path,
        identities: &mut FxHashSet<[&'static str; 4]>,
    ) -> Option<()> {
        if self.outline.is_some() {
            return None;
        }
        let file = self.read(path)?;
        let manifests = Manifests::of_build(file);
        let gaps_before = self.gaps;
        self.refuse_strays(file, layer);
        for object in manifests.objects() {
            let identity = [&["apiVersion"][..], &["kind"], &["metadata", "namespace"], &["metadata", "name"]];
            if !identities.insert(identity.map(|keys| object.text(keys))) {
                let (kind, name) = (object.kind(), object.name());
                let message = format!("{kind} {name:?} is defined twice in one kustomization; keep one, or rename it");
                self.refuse(file.place_of(object.origin.node), message);
            }
        }
        if self.gaps > gaps_before {
            return None;
        }
        self.add_built(layer, copy, manifests);
        Some(())
    }

    /// Puts `manifests` at `copy`, and notes where each of their resources was written.
    pub fn add_built(&mut self, layer: &mut Layer, copy: &Path, manifests: Manifests) {
        layer.sources.extend(manifests.objects().map(|object| self.sources.add_resource(object)));
        self.manifests.insert(copy.to_owned(), manifests);
    }

    fn refuse_strays(&mut self, file: &'static SourceFile, layer: &Layer) {
        for root in file.stream.filled_documents() {
            let document = View::Input(root);
            let kind = document.text_at(&["kind"]);
            let is_named = kind.ends_with("List") || !document.text_at(&["metadata", "name"]).is_empty();
            if (!kind.is_empty() && is_named) || document.is_empty_collection() {
                continue;
            }
            let missing = if kind.is_empty() { "kind" } else { "metadata.name" };
            let fix = match layer.file {
                Some(_) => "add it, or take the file out of the kustomization's `resources`",
                None => {
                    "Flux applies every YAML file in a folder with no kustomization, \
                     so add a kustomization, or list the file in .sourceignore"
                }
            };
            return self
                .refuse(file.place_of(root), format!("this is no resource, since it has no `{missing}`; {fix}"));
        }
    }

    /// Where an entry that may name a file, a folder or a repository leads. If nowhere, that is reported.
    pub fn find(&mut self, folder: &Path, entry: &str, site: &Site) -> Option<Target> {
        let path = self.tree.real_path(&cleaned(&folder.join(entry)));
        let is_file = path.as_ref().is_some_and(|path| path.is_file());
        if !is_file && is_repository(entry) {
            self.leave_out(Unread::new(Cause::RemoteBase, entry, site.place()));
            return None;
        }
        match path.filter(|path| path.is_dir() && Path::new(entry).is_relative()) {
            // With no repository to bound it, a base may lie anywhere, as it may for kustomize.
            Some(base) if self.tree.holds(&base) || (!self.tree.is_repository() && self.request.place.is_none()) => {
                Some(Target::Folder(base))
            }
            _ => self.find_file(folder, entry, site).map(Target::File),
        }
    }

    /// The real path of a file that may be read. If there is none, that is reported.
    pub fn find_file(&mut self, folder: &Path, entry: &str, site: &Site) -> Option<PathBuf> {
        if is_url(entry) {
            self.leave_out(Unread::new(Cause::RemoteBase, entry, site.place()));
            return None;
        }
        let written = cleaned(&folder.join(entry));
        let own_file = self.tree.real_path(&written).filter(|path| path.starts_with(folder));
        let is_in_artifact = |path| self.request.artifact.as_ref().is_none_or(|artifact| artifact.has(path, self.tree));
        let fault = match own_file.map_or_else(|| self.tree.resolve(folder, entry), Ok) {
            Err(PathError::Missing) => match similar_file(&written) {
                Some(meant) => format!("does not exist; did you mean {meant:?}?"),
                None => PathError::Missing.to_string(),
            },
            Err(error) => error.to_string(),
            Ok(path) if !path.is_file() => "is not a file; name a file".to_owned(),
            Ok(path) if !is_in_artifact(&path) => {
                "is not in what Flux fetches; take it out of .sourceignore, or of the source's `ignore`".to_owned()
            }
            Ok(path) => {
                self.build.inputs.insert(path.clone());
                if self.request.loads_outside || path.starts_with(folder) {
                    return Some(path);
                }
                "is outside the kustomization's folder, from where kustomize does not load it; \
                 move it, or make its folder a base"
                    .to_owned()
            }
        };
        self.refuse(site.place(), format!("{entry:?} {fault}"));
        None
    }
}

/// Whether an entry is a patch or a config itself. No path of ours looks like one.
pub fn is_inline(entry: &str) -> bool {
    entry.contains('\n') || entry.trim_start().starts_with('{')
}

/// It starts with a dot, so kustomize cannot take it for a remote.
pub fn entry_for(copy: &Path, folder: &Path) -> String {
    let way = with_slashes(&relative(copy, folder));
    if way.starts_with("../") { way } else { format!("./{way}") }
}

pub fn is_url(entry: &str) -> bool {
    entry.split_once(':').is_some_and(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_ascii_lowercase()))
}

/// Whether kustomize would clone it, unless it is a file.
fn is_repository(entry: &str) -> bool {
    static REPOSITORY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?i:git::)?(?i:(ssh|https?|file)://|github\.com[:/].|[a-z][a-z0-9-]*@[^/:]*[:/].)")
            .expect("the pattern is sound")
    });
    entry.contains([':', '@', '/']) && REPOSITORY.is_match(entry)
}

fn similar_file(missing: &Path) -> Option<String> {
    let beside = std::fs::read_dir(missing.parent()?).ok()?;
    let mut names: Vec<String> = beside.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    names.sort();
    nearest(missing.file_name()?.to_str()?, names.iter().map(String::as_str), 2).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::is_repository;

    #[test]
    fn an_entry_is_remote_only_if_kustomize_takes_it_so() {
        for remote in ["github.com/a/b", "git@host:a/b.git", "git::https://host/a", "SSH://host/a", "shop@v1/base"] {
            assert!(is_repository(remote), "{remote}");
        }
        for local in ["conf.d/two.yaml", "shop@v1", "example.com/a/b.git", "./github.com/a/b", "a:b/c", "../a@b/c"] {
            assert!(!is_repository(local), "{local}");
        }
    }
}
