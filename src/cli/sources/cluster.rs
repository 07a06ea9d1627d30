//! A cluster: the packages that end up together, and that see each other.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Build, Object, Package, Tree, helm};
use crate::cli::config::Setup;
use crate::engine::Finding;

pub struct Cluster {
    pub name: String,
    pub members: Vec<Member>,
    pub setup: Arc<Setup>,
    /// What is wrong with its deployers.
    pub findings: Vec<Finding>,
    /// The other clusters whose deployers declare some of its packages.
    pub holders: BTreeSet<String>,
    /// The ConfigMaps and Secrets that its deployers looked for in vain.
    pub missed_names: BTreeSet<String>,
}

impl Cluster {
    pub fn new(name: String, setup: Arc<Setup>) -> Self {
        Self {
            name,
            members: Vec::new(),
            setup,
            findings: Vec::new(),
            holders: BTreeSet::new(),
            missed_names: BTreeSet::new(),
        }
    }

    pub fn has_deferred_members(&self) -> bool {
        self.members.iter().any(|member| member.build.is_deferred)
    }
}

/// A package, built.
#[derive(Clone)]
pub struct Member {
    pub package: Package,
    pub build: Arc<Build>,
    /// The files of the deployers that lead to it, and the folders of the packages that hold those.
    pub declared_in: Arc<[PathBuf]>,
    /// No deployer reaches it, in a repository that has some. So it may not be whole by itself.
    pub may_be_a_base: bool,
    /// Nor does any deployer that is written name its folder.
    pub may_be_unused: bool,
    /// It is the plain files that deployers leave over, whose folders have nothing to do with each other.
    pub is_loose: bool,
    /// A deployer that is not in view may fill in each `${NAME}`.
    pub has_variables: bool,
    /// Those of its files that a kustomization uses as patches, and that are thus no whole resources.
    pub patches: BTreeSet<PathBuf>,
    /// The config nearest to its folder, if it has a deployer. Of that, only `accept` counts.
    pub setup: Option<Arc<Setup>>,
}

impl Member {
    pub fn new(package: Package, build: Arc<Build>) -> Self {
        Self {
            package,
            build,
            declared_in: Arc::default(),
            may_be_a_base: false,
            may_be_unused: false,
            is_loose: false,
            has_variables: false,
            patches: BTreeSet::new(),
            setup: None,
        }
    }

    /// Whether it names something that was not read, or its build failed.
    /// A faulty file in a folder is only an error of that file.
    pub fn has_unread_parts(&self) -> bool {
        !self.build.unread.is_empty() || (self.build.has_errors() && !self.package.source.is_editable())
    }

    /// Whether what a chart's `template` gave may be otherwise where it is deployed.
    pub fn is_in_doubt(&self, template: &str, tree: &Tree) -> bool {
        self.build.lacking_values.contains(template)
            || self.package.source.releases().iter().any(|it| helm::depends_on_null_defaults(it, template, tree))
    }

    /// How many resources it gives to the cluster.
    pub fn resource_count(&self) -> usize {
        self.build.manifests.par_iter().map(|manifests| manifests.objects().filter(Object::is_applied).count()).sum()
    }

    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.build.objects().map(|object| object.in_namespace(self.package.namespace.as_deref()))
    }
}

/// A cluster's objects, by kind and by name.
#[derive(Default)]
pub struct Index(FxHashMap<String, Answer>);

#[derive(Default)]
struct Answer {
    objects: Vec<Object>,
    /// The order of the objects does not count.
    digest: OnceLock<u64>,
}

/// The key of the Applications that apply themselves.
const SELF_APPLYING: &str = "self-applying";

impl Index {
    pub fn of(objects: impl Iterator<Item = Object>) -> Self {
        let mut index = Self::default();
        for object in objects {
            index.add(object);
        }
        index
    }

    pub fn add(&mut self, object: Object) {
        let (group, kind, name) = (object.group(), object.kind(), object.name());
        let mut keys = vec![kind_key(group, kind), name_key(group, kind, object.namespace(), name)];
        // It may be cluster-scoped.
        if object.text(&["metadata", "namespace"]).is_empty() {
            keys.push(name_key(group, kind, "", name));
        }
        for key in keys {
            self.add_under(key, object.clone());
        }
    }

    pub fn add_self_applying(&mut self, application: Object) {
        self.add_under(SELF_APPLYING.to_owned(), application);
    }

    fn add_under(&mut self, key: String, object: Object) {
        let answer = self.0.entry(key).or_default();
        answer.objects.push(object);
        answer.digest.take();
    }

    fn digest(&self, key: &str) -> u64 {
        let hash = |object: &Object| FxBuildHasher.hash_one(object.origin.node.source());
        self.0
            .get(key)
            .map_or(0, |it| *it.digest.get_or_init(|| it.objects.iter().map(hash).fold(0, u64::wrapping_add)))
    }

    fn get(&self, key: &str) -> &[Object] {
        self.0.get(key).map_or(&[], |answer| &answer.objects)
    }
}

/// What a deployer asked of its cluster, and a digest of the answer.
pub struct Lookup {
    key: String,
    digest: u64,
    /// Whether more packages are unlikely to change the answer.
    pub is_settled: bool,
    /// The name of the ConfigMap or Secret that it did not find.
    pub missed_name: Option<String>,
}

impl Lookup {
    pub fn has_same_answer_in(&self, index: &Index) -> bool {
        index.digest(&self.key) == self.digest
    }
}

