//! How many pods a workload runs, and when it needs more.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use crate::codes::INVALID_FIELD;
use crate::resource::{Cursor, Package, Problem, Resource, api_group};

use crate::apiserver::codes::{NO_ROOM_TO_ROLL, NO_ROOM_TO_RUN, NO_ROOM_TO_SCALE};

const SCALABLE: [(&str, &str); 4] =
    [("apps", "Deployment"), ("apps", "ReplicaSet"), ("apps", "StatefulSet"), ("", "ReplicationController")];

#[derive(Default)]
pub struct Replicas<'a> {
    pub steady: i64,
    pub growths: Vec<Growth<'a>>,
}

/// Pods that a workload needs at times, beyond its steady ones.
pub struct Growth<'a> {
    pub pods: i64,
    pub field: Cursor<'a>,
    pub code: &'static str,
    /// What needs them, as the subject of a message.
    pub cause: String,
    /// What helps, other than a larger quota.
    pub fix: String,
}

/// A kind of autoscaler, and the fields of its `spec` that bound the replicas.
struct AutoscalerKind {
    group: &'static str,
    kind: &'static str,
    /// The kind of a target that states none.
    usual_target: Option<&'static str>,
    least_key: &'static str,
    usual_least: i64,
    most_key: &'static str,
    usual_most: i64,
}

const AUTOSCALER_KINDS: [AutoscalerKind; 2] = [
    AutoscalerKind {
        group: "autoscaling",
        kind: "HorizontalPodAutoscaler",
        usual_target: None,
        least_key: "minReplicas",
        usual_least: 1,
        most_key: "maxReplicas",
        usual_most: 0,
    },
    AutoscalerKind {
        group: "keda.sh",
        kind: "ScaledObject",
        usual_target: Some("Deployment"),
        least_key: "minReplicaCount",
        usual_least: 0,
        most_key: "maxReplicaCount",
        usual_most: 100,
    },
];

type Autoscaler<'a> = (&'a Resource<'a>, &'static AutoscalerKind);

pub struct Autoscalers<'a> {
    package: &'a Package<'a>,
    /// By the index of their target.
    by_target: OnceCell<FxHashMap<usize, Autoscaler<'a>>>,
}

impl<'a> Autoscalers<'a> {
    pub fn of(package: &'a Package<'a>) -> Self {
        Self { package, by_target: OnceCell::new() }
    }

    fn read(&self) -> FxHashMap<usize, Autoscaler<'a>> {
        let mut by_target = FxHashMap::default();
        for of_kind in &AUTOSCALER_KINDS {
            for autoscaler in self.package.of_kind(of_kind.group, of_kind.kind) {
                let reference = autoscaler.at(["spec", "scaleTargetRef"]);
                let is_meant = |&(group, kind): &(&str, &str)| {
                    reference.str_at("kind").or(of_kind.usual_target) == Some(kind)
                        && reference.str_at("apiVersion").is_none_or(|stated| api_group(stated) == group)
                };
                let Some((group, kind)) = SCALABLE.into_iter().find(is_meant) else { continue };
                let name = reference.str_at("name").unwrap_or_default();
                for target in self.package.find(group, kind, Some(autoscaler.namespace()), name) {
                    by_target.entry(target.index()).or_insert((autoscaler, of_kind));
                }
            }
        }
        by_target
    }

    /// `workload` is one of Kubernetes' own kinds.
    pub fn replicas_of(&self, workload: &Resource<'a>) -> Result<Replicas<'a>, Problem> {
        let spec = workload.at(["spec"]);
        let mut growths = Vec::new();
        let steady = if workload.group() == "batch" {
            if spec.get("suspend").parse::<Option<bool>>()? != Some(true) {
                let (cause, fix) = ("running one pod".to_owned(), "ask for less".to_owned());
                growths.push(Growth { pods: 1, field: spec.clone(), code: NO_ROOM_TO_RUN, cause, fix });
            }
            0
        } else if let Some((autoscaler, kind)) = self.by_target.get_or_init(|| self.read()).get(&workload.index()) {
            let least = count(&autoscaler.at(["spec", kind.least_key]))?.unwrap_or(kind.usual_least);
            let (most_field, key) = (autoscaler.at(["spec", kind.most_key]), kind.most_key);
            let most = count(&most_field)?.unwrap_or(kind.usual_most);
            let cause = format!("scaling to the {key} {most} of the autoscaler {:?}", autoscaler.name());
            // Nothing is reported on context.
            let field = if workload.origin.is_context { most_field } else { spec.clone() };
            let fix = format!("lower {key}");
            growths.push(Growth { pods: most - least, field, code: NO_ROOM_TO_SCALE, cause, fix });
            least
        } else if SCALABLE.contains(&(workload.group(), workload.kind())) {
            count(&spec.get("replicas"))?.unwrap_or(1)
        } else {
            // A DaemonSet counts once too, since only the cluster knows its nodes.
            1
        };
        let strategy = spec.get("strategy");
        if workload.is("apps", "Deployment") && steady > 0 && must_surge(&strategy, steady)? {
            let cause = "maxUnavailable comes to 0, so a rollout starts with one more pod, which".to_owned();
            let fix = "set strategy.rollingUpdate.maxUnavailable to 1".to_owned();
            growths.push(Growth { pods: 1, field: strategy, code: NO_ROOM_TO_ROLL, cause, fix });
        }
        Ok(Replicas { steady, growths })
    }
}

/// Whether a rollout can take no pod down before a new one is up.
fn must_surge(strategy: &Cursor, replicas: i64) -> Result<bool, Problem> {
    if strategy.get("type").string()? == Some("Recreate") {
        return Ok(false);
    }
    let rolling = strategy.get("rollingUpdate");
    let may_surge = !matches!(Share::read(&rolling.get("maxSurge"))?, Share::Pods(0) | Share::Percent(0));
    let unavailable = match Share::read(&rolling.get("maxUnavailable"))? {
        Share::Pods(pods) => pods,
        Share::Percent(percent) => replicas.saturating_mul(percent) / 100,
    };
    Ok(may_surge && unavailable == 0)
}

enum Share {
    Pods(i64),
    Percent(i64),
}

impl Share {
    fn read(field: &Cursor) -> Result<Self, Problem> {
        let Some(text) = field.as_str() else { return Ok(count(field)?.map_or(Self::Percent(25), Self::Pods)) };
        match text.strip_suffix('%').and_then(|number| number.parse::<u32>().ok()) {
            Some(percent) => Ok(Self::Percent(percent.into())),
            None => {
                let name = field.path().short_name();
                Err(field
                    .error(INVALID_FIELD, format!("`{name}` is {text:?}; write a number, or a percentage such as 25%")))
            }
        }
    }
}

fn count(field: &Cursor) -> Result<Option<i64>, Problem> {
    match field.integer()? {
        Some(number) if number < 0 => {
            Err(field.error(INVALID_FIELD, format!("`{}` is {number}; write 0 or more", field.path().short_name())))
        }
        number => Ok(number),
    }
}
