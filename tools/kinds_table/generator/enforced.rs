//! Where the server does not hold objects to what its OpenAPI says. These were found by asking it.

/// In other groups and versions, nothing is taken to be required or to come from a list.
const GROUPS: &str = "admissionregistration.v1 apiextensions.v1 apiregistration.v1 apps.v1 autoscaling.v1 autoscaling.v2 \
    batch.v1 core.v1 discovery.v1 meta.v1 networking.v1 node.v1 policy.v1 rbac.v1 scheduling.v1 storage.v1";

/// The server drops these unless a feature gate is on, or does not look at them in every place.
const UNCHECKED_TYPES: &str = "ClusterTrustBundleProjection ConfigMapNodeConfigSource ContainerRestartRule \
    ContainerRestartRuleOnExitCodes Event FileKeySelector ImageVolumeSource Lifecycle OwnerReference \
    PodCertificateProjection TypedLocalObjectReference";

/// These are listed as required, yet may be absent or empty.
const OPTIONAL: &str = "CSIDriver.spec CSINode.spec CSINodeSpec.drivers ControllerRevision.revision \
    CustomResourceDefinitionVersion.served CustomResourceDefinitionVersion.storage EndpointSlice.endpoints \
    HTTPHeader.value ISCSIPersistentVolumeSource.lun ISCSIVolumeSource.lun LimitRangeSpec.limits PodFailurePolicy.rules \
    PodFailurePolicyOnPodConditionsPattern.status PreferredSchedulingTerm.preference PriorityClass.value \
    RoleRef.apiGroup ScaleIOPersistentVolumeSource.secretRef ScaleIOVolumeSource.secretRef SleepAction.seconds \
    Sysctl.value TokenRequest.audience";

/// The server takes other values than those listed, so a rule of its own judges each.
const OTHER_VALUES: &str = "MutatingWebhook.sideEffects ServiceSpec.ipFamilies StatefulSetUpdateStrategy.type \
    StorageClass.reclaimPolicy Toleration.operator ValidatingWebhook.sideEffects";

/// `name` is a type's, such as `core.v1.Container`.
pub fn requires(name: &str, key: &str) -> bool {
    checked_type(name).is_some_and(|name| !has(OPTIONAL, &format!("{name}.{key}")))
}

pub fn limits_values(name: &str, key: &str) -> bool {
    checked_type(name).is_some_and(|name| !has(OTHER_VALUES, &format!("{name}.{key}")))
}

fn checked_type(name: &str) -> Option<&str> {
    let (group, name) = name.rsplit_once('.')?;
    (has(GROUPS, group) && !has(UNCHECKED_TYPES, name)).then_some(name)
}

fn has(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|each| each == word)
}
