//! Which tenant a resource belongs to.

use std::rc::Rc;

use crate::{Cursor, Outcome, Package, Problem, Resource};
use rustc_hash::{FxHashMap, FxHashSet};

use super::directory::Directory;
use super::namespace::TENANT_LABEL;
use super::tenant::Tenant;

#[derive(Clone)]
pub enum Owner<'a> {
    Tenant(Rc<Tenant<'a>>),
    /// Its Namespace names no tenant.
    Nobody,
    /// Its Namespace is not in the package, and there is no default tenant.
    Unknown,
    /// Its Tenant is missing or has a fault, which has been reported.
    Unusable,
}

pub struct Owners<'a> {
    package: &'a Package<'a>,
    directory: Directory<'a>,
    default: Owner<'a>,
    /// By name, the tenant label of the first Namespace, and the owner that it gives.
    namespaces: FxHashMap<&'a str, (Option<&'a str>, Owner<'a>)>,
    /// By index, the owner of each Namespace itself.
    of_items: FxHashMap<usize, Owner<'a>>,
}

pub fn is_namespace(resource: &Resource) -> bool {
    resource.kind() == "Namespace" && resource.api_version() == "v1"
}

impl<'a> Owners<'a> {
    /// Follows the option and each Namespace's label to a Tenant, and reports what is wrong on the way.
    pub fn new(option: Option<&'a str>, package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mut directory = Directory::new(package, outcome);
        let default_name = option.or(package.config().map(Resource::written_name));
        let default = default_name
            .map_or(Owner::Unknown, |name| directory.owner(name, "the option `tenant`", Problem::error, outcome));
        let mut owners =
            Self { package, directory, default, namespaces: FxHashMap::default(), of_items: FxHashMap::default() };

        let mut unowned = FxHashSet::default();
        for namespace in package.of_kind("", "Namespace").filter(|resource| is_namespace(resource)) {
            let label = namespace.at(["metadata", "labels", TENANT_LABEL]);
            let owner = outcome.ok(owners.follow(namespace, &label, outcome)).unwrap_or(Owner::Unusable);
            if let (Owner::Nobody, Some(default)) = (&owner, default_name)
                && !namespace.is_stub()
                && unowned.insert(namespace.name())
            {
                let message = format!(
                    "this Namespace has no label {TENANT_LABEL}, so its resources get nothing from the default \
                     tenant {default:?}; add the label if they are the tenant's"
                );
                outcome.report(label.warning("unowned-namespace", message));
            }
            owners.namespaces.entry(namespace.name()).or_insert((None, Owner::Unusable));
            owners.of_items.insert(namespace.index(), owner);
        }
        owners
    }

    pub fn of(&self, resource: &Resource) -> &Owner<'a> {
        self.by_namespace(resource).unwrap_or(&self.default)
    }

    /// Whether the keys that the tenant `earlier` put on `resource` may be taken back. Under kpt's
    /// selectors, a Namespace or Tenant that seems to be gone may only be hidden.
    pub fn may_take_back(&self, resource: &Resource, earlier: &str) -> bool {
        !self.package.is_partial()
            || match (self.by_namespace(resource), &self.default) {
                (Some(Owner::Tenant(_)), _) => true,
                (Some(Owner::Nobody), _) => self.directory.has(earlier),
                (None, Owner::Tenant(default)) => default.name == earlier || resource.known_namespace().is_none(),
                _ => false,
            }
    }

    fn by_namespace(&self, resource: &Resource) -> Option<&Owner<'a>> {
        if is_namespace(resource) {
            return self.of_items.get(&resource.index());
        }
        self.namespaces.get(resource.known_namespace()?).map(|(_, owner)| owner)
    }

    fn follow(
        &mut self,
        namespace: &Resource<'a>,
        label: &Cursor<'a>,
        outcome: &Outcome,
    ) -> Result<Owner<'a>, Problem> {
        // Kubernetes reads a label with no value as an empty one.
        let is_labelled = namespace.at(["metadata", "labels"]).has(TENANT_LABEL);
        let tenant = label.string()?.or(is_labelled.then_some(""));
        let name = namespace.name();
        match self.namespaces.get(name).filter(|_| !name.is_empty()) {
            Some((first, owner)) if *first == tenant => return Ok(owner.clone()),
            Some(_) => {
                let message = format!(
                    "an earlier Namespace {name:?} differs in the label {TENANT_LABEL}; make them the same, or remove one"
                );
                return Err(label.error("conflicting-repeat", message));
            }
            None => {}
        }
        let locate = |code, message| label.error(code, message);
        let owner = tenant.map_or(Owner::Nobody, |tenant| self.directory.owner(tenant, "this label", locate, outcome));
        self.namespaces.insert(name, (tenant, owner.clone()));
        Ok(owner)
    }
}
