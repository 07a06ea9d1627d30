//! What the Argo CD that holds an Application knows: its settings, its clusters and its repositories.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::clusters::Registered;
use super::project::Project;
use super::{APPLICATION, GROUP, source};
use crate::cli::sources::cluster::is_same_url;
use crate::cli::sources::helm::CHART_FILE;
use crate::cli::sources::kustomize::{self, Request};
use crate::cli::sources::{ClusterView, Object, Tree};
use crate::yaml::View;

const SETTINGS: &str = "argocd-cm";
pub const SECRET_TYPE: &str = "argocd.argoproj.io/secret-type";

/// The folder of a repository, or else why it is not at hand.
type Checkout = Result<PathBuf, &'static str>;

/// Each answer is looked up only if it is needed, since a lookup can make the deployer wait for other packages.
pub struct Installation<'i> {
    pub view: &'i ClusterView<'i>,
    deployer: &'i Object,
    /// The Applications of the deployer, if that is an ApplicationSet.
    generated: Vec<Object>,
    /// Whether a generator gave `in-cluster` with no cluster Secret in view. One may rename that, or label it.
    pub has_guessed_clusters: Cell<bool>,
    settings: OnceCell<Option<Object>>,
    secrets: OnceCell<Vec<Object>>,
    clusters: OnceCell<Vec<Registered>>,
    applications: OnceCell<Vec<Object>>,
    roots: OnceCell<Vec<Object>>,
    projects: RefCell<BTreeMap<&'static str, Option<Arc<Project>>>>,
    /// By their URLs and revisions.
    repositories: RefCell<BTreeMap<(String, String), Checkout>>,
}

impl<'i> Installation<'i> {
    pub fn new(view: &'i ClusterView<'i>, deployer: &'i Object) -> Self {
        Self {
            view,
            deployer,
            generated: Vec::new(),
            has_guessed_clusters: Cell::new(false),
            settings: OnceCell::new(),
            secrets: OnceCell::new(),
            clusters: OnceCell::new(),
            applications: OnceCell::new(),
            roots: OnceCell::new(),
            projects: RefCell::default(),
            repositories: RefCell::default(),
        }
    }

    /// One of Argo CD's own objects. They are in its namespace, and an Application need not be.
    pub fn find(&self, group: &str, kind: &str, name: &str) -> Option<Object> {
        let in_any_namespace = || {
            let mut named = self.view.list(group, kind).into_iter().filter(|object| object.name() == name);
            named.next().filter(|first| named.all(|other| other.namespace() == first.namespace()))
        };
        self.view.find(group, kind, self.deployer.namespace(), name).or_else(in_any_namespace)
    }

