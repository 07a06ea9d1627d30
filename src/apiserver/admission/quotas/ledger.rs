//! Adding up what the resources use of each quota, and what the totals then show.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Charge;
use super::group::{Group, LimitIndex, MOST_NAMED, Quota, Quotas};
use super::replicas::{Autoscalers, Growth};
use super::usage::{self, Key, Usage};
use crate::apiserver::codes::OVER_QUOTA;
use crate::resource::{Problem, Resource};

pub struct Ledger<'a, 'c> {
    autoscalers: &'c Autoscalers<'a>,
    books: Vec<Book<'a>>,
    /// Each book's place, by the address of its quotas, since a Tenant's namespaces share theirs.
    places: FxHashMap<*const Quotas<'a>, usize>,
    /// The group, kind, namespace and name of each resource so far. Copies of one are one in the cluster.
    counted: FxHashSet<[&'a str; 4]>,
}

/// The accounts of one namespace's or one Tenant's quotas.
struct Book<'a> {
    quotas: Rc<Quotas<'a>>,
    /// One for each group of them.
    accounts: Vec<Account<'a>>,
    needs: Vec<Rc<Need<'a>>>,
}

#[derive(Default)]
struct Account<'a> {
    total: Usage,
    /// For each key, the first of the package's resources that uses it.
    first_users: BTreeMap<Key, &'a Resource<'a>>,
    /// The most that a refused object uses, and the keys that one does not state. The total of a quota that has
    /// refused an object outright tells nothing more.
    refused_usage: Usage,
    lacking: BTreeSet<&'static str>,
}

/// Room that a workload needs at times.
struct Need<'a> {
    growths: Vec<Growth<'a>>,
    /// One of its pods, with the claims.
    per_pod: Vec<Charge>,
}

impl<'a, 'c> Ledger<'a, 'c> {
    pub fn new(autoscalers: &'c Autoscalers<'a>) -> Self {
        Self { autoscalers, books: Vec::new(), places: FxHashMap::default(), counted: FxHashSet::default() }
    }

