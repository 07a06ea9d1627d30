//! From a tenant's name to what its Tenant asks for.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::codes::{CONFLICTING_REPEAT, HIDDEN_TENANT, MISSING_TENANT};
use super::record::Applied;
use super::tenant::Tenant;
use crate::capsule::{TENANT, TenantIndex, TenantReference};
use crate::codes::UNSEEN_CAUSE;
use crate::resource::copies_differ;
use crate::{Outcome, Package, Problem, Severity};

/// What names a Tenant.
pub enum Mention<'a> {
    /// The option `tenant`, or the config's own name.
    Default(&'a str),
    Namespace(TenantReference<'a>),
}

impl<'a> Mention<'a> {
    pub fn name(&self) -> &'a str {
        match self {
            Self::Default(name) => name,
            Self::Namespace(reference) => reference.name,
        }
    }

    /// Whether only `ownerReferences` name it. Exported Namespaces have those, so it may well be absent.
    pub fn is_owner_reference(&self) -> bool {
        matches!(self, Self::Namespace(reference) if !reference.is_label)
    }

    /// The error that the Tenant which this names is unusable for `reason`.
    fn error(&self, code: &'static str, reason: &str) -> Problem {
        let named = format!("names the Tenant {:?}, {reason}", self.name());
        match self {
            Self::Default(_) => Problem::error(code, format!("the option `tenant` {named}")),
            Self::Namespace(reference) => {
                let who = if reference.is_label { "label" } else { "owner reference" };
                reference.field.error(code, format!("this {who} {named}"))
            }
        }
    }
}

/// The package's Tenants. Each is read when something first names it.
pub struct Tenants<'a> {
    package: &'a Package<'a>,
    index: TenantIndex<'a>,
    /// The tenants that records name, if the input may be only part of a package.
    recorded: FxHashSet<String>,
    /// `None` for one that has an error.
    read: FxHashMap<&'a str, Option<Rc<Tenant<'a>>>>,
}

impl<'a> Tenants<'a> {
    /// Reports the repeats that disagree.
    pub fn new(package: &'a Package<'a>, outcome: &Outcome) -> Self {
        let index = TenantIndex::new(package);
        for tenant in index.conflicting() {
            let name = tenant.written_name();
            let message = copies_differ(format_args!("the Tenant {name:?}"), "apiVersion or spec");
            outcome.report(tenant.root().error(CONFLICTING_REPEAT, message));
        }
        let mut recorded = FxHashSet::default();
        if !package.is_whole() {
            let records = package.resources().iter().filter_map(|resource| resource.record::<Applied>().ok()?);
            recorded.extend(records.map(|record| record.tenant));
        }
        Self { package, index, recorded, read: FxHashMap::default() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.index.find(name).is_some()
    }

    /// The Tenant, or `None` once it is reported as missing or invalid.
    pub fn get(&mut self, mention: &Mention<'a>, outcome: &Outcome) -> Option<Rc<Tenant<'a>>> {
        let name = mention.name();
        let Some(repeats) = self.index.find(name) else {
            let mut missing = self.missing(mention, outcome).about_missing(TENANT.1, None, name);
            if mention.is_owner_reference() {
                missing = missing.with_severity(Severity::Warning);
            }
            outcome.report(missing);
            return None;
        };
        let read = || {
            let tenant = Tenant::read(name, repeats.first, outcome)?;
            if repeats.agree() { Some(Rc::new(tenant)) } else { None }
        };
        self.read.entry(name).or_insert_with(read).clone()
    }

    fn missing(&self, mention: &Mention, outcome: &Outcome) -> Problem {
        let stubs = self.index.stubs_once_called(mention.name());
        if stubs > 0 {
            let reason = format!(
                "which {stubs} stubs were called before kustomize renamed them; keep one stub, or write its new name"
            );
            return mention.error(MISSING_TENANT, &reason);
        }
        let name = mention.name();
        let hint = if let Some(in_another_group) = self.package.in_another_group(TENANT.0, TENANT.1, None, name) {
            format!(" ({in_another_group})")
        } else if let Some(nearest) = outcome.suggest(name, self.index.names(), usize::MAX) {
            format!(" (the nearest is {nearest:?})")
        } else {
            String::new()
        };
        if self.package.is_partial() {
            let reason = format!(
                "which is not among the items that kpt selected{hint}, so its resources are skipped; \
                 select the Tenant too, or a stub of it"
            );
            return mention.error(HIDDEN_TENANT, &reason).with_severity(Severity::Warning);
        }
        if self.recorded.contains(name) {
            let reason = "which is not in the input, so the keys that it gave stay as they are; add it to the input";
            return mention.error(UNSEEN_CAUSE, reason).with_severity(Severity::Warning);
        }
        let fix = self.package.how_to_add();
        mention.error(MISSING_TENANT, &format!("which is not in the package{hint}; correct the name, or {fix}"))
    }
}
