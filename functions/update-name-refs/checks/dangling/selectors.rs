//! The pods that a Service or PodDisruptionBudget selects: none for a slip, or none with the port that it names.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::has_placeholder;
use super::spelling::{Budget, is_slip};
use crate::functions::update_name_refs::codes::{MISSING_PORT, MISTYPED_SELECTOR};
use crate::functions::update_name_refs::names::{Named, Names};
use crate::{Cursor, LabelIndex, Labels, Outcome, Problem, Selector};

/// Service meshes add containers whose ports' names start with these.
const INJECTED_PORTS: [&str; 3] = ["http-envoy-", "linkerd-", "dapr-"];

struct Pod<'i, 'a> {
    workload: &'i Named<'a>,
    template: Cursor<'a>,
    labels: Labels,
}

/// The pods of one namespace.
#[derive(Default)]
struct Pods<'i, 'a> {
    all: Vec<Pod<'i, 'a>>,
    index: OnceCell<LabelIndex>,
}

pub fn report(names: &Names, outcome: &Outcome) {
    let services = names.of_kind(Some("Service")).filter(|it| it.is("", "Service"));
    let budgets = names.of_kind(Some("PodDisruptionBudget")).filter(|it| it.group() == "policy");
    let mut selecting = services.chain(budgets).filter(|it| !it.resource.is_stub()).peekable();
    if selecting.peek().is_none() {
        return;
    }
    let by_namespace = pods_by_namespace(names);
    let budget = Budget::default();
    for named in selecting {
        let Some(pods) = by_namespace.get(&named.namespace) else { continue };
        let field = named.resource.at(["spec", "selector"]);
        let is_service = named.kind() == "Service";
        let selector = if is_service { Some(field.labels().into()) } else { Selector::parse(&field).ok() };
        let Some(selector) = selector.filter(|_| field.keys().next().is_some()) else { continue };
        let index = pods.index.get_or_init(|| LabelIndex::new(pods.all.iter().map(|pod| pod.labels.clone()).collect()));
        let selected: Vec<&Pod> = index.select(&selector).into_iter().map(|position| &pods.all[position]).collect();
        if selected.is_empty() {
            let labels = if is_service { field } else { field.get("matchLabels") };
            let mut in_budget = pods.all.iter().take_while(|_| budget.spend());
            outcome.report_any(Vec::from_iter(in_budget.find_map(|pod| mistyped(&labels, &selector, pod))));
        } else if is_service {
            for port in named.resource.at(["spec", "ports"]).items() {
                outcome.ok(check_target_port(&port.get("targetPort"), &selected));
            }
        }
    }
}

fn pods_by_namespace<'i, 'a>(names: &'i Names<'a>) -> FxHashMap<Option<&'a str>, Pods<'i, 'a>> {
    let mut by_namespace: FxHashMap<_, Pods> = FxHashMap::default();
    for workload in names.resources().iter().filter(|it| it.kind() != "CustomResourceDefinition") {
        for template in workload.resource.pod_templates() {
            let labels = template.cursor.at(["metadata", "labels"]).labels();
            let pod = Pod { workload, template: template.cursor, labels };
            by_namespace.entry(workload.namespace).or_default().all.push(pod);
        }
    }
    by_namespace
}

/// The warning that `selector`, with these `labels`, would select `pod` but for a slip in one key or value.
fn mistyped(labels: &Cursor, selector: &Selector, pod: &Pod) -> Option<Problem> {
    let mut unmet = selector.unmet_keys(&pod.labels);
    let (Some(key), None) = (unmet.next(), unmet.next()) else { return None };
    let field = labels.get(key);
    let value = field.spelling()?;
    let (own_key, own_value) = match pod.labels.get_key_value(key) {
        Some(own) => Some(own).filter(|(_, own_value)| is_slip(own_value, value))?,
        None => pod.labels.iter().find(|(own_key, own_value)| *own_value == value && is_slip(own_key, key))?,
    };
    let message = format!(
        "the selector matches no pod, but those of {} have `{own_key}: {own_value}` where it has `{key}: {value}`; \
         make the two agree",
        pod.workload
    );
    Some(field.warning(MISTYPED_SELECTOR, message))
}

fn check_target_port(field: &Cursor, selected: &[&Pod]) -> Result<(), Problem> {
    let Some(name) = field.as_str().filter(|name| !name.is_empty() && name.parse::<u16>().is_err()) else {
        return Ok(());
    };
    let is_injected = INJECTED_PORTS.iter().any(|prefix| name.starts_with(prefix));
    if is_injected || has_placeholder(name) || selected.iter().any(|pod| may_have_port(pod, name)) {
        return Ok(());
    }
    let message = format!(
        "no pod that the Service selects, such as those of {}, has a port named {name:?}, so this port leads nowhere; \
         give a container's port that name, or write its number",
        selected[0].workload
    );
    Err(field.warning(MISSING_PORT, message))
}

/// An operator may add ports to its template, and a stub need not have them.
fn may_have_port(pod: &Pod, name: &str) -> bool {
    let resource = pod.workload.resource;
    let containers =
        ["containers", "initContainers"].into_iter().flat_map(|list| pod.template.at(["spec", list]).items());
    let mut names =
        containers.flat_map(|container| container.get("ports").items()).filter_map(|port| port.str_at("name"));
    resource.is_stub() || !resource.is_built_in_workload() || names.any(|own| own == name || has_placeholder(own))
}