/// A cluster as a deployer in it sees it, while it is still being built.
pub struct ClusterView<'v> {
    pub tree: &'v Tree,
    pub cluster: &'v str,
    pub setup: &'v Setup,
    /// Every GitRepository and ArtifactGenerator in the repository's files, as it is written.
    pub(super) written_sources: &'v [Object],
    pub(super) root: Option<&'v Object>,
    pub(super) context: &'v Index,
    pub(super) so_far: &'v Index,
    /// The whole cluster, as the last pass left it.
    pub(super) last_pass: Option<&'v Index>,
    pub(super) lookups: RefCell<Vec<Lookup>>,
}

impl ClusterView<'_> {
    /// The Flux Kustomization that applies itself, or that the Flux Operator makes, if the cluster starts with one.
    pub fn root(&self) -> Option<&Object> {
        self.root
    }

    /// An object wins over a stub of it. `namespace` is empty for a cluster-scoped kind.
    pub fn find(&self, group: &str, kind: &str, namespace: &str, name: &str) -> Option<Object> {
        let found = self.look_up(name_key(group, kind, namespace, name), |found| !found.is_empty());
        if let Some(lookup) = self.lookups.borrow_mut().last_mut().filter(|_| group.is_empty() && found.is_empty()) {
            lookup.missed_name = Some(name.to_owned());
        }
        found.into_iter().min_by_key(Object::is_stub)
    }

    pub fn list(&self, group: &str, kind: &str) -> Vec<Object> {
        self.look_up(kind_key(group, kind), |_| false)
    }

    /// The Applications that apply themselves.
    pub fn self_applying(&self) -> Vec<Object> {
        self.look_up(SELF_APPLYING.to_owned(), |found| !found.is_empty())
    }

    /// The folder that holds the git repository at `url`, if that is at hand.
    /// `paths` gives the paths that its deployers name, which decide if nothing else does.
    pub fn repository(&self, url: &str, paths: impl FnOnce() -> Vec<String>) -> Option<PathBuf> {
        if let Some(folder) = self.configured_repository(url) {
            return Some(folder);
        }
        let remotes = self.tree.remotes();
        let is_this_one = remotes.iter().any(|remote| is_same_url(remote, url))
            || super::flux::own_url(self).is_some_and(|own| is_same_url(own, url))
            || (remotes.is_empty() && self.has_most_of(&paths()));
        is_this_one.then(|| self.tree.root().to_owned())
    }

    /// The folder that the config's `repositories` gives for `url`.
    pub fn configured_repository(&self, url: &str) -> Option<PathBuf> {
        let mut repositories = self.setup.settings.spec.repositories.iter();
        let (_, folder) = repositories.find(|(known, _)| is_same_url(known, url))?;
        Some(super::real(&self.setup.settings.folder.as_ref()?.join(folder)))
    }

    fn has_most_of(&self, paths: &[String]) -> bool {
        let root = self.tree.root();
        let folders = paths.iter().map(|path| self.tree.resolve(root, path.trim_start_matches('/')));
        // Every repository has a root, so that says nothing.
        let votes: Vec<bool> = folders.filter(|it| it.as_deref() != Ok(root)).map(|folder| folder.is_ok()).collect();
        2 * votes.iter().filter(|&&exists| exists).count() > votes.len()
    }

    fn look_up(&self, key: String, is_settled: fn(&[Object]) -> bool) -> Vec<Object> {
        let own = self.last_pass.filter(|index| !index.get(&key).is_empty()).unwrap_or(self.so_far);
        let found = [own.get(&key), self.context.get(&key)].concat();

        let is_settled = self.last_pass.is_some() || is_settled(&found);
        self.lookups.borrow_mut().push(Lookup { digest: own.digest(&key), is_settled, missed_name: None, key });
        found
    }
}

fn kind_key(group: &str, kind: &str) -> String {
    format!("{group}/{kind}")
}

fn name_key(group: &str, kind: &str, namespace: &str, name: &str) -> String {
    format!("{group}/{kind}/{namespace}/{name}")
}

/// Whether two URLs name one repository, whatever their schemes, users and ports.
pub fn is_same_url(one: &str, other: &str) -> bool {
    host_and_path(one) == host_and_path(other)
}

fn host_and_path(url: &str) -> (String, String) {
    let url = url.trim().to_lowercase();
    let (authority, path) = match url.split_once("://") {
        Some((_, rest)) => rest.split_once('/').unwrap_or((rest, "")),
        None => url.split_once([':', '/']).unwrap_or((&url, "")),
    };
    let host = authority.rsplit('@').next().unwrap_or_default().split(':').next().unwrap_or_default();
    (host.to_owned(), path.trim_matches('/').trim_end_matches(".git").to_owned())
}

#[cfg(test)]
mod tests {
    use super::is_same_url;

    #[test]
    fn a_url_names_its_repository_in_any_scheme() {
        let url = "https://git.example.com/orchard/fleet";
        for same in [
            "git@git.example.com:orchard/fleet.git",
            "ssh://git@git.example.com:2222/orchard/fleet.git",
            "https://user:word@Git.Example.com/Orchard/fleet/",
        ] {
            assert!(is_same_url(url, same), "{same}");
        }
        assert!(!is_same_url(url, "https://git.example.com/orchard/fleet-apps"));
        assert!(!is_same_url(url, "https://other.example.com/orchard/fleet"));
    }
}
