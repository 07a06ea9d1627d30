//! The fields of a pod that contradict its PriorityClass or its RuntimeClass. The plugins refuse such a pod.

use super::codes::CLASS_CONFLICT;
use super::{ClassKind, ClassName, Cluster};
use crate::kubernetes::{ResourceQuantities, read_quantities};
use crate::resource::{Cursor, Problem};
use crate::wording::pairs;

/// The refusals of `pod`. The error is a value that cannot be read.
pub fn find(cluster: &Cluster, kind: ClassKind, pod: &Cursor) -> Result<Vec<Problem>, Problem> {
    match kind {
        ClassKind::Priority => with_priority_class(cluster, pod),
        ClassKind::Runtime => with_runtime_class(cluster, pod),
        ClassKind::Storage | ClassKind::Ingress => Ok(Vec::new()),
    }
}

fn with_priority_class(cluster: &Cluster, pod: &Cursor) -> Result<Vec<Problem>, Problem> {
    let mut conflicts = Vec::new();
    let (priority, policy) = (pod.at(["spec", "priority"]), pod.at(["spec", "preemptionPolicy"]));
    if !priority.exists() && !policy.exists() {
        return Ok(conflicts);
    }
    let class = cluster.class_name(ClassKind::Priority, pod)?;
    let Some((value, policy_of_class)) = cluster.priority(class)? else { return Ok(conflicts) };
    let giver = match class {
        ClassName::Named(name) => format!("the PriorityClass {name:?}"),
        _ => "having no PriorityClass, with no default one in view,".to_owned(),
    };
    if let Some(own) = priority.integer()?.filter(|own| *own != value) {
        conflicts.push(conflict(&priority, &own.to_string(), &giver, &value.to_string()));
    }
    if let Some(own) = policy.string()?.filter(|own| *own != policy_of_class) {
        conflicts.push(conflict(&policy, own, &giver, policy_of_class));
    }
    Ok(conflicts)
}

fn with_runtime_class(cluster: &Cluster, pod: &Cursor) -> Result<Vec<Problem>, Problem> {
    let mut conflicts = Vec::new();
    let (overhead, selector) = (pod.at(["spec", "overhead"]), pod.at(["spec", "nodeSelector"]));
    if (!overhead.exists() && !selector.exists()) || !cluster.has_any_class(ClassKind::Runtime) {
        return Ok(conflicts);
    }
    let Some(name) = cluster.class_name(ClassKind::Runtime, pod)?.known() else { return Ok(conflicts) };
    let Some(class) = cluster.class(ClassKind::Runtime, name)? else { return Ok(conflicts) };
    let giver = format!("the RuntimeClass {name:?}");

    let own = quantities(&overhead)?;
    if !own.is_empty() {
        let of_class = quantities(&class.object.at(["overhead", "podFixed"]))?;
        if own != of_class {
            let [own, of_class] = [own, of_class].map(|amounts| format!("{{{}}}", pairs(amounts)));
            conflicts.push(conflict(&overhead, &own, &giver, &of_class));
        }
    }
    let (mut own, mut of_class) = (Vec::new(), Vec::new());
    for (key, wanted) in class.object.at(["scheduling", "nodeSelector"]).map()?.entries() {
        let (value, wanted) = (selector.get(key).string()?.unwrap_or_default(), wanted.string()?.unwrap_or_default());
        if selector.has(key) && value != wanted {
            own.push((key, value));
            of_class.push((key, wanted));
        }
    }
    if !own.is_empty() {
        conflicts.push(conflict(&selector, &pairs(own), &giver, &pairs(of_class)));
    }
    Ok(conflicts)
}

fn conflict(field: &Cursor, own: &str, giver: &str, given: &str) -> Problem {
    let key = field.path().short_name();
    field.error(CLASS_CONFLICT, format!("the pod's {key} has {own}, but {giver} gives {given}; remove it from the pod"))
}

/// A map of quantities, or the first problem with it.
pub fn quantities<'a>(map: &Cursor<'a>) -> Result<ResourceQuantities<'a>, Problem> {
    let mut problems = Vec::new();
    let quantities = read_quantities(map, &mut problems);
    problems.into_iter().next().map_or(Ok(quantities), Err)
}
