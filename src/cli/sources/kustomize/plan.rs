//! Reads a kustomization and all that it names, and decides what the scratch copy holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::fields::{FIELDS, Fields, Site, with_keys_as};
use super::patches::Patches;
use super::sources::{Renaming, Sources};
use super::{FILE_NAMES, Outline, Request, file_in, lenient};
use crate::cli::codes::KUSTOMIZE_FAILED;
use crate::cli::sources::{Build, Manifests, SourceFile, Tree, Unread, kpt};
use crate::engine::{Finding, Place};
use crate::yaml::{self, View};

/// How many kustomizations may stand between a package and a file.
const MOST_LAYERS_DEEP: usize = 100;

pub struct Plan<'p> {
    pub request: &'p Request,
    pub tree: &'p Tree,
    /// Each kustomization comes after those that it uses, so the package's own is the last.
    pub layers: Vec<Layer>,
    /// The files of resources, by their paths in the copy.
    pub manifests: BTreeMap<PathBuf, Manifests>,
    /// The other files, by their paths in the copy. They are copied as they are.
    pub data_files: BTreeMap<PathBuf, PathBuf>,
    pub sources: Sources,
    pub patches: Patches,
    /// Texts that no message may show.
    pub secrets: Vec<String>,
    pub secret_files: Vec<PathBuf>,
    /// It has all but the manifests.
    pub build: Build,
    /// How many times resources were left out. What needs them is then left out too.
    pub gaps: usize,
    /// Whether what is left would be built into something other than was meant.
    pub is_broken: bool,
    /// If it is set, no folder is entered and no manifest is read.
    pub outline: Option<Outline>,
    /// The folders on the way to the one that is being read.
    pub ancestors: Vec<PathBuf>,
    layer_of_folder: FxHashMap<PathBuf, Option<usize>>,
}

/// One kustomization, as it is written into the copy.
#[derive(Default)]
pub struct Layer {
    pub folder: PathBuf,
    /// Its file, unless Flux generates it.
    pub file: Option<PathBuf>,
    pub fields: Fields,
    /// The layers that it uses.
    pub children: Vec<usize>,
    /// The resources that it reads or generates itself.
    pub sources: Vec<usize>,
    /// What its components and then it do to names.
    pub renamings: Vec<Renaming>,
    pub has_gaps: bool,
    /// How many times kustomize reads a kustomization for it. It reads a base anew for each use.
    pub uses: usize,
}

impl<'p> Plan<'p> {
    pub fn of(request: &'p Request, tree: &'p Tree, ancestors: Vec<PathBuf>) -> Self {
        let mut plan = Self { ancestors, ..Self::empty(request, tree) };
        plan.add_layer(&request.folder, plan.own_place(), 0);
        if request.artifact.is_none() {
            kpt::add_configs(&request.folder, tree, &mut plan.build);
        }
        plan
    }

    pub fn outline(folder: &Path, tree: &Tree) -> Outline {
        let request = Request { folder: folder.to_owned(), loads_outside: true, ..Request::default() };
        let mut plan = Plan { outline: Some(Outline::default()), ..Plan::empty(&request, tree) };
        plan.add_layer(folder, plan.own_place(), 0);
        let is_component = plan.layers.last().is_some_and(Layer::is_component);
        Outline { files: plan.build.inputs, is_component, ..plan.outline.unwrap_or_default() }
    }

    pub fn empty(request: &'p Request, tree: &'p Tree) -> Self {
        Self {
            request,
            tree,
            layers: Vec::new(),
            manifests: BTreeMap::new(),
            data_files: BTreeMap::new(),
            sources: Sources::default(),
            patches: Patches::default(),
            secrets: Vec::new(),
            secret_files: Vec::new(),
            build: Build::default(),
            gaps: 0,
            is_broken: false,
            outline: None,
            ancestors: Vec::new(),
            layer_of_folder: FxHashMap::default(),
        }
    }

    /// Where a failure of the whole build is reported.
    pub fn own_place(&self) -> Place {
        let of_folder = || match file_in(&self.request.folder) {
            Some(file) => self.tree.top_of(&file),
            None => self.tree.about(&self.request.folder),
        };
        self.request.place.clone().unwrap_or_else(of_folder)
    }

    /// Reports what makes the build fail, and goes on without it.
    pub fn refuse(&mut self, place: Place, message: String) {
        // The line may hold a generator's literals.
        let error = Finding::error(KUSTOMIZE_FAILED, message).in_place(Place { excerpt: None, ..place });
        self.build.findings.push(error);
        self.gaps += 1;
    }

    pub fn leave_out(&mut self, unread: Unread) {
        self.build.unread.push(unread);
        self.gaps += 1;
    }

