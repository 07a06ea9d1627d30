//! Which objects a quota holds for.

use super::super::review::Review;
use crate::apiserver::{ClassKind, Namespace};
use crate::codes::INVALID_FIELD;
use crate::kubernetes::Pod;
use crate::resource::{Cursor, Problem};

/// In those with a boolean, `false` stands for the opposite scope.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Scope<'a> {
    Terminating(bool),
    BestEffort(bool),
    CrossNamespacePodAffinity,
    PriorityClass(ClassSelector<'a>),
    VolumeAttributesClass(ClassSelector<'a>),
    /// The server refuses a quota that has it.
    Unknown,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum ClassSelector<'a> {
    Exists,
    DoesNotExist,
    In(Vec<&'a str>),
    NotIn(Vec<&'a str>),
}

/// What scopes select an object by.
pub enum Traits {
    Pod {
        is_terminating: bool,
        is_best_effort: bool,
        crosses_namespaces: bool,
        priority_class: Option<String>,
    },
    Claim {
        attributes_class: Option<String>,
    },
    /// No scope holds for it.
    Other,
}

impl<'a> Scope<'a> {
    /// A quota's `scopes` and `scopeSelector`.
    pub fn read_all(spec: &Cursor<'a>) -> Result<Vec<Self>, Problem> {
        let mut scopes = Vec::new();
        for name in spec.get("scopes").list()?.items() {
            scopes.push(Self::named(name.string()?, || Ok(ClassSelector::Exists))?);
        }
        for expression in spec.at(["scopeSelector", "matchExpressions"]).list()?.items() {
            scopes.push(Self::named(expression.get("scopeName").string()?, || ClassSelector::read(&expression))?);
        }
        Ok(scopes)
    }

    fn named(name: Option<&str>, selector: impl Fn() -> Result<ClassSelector<'a>, Problem>) -> Result<Self, Problem> {
        Ok(match name.unwrap_or_default() {
            "Terminating" => Self::Terminating(true),
            "NotTerminating" => Self::Terminating(false),
            "BestEffort" => Self::BestEffort(true),
            "NotBestEffort" => Self::BestEffort(false),
            "CrossNamespacePodAffinity" => Self::CrossNamespacePodAffinity,
            "PriorityClass" => Self::PriorityClass(selector()?),
            "VolumeAttributesClass" => Self::VolumeAttributesClass(selector()?),
            _ => Self::Unknown,
        })
    }

    pub fn holds_for(&self, traits: &Traits) -> bool {
        match (self, traits) {
            (Self::Terminating(wanted), Traits::Pod { is_terminating, .. }) => is_terminating == wanted,
            (Self::BestEffort(wanted), Traits::Pod { is_best_effort, .. }) => is_best_effort == wanted,
            (Self::CrossNamespacePodAffinity, Traits::Pod { crosses_namespaces, .. }) => *crosses_namespaces,
            (Self::PriorityClass(selector), Traits::Pod { priority_class: class, .. })
            | (Self::VolumeAttributesClass(selector), Traits::Claim { attributes_class: class }) => {
                selector.matches(class.as_deref())
            }
            _ => false,
        }
    }
}

impl<'a> ClassSelector<'a> {
    fn read(expression: &Cursor<'a>) -> Result<Self, Problem> {
        let mut names = Vec::new();
        for name in expression.get("values").list()?.items() {
            names.extend(name.string()?);
        }
        let operator = expression.get("operator");
        match operator.string()?.unwrap_or_default() {
            "In" => Ok(Self::In(names)),
            "NotIn" => Ok(Self::NotIn(names)),
            "Exists" => Ok(Self::Exists),
            "DoesNotExist" => Ok(Self::DoesNotExist),
            other => Err(operator
                .error(INVALID_FIELD, format!("`operator` is {other:?}; write In, NotIn, Exists or DoesNotExist"))),
        }
    }

    fn matches(&self, class: Option<&str>) -> bool {
        match self {
            Self::Exists => class.is_some(),
            Self::DoesNotExist => class.is_none(),
            Self::In(names) => class.is_some_and(|class| names.contains(&class)),
            Self::NotIn(names) => class.is_none_or(|class| !names.contains(&class)),
        }
    }
}

impl Traits {
    pub fn of<'a>(review: &Review<'a, '_>, pod: Option<&Pod>, namespace: &Namespace<'a>) -> Result<Self, Problem> {
        let spec = review.object.get("spec");
        if let Some(pod) = pod {
            let class = review.cluster.final_class_name(ClassKind::Priority, &review.object, namespace)?;
            Ok(Self::Pod {
                is_terminating: spec.get("activeDeadlineSeconds").integer()?.is_some(),
                is_best_effort: pod.is_best_effort(),
                crosses_namespaces: crosses_namespaces(&spec.get("affinity")),
                priority_class: class.known().map(str::to_owned),
            })
        } else if review.request.is("", "PersistentVolumeClaim") {
            let class = spec.get("volumeAttributesClassName").string()?.filter(|name| !name.is_empty());
            Ok(Self::Claim { attributes_class: class.map(str::to_owned) })
        } else {
            Ok(Self::Other)
        }
    }
}

/// Whether a term of the pod's affinity to other pods names or selects namespaces.
fn crosses_namespaces(affinity: &Cursor) -> bool {
    affinity.exists()
        && ["podAffinity", "podAntiAffinity"].into_iter().any(|key| {
            let required = affinity.at([key, "requiredDuringSchedulingIgnoredDuringExecution"]).items();
            let preferred = affinity.at([key, "preferredDuringSchedulingIgnoredDuringExecution"]).items();
            let mut terms = required.chain(preferred.map(|weighted| weighted.get("podAffinityTerm")));
            terms.any(|term| term.get("namespaces").items().next().is_some() || term.get("namespaceSelector").exists())
        })
}
