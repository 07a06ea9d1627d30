//! Roles and their bindings. The server takes any verb, group and resource.

use super::selectors;
use crate::apiserver::validate::Field;
use crate::kubernetes::NameRule;

const GROUP: &str = "rbac.authorization.k8s.io";

pub fn check_role(root: Field, is_namespaced: bool) {
    for rule in root.get("rules").items() {
        let urls = rule.get("nonResourceURLs");
        if urls.is_unset() {
            if rule.get("apiGroups").is_unset() {
                rule.get("apiGroups").missing("list the groups, with \"\" for the core group");
            }
            rule.get("resources").require();
        } else if is_namespaced {
            urls.forbid("in a Role, but only in a ClusterRole");
        } else if ["apiGroups", "resources", "resourceNames"].into_iter().any(|key| rule.get(key).is_set()) {
            urls.invalid("is not allowed in a rule for resources; give it a rule of its own");
        }
    }
    let aggregation = root.get("aggregationRule");
    if aggregation.exists() && !is_namespaced {
        aggregation.get("clusterRoleSelectors").require().items().for_each(selectors::check_label_selector);
    }
}

pub fn check_binding(root: Field, is_namespaced: bool) {
    let role = root.get("roleRef");
    role.get("apiGroup").check_one_of(&[GROUP]);
    role.get("kind").check_one_of(if is_namespaced { &["Role", "ClusterRole"] } else { &["ClusterRole"] });
    role.get("name").check_name(NameRule::PathSegment);

    for subject in root.get("subjects").items() {
        let (kind, group) = (subject.get("kind"), subject.get("apiGroup"));
        match kind.text() {
            Some("ServiceAccount") => {
                subject.get("name").check_name(NameRule::Subdomain);
                group.forbid("for a ServiceAccount, which is in the core group");
                if !is_namespaced && subject.get("namespace").is_unset() {
                    subject.get("namespace").missing("a ClusterRoleBinding must say where the ServiceAccount is");
                }
            }
            Some("User" | "Group") => group.check_one_of(&[GROUP]),
            _ => kind.check_one_of(&["ServiceAccount", "User", "Group"]),
        }
    }
}