    /// A key of `argocd-cm`, or `None` if that is not in view.
    pub fn setting(&self, key: &str) -> Option<&'static str> {
        let settings = self.settings.get_or_init(|| self.find("", "ConfigMap", SETTINGS));
        settings.as_ref().filter(|it| !it.is_stub() || it.get(&["data"]).is_map()).map(|it| it.text(&["data", key]))
    }

    pub fn secrets(&self, secret_type: &str) -> impl Iterator<Item = &Object> {
        let type_of = |secret: &Object| secret.text(&["metadata", "labels", SECRET_TYPE]);
        let labelled = || self.view.list("", "Secret").into_iter().filter(|it| !type_of(it).is_empty()).collect();
        self.secrets.get_or_init(labelled).iter().filter(move |secret| type_of(secret) == secret_type)
    }

    pub fn clusters(&self) -> &[Registered] {
        self.clusters.get_or_init(|| {
            let by_name: BTreeMap<&str, &Object> =
                self.secrets("cluster").map(|secret| (secret.name(), secret)).collect();
            by_name.into_values().map(Registered::of).collect()
        })
    }

    fn applications(&self) -> &[Object] {
        self.applications.get_or_init(|| self.view.list(GROUP, APPLICATION))
    }

    /// The Applications that apply themselves.
    pub fn roots(&self) -> &[Object] {
        self.roots.get_or_init(|| {
            let generated = self.generated.iter().filter(|it| applies_itself(it, None, self.view.tree));
            self.view.self_applying().into_iter().chain(generated.cloned()).collect()
        })
    }

    pub fn project(&self, name: &'static str) -> Option<Arc<Project>> {
        self.projects.borrow_mut().entry(name).or_insert_with(|| Project::find(name, self).map(Arc::new)).clone()
    }

    /// A git repository at a revision. `paths` are known to be in it.
    pub fn repository(&self, url: &str, revision: &str, paths: &[&str]) -> Checkout {
        let key = (url.to_owned(), revision.to_owned());
        if let Some(known) = self.repositories.borrow().get(&key) {
            return known.clone();
        }
        let found = self.find_repository(url, revision, paths);
        self.repositories.borrow_mut().insert(key, found.clone());
        found
    }

    /// The Applications of an ApplicationSet have a say in which repositories and clusters are which.
    pub fn with_generated(self, generated: Vec<Object>) -> Self {
        let mut repositories = self.repositories.into_inner();
        repositories.retain(|_, found| found.is_ok());
        Self { generated, roots: OnceCell::new(), repositories: repositories.into(), ..self }
    }

    fn find_repository(&self, url: &str, revision: &str, paths: &[&str]) -> Checkout {
        if let Some(folder) = self.view.configured_repository(url) {
            return Ok(folder);
        } else if url.starts_with("oci://") {
            return Err("it is not a git repository");
        }
        let sources_at = |applications: &[Object]| -> Vec<View<'static>> {
            let sources = applications.iter().flat_map(source::written_in).map(|(_, source)| source);
            sources.filter(|source| is_same_url(source.text_at(&["repoURL"]), url)).collect()
        };
        let all_sources = || [sources_at(self.applications()), sources_at(&self.generated)].concat();
        let named_paths = || {
            let sources = all_sources();
            let others = sources.iter().map(|source| source.text_at(&["path"]));
            others.chain(paths.iter().copied()).map(str::to_owned).collect()
        };
        let of_root = || (!sources_at(self.roots()).is_empty()).then(|| self.view.tree.root().to_owned());
        let folder = self.view.repository(url, named_paths).or_else(of_root).ok_or("it is another repository")?;

        // With no root to go by, the working tree is the default branch, unless nothing follows that.
        let revisions_of = |sources: Vec<View<'static>>| -> Vec<&str> {
            sources.into_iter().map(|source| branch(source.text_at(&["targetRevision"]))).collect()
        };
        let (of_roots, revision) = (revisions_of(sources_at(self.roots())), branch(revision));
        let is_followed = if of_roots.is_empty() {
            revision == DEFAULT_BRANCH || !revisions_of(all_sources()).contains(&DEFAULT_BRANCH)
        } else {
            of_roots.contains(&revision)
        };
        if is_followed { Ok(folder) } else { Err("it follows another branch or tag") }
    }
}

/// Whether `object` is an Application, one of whose sources reads the file that it is written in.
pub fn applies_itself(object: &Object, package_folder: Option<&Path>, tree: &Tree) -> bool {
    if !object.is(GROUP, APPLICATION) {
        return false;
    }
    let file = tree.path_of(&*object.origin.file().unwrap_or_default());
    source::written_in(object).into_iter().any(|(_, source)| {
        let (url, path) = (source.text_at(&["repoURL"]), source.text_at(&["path"]));
        let Ok(folder) = tree.resolve(tree.root(), path) else { return false };
        let reads_it = if package_folder == Some(&folder) {
            true
        } else if !file.starts_with(&folder) {
            false
        } else if kustomize::file_in(&folder).is_some() {
            kustomize::inputs(&Request { folder, loads_outside: true, ..Request::default() }, tree).contains(&file)
        } else {
            source.text_at(&["directory", "recurse"]) == "true"
                || folder.join(CHART_FILE).is_file()
                || file.parent() == Some(&folder)
        };
        let is_here = || tree.remotes().is_empty() || tree.remotes().iter().any(|remote| is_same_url(remote, url));
        !path.is_empty() && reads_it && is_here()
    })
}

pub const NO_CLUSTERS: &str = "no cluster Secret is in view";
pub const DEFAULT_BRANCH: &str = "HEAD";

/// A revision, with the usual names of the default branch made one.
pub fn branch(revision: &str) -> &str {
    match revision.trim_start_matches("refs/heads/") {
        "" | "main" | "master" => DEFAULT_BRANCH,
        other => other,
    }
}
