//! FlowSchemas and priority levels.

use crate::apiserver::validate::Field;
use crate::kubernetes::NameRule;

const VERBS: [&str; 10] =
    ["*", "get", "list", "create", "update", "delete", "deletecollection", "patch", "watch", "proxy"];

pub fn check_schema(spec: Field) {
    spec.get("matchingPrecedence").check_between(0, 10_000);
    spec.at(&["priorityLevelConfiguration", "name"]).require_name(NameRule::Subdomain);
    if spec.get("distinguisherMethod").exists() {
        spec.at(&["distinguisherMethod", "type"]).require_one_of(&["ByUser", "ByNamespace"]);
    }
    for rule in spec.get("rules").items() {
        rule.get("subjects").require().items().for_each(check_subject);
        let (resources, urls) = (rule.get("resourceRules"), rule.get("nonResourceRules"));
        if resources.is_unset() && urls.is_unset() {
            rule.lacks_one_of(&["resourceRules", "nonResourceRules"]);
        }
        for entry in resources.items().chain(urls.items()) {
            entry.get("verbs").require().items().for_each(|verb| verb.require_one_of(&VERBS));
        }
        for entry in resources.items() {
            entry.get("apiGroups").require();
            entry.get("resources").require();
            if entry.get("clusterScope").is_off() {
                entry.get("namespaces").require();
            }
        }
        for entry in urls.items() {
            entry.get("nonResourceURLs").require();
        }
    }
}

fn check_subject(subject: Field) {
    subject.check_at_most_one(&["serviceAccount", "user", "group"]);
    match subject.get("kind").text() {
        Some("ServiceAccount") => {
            subject.at(&["serviceAccount", "name"]).require();
            subject.at(&["serviceAccount", "namespace"]).require_name(NameRule::Label);
        }
        Some("User") => _ = subject.at(&["user", "name"]).require(),
        Some("Group") => _ = subject.at(&["group", "name"]).require(),
        _ => subject.get("kind").require_one_of(&["ServiceAccount", "User", "Group"]),
    }
}

pub fn check_level(spec: Field) {
    spec.get("type").require_one_of(&["Limited", "Exempt"]);
    if spec.get("type").text() != Some("Limited") {
        return;
    }
    let limited = spec.get("limited").require();
    limited.get("nominalConcurrencyShares").check_at_least(0);
    limited.get("lendablePercent").check_between(0, 100);
    limited.get("borrowingLimitPercent").check_at_least(0);
    let response = limited.get("limitResponse");
    match response.get("type").text() {
        Some("Queue") => _ = response.get("queuing").require(),
        Some("Reject") => response.get("queuing").forbid("unless `type` is Queue"),
        _ => response.get("type").require_one_of(&["Queue", "Reject"]),
    }
}
