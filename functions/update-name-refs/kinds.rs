//! The API group and the scope of each well-known kind.

use rustc_hash::FxHashMap;

use crate::Package;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespaced,
    Cluster,
}

#[rustfmt::skip]
fn well_known(kind: &str) -> Option<(&'static str, Scope)> {
    use Scope::{Cluster, Namespaced};
    Some(match kind {
        "ConfigMap" | "Secret" | "Service" | "ServiceAccount" | "PersistentVolumeClaim" => ("", Namespaced),
        "Pod" | "PodTemplate" | "ReplicationController" => ("", Namespaced),
        "Namespace" | "Node" | "PersistentVolume" => ("", Cluster),
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => ("apps", Namespaced),
        "Job" | "CronJob" => ("batch", Namespaced),
        "HorizontalPodAutoscaler" => ("autoscaling", Namespaced),
        "VerticalPodAutoscaler" => ("autoscaling.k8s.io", Namespaced),
        "Role" | "RoleBinding" => ("rbac.authorization.k8s.io", Namespaced),
        "ClusterRole" | "ClusterRoleBinding" => ("rbac.authorization.k8s.io", Cluster),
        "Ingress" => ("networking.k8s.io", Namespaced),
        "IngressClass" => ("networking.k8s.io", Cluster),
        "StorageClass" | "CSIDriver" | "CSINode" | "VolumeAttachment" => ("storage.k8s.io", Cluster),
        "PriorityClass" => ("scheduling.k8s.io", Cluster),
        "RuntimeClass" => ("node.k8s.io", Cluster),
        "ResourceClaim" | "ResourceClaimTemplate" => ("resource.k8s.io", Namespaced),
        "MutatingWebhookConfiguration" | "ValidatingWebhookConfiguration" => ("admissionregistration.k8s.io", Cluster),
        "ValidatingAdmissionPolicy" | "ValidatingAdmissionPolicyBinding" => ("admissionregistration.k8s.io", Cluster),
        "APIService" => ("apiregistration.k8s.io", Cluster),
        "CustomResourceDefinition" => ("apiextensions.k8s.io", Cluster),
        "CertificateSigningRequest" => ("certificates.k8s.io", Cluster),
        "FlowSchema" | "PriorityLevelConfiguration" => ("flowcontrol.apiserver.k8s.io", Cluster),
        "HTTPRoute" | "GRPCRoute" | "TCPRoute" | "TLSRoute" | "UDPRoute" => ("gateway.networking.k8s.io", Namespaced),
        "Gateway" | "ReferenceGrant" | "BackendTLSPolicy" => ("gateway.networking.k8s.io", Namespaced),
        "GatewayClass" => ("gateway.networking.k8s.io", Cluster),
        "Certificate" | "Issuer" => ("cert-manager.io", Namespaced),
        "ClusterIssuer" => ("cert-manager.io", Cluster),
        "Prometheus" | "Alertmanager" | "ServiceMonitor" | "PodMonitor" => ("monitoring.coreos.com", Namespaced),
        "Rollout" | "AnalysisTemplate" => ("argoproj.io", Namespaced),
        "ClusterAnalysisTemplate" => ("argoproj.io", Cluster),
        "ScaledObject" | "ScaledJob" | "TriggerAuthentication" => ("keda.sh", Namespaced),
        "ClusterTriggerAuthentication" => ("keda.sh", Cluster),
        "ExternalSecret" | "PushSecret" | "SecretStore" => ("external-secrets.io", Namespaced),
        "ClusterSecretStore" => ("external-secrets.io", Cluster),
        "GitRepository" | "OCIRepository" | "Bucket" => ("source.toolkit.fluxcd.io", Namespaced),
        "HelmRepository" | "HelmChart" => ("source.toolkit.fluxcd.io", Namespaced),
        "Kustomization" => ("kustomize.toolkit.fluxcd.io", Namespaced),
        "HelmRelease" => ("helm.toolkit.fluxcd.io", Namespaced),
        "ServiceBinding" => ("servicebinding.io", Namespaced),
        "ClusterWorkloadResourceMapping" => ("servicebinding.io", Cluster),
        "Tenant" => ("capsule.clastix.io", Cluster),
        _ => return None,
    })
}

/// The group that a bare `kind` stands for. With none, it stands for any.
pub fn group_of(kind: &str) -> Option<&'static str> {
    well_known(kind).map(|(group, _)| group)
}

/// The kind and the group of `Kind.group`, or of a bare kind.
pub fn parse(text: &str) -> (&str, Option<&str>) {
    text.split_once('.').map_or_else(|| (text, group_of(text)), |(kind, group)| (kind, Some(group)))
}

/// Which kinds are cluster-scoped: well-known ones, and those that the package defines so.
pub struct Scopes<'a> {
    /// The groups in which each kind is defined as cluster-scoped.
    defined: FxHashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Scopes<'a> {
    pub fn new(package: &Package<'a>) -> Self {
        // Other projects use these words too, so a bare one does not imply Kueue's group.
        let of_kueue = ["ClusterQueue", "ResourceFlavor", "AdmissionCheck", "ProvisioningRequestConfig", "Topology"];
        let mut defined: FxHashMap<_, _> = of_kueue.into_iter().map(|kind| (kind, vec!["kueue.x-k8s.io"])).collect();
        for definition in package.of_kind("apiextensions.k8s.io", "CustomResourceDefinition") {
            let spec = definition.at(["spec"]);
            if spec.str_at("scope") == Some("Cluster")
                && let (Some(group), Some(kind)) = (spec.str_at("group"), spec.get("names").str_at("kind"))
            {
                defined.entry(kind).or_default().push(group);
            }
        }
        Self { defined }
    }

    /// With no `group`, whether the kind is cluster-scoped in any.
    pub fn is_cluster(&self, group: Option<&str>, kind: &str) -> bool {
        let is_meant = |own: &str| group.is_none_or(|group| group == own);
        well_known(kind).is_some_and(|(own, scope)| scope == Scope::Cluster && is_meant(own))
            || self.defined.get(kind).is_some_and(|groups| groups.iter().any(|own| is_meant(own)))
    }
}
