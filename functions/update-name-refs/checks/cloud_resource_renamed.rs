//! Config Connector takes `metadata.name` for the cloud resource's name, unless there is a `resourceID`.

use crate::Problem;
use crate::config_connector::GROUP_SUFFIX;
use crate::functions::update_name_refs::codes::CLOUD_RESOURCE_RENAMED;
use crate::functions::update_name_refs::names::Named;

/// Config Connector's kinds that have no `resourceID`, since their name is not used in the cloud.
const UNNAMED_IN_THE_CLOUD: &[&str] = &[
    "IAMPolicy",
    "IAMPartialPolicy",
    "IAMPolicyMember",
    "IAMAuditConfig",
    "ConfigConnector",
    "ConfigConnectorContext",
    "ServiceMapping",
    "AccessContextManagerServicePerimeterResource",
    "BigtableGCPolicy",
    "ComputeProjectMetadata",
    "ComputeSharedVPCHostProject",
    "ComputeSharedVPCServiceProject",
    "DNSRecordSet",
    "FirestoreIndex",
    "GKEHubFeatureMembership",
    "ResourceManagerPolicy",
    "ServiceNetworkingConnection",
    "StorageBucketAccessControl",
    "StorageDefaultObjectAccessControl",
];

/// Its kinds that have no `resourceID`, though another name makes another cloud resource.
const BOUND_TO_THEIR_NAME: [&str; 3] = ["CloudBuildTrigger", "DataflowFlexTemplateJob", "IAMServiceAccountKey"];

pub fn problem(named: &Named) -> Option<Problem> {
    let resource = named.resource;
    let is_affected = named.is_renamed()
        && resource.group().ends_with(GROUP_SUFFIX)
        && !UNNAMED_IN_THE_CLOUD.contains(&resource.kind())
        && resource.at(["spec", "resourceID"]).spelling().is_none_or(str::is_empty);
    if !is_affected {
        return None;
    }
    let (old, new) = (resource.name(), named.name);
    let fix = if BOUND_TO_THEIR_NAME.contains(&resource.kind()) {
        format!("leave it named {old:?}, since this kind has no spec.resourceID")
    } else {
        format!("set spec.resourceID to {old:?}")
    };
    let message = format!("renamed to {new:?}, this names another cloud resource; to keep the old one, {fix}");
    Some(resource.at(["metadata", "name"]).warning(CLOUD_RESOURCE_RENAMED, message))
}
