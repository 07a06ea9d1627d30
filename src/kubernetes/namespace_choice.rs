//! Where a resource may go that states no namespace, when none was given for it.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::Kinds;
use crate::codes::UNSTATED_NAMESPACE;
use crate::resource::{Package, Problem, Resource};

/// Trying every resource in every namespace takes quadratic time, so a run makes only this many trials.
const MOST_TRIALS: usize = 100_000;
/// With no more namespaces than this, trials take linear time and are not counted.
const FEW_NAMESPACES: usize = 8;

/// The choice between `default` and the namespaces in view. All resources that state none go to the same one.
pub struct NamespaceChoice<'a> {
    package: &'a Package<'a>,
    others: OnceCell<Vec<&'a str>>,
    trials: Cell<usize>,
}

impl<'a> NamespaceChoice<'a> {
    pub fn of(package: &'a Package<'a>) -> Self {
        Self { package, others: OnceCell::new(), trials: Cell::new(0) }
    }

    /// Keeps one of the namespaces that have equal keys, for a caller to whom those are all the same.
    pub fn distinct_by<K: Hash + Eq>(self, mut key_of: impl FnMut(&'a str) -> K) -> Self {
        let mut seen = FxHashSet::from_iter([key_of("default")]);
        let distinct: Vec<_> = self.others().iter().copied().filter(|name| seen.insert(key_of(name))).collect();
        Self { others: distinct.into(), ..self }
    }

    /// The candidates other than `default`, sorted.
    pub fn others(&self) -> &[&'a str] {
        self.others.get_or_init(|| {
            let kinds = Kinds::of(self.package);
            let mut names = FxHashSet::default();
            for resource in self.package.resources() {
                if resource.is("", "Namespace") {
                    names.insert(resource.name());
                } else if let Some(name) = resource.known_namespace().filter(|name| !names.contains(name))
                    && !kinds.is_cluster(Some(resource.group()), resource.kind())
                {
                    names.insert(name);
                }
            }
            let sorted: BTreeSet<_> = names.into_iter().filter(|name| !matches!(*name, "" | "default")).collect();
            sorted.into_iter().collect()
        })
    }

    /// What `answer` gives for the namespace of `resource`, whose kind is namespaced. If it states none and the
    /// choice changes the answer, the error is the warning to report.
    pub fn decide<T: PartialEq>(
        &self,
        resource: &Resource<'a>,
        mut answer: impl FnMut(&'a str) -> T,
    ) -> Result<T, Problem> {
        let first = answer(resource.namespace());
        if resource.known_namespace().is_none() {
            for &other in self.others() {
                if !self.may_try(1) {
                    return Err(Self::warning(resource, None));
                }
                if answer(other) != first {
                    return Err(Self::warning(resource, Some(other)));
                }
            }
        }
        Ok(first)
    }

    /// Counts `trials`, and says whether they are within the limit.
    pub fn may_try(&self, trials: usize) -> bool {
        self.trials.set(self.trials.get() + trials);
        self.others().len() <= FEW_NAMESPACES || self.trials.get() <= MOST_TRIALS
    }

    /// The warning that `resource` fares differently in `other` than in `default`, or with `None` that it may.
    pub fn warning(resource: &Resource, other: Option<&str>) -> Problem {
        let reason = match other {
            Some(other) => format!("the result in {other:?} differs from that in \"default\""),
            None => "too many namespaces are in view to try each".to_owned(),
        };
        let message = format!(
            "it states no namespace, and {reason}, so what depends on that is left out; \
             set metadata.namespace, or give the option defaultNamespace (the command's -n)"
        );
        resource.root().warning(UNSTATED_NAMESPACE, message)
    }
}
