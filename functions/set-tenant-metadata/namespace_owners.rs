//! Which tenant a resource belongs to.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::codes::{CONFLICTING_REPEAT, UNOWNED_NAMESPACE};
use super::target::Target;
use super::tenant::Tenant;
use super::tenants::{Mention, Tenants};
use crate::capsule::{TENANT_LABEL, tenant_of};
use crate::kubernetes::Kinds;
use crate::resource::{Repeats, copies_differ};
use crate::{Cursor, Outcome, Package, Problem, Resource};

#[derive(Clone)]
pub enum Owner<'a> {
    Tenant(Rc<Tenant<'a>>),
    /// Its Namespace has no tenant in the package, or its kind has no namespace.
    Nobody,
    /// Its Namespace is not in the package, and there is no default tenant.
    Unknown,
    /// Its Tenant is missing or has an error, which has been reported. Fixing that may bring more results.
    Unusable,
}

/// The Namespaces of one name, compared by the tenant that they name.
type Copies<'a> = Repeats<'a, Option<&'a str>>;

pub struct Owners<'a> {
    package: &'a Package<'a>,
    kinds: Kinds<'a>,
    tenants: Tenants<'a>,
    default: Owner<'a>,
    /// The owner that the first Namespace of each name gives.
    by_name: FxHashMap<&'a str, Owner<'a>>,
    /// By index, the owner of each Namespace itself.
    by_item: FxHashMap<usize, Owner<'a>>,
    /// By namespace, the absent Tenant that a Namespace of the context names. Context is not reported on.
    absent_from_context: FxHashMap<&'a str, &'a str>,
    has_rules_for_any_kind: bool,
}

impl<'a> Owners<'a> {
    /// Follows the option and each Namespace to a Tenant, and reports what is wrong on the way.
    pub fn find(option: Option<&'a str>, package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let mut owners = Self {
            package,
            kinds: Kinds::of(package),
            tenants: Tenants::new(package, outcome),
            default: Owner::Unknown,
            by_name: FxHashMap::default(),
            by_item: FxHashMap::default(),
            absent_from_context: FxHashMap::default(),
            has_rules_for_any_kind: false,
        };
        let default_name = option.or(package.config().map(Resource::written_name));
        if let Some(name) = default_name {
            owners.default = owners.named_by(&Mention::Default(name), outcome);
        }

        let named = Target::namespaces(package).filter(|namespace| !namespace.name().is_empty());
        let tenant_name = |namespace| tenant_of(namespace).unwrap_or_default().map(|reference| reference.name);
        let copies = Repeats::by_name(named, Resource::name, tenant_name);
        let mut unowned = FxHashSet::default();
        for namespace in Target::namespaces(package) {
            let owner = owners.follow(namespace, copies.get(namespace.name()), outcome);
            let owner = outcome.ok(owner).unwrap_or(Owner::Unusable);
            if let (Owner::Nobody, Some(default)) = (&owner, default_name)
                && !namespace.is_stub()
                && matches!(tenant_of(namespace), Ok(None))
                && unowned.insert(namespace.name())
            {
                outcome.report(unowned_namespace(namespace, default));
            }
            owners.has_rules_for_any_kind |= matches!(&owner, Owner::Tenant(tenant) if tenant.reaches_any_kind());
            owners.by_name.entry(namespace.name()).or_insert_with(|| owner.clone());
            owners.by_item.insert(namespace.index(), owner);
        }
        owners
    }

    pub fn of(&self, resource: &Resource) -> &Owner<'a> {
        self.by_namespace(resource).unwrap_or(&self.default)
    }

    /// The Tenant that would own `resource`, if only the context names it and nothing defines it.
    pub fn absent_tenant_of(&self, resource: &Resource) -> Option<&'a str> {
        self.absent_from_context.get(resource.known_namespace()?).copied()
    }

    /// Whether some Namespace has a Tenant whose rules could reach a resource of any kind.
    pub fn has_rules_for_any_kind(&self) -> bool {
        self.has_rules_for_any_kind
    }

    pub fn knows_scope_of(&self, resource: &Resource) -> bool {
        self.kinds.scope(resource.group(), resource.kind()).is_some()
    }

    /// Whether the keys that the tenant `earlier` put on `resource` may be taken back. Unless the whole
    /// package is in view, a Namespace or Tenant that seems to be gone may only be out of sight.
    pub fn may_take_back(&self, resource: &Resource, earlier: &str) -> bool {
        if self.package.is_whole() {
            return true;
        }
        match (self.by_namespace(resource), &self.default) {
            (Some(Owner::Tenant(_)), _) => true,
            (Some(Owner::Nobody), _) => self.tenants.has(earlier),
            (None, Owner::Tenant(default)) => default.name == earlier || resource.known_namespace().is_none(),
            _ => false,
        }
    }

    fn by_namespace(&self, resource: &Resource) -> Option<&Owner<'a>> {
        if Target::of(resource) == Target::Namespace {
            return self.by_item.get(&resource.index());
        }
        if self.kinds.is_cluster(Some(resource.group()), resource.kind()) {
            return Some(&Owner::Nobody);
        }
        self.by_name.get(resource.known_namespace()?)
    }

    fn follow(
        &mut self,
        namespace: &Resource<'a>,
        copies: Option<&Copies>,
        outcome: &Outcome,
    ) -> Result<Owner<'a>, Problem> {
        let reference = tenant_of(namespace)?;
        let name = namespace.name();
        if let Some(copies) = copies {
            if copies.value != reference.as_ref().map(|reference| reference.name) {
                let part = format!("their tenant (the label {TENANT_LABEL}, or else an owner reference)");
                let message = copies_differ(format_args!("the Namespace {name:?}"), &part);
                return Err(tenant_label(namespace).error(CONFLICTING_REPEAT, message));
            }
            if let Some(owner) = self.by_name.get(name) {
                return Ok(owner.clone());
            }
        }
        let Some(reference) = reference else { return Ok(Owner::Nobody) };
        if namespace.origin.is_context && !self.tenants.has(reference.name) {
            self.absent_from_context.insert(name, reference.name);
        }
        Ok(self.named_by(&Mention::Namespace(reference), outcome))
    }

    fn named_by(&mut self, mention: &Mention<'a>, outcome: &Outcome) -> Owner<'a> {
        if let Some(tenant) = self.tenants.get(mention, outcome) {
            return Owner::Tenant(tenant);
        }
        let is_surely_absent = !self.tenants.has(mention.name()) && !self.package.is_partial();
        if mention.is_owner_reference() && is_surely_absent { Owner::Nobody } else { Owner::Unusable }
    }
}

fn tenant_label<'a>(namespace: &Resource<'a>) -> Cursor<'a> {
    namespace.at(["metadata", "labels", TENANT_LABEL])
}

fn unowned_namespace(namespace: &Resource, default: &str) -> Problem {
    let message = format!(
        "this Namespace has no label {TENANT_LABEL}, so its resources get nothing from the default \
         tenant {default:?}; add the label if they are the tenant's"
    );
    tenant_label(namespace).warning(UNOWNED_NAMESPACE, message)
}
