//! Whether a policy's `matchConstraints`, or a binding's `matchResources`, take in a request.

use serde::Deserialize;

use super::binding::Binding;
use super::{choice, invalid};
use crate::apiserver::decode::NAME_LABEL;
use crate::functions::apply_admission_policies::cluster::{self, Cluster};
use crate::functions::apply_admission_policies::request::Request;
use crate::{Cursor, Labels, Problem, Selector};

#[derive(PartialEq)]
pub enum Match {
    No,
    /// It depends on this, which only the cluster knows.
    Unknown(String),
    Yes,
}

impl Match {
    fn and(self, other: impl FnOnce() -> Self) -> Self {
        match self {
            Self::No => Self::No,
            Self::Yes => other(),
            Self::Unknown(_) if other() == Self::No => Self::No,
            Self::Unknown(_) => self,
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::No => Self::Yes,
            Self::Yes => Self::No,
            Self::Unknown(_) => self,
        }
    }
}

impl From<bool> for Match {
    fn from(is_match: bool) -> Self {
        if is_match { Self::Yes } else { Self::No }
    }
}

impl Binding<'_> {
    /// Whether both the binding and its policy take in a request for an object with `labels`.
    pub fn matches(&self, request: &Request, labels: &Labels, cluster: &Cluster) -> Match {
        let (own, policy) = (&self.narrowing, &self.policy.constraints);
        self.rules_match(request)
            .and(|| (own.objects.matches(labels) && policy.objects.matches(labels)).into())
            .and(|| own.namespace_matches(request, labels, cluster))
            .and(|| policy.namespace_matches(request, labels, cluster))
    }

    /// As [`matches`](Self::matches), whatever the selectors say.
    pub fn rules_match(&self, request: &Request) -> Match {
        self.policy.constraints.rules_match(request).and(|| self.narrowing.rules_match(request))
    }
}

pub struct MatchResources<'a> {
    included: Vec<Rule<'a>>,
    excluded: Vec<Rule<'a>>,
    objects: Selector,
    namespaces: Selector,
    /// Whether a rule for one version of a kind applies to its others too.
    is_equivalent: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Rule<'a> {
    operations: Vec<&'a str>,
    api_groups: Vec<&'a str>,
    api_versions: Vec<&'a str>,
    resources: Vec<&'a str>,
    resource_names: Vec<&'a str>,
    scope: Option<&'a str>,
}

impl<'a> MatchResources<'a> {
    pub fn read(field: &Cursor<'a>) -> Result<Self, Problem> {
        let rules = |key| field.get(key).items().map(|rule| Rule::read(&rule)).collect::<Result<_, _>>();
        Ok(Self {
            included: rules("resourceRules")?,
            excluded: rules("excludeResourceRules")?,
            objects: Selector::parse(&field.get("objectSelector"))?,
            namespaces: Selector::parse(&field.get("namespaceSelector"))?,
            is_equivalent: choice(&field.get("matchPolicy"), &["Equivalent", "Exact"])? == "Equivalent",
        })
    }

    fn rules_match(&self, request: &Request) -> Match {
        let included = if self.included.is_empty() { Match::Yes } else { self.any_matches(&self.included, request) };
        included.and(|| self.any_matches(&self.excluded, request).negated())
    }

    fn any_matches(&self, rules: &[Rule], request: &Request) -> Match {
        let mut found = Match::No;
        for rule in rules.iter().filter(|rule| rule.matches_in_some_version(request)) {
            if holds(&rule.api_versions, request.version) {
                return Match::Yes;
            }
            if self.is_equivalent {
                let (plural, version) = (&request.plural, request.version);
                found = Match::Unknown(format!(
                    "whether a rule for another version of {plural} applies (list {version} in its `apiVersions`, \
                     or set `matchPolicy: Exact`)"
                ));
            }
        }
        found
    }

    fn namespace_matches(&self, request: &Request, labels: &Labels, cluster: &Cluster) -> Match {
        if self.namespaces.keys().next().is_none() {
            return Match::Yes;
        }
        let Some(name) = request.namespace else {
            return (!request.is("", "Namespace") || self.namespaces.matches(labels)).into();
        };
        if let Some(labels) = cluster.namespace_labels(name) {
            return self.namespaces.matches(&labels).into();
        }
        let known = Labels::from([(NAME_LABEL.to_owned(), name.to_owned())]);
        if self.namespaces.unmet_keys(&known).any(|key| key == NAME_LABEL) {
            Match::No
        } else if self.namespaces.keys().all(|key| key == NAME_LABEL) {
            Match::Yes
        } else {
            Match::Unknown(cluster::absent_namespace(name))
        }
    }
}

impl<'a> Rule<'a> {
    fn read(rule: &Cursor<'a>) -> Result<Self, Problem> {
        for key in ["operations", "apiGroups", "apiVersions", "resources"] {
            if rule.get(key).items().next().is_none() {
                return Err(invalid(&rule.get(key), "is missing; list some, or \"*\""));
            }
        }
        for operation in rule.get("operations").items() {
            choice(&operation, &["*", "CREATE", "UPDATE", "DELETE", "CONNECT"])?;
        }
        choice(&rule.get("scope"), &["*", "Cluster", "Namespaced"])?;
        rule.parse()
    }

    fn matches_in_some_version(&self, request: &Request) -> bool {
        // `pods/*` takes in the resource itself, as well as its subresources.
        let is_its_resource = |entry: &&str| holds(&[entry.strip_suffix("/*").unwrap_or(entry)], &request.plural);
        let scope = if request.namespace.is_some() { "Namespaced" } else { "Cluster" };
        holds(&self.api_groups, request.group)
            && self.resources.iter().any(is_its_resource)
            && holds(&self.operations, "CREATE")
            && self.scope.is_none_or(|own| holds(&[own], scope))
            && (self.resource_names.is_empty() || self.resource_names.contains(&request.name.as_ref()))
    }
}

fn holds(list: &[&str], value: &str) -> bool {
    list.iter().any(|entry| *entry == "*" || *entry == value)
}
