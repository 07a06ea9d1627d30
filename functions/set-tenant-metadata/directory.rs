//! Finding a Tenant by name.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::{Outcome, Package, Problem, Resource, Severity};
use rustc_hash::{FxHashMap, FxHashSet};

use super::owners::Owner;
use super::tenant::Tenant;

pub const TENANT: (&str, &str) = ("capsule.clastix.io", "Tenant");

/// The package's Tenants. Each is read when something first names it.
pub struct Directory<'a> {
    package: &'a Package<'a>,
    /// By the name that they are written with. Of repeats, the first.
    tenants: BTreeMap<&'a str, &'a Resource<'a>>,
    /// For each name that a stub had before kustomize renamed it, the names of those stubs now.
    renamed: BTreeMap<&'a str, FxHashSet<&'a str>>,
    /// The names whose repeats disagree.
    disputed: FxHashSet<&'a str>,
    read: FxHashMap<&'a str, Owner<'a>>,
}

impl<'a> Directory<'a> {
    /// Reports the repeats that disagree.
    pub fn new(package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mut tenants = BTreeMap::from_iter(package.config().map(|config| (config.written_name(), config)));
        let mut renamed: BTreeMap<_, FxHashSet<_>> = BTreeMap::new();
        let mut disputed = FxHashSet::default();
        let hidden = package.config().map(Resource::written_name);
        for tenant in package.of_kind(TENANT.0, TENANT.1) {
            let name = tenant.written_name();
            if name.is_empty() || hidden == Some(name) {
                continue;
            }
            let first = *tenants.entry(name).or_insert(tenant);
            if first.api_version() != tenant.api_version() || !first.at(["spec"]).equals(&tenant.at(["spec"])) {
                let message = format!(
                    "an earlier Tenant {name:?} has another apiVersion or spec; make them the same, or remove one"
                );
                outcome.report(tenant.root().error("conflicting-repeat", message));
                disputed.insert(name);
            }
            for earlier in tenant.kustomize_names().filter(|earlier| tenant.is_stub() && !earlier.is_empty()) {
                renamed.entry(earlier).or_default().insert(name);
            }
        }
        Self { package, tenants, renamed, disputed, read: FxHashMap::default() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The Tenant that `who` names. If there is none, `locate` makes the problem from a code and a message.
    pub fn owner(
        &mut self,
        name: &'a str,
        who: &str,
        locate: impl FnOnce(&'static str, String) -> Problem,
        outcome: &Outcome,
    ) -> Owner<'a> {
        let Some(resource) = self.find(name) else {
            outcome.report(self.missing(name, who, locate, outcome));
            return Owner::Unusable;
        };
        let is_disputed = self.disputed.contains(resource.written_name());
        let read = || match Tenant::read(name, resource, outcome) {
            Some(tenant) if !is_disputed => Owner::Tenant(Rc::new(tenant)),
            _ => Owner::Unusable,
        };
        self.read.entry(name).or_insert_with(read).clone()
    }

    /// kustomize gives a Tenant a prefix and a namespace, but leaves the labels that name it alone.
    fn find(&self, name: &str) -> Option<&'a Resource<'a>> {
        let only_stub = || self.renamed.get(name).filter(|stubs| stubs.len() == 1)?.iter().next();
        self.tenants.get(name).or_else(|| self.tenants.get(only_stub()?)).copied()
    }

    fn missing(
        &self,
        name: &str,
        who: &str,
        locate: impl FnOnce(&'static str, String) -> Problem,
        outcome: &Outcome,
    ) -> Problem {
        let named = format!("{who} names the Tenant {name:?}");
        if let Some(stubs) = self.renamed.get(name) {
            let fault = format!("which {} stubs were called before kustomize renamed them", stubs.len());
            return locate("missing-tenant", format!("{named}, {fault}; keep one stub, or write its new name"));
        }
        let nearest = outcome.suggest(name, self.tenants.keys().chain(self.renamed.keys()).copied(), usize::MAX);
        let nearest = nearest.map(|nearest| format!(" (the nearest is {nearest:?})")).unwrap_or_default();
        if self.package.is_partial() {
            let fault =
                format!("which is not among the items that kpt selected{nearest}, so its resources are skipped");
            let message = format!("{named}, {fault}; select the Tenant too, or a stub of it");
            return locate("hidden-tenant", message).with_severity(Severity::Warning);
        }
        let fix = "correct the name, or add the Tenant: a local-config stub will do";
        locate("missing-tenant", format!("{named}, which is not in the package{nearest}; {fix}"))
    }
}
