//! What the server demands of built-in kinds beyond their schemas, with a file for each group of kinds.
//!
//! The rules read the object as it is written, so each allows for the defaults that bear on it. The schema has already
//! refused wrong types, and most missing fields and values that are not in a list.

mod addresses;
mod admission;
mod autoscaling;
mod claims;
mod classes;
mod config;
mod endpoints;
mod flow_control;
mod ingresses;
mod jobs;
mod network_policies;
mod paths;
mod pod;
mod quotas;
mod rbac;
mod schedule;
mod selectors;
mod services;
mod storage;
mod webhooks;
mod workloads;

pub use self::addresses::{Block, parse_address};
pub use self::config::decoded_text;
pub use self::webhooks::{check_client, check_review_versions};
use super::{Field, metadata};

pub fn check(root: Field, group: &str, kind: &str) {
    let spec = root.get("spec");
    if matches!(kind, "Pod" | "Deployment" | "ReplicaSet" | "ReplicationController" | "Job" | "CronJob") {
        workloads::warn_of_name(root.at(&["metadata", "name"]));
    }
    match (group.trim_end_matches(".k8s.io"), kind) {
        ("", "Pod") => pod::check_pod(root),
        ("", "PodTemplate") => pod::check_unused_template(root.get("template")),
        ("", "ReplicationController") => workloads::check_replication_controller(spec),
        ("apps", "Deployment") => workloads::check_deployment(spec),
        ("apps", "ReplicaSet") => workloads::check_replica_set(spec),
        ("apps", "DaemonSet") => workloads::check_daemon_set(spec),
        ("apps", "StatefulSet") => workloads::check_stateful_set(spec),
        ("batch", "Job") => jobs::check_job(root),
        ("batch", "CronJob") => jobs::check_cron_job(spec),
        ("autoscaling", "HorizontalPodAutoscaler") => autoscaling::check(spec),
        ("policy", "PodDisruptionBudget") => workloads::check_disruption_budget(spec),

        ("", "Service") => services::check(root),
        ("", "Endpoints") => endpoints::check_endpoints(root),
        ("discovery", "EndpointSlice") => endpoints::check_slice(root),
        ("networking", "Ingress") => ingresses::check_ingress(root),
        ("networking", "IngressClass") => ingresses::check_class(spec),
        ("networking", "NetworkPolicy") => network_policies::check(spec),

        ("", "ConfigMap") => config::check_config_map(root),
        ("", "Secret") => config::check_secret(root),
        ("", "PersistentVolumeClaim") => claims::check_claim(root),
        ("", "PersistentVolume") => storage::check_volume(spec),
        ("storage", "StorageClass") => storage::check_class(root),
        ("storage", "VolumeAttributesClass") => storage::check_attributes_class(root),
        ("storage", "CSIDriver") => storage::check_driver(spec),

        ("", "ResourceQuota") => quotas::check_quota(spec),
        ("", "LimitRange") => quotas::check_limit_range(spec),
        ("", "Namespace") => metadata::check_finalizers(spec.get("finalizers"), true),
        ("", "Node") => classes::check_node(spec),
        ("scheduling", "PriorityClass") => classes::check_priority_class(root),
        ("node", "RuntimeClass") => classes::check_runtime_class(root),
        ("coordination", "Lease") => classes::check_lease(spec),

        ("rbac.authorization", "Role" | "ClusterRole") => rbac::check_role(root, kind == "Role"),
        ("rbac.authorization", "RoleBinding" | "ClusterRoleBinding") => {
            rbac::check_binding(root, kind == "RoleBinding")
        }
        ("flowcontrol.apiserver", "FlowSchema") => flow_control::check_schema(spec),
        ("flowcontrol.apiserver", "PriorityLevelConfiguration") => flow_control::check_level(spec),
        ("apiregistration", "APIService") => webhooks::check_api_service(root),
        ("admissionregistration", "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration") => {
            webhooks::check_configuration(root);
        }
        ("admissionregistration", "ValidatingAdmissionPolicy") => admission::check_validating_policy(spec),
        ("admissionregistration", "MutatingAdmissionPolicy") => admission::check_mutating_policy(spec),
        ("admissionregistration", "ValidatingAdmissionPolicyBinding") => admission::check_validating_binding(root),
        ("admissionregistration", "MutatingAdmissionPolicyBinding") => admission::check_binding(root),
        _ => {}
    }
}