    /// Notes that some quota in the `group` of `quotas` has refused an object.
    pub(super) fn note_refusal(
        &mut self,
        quotas: &Rc<Quotas<'a>>,
        group: usize,
        usage: &Usage,
        lacking: &[&'static str],
    ) {
        let account = &mut self.book_of(quotas).accounts[group];
        account.lacking.extend(lacking);
        for (key, &used) in usage {
            account.refused_usage.entry(key.clone()).and_modify(|most| *most = used.max(*most)).or_insert(used);
        }
    }

    /// Adds `resource` to the totals, with the `charges` of it and of what its controllers make.
    pub fn add(
        &mut self,
        resource: &'a Resource<'a>,
        namespace: &'a str,
        charges: Vec<Charge>,
        all_quotas: &[Rc<Quotas<'a>>],
    ) -> Result<(), Problem> {
        let identity = [resource.group(), resource.kind(), namespace, resource.name()];
        if charges.is_empty() || (!resource.name().is_empty() && !self.counted.insert(identity)) {
            return Ok(());
        }
        let (per_pod, once): (Vec<_>, Vec<_>) = charges.into_iter().partition(|charge| charge.is_per_pod);
        let replicas = if per_pod.is_empty() { Default::default() } else { self.autoscalers.replicas_of(resource)? };
        let need = Rc::new(Need { growths: replicas.growths, per_pod });
        for quotas in all_quotas {
            let book = self.book_of(quotas);
            for charge in &once {
                book.charge(resource, charge, 1);
            }
            for charge in &need.per_pod {
                book.charge(resource, charge, replicas.steady);
            }
            if !need.growths.is_empty() {
                book.needs.push(need.clone());
            }
        }
        Ok(())
    }

    pub fn report_totals_and_room(self, report: &mut dyn FnMut(Problem)) {
        for book in &self.books {
            let groups = book.quotas.groups.iter().zip(&book.accounts);
            let fitting: Vec<_> = groups.map(|(group, account)| account.check_totals(group, report)).collect();
            for need in &book.needs {
                for growth in &need.growths {
                    book.check_room(growth, &need.per_pod, &fitting, report);
                }
            }
        }
    }

    fn book_of(&mut self, quotas: &Rc<Quotas<'a>>) -> &mut Book<'a> {
        let place = *self.places.entry(Rc::as_ptr(quotas)).or_insert(self.books.len());
        if place == self.books.len() {
            let accounts = quotas.groups.iter().map(|_| Account::default()).collect();
            self.books.push(Book { quotas: quotas.clone(), accounts, needs: Vec::new() });
        }
        &mut self.books[place]
    }
}

impl<'a> Book<'a> {
    fn charge(&mut self, resource: &'a Resource<'a>, charge: &Charge, count: i64) {
        for (index, group) in self.quotas.groups_for(&charge.traits) {
            let account = &mut self.accounts[index];
            for (key, used) in charge.usage.iter().filter(|(key, _)| group.limits.has(key)) {
                let amount = used.times(count);
                usage::add(&mut account.total, key.clone(), amount);
                if !resource.origin.is_context && amount != Default::default() {
                    account.first_users.entry(key.clone()).or_insert(resource);
                }
            }
        }
    }

    /// `fitting` has, for each group, the quotas that the totals fit.
    fn check_room(&self, growth: &Growth, per_pod: &[Charge], fitting: &[LimitIndex], report: &mut dyn FnMut(Problem)) {
        let mut named = 0;
        for ((group, account), fitting) in self.quotas.groups.iter().zip(&self.accounts).zip(fitting) {
            let mut grown = Usage::new();
            for charge in per_pod.iter().filter(|charge| group.holds_for(&charge.traits)) {
                for (key, used) in charge.usage.iter().filter(|(key, _)| fitting.has(key)) {
                    let amount =
                        grown.entry(key.clone()).or_insert(account.total.get(key).copied().unwrap_or_default());
                    *amount = *amount + used.times(growth.pods);
                }
            }
            for index in fitting.exceeded_by(&grown).into_iter().take(MOST_NAMED - named) {
                named += 1;
                let Growth { field, code, cause, fix, .. } = growth;
                let quota = &group.quotas[index];
                let (label, excess) = (&quota.label, quota.excess(&grown).unwrap_or_default());
                report(
                    field.warning(code, format!("{cause} would bring {label} to {excess}; {fix}, or raise the quota")),
                );
            }
        }
    }
}

impl Account<'_> {
    /// Warns of each quota of `group` that the total is above, and gives those that it fits.
    fn check_totals(&self, group: &Group, report: &mut dyn FnMut(Problem)) -> LimitIndex {
        let mut fitting = Vec::new();
        for (index, quota) in group.quotas.iter().enumerate().filter(|(_, quota)| !self.has_refusal_by(quota)) {
            let Some(excess) = quota.excess(&self.total) else {
                fitting.push((index, quota));
                continue;
            };
            let label = &quota.label;
            let message = format!(
                "together, the resources in view bring {label} to {excess}; ask for fewer or smaller ones, or raise the quota"
            );
            // Nothing is reported on context, so the package's own resource stands in for such a quota.
            let users = quota.keys_exceeded_by(&self.total).filter_map(|key| self.first_users.get(key));
            let user = users.min_by_key(|user| user.index()).filter(|_| quota.resource.origin.is_context);
            report(user.map_or(quota.hard.clone(), |user| user.root()).warning(OVER_QUOTA, message));
        }
        LimitIndex::of(fitting)
    }

    fn has_refusal_by(&self, quota: &Quota) -> bool {
        self.lacking.iter().any(|key| quota.key_for(key).is_some())
            || quota.keys_exceeded_by(&self.refused_usage).next().is_some()
    }
}
