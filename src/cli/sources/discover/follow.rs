//! The work list: build the packages, find the deployers in the output, and repeat.
//!
//! A deployer may need objects that any other package holds. So one whose lookups found nothing waits until nothing
//! else can be built, and if an answer has still changed by the end, the pass is made again. Builds are remembered.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::ProgressBar;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::overview::Overview;
use crate::cli::codes::TOO_MANY_PACKAGES;
use crate::cli::config::Setup;
use crate::cli::sources::cluster::{Index, Lookup};
use crate::cli::sources::{Cluster, ClusterView, Declared, Member, Object, Package, Tree, argocd, build_in, deployers};
use crate::yaml::Path;

const MOST_PASSES: usize = 5;
const MOST_PACKAGES: usize = 50_000;
/// How many deployers may stand between a root and a package.
const MOST_LEVELS: usize = 25;

/// Where a cluster starts.
#[derive(Clone)]
pub struct Root {
    pub cluster: String,
    pub start: Start,
    pub setup: Arc<Setup>,
}

#[derive(Clone)]
pub enum Start {
    /// A Flux Kustomization that applies itself, or that the Flux Operator makes. The second comes with stubs.
    Deployer(Object, Option<Box<Package>>),
    /// A package that holds deployers, and that nothing applies.
    Package(Box<Package>),
}

/// The clusters that some roots lead to.
#[derive(Default)]
pub struct Pass {
    states: Vec<State>,
    by_name: FxHashMap<String, usize>,
    package_count: usize,
    written_sources: Vec<Object>,
    /// The index of each config's context, by the config's address. Many clusters share one.
    contexts: FxHashMap<usize, Arc<Index>>,
}

struct State {
    cluster: Cluster,
    /// For each member, the index of the root that it comes from.
    roots: Vec<usize>,
    root_deployer: Option<Object>,
    objects: Index,
    context: Arc<Index>,
    seen_deployers: FxHashSet<String>,
    lookups: Vec<Lookup>,
}

/// A deployer or a package on the work list.
struct Work<T> {
    item: T,
    state: usize,
    root: usize,
    level: usize,
    /// As [`Member::declared_in`].
    declared_in: Arc<[PathBuf]>,
}

impl<T> Work<T> {
    fn at_root(item: T, state: usize, root: usize) -> Self {
        Self { item, state, root, level: 0, declared_in: Arc::default() }
    }
}

/// `last` is what an earlier call gave, perhaps for other roots.
pub fn follow(roots: &[Root], mut last: Pass, overview: &Overview, tree: &Tree, progress: &ProgressBar) -> Pass {
    for _ in 0..MOST_PASSES {
        let contexts = std::mem::take(&mut last.contexts);
        let mut pass = Pass { written_sources: overview.flux_sources.clone(), contexts, ..Pass::default() };
        pass.run(roots, &last, tree, progress);
        last = pass;
        if last.states.iter().all(|state| state.lookups.iter().all(|it| it.has_same_answer_in(&state.objects))) {
            break;
        }
    }
    last
}

impl Pass {
    /// Each member, with the index of its root.
    pub fn members(&self) -> impl Iterator<Item = (usize, &Member)> {
        self.states.iter().flat_map(|state| state.roots.iter().copied().zip(&state.cluster.members))
    }

    pub fn clusters(&self) -> impl Iterator<Item = &Cluster> {
        self.states.iter().map(|state| &state.cluster)
    }

    pub fn into_clusters(self) -> Vec<Cluster> {
        self.states.into_iter().map(|state| state.cluster).collect()
    }

    fn run(&mut self, roots: &[Root], last: &Self, tree: &Tree, progress: &ProgressBar) {
        let (mut packages, mut waiting) = (Vec::new(), Vec::new());
        for (root, Root { cluster, start, setup }) in roots.iter().enumerate() {
            let state = self.state_named(cluster, setup);
            match start {
                Start::Package(package) => packages.push(Work::at_root(Package::clone(package), state, root)),
                Start::Deployer(deployer, stubs) => {
                    packages.extend(stubs.clone().map(|stubs| Work::at_root(*stubs, state, root)));
                    self.states[state].root_deployer = Some(deployer.clone());
                    self.states[state].seen_deployers.insert(deployer.id());
                    waiting.push(Work::at_root(deployer.clone(), state, root));
                }
            }
        }
        while !packages.is_empty() || !waiting.is_empty() {
            progress.inc_length(packages.len() as u64);
            let builds: Vec<_> = packages
                .par_iter()
                .with_max_len(1)
                .map(|it| build_in(&self.states[it.state].cluster, &it.item, tree))
                .inspect(|_| progress.inc(1))
                .collect();
            for (Work { item, state, root, level, declared_in }, build) in packages.into_iter().zip(builds) {
                let above: Vec<PathBuf> = declared_in.iter().chain(&item.path).cloned().collect();
                for item in self.states[state].add(Member { declared_in, ..Member::new(item, build) }, root, tree) {
                    let file = item.origin.file().map(|file| tree.path_of(&*file));
                    let declared_in = above.iter().cloned().chain(file).collect();
                    waiting.push(Work { item, state, root, level, declared_in });
                }
            }
            packages = self.declare(&mut waiting, last, tree);
        }
    }

