//! Which of a Tenant's rules hold in a namespace.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::go_template::Context;
use super::policy::{Doubt, Policy};
use crate::functions::set_tenant_metadata::codes::UNSUPPORTED_RULES;
use crate::functions::set_tenant_metadata::metadata::{Field, KnownMetadata};
use crate::functions::set_tenant_metadata::tenant::{Selection, Tenant};
use crate::{LabelIndex, Problem, Selector};

/// Each Namespace works out all the entries that hold in it, so without a limit many broad rules over
/// many Namespaces would take the product of their numbers.
const MOST_ENTRIES: usize = 1000;

/// What a rule's `kinds` and `apiGroups` are compared with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RuleTarget<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    /// Whether nothing in the package says that the kind has a namespace.
    pub may_be_cluster_scoped: bool,
}

impl RuleTarget<'_> {
    pub const POD: Self = Self { api_version: "v1", kind: "Pod", may_be_cluster_scoped: false };
    pub const NAMESPACE: Self = Self { kind: "Namespace", ..Self::POD };
}

/// The rules of one selector, which holds or may hold.
struct Selected<'a> {
    selection: &'a Selection,
    doubt: Option<Doubt>,
}

pub struct NamespaceRules<'a> {
    tenant: &'a Tenant<'a>,
    /// `None` if it is not in the package.
    namespace: Option<KnownMetadata<'a>>,
    selected: Vec<Selected<'a>>,
    policies: FxHashMap<RuleTarget<'a>, Rc<Policy<'a>>>,
}

impl<'a> NamespaceRules<'a> {
    /// The rules of each of `namespaces`, in order. They come together, so that a selector need not try each.
    pub fn select(tenant: &'a Tenant<'a>, namespaces: Vec<KnownMetadata<'a>>) -> Result<Vec<Self>, Problem> {
        let index = LabelIndex::new(namespaces.iter().map(|known| known.values[Field::Labels].clone()).collect());
        let mut by_unknown_label: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (position, known) in namespaces.iter().enumerate() {
            for key in &known.unknown_labels {
                by_unknown_label.entry(key).or_default().push(position);
            }
        }
        let mut selected: Vec<Vec<Selected>> = namespaces.iter().map(|_| Vec::new()).collect();
        let mut entry_counts = vec![0; namespaces.len()];
        for selection in &tenant.rules.selections {
            let mut add = |position: usize, doubt| {
                selected[position].push(Selected { selection, doubt });
                entry_counts[position] += selection.entries.len();
                if entry_counts[position] > MOST_ENTRIES {
                    return Err(too_many_rules(tenant, &namespaces[position]));
                }
                Ok(())
            };
            let selector = &selection.selector;
            let in_doubt: BTreeSet<usize> =
                selector.keys().filter_map(|key| by_unknown_label.get(key)).flatten().copied().collect();
            for position in index.select(selector) {
                if !in_doubt.contains(&position) {
                    add(position, None)?;
                }
            }
            for position in in_doubt {
                if may_match(selector, &namespaces[position]) {
                    add(position, Some(Doubt::UnknownLabel))?;
                }
            }
        }
        let each = namespaces.into_iter().zip(selected);
        Ok(each.map(|(namespace, selected)| Self::new(tenant, Some(namespace), selected)).collect())
    }

    /// The rules of any namespace that is not in the package.
    pub fn of_absent(tenant: &'a Tenant<'a>) -> Self {
        let selected = tenant.rules.selections.iter().map(|selection| {
            let reads_labels = selection.selector.keys().next().is_some();
            Selected { selection, doubt: reads_labels.then_some(Doubt::AbsentNamespace) }
        });
        Self::new(tenant, None, selected.collect())
    }

    pub fn policy(&mut self, target: RuleTarget<'a>) -> Rc<Policy<'a>> {
        if let Some(policy) = self.policies.get(&target) {
            return policy.clone();
        }
        let policy = Rc::new(self.work_out(target));
        self.policies.insert(target, policy.clone());
        policy
    }

    fn new(tenant: &'a Tenant<'a>, namespace: Option<KnownMetadata<'a>>, selected: Vec<Selected<'a>>) -> Self {
        Self { tenant, namespace, selected, policies: FxHashMap::default() }
    }

    fn work_out(&self, target: RuleTarget) -> Policy<'a> {
        let entries = &self.tenant.rules.entries;
        let mut fitting = BTreeSet::new();
        for Selected { selection, doubt } in &self.selected {
            for &position in &selection.entries {
                if entries[position].kinds.fits(target.api_version, target.kind) {
                    fitting.insert((position, *doubt));
                }
            }
        }
        let context = Context { tenant: &self.tenant.metadata, namespace: self.namespace.as_ref() };
        let mut policy = Policy::default();
        for (position, mut doubt) in fitting {
            let entry = &entries[position];
            // Capsule refuses a rule that names a cluster-scoped kind outright.
            if target.may_be_cluster_scoped && !entry.kinds.names(target.kind) {
                doubt = Some(Doubt::UnknownScope);
            }
            if entry.has_audience {
                doubt = Some(Doubt::Audience);
            }
            policy.add(entry, doubt, context);
        }
        policy
    }
}

fn too_many_rules(tenant: &Tenant, namespace: &KnownMetadata) -> Problem {
    let message = format!(
        "more than {MOST_ENTRIES} entries of `enforce.metadata` hold in the Namespace {:?}; \
         merge entries, or narrow the rules' selectors",
        namespace.name.unwrap_or_default()
    );
    tenant.resource.at(["spec", "rules"]).error(UNSUPPORTED_RULES, message)
}

/// Whether the labels that are known leave `selector` a chance.
fn may_match(selector: &Selector, namespace: &KnownMetadata) -> bool {
    selector.unmet_keys(&namespace.values[Field::Labels]).all(|key| namespace.unknown_labels.contains(key))
}
