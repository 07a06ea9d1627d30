//! What no API server tells, kept by hand: popular custom kinds, retired kinds, and which names imply a group.

use super::{Kind, Scope};

/// A kind that today's API server does not serve by itself.
struct WellKnown {
    group: &'static str,
    scope: Scope,
}

#[rustfmt::skip]
fn find(kind: &str) -> Option<WellKnown> {
    use Scope::{Cluster, Namespaced};
    let (group, scope) = match kind {
        "PodSecurityPolicy" => (RETIRED_POLICY, Cluster),
        "VerticalPodAutoscaler" => ("autoscaling.k8s.io", Namespaced),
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
        "GMSACredentialSpec" => ("windows.k8s.io", Cluster),
        "Tenant" => ("capsule.clastix.io", Cluster),
        "ClusterQueue" | "ResourceFlavor" | "AdmissionCheck" | "ProvisioningRequestConfig" | "Topology" => (KUEUE, Cluster),
        _ => return None,
    };
    Some(WellKnown { group, scope })
}

// A bare kind implies neither: other projects use Kueue's words too, and the policy was also in `extensions`.
const KUEUE: &str = "kueue.x-k8s.io";
const RETIRED_POLICY: &str = "policy";

pub fn scope(group: &str, kind: &str) -> Option<Scope> {
    let known = find(kind)?;
    (known.group == group).then_some(known.scope)
}

/// The group that a well-known kind of this name has, implied or not.
pub fn group(kind: &str) -> Option<&'static str> {
    Some(find(kind)?.group)
}

/// The group that a bare `kind` stands for. With none, it stands for any: Calico has a NetworkPolicy too.
#[rustfmt::skip]
pub fn implied_group(kind: &str) -> Option<&'static str> {
    match kind {
        "APIService" | "CSIDriver" | "CSINode" | "CertificateSigningRequest" | "ClusterRole" | "ClusterRoleBinding"
        | "ConfigMap" | "CronJob" | "CustomResourceDefinition" | "DaemonSet" | "Deployment" | "FlowSchema"
        | "HorizontalPodAutoscaler" | "Ingress" | "IngressClass" | "Job" | "MutatingWebhookConfiguration"
        | "Namespace" | "Node" | "PersistentVolume" | "PersistentVolumeClaim" | "Pod" | "PodTemplate"
        | "PriorityClass" | "PriorityLevelConfiguration" | "ReplicaSet" | "ReplicationController" | "ResourceClaim"
        | "ResourceClaimTemplate" | "Role" | "RoleBinding" | "RuntimeClass" | "Secret" | "Service" | "ServiceAccount"
        | "StatefulSet" | "StorageClass" | "ValidatingAdmissionPolicy" | "ValidatingAdmissionPolicyBinding"
        | "ValidatingWebhookConfiguration" | "VolumeAttachment" => Some(Kind::named(kind).next()?.group),
        _ => group(kind).filter(|&group| group != KUEUE && group != RETIRED_POLICY),
    }
}
