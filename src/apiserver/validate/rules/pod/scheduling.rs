//! Where a pod may run: node selectors, affinity, tolerations and spreading.

use crate::apiserver::validate::rules::selectors;
use crate::apiserver::validate::{Field, Reason, Seen, metadata};
use crate::kubernetes::NameRule;

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

/// `labels` are the pod's own.
pub fn check<'a>(pod: Field<'a>, labels: Field<'a>) {
    let selector = pod.get("nodeSelector");
    metadata::check_labels(selector);
    for (key, value) in selector.entries() {
        warn_of_old_node_label(key, value);
    }
    pod.get("nodeName").check_name(NameRule::Subdomain);
    pod.get("priorityClassName").check_name(NameRule::Subdomain);
    let gates = pod.get("schedulingGates");
    gates.check_unique("name");
    for gate in gates.items() {
        gate.get("name").check_name(NameRule::LabelKey);
    }
    check_tolerations(pod.get("tolerations"));
    check_spreading(pod.get("topologySpreadConstraints"), labels);

    let affinity = pod.get("affinity");
    if affinity.exists() {
        check_node_affinity(affinity.get("nodeAffinity"));
        check_pod_affinity(affinity.get("podAffinity"), labels);
        check_pod_affinity(affinity.get("podAntiAffinity"), labels);
    }
}

fn warn_of_old_node_label(key: &str, field: Field) {
    let successor = match key {
        "beta.kubernetes.io/arch" => "kubernetes.io/arch",
        "beta.kubernetes.io/os" => "kubernetes.io/os",
        "beta.kubernetes.io/instance-type" => "node.kubernetes.io/instance-type",
        "failure-domain.beta.kubernetes.io/region" => "topology.kubernetes.io/region",
        "failure-domain.beta.kubernetes.io/zone" => "topology.kubernetes.io/zone",
        "node-role.kubernetes.io/master" => "node-role.kubernetes.io/control-plane",
        _ => return,
    };
    let message = format!("the node label {key} is deprecated; write {successor}");
    field.report(Reason::Deprecated, message);
}

fn check_node_label(key: Field) {
    warn_of_old_node_label(key.text().unwrap_or_default(), key);
}

pub fn check_tolerations(tolerations: Field) {
    for toleration in tolerations.items() {
        let (key, operator, value) = (toleration.get("key"), toleration.get("operator"), toleration.get("value"));
        key.check_name(NameRule::LabelKey);
        let can_compare = toleration.version().is_at_least(35);
        operator.check_one_of(if can_compare { &["Equal", "Exists", "Lt", "Gt"] } else { &["Equal", "Exists"] });
        match operator.text_or("Equal") {
            Some("Exists") => value.forbid("with the operator Exists"),
            Some(_) if key.is_unset() => key.missing("add it, or tolerate every key with `operator: Exists`"),
            Some("Equal") => value.check_name(NameRule::LabelValue),
            _ => {}
        }
        if toleration.get("effect").text_or("").is_some_and(|effect| effect != "NoExecute") {
            toleration.get("tolerationSeconds").forbid("unless `effect` is NoExecute");
        }
    }
}

fn check_node_affinity(affinity: Field) {
    let check_labels =
        |term: Field| term.get("matchExpressions").items().for_each(|it| check_node_label(it.get("key")));
    selectors::check_node_selector(affinity.get(REQUIRED));
    for term in affinity.at(&[REQUIRED, "nodeSelectorTerms"]).items() {
        check_labels(term);
    }
    for weighted in affinity.get(PREFERRED).items() {
        weighted.get("weight").check_between(1, 100);
        selectors::check_node_term(weighted.get("preference"), false);
        check_labels(weighted.get("preference"));
    }
}

fn check_pod_affinity<'a>(affinity: Field<'a>, labels: Field<'a>) {
    for term in affinity.get(REQUIRED).items() {
        check_pod_term(term, labels);
    }
    for weighted in affinity.get(PREFERRED).items() {
        weighted.get("weight").check_between(1, 100);
        check_pod_term(weighted.get("podAffinityTerm"), labels);
    }
}

fn check_pod_term<'a>(term: Field<'a>, labels: Field<'a>) {
    term.get("topologyKey").check_name(NameRule::LabelKey);
    selectors::check_label_selector(term.get("namespaceSelector"));
    for namespace in term.get("namespaces").items() {
        namespace.require_name(NameRule::Label);
    }
    check_pod_selector(term, labels);
}

/// Checks `labelSelector`, and the keys whose values it takes from the pod's own `labels`.
fn check_pod_selector<'a>(term: Field<'a>, labels: Field<'a>) {
    let (selector, matching, mismatching) =
        (term.get("labelSelector"), term.get("matchLabelKeys"), term.get("mismatchLabelKeys"));
    selectors::check_label_selector(selector);
    if selector.is_absent() {
        matching.forbid("without a `labelSelector`");
        mismatching.forbid("without a `labelSelector`");
        if term.exists() {
            term.warn("has no `labelSelector`, so it matches no pod; add one");
        }
    }
    if !matching.is_set() && !mismatching.is_set() {
        return;
    }
    let mut others: Seen<_> = mismatching.items().filter_map(Field::text).collect();
    let expressions = selector.get("matchExpressions").texts_at("key").unwrap_or_default();
    for key in matching.items().chain(mismatching.items()) {
        key.require_name(NameRule::LabelKey);
    }
    for field in matching.items() {
        let Some(key) = field.text() else { continue };
        let is_selected = selector.at(&["matchLabels", key]).exists() || expressions.contains(key);
        if is_selected && labels.get(key).exists() {
            field.invalid(format_args!("is {key:?}, which `labelSelector` has too; remove one of the two"));
        } else if mismatching.is_set() {
            others.check(key, field);
        }
    }
}

fn check_spreading<'a>(constraints: Field<'a>, labels: Field<'a>) {
    let mut seen = Seen::default();
    for constraint in constraints.items() {
        let (key, action) = (constraint.get("topologyKey"), constraint.get("whenUnsatisfiable").text());
        constraint.get("maxSkew").check_at_least(1);
        check_node_label(key);
        if let Some(identity) = key.text().zip(action) {
            seen.check(identity, key);
        }
        let domains = constraint.get("minDomains");
        domains.check_at_least(1);
        if action == Some("ScheduleAnyway") {
            domains.forbid("unless `whenUnsatisfiable` is DoNotSchedule");
        }
        check_pod_selector(constraint, labels);
    }
}
