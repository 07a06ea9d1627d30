//! Which packages a tree builds. A change or a selection needs only those of the clusters that it touches.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Build, Cluster, Member, Package, Source, Tree, argocd, build, flux, helm, kustomize};

#[derive(Default)]
pub enum Extent {
    #[default]
    All,
    /// In any other cluster, a package that can hold no deployer only has its inputs listed.
    Clusters {
        names: BTreeSet<String>,
        /// Whether HelmReleases must be found. In a tree with no chart, they lead to no file.
        needs_releases: bool,
    },
    /// Only the packages that read `file`, or whose deployer is not as it was. The others keep their builds.
    Edit { file: PathBuf, before: Arc<Members> },
}

/// The members of some clusters, by the names of the cluster and the package.
pub struct Members(FxHashMap<(String, String), Member>);

pub fn holds_a_chart(tree: &Tree) -> bool {
    tree.files_below(tree.root()).iter().any(|file| marks_a_chart(file))
}

/// What a file's text shows of the deployers that it may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Declares {
    Nothing,
    OnlyHelmReleases,
    Anything,
}

impl Declares {
    fn of(file: &Path, tree: &Tree) -> Self {
        // An annotation's key has a group too, but no version.
        let [kustomizations, sources, generators] =
            [flux::GROUP, flux::SOURCE_GROUP, flux::GENERATOR_GROUP].map(|group| format!("{group}/v"));
        // Argo CD's Secrets name the clusters that it deploys to.
        if is_archive(file)
            || tree.mentions(file, &[&kustomizations, &sources, &generators, argocd::API_VERSION, argocd::SECRET_TYPE])
        {
            Self::Anything
        } else if tree.mentions(file, &[helm::flux_release::GROUP]) {
            Self::OnlyHelmReleases
        } else {
            Self::Nothing
        }
    }
}

impl Members {
    pub fn of(clusters: &[Cluster]) -> Self {
        let mut members = FxHashMap::default();
        for cluster in clusters {
            for member in &cluster.members {
                members.insert((cluster.name.clone(), member.package.name.clone()), member.clone());
            }
        }
        Self(members)
    }

    pub fn get(&self, cluster: &str, package: &Package) -> Option<&Member> {
        let found = self.0.get(&(cluster.to_owned(), package.name.clone()));
        found.filter(|member| member.package.source.name() == package.source.name())
    }
}

impl Package {
    pub fn has_deployer_of(&self, other: &Self) -> bool {
        match (&self.deployer, &other.deployer) {
            (Some(one), Some(other)) => one.object.view().equals(other.object.view()),
            (one, other) => one.is_none() && other.is_none(),
        }
    }
}

impl Source {
    /// Its charts, but for those that a kustomization inflates.
    pub fn releases(&self) -> Vec<&helm::Release> {
        match self {
            Self::Chart(release) => vec![release],
            Self::HelmRelease(flux_release) => vec![&flux_release.release],
            Self::Application(it) => it.parts.iter().flat_map(|part| &part.sources).flat_map(Self::releases).collect(),
            _ => Vec::new(),
        }
    }
}

impl Member {
    pub fn uses_helm(&self) -> bool {
        self.build.inputs.iter().any(|file| marks_a_chart(file))
    }
}

/// Builds a package of `cluster`, as far as the tree's extent asks for that.
pub fn build_in(cluster: &Cluster, package: &Package, tree: &Tree) -> Arc<Build> {
    let spared = match &*tree.extent() {
        Extent::Clusters { names, needs_releases } if !names.contains(&cluster.name) => {
            let config = &cluster.setup.settings.spec;
            let needs_releases = *needs_releases || !config.charts.is_empty() || !config.repositories.is_empty();
            deferred(&package.source, needs_releases, tree).map(Arc::new)
        }
        Extent::Edit { file, before } if !package.source.is_editable() => before
            .get(&cluster.name, package)
            .filter(|member| !member.build.inputs.contains(file) && member.package.has_deployer_of(package))
            .map(|member| Arc::clone(&member.build)),
        _ => None,
    };
    spared.unwrap_or_else(|| build(package, tree))
}

/// Whether a deferred package may hold an object that one of the cluster's deployers looked for.
pub fn may_lack_an_answer(cluster: &Cluster, tree: &Tree) -> bool {
    if cluster.missed_names.is_empty() {
        return false;
    }
    let texts: Vec<&str> =
        cluster.missed_names.iter().map(String::as_str).chain(["namePrefix", "nameSuffix"]).collect();
    let deferred = cluster.members.iter().filter(|member| member.build.is_deferred);
    deferred.flat_map(|member| &member.build.inputs).any(|file| tree.mentions(file, &texts))
}

fn deferred(source: &Source, needs_releases: bool, tree: &Tree) -> Option<Build> {
    let inputs = inputs_of(source, tree)?;
    let may_declare_packages =
        |file: &PathBuf| match tree.declaring_files.get(file.clone(), || Declares::of(file, tree)) {
            Declares::Nothing => false,
            Declares::OnlyHelmReleases => needs_releases,
            Declares::Anything => true,
        };
    (!inputs.iter().any(may_declare_packages)).then(|| Build { inputs, is_deferred: true, ..Build::default() })
}

/// The files that a build would read. `None` if it would run no tool, or is known to fail.
fn inputs_of(source: &Source, tree: &Tree) -> Option<BTreeSet<PathBuf>> {
    match source {
        Source::Kustomization(request) => kustomize::inputs_if_sound(request, tree),
        Source::Flux(sync) => kustomize::inputs_if_sound(&sync.request, tree),
        Source::Chart(release) => helm::inputs_if_sound(release, tree),
        Source::HelmRelease(flux_release) => helm::inputs_if_sound(&flux_release.release, tree),
        Source::Application(application) => {
            let mut inputs = BTreeSet::new();
            for part in &application.parts {
                inputs.extend(part.inputs.iter().cloned());
                for source in &part.sources {
                    inputs.extend(inputs_of(source, tree)?);
                }
            }
            Some(inputs)
        }
        _ => None,
    }
}

fn marks_a_chart(file: &Path) -> bool {
    file.ends_with(helm::CHART_FILE) || is_archive(file)
}

fn is_archive(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "tgz")
}
