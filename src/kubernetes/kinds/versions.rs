//! Which Kubernetes versions serve each version of a built-in kind, and what replaces one that is gone.

use super::built_in::BUILT_IN;
use super::table;
use crate::kubernetes::KubernetesVersion;
use crate::resource::api_group;

/// The Kubernetes versions that have something. An open end lies beyond the versions whose schemas we hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lifetime {
    pub since: Option<KubernetesVersion>,
    pub removed_in: Option<KubernetesVersion>,
}

impl Lifetime {
    pub const ALWAYS: Self = Self { since: None, removed_in: None };

    pub fn includes(self, version: KubernetesVersion) -> bool {
        self.since.is_none_or(|since| version >= since) && self.removed_in.is_none_or(|removed| version < removed)
    }
}

/// Whether a cluster serves an `apiVersion` and kind. An alpha or beta version counts, though it may be turned off.
#[derive(Debug, PartialEq)]
pub enum Served {
    Yes,
    /// It is served, but a later Kubernetes does not serve it.
    Until(KubernetesVersion),
    RemovedIn(KubernetesVersion),
    NotBefore(KubernetesVersion),
    /// The group is Kubernetes' own, and has no such version or kind.
    Never,
    /// Only a CRD or another server could serve it.
    NotBuiltIn,
}

/// The versions that went before the table's first: the `apiVersion`, its kinds, and the first minor version without
/// it. No kinds stand for all that the group has today.
#[rustfmt::skip]
const REMOVED: [(&str, &str, u32); 32] = [
    ("admissionregistration.k8s.io/v1alpha1", "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding", 32),
    ("admissionregistration.k8s.io/v1beta1", "MutatingWebhookConfiguration ValidatingWebhookConfiguration", 22),
    ("apiextensions.k8s.io/v1beta1", "", 22),
    ("apiregistration.k8s.io/v1beta1", "", 22),
    ("apps/v1beta1", "", 16),
    ("apps/v1beta2", "", 16),
    ("authentication.k8s.io/v1beta1", "TokenReview", 22),
    ("authorization.k8s.io/v1beta1", "", 22),
    ("autoscaling/v2beta1", "", 25),
    ("autoscaling/v2beta2", "", 26),
    ("batch/v1beta1", "CronJob", 25),
    ("batch/v2alpha1", "CronJob", 21),
    ("certificates.k8s.io/v1beta1", "CertificateSigningRequest", 22),
    ("coordination.k8s.io/v1beta1", "Lease", 22),
    ("discovery.k8s.io/v1beta1", "", 25),
    ("events.k8s.io/v1beta1", "", 25),
    ("extensions/v1beta1", "DaemonSet Deployment NetworkPolicy PodSecurityPolicy ReplicaSet", 16),
    ("extensions/v1beta1", "Ingress", 22),
    ("flowcontrol.apiserver.k8s.io/v1beta1", "", 26),
    ("flowcontrol.apiserver.k8s.io/v1beta2", "", 29),
    ("flowcontrol.apiserver.k8s.io/v1beta3", "", 32),
    ("networking.k8s.io/v1beta1", "Ingress IngressClass", 22),
    ("node.k8s.io/v1beta1", "", 25),
    ("policy/v1beta1", "PodDisruptionBudget PodSecurityPolicy", 25),
    ("rbac.authorization.k8s.io/v1alpha1", "", 23),
    ("rbac.authorization.k8s.io/v1beta1", "", 22),
    ("resource.k8s.io/v1alpha2", "ResourceClaim ResourceClaimTemplate ResourceClass", 31),
    ("scheduling.k8s.io/v1alpha1", "PriorityClass", 23),
    ("scheduling.k8s.io/v1beta1", "PriorityClass", 22),
    ("settings.k8s.io/v1alpha1", "PodPreset", 20),
    ("storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", 22),
    ("storage.k8s.io/v1beta1", "CSIStorageCapacity", 27),
];

pub fn served(api_version: &str, kind: &str, version: KubernetesVersion) -> Served {
    let in_table = table::versions_of(kind).find(|(known, _)| *known == api_version).map(|(_, lifetime)| lifetime);
    let Some(lifetime) = in_table.or_else(|| before_the_table(api_version, kind)) else {
        return if is_built_in_group(api_group(api_version)) { Served::Never } else { Served::NotBuiltIn };
    };
    match (lifetime.since, lifetime.removed_in) {
        (Some(since), _) if version < since => Served::NotBefore(since),
        (_, Some(removed)) if version >= removed => Served::RemovedIn(removed),
        (_, Some(removed)) => Served::Until(removed),
        (_, None) => Served::Yes,
    }
}

/// Whether a cluster has this version of a group. `None` if that is up to the cluster, as for a CRD or a newer beta.
pub fn has_api_version(api_version: &str, version: KubernetesVersion) -> Option<bool> {
    let ends = REMOVED.iter().filter(|(removed, ..)| *removed == api_version).map(|&(.., end)| end);
    match ends.max() {
        Some(end) if version.minor >= end => Some(false),
        _ if api_version.contains("alpha") => None,
        Some(_) => Some(true),
        None if api_version.contains("beta") => None,
        None => super::Kind::all().any(|kind| served(api_version, kind.name, version) == Served::Yes).then_some(true),
    }
}

/// The best `apiVersion` that `version` serves for a built-in kind of this name: the most stable, and then the newest.
pub fn preferred_version(kind: &str, version: KubernetesVersion) -> Option<&'static str> {
    let served = table::versions_of(kind).filter(|(_, lifetime)| lifetime.includes(version));
    served.map(|(api_version, _)| api_version).max_by_key(|it| (!it.contains("alpha"), !it.contains("beta"), *it))
}

/// A CRD's group must have a dot.
fn is_built_in_group(group: &str) -> bool {
    !group.contains('.') || group.ends_with(".k8s.io") && BUILT_IN.iter().any(|kind| kind.group == group)
}

fn before_the_table(api_version: &str, kind: &str) -> Option<Lifetime> {
    let is_in_group = || super::Kind::built_in(api_group(api_version), kind).is_some();
    let has_kind = |kinds: &str| if kinds.is_empty() { is_in_group() } else { kinds.split(' ').any(|it| it == kind) };
    let &(_, _, minor) = REMOVED.iter().find(|(removed, kinds, _)| *removed == api_version && has_kind(kinds))?;
    Some(Lifetime { since: None, removed_in: Some(KubernetesVersion::new(minor)) })
}
