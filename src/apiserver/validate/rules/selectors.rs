//! Selectors of labels and of nodes.

use crate::apiserver::validate::{Field, Reason, metadata};
use crate::kubernetes::NameRule;

pub fn check_label_selector(selector: Field) {
    if !selector.exists() {
        return;
    }
    metadata::check_labels(selector.get("matchLabels"));
    for requirement in selector.get("matchExpressions").items() {
        requirement.get("operator").require_one_of(&["In", "NotIn", "Exists", "DoesNotExist"]);
        check_requirement(requirement, true);
    }
}

fn check_requirement(requirement: Field, has_label_values: bool) {
    requirement.get("key").require_name(NameRule::LabelKey);
    check_operands(requirement);
    for value in requirement.get("values").items().filter(|_| has_label_values) {
        value.check_name(NameRule::LabelValue);
    }
}

/// Checks that an `operator` has as many `values` as it takes.
pub fn check_operands(requirement: Field) {
    let values = requirement.get("values");
    match requirement.get("operator").text() {
        Some(operator @ ("In" | "NotIn" | "Gt" | "Lt")) if values.is_unset() => {
            values.missing(format_args!("the operator {operator} needs some"));
        }
        Some("Gt" | "Lt") => values.check_most_entries(1),
        Some(operator @ ("Exists" | "DoesNotExist")) => values.forbid(format_args!("with the operator {operator}")),
        _ => {}
    }
}

/// A term that is only preferred may have any values.
pub fn check_node_term(term: Field, is_required: bool) {
    for requirement in term.get("matchExpressions").items() {
        check_requirement(requirement, is_required);
    }
    for requirement in term.get("matchFields").items() {
        requirement.get("key").require_one_of(&["metadata.name"]);
        requirement.get("operator").require_one_of(&["In", "NotIn"]);
        let values = requirement.get("values").require();
        values.check_most_entries(1);
        for name in values.items() {
            name.require_name(NameRule::Subdomain);
        }
    }
}

pub fn check_node_selector(selector: Field) {
    for term in selector.get("nodeSelectorTerms").items() {
        check_node_term(term, true);
    }
}

/// Checks that a workload's selector selects something, and that the `labels` of its template are among that.
pub fn check_selects_template<'a>(selector: Field<'a>, labels: Field<'a>) {
    check_label_selector(selector);
    if selector.get("matchLabels").is_empty() && selector.get("matchExpressions").is_unset() {
        return selector.missing("put the labels of the pod template under `matchLabels`");
    }
    check_selects(selector, labels);
}

pub fn check_selects<'a>(selector: Field<'a>, labels: Field<'a>) {
    if !selector.holds_unknown() && !labels.holds_unknown() {
        let label = |key| labels.view().get(key).map(|value| value.as_str().unwrap_or_default());
        if let Some((field, key)) = first_unmet(selector, label) {
            report_mismatch(field, key, label(key));
        }
    }
}

/// As [`check_selects`], for a selector that is a plain map.
pub fn check_map_selects<'a>(selector: Field<'a>, labels: Field<'a>) {
    if !selector.holds_unknown() && !labels.holds_unknown() {
        let label = |key| labels.view().get(key).map(|value| value.as_str().unwrap_or_default());
        if let Some((key, field)) = selector.entries().find(|&(key, value)| label(key) != value.text_or("")) {
            report_mismatch(field, key, label(key));
        }
    }
}

fn report_mismatch(field: Field, key: &str, label: Option<&str>) {
    let state = label.map_or_else(|| "which lacks that label".to_owned(), |value| format!("where it is {value:?}"));
    let message = format!("the selector's `{key}` does not match the pod template, {state}; make the two agree");
    field.report(Reason::InvalidValue, message);
}

/// The first requirement, and its key, that is not met by the labels that `label` looks up.
pub fn first_unmet<'a>(
    selector: Field<'a>,
    label: impl Fn(&'a str) -> Option<&'a str>,
) -> Option<(Field<'a>, &'a str)> {
    if let Some((key, value)) = selector.get("matchLabels").entries().find(|&(key, it)| label(key) != it.text_or("")) {
        return Some((value, key));
    }
    selector.get("matchExpressions").items().find_map(|requirement| {
        let (key, values) = (requirement.get("key").text()?, requirement.get("values"));
        let is_listed = || label(key).is_some_and(|label| values.items().any(|it| it.text_or("") == Some(label)));
        let is_met = match requirement.get("operator").text()? {
            "In" => is_listed() || values.is_unset(),
            "NotIn" => !is_listed(),
            "Exists" => label(key).is_some(),
            _ => label(key).is_none(),
        };
        (!is_met).then_some((requirement, key))
    })
}