    /// Adds the kustomization in `folder`. A component also works on what its user had, from `gaps_before` on.
    pub fn add_layer(&mut self, folder: &Path, named_at: Place, gaps_before: usize) -> Option<usize> {
        if self.ancestors.iter().any(|ancestor| ancestor == folder) {
            let message = format!("{} uses itself, which is a cycle; remove this entry", self.tree.shown(folder));
            self.refuse(named_at, message);
            return None;
        } else if self.ancestors.len() >= MOST_LAYERS_DEEP {
            self.refuse(named_at, format!("kustomizations are nested over {MOST_LAYERS_DEEP} deep; flatten them"));
            return None;
        } else if let Some(&known) = self.layer_of_folder.get(folder) {
            self.gaps += usize::from(known.is_none_or(|index| self.layers[index].has_gaps));
            return known;
        }
        let index = self.read_layer(folder, named_at).map(|(mut layer, site)| {
            self.ancestors.push(folder.to_owned());
            self.add_entries(&mut layer, &site, gaps_before);
            self.ancestors.pop();
            self.layers.push(layer);
            self.layers.len() - 1
        });
        self.layer_of_folder.insert(folder.to_owned(), index);
        index
    }

    fn read_layer(&mut self, folder: &Path, named_at: Place) -> Option<(Layer, Site)> {
        let is_own = folder == self.request.folder;
        let mut layer = Layer { folder: folder.to_owned(), ..Layer::default() };
        let mut site = Site { document: None, path: yaml::Path::default(), fallback: named_at };
        let names: Vec<&str> = FILE_NAMES.into_iter().filter(|name| self.has_file(&folder.join(name))).collect();
        match (&names[..], &self.request.artifact) {
            ([name], _) => {
                let path = self.find_file(folder, name, &site)?;
                let fields = self.read_kustomization(&path, is_own && self.request.artifact.is_some(), &mut site)?;
                (layer.file, layer.fields) = (Some(folder.join(name)), with_keys_as(fields, &FIELDS));
                if !is_own || self.request.place.is_none() {
                    site.fallback = self.tree.top_of(&path);
                }
            }
            ([], Some(artifact)) if is_own => {
                layer.fields.insert("resources".to_owned(), artifact.resources_in(folder, self.tree).into());
            }
            _ => {
                let fault = if names.is_empty() {
                    "no kustomization; add one, or list its files"
                } else {
                    "several kustomizations; keep one"
                };
                self.refuse(site.fallback, format!("{} has {fault}", self.tree.shown(folder)));
                return None;
            }
        }
        if is_own {
            super::overrides::apply(self.request, &mut layer.fields);
        }
        Some((layer, site))
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file() && self.request.artifact.as_ref().is_none_or(|artifact| artifact.has(path, self.tree))
    }

    /// What cannot be parsed is never handed to kustomize, since it may name a remote.
    fn read_kustomization(&mut self, path: &Path, is_read_by_flux: bool, site: &mut Site) -> Option<Fields> {
        let file = self.read(path)?;
        let root = file.stream.filled_documents().next();
        site.document = root.map(|root| (file, root));
        let mut fields = match root.map_or(Json::Null, |root| View::Input(root).to_json()) {
            Json::Object(fields) => fields,
            Json::Null if is_read_by_flux => Fields::new(),
            _ => {
                let message = "this kustomization is empty, or is not a map; write at least `resources: []`";
                self.refuse(self.tree.top_of(path), message.to_owned());
                return None;
            }
        };
        if is_read_by_flux {
            lenient::rewrite(&mut fields, site, &mut self.build.findings);
        }
        Some(fields)
    }

    pub fn read(&mut self, path: &Path) -> Option<&'static SourceFile> {
        let file = self.tree.read(path).map_err(|error| self.build.findings.push(*error)).ok();
        self.gaps += usize::from(file.is_none());
        file
    }

    /// In kustomize's order, since a component and a patch work on what came before them.
    fn add_entries(&mut self, layer: &mut Layer, site: &Site, gaps_of_user: usize) {
        let gaps_before = if layer.is_component() { gaps_of_user } else { self.gaps };
        for key in ["resources", "bases"] {
            self.add_resources(layer, key, site, gaps_before);
        }
        self.add_charts(layer, site);
        self.add_plugins(layer, "generators", site);
        self.add_generators(layer, site, self.gaps > gaps_before);
        self.add_resources(layer, "components", site, gaps_before);
        layer.has_gaps = self.gaps > gaps_before;
        self.add_patches(layer, site);
        self.add_other_files(layer, site);
        for key in ["transformers", "validators"] {
            self.add_plugins(layer, key, site);
        }
        layer.renamings.extend(Renaming::of(&layer.fields));
    }
}

impl Layer {
    pub fn is_component(&self) -> bool {
        self.fields.get("kind").is_some_and(|kind| kind == "Component")
    }
}