    /// Takes the deployers that are ready off the list, and gives their packages.
    fn declare(&mut self, waiting: &mut Vec<Work<Object>>, last: &Self, tree: &Tree) -> Vec<Work<Package>> {
        let answers: Vec<_> = waiting.par_iter().map(|work| self.ask(work, last, tree)).collect();
        // With none settled, those go first whose packages may hold what the others lack.
        let ranks = waiting.iter().zip(&answers).map(|(work, (_, lookups))| {
            let is_settled = lookups.iter().all(|lookup| lookup.is_settled);
            (!is_settled, !is_settled && !deployers::may_start_a_cluster(&work.item))
        });
        let ranks: Vec<_> = ranks.collect();
        let first_rank = ranks.iter().min().copied();

        let mut packages = Vec::new();
        for ((work, (declared, lookups)), rank) in std::mem::take(waiting).into_iter().zip(answers).zip(ranks) {
            if Some(rank) == first_rank {
                let state = &mut self.states[work.state];
                state.cluster.missed_names.extend(lookups.iter().filter_map(|lookup| lookup.missed_name.clone()));
                state.lookups.extend(lookups);
                self.accept(&work, declared, &mut packages);
            } else {
                waiting.push(work);
            }
        }
        packages
    }

    fn ask(&self, work: &Work<Object>, last: &Self, tree: &Tree) -> (Declared, Vec<Lookup>) {
        let state = &self.states[work.state];
        let view = ClusterView {
            tree,
            cluster: &state.cluster.name,
            setup: &state.cluster.setup,
            written_sources: &self.written_sources,
            root: state.root_deployer.as_ref(),
            context: &state.context,
            so_far: &state.objects,
            last_pass: last.by_name.get(&state.cluster.name).map(|&index| &last.states[index].objects),
            lookups: RefCell::default(),
        };
        (deployers::declare(&work.item, &view), view.lookups.into_inner())
    }

    fn accept(&mut self, work: &Work<Object>, declared: Declared, packages: &mut Vec<Work<Package>>) {
        let cluster = &mut self.states[work.state].cluster;
        cluster.findings.extend(declared.findings);
        if work.level >= MOST_LEVELS || self.package_count + declared.packages.len() > MOST_PACKAGES {
            let message = format!(
                "it is not followed, since the limit is {MOST_PACKAGES} packages, and {MOST_LEVELS} levels of deployers; \
                 look for a deployer that makes new ones without end"
            );
            return cluster.findings.push(work.item.error(TOO_MANY_PACKAGES, &Path::default(), message));
        }
        self.package_count += declared.packages.len();
        let setup = Arc::clone(&cluster.setup);
        for (cluster, item) in declared.packages {
            let state = cluster.map_or(work.state, |name| self.state_named(&name, &setup));
            if state != work.state {
                let holder = self.states[work.state].cluster.name.clone();
                self.states[state].cluster.holders.insert(holder);
            }
            packages.push(Work {
                item,
                state,
                root: work.root,
                level: work.level + 1,
                declared_in: Arc::clone(&work.declared_in),
            });
        }
    }

    fn state_named(&mut self, name: &str, setup: &Arc<Setup>) -> usize {
        *self.by_name.entry(name.to_owned()).or_insert_with(|| {
            let context = self.contexts.entry(Arc::as_ptr(setup).addr());
            let context = Arc::clone(context.or_insert_with(|| Index::of(setup.context.objects()).into()));
            self.states.push(State {
                cluster: Cluster::new(name.to_owned(), Arc::clone(setup)),
                roots: Vec::new(),
                root_deployer: None,
                objects: Index::default(),
                context,
                seen_deployers: FxHashSet::default(),
                lookups: Vec::new(),
            });
            self.states.len() - 1
        })
    }
}

impl State {
    /// Gives the member's deployers that the cluster did not have yet.
    fn add(&mut self, member: Member, root: usize, tree: &Tree) -> Vec<Object> {
        let mut deployers = Vec::new();
        for object in member.objects() {
            if deployers::is_deployer(&object) && self.seen_deployers.insert(object.id()) {
                deployers.push(object.clone());
                if argocd::applies_itself(&object, member.package.path.as_deref(), tree) {
                    self.objects.add_self_applying(object.clone());
                }
            }
            self.objects.add(object);
        }
        self.cluster.members.push(member);
        self.roots.push(root);
        deployers
    }
}
