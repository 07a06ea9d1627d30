//! What the paths and `--select` choose. The rest of a chosen package's cluster stays in view.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glob::Pattern;

use super::sources::{Cluster, Member, Tree};

pub struct Selection {
    /// In the order in which they were named.
    paths: Vec<PathBuf>,
    sorted: BTreeSet<PathBuf>,
    selectors: Vec<Selector>,
}

/// One `--select`.
#[derive(Clone)]
pub struct Selector {
    whole: Pattern,
    /// `CLUSTER:PACKAGE`. A cluster's name may hold a colon too.
    parts: Option<(Pattern, Pattern)>,
}

impl Selector {
    pub fn parse(text: &str) -> Result<Self, String> {
        let pattern = |text: &str| {
            let text = text.strip_prefix("./").filter(|rest| !rest.is_empty()).unwrap_or(text);
            Pattern::new(text.trim_end_matches('/')).map_err(|error| format!("it is not a valid glob: {}", error.msg))
        };
        let parts = match text.rsplit_once(':') {
            Some((cluster, package)) => pattern(cluster).ok().zip(pattern(package).ok()),
            None => None,
        };
        Ok(Self { whole: pattern(text)?, parts })
    }

    fn matches(&self, cluster: &str, package: &str) -> bool {
        self.whole.matches(cluster)
            || self.whole.matches(package)
            || self.parts.as_ref().is_some_and(|parts| parts.0.matches(cluster) && parts.1.matches(package))
    }
}

impl Selection {
    pub fn new(paths: Vec<PathBuf>, selectors: &[Selector]) -> Self {
        Self { sorted: paths.iter().cloned().collect(), paths, selectors: selectors.to_vec() }
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    pub fn has_patterns(&self) -> bool {
        !self.selectors.is_empty()
    }

    /// Whether `path` is one of the paths, or lies below one.
    pub fn covers(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.sorted.contains(path))
    }

    pub fn has_name(&self, cluster: &str, package: &str) -> bool {
        !self.has_patterns() || self.selectors.iter().any(|selector| selector.matches(cluster, package))
    }

    /// Whether a pattern may match the name of a package whose deployer is of this kind.
    pub fn may_name_kind(&self, kind: &str) -> bool {
        let may_match = |pattern: &Pattern| {
            let literal = pattern.as_str().split(['*', '?', '[']).next().unwrap_or_default();
            literal.starts_with(kind) || kind.starts_with(literal)
        };
        self.selectors.iter().any(|it| may_match(&it.whole) || it.parts.as_ref().is_some_and(|it| may_match(&it.1)))
    }

    /// Whether any finding of the package may be reported.
    pub fn touches(&self, cluster: &Cluster, member: &Member, tree: &Tree) -> bool {
        self.has_name(&cluster.name, &member.package.name) && self.reaches(member, tree)
    }

    /// Whether all findings of the package are, wherever their files lie. A path chooses all that it deploys.
    pub fn holds(&self, member: &Member, tree: &Tree) -> bool {
        // Stdin has no path, and named files are their own.
        let package = &member.package;
        !package.source.is_whole()
            || self.covers(package.path.as_deref().unwrap_or(tree.root()))
            || member.declared_in.iter().any(|path| self.covers(path))
    }

    fn reaches(&self, member: &Member, tree: &Tree) -> bool {
        let deployers_file = member.package.deployer.as_ref().and_then(|deployer| deployer.object.origin.file());
        self.holds(member, tree)
            || member.build.inputs.iter().any(|file| self.covers(file))
            || deployers_file.is_some_and(|file| self.covers(&tree.path_of(&*file)))
    }

    /// The patterns that choose no package.
    pub fn idle_patterns(&self, clusters: &[Cluster], tree: &Tree) -> Vec<&str> {
        let chooses_any = |selector: &&Selector| {
            let chooses = |cluster: &Cluster, it: &Member| {
                selector.matches(&cluster.name, &it.package.name) && self.reaches(it, tree)
            };
            clusters.iter().any(|cluster| cluster.members.iter().any(|member| chooses(cluster, member)))
        };
        self.selectors
            .iter()
            .filter(|selector| !chooses_any(selector))
            .map(|selector| selector.whole.as_str())
            .collect()
    }
}
