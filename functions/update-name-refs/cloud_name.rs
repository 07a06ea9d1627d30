//! Config Connector takes `metadata.name` for the cloud resource's name, unless there is a `resourceID`.

use super::codes::CLOUD_RESOURCE_RENAMED;
use super::names::Named;
use crate::Problem;
use crate::config_connector::GROUP_SUFFIX;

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

/// The `spec.resourceID` that keeps a renamed resource's cloud resource, if it needs one.
pub fn resource_id<'a>(named: &Named<'a>) -> Option<&'a str> {
    let resource = named.resource;
    (loses_its_cloud_resource(named) && !BOUND_TO_THEIR_NAME.contains(&resource.kind())).then(|| resource.name())
}

/// The warning that a renamed resource cannot keep its cloud resource.
pub fn problem(named: &Named) -> Option<Problem> {
    let resource = named.resource;
    if !loses_its_cloud_resource(named) || !BOUND_TO_THEIR_NAME.contains(&resource.kind()) {
        return None;
    }
    let message = format!(
        "renamed to {:?}, this names another cloud resource; to keep the old one, leave it named {:?}, \
         since this kind has no spec.resourceID",
        named.name,
        resource.name()
    );
    Some(resource.at(["metadata", "name"]).warning(CLOUD_RESOURCE_RENAMED, message))
}

fn loses_its_cloud_resource(named: &Named) -> bool {
    let resource = named.resource;
    named.is_renamed()
        && resource.group().ends_with(GROUP_SUFFIX)
        && !UNNAMED_IN_THE_CLOUD.contains(&resource.kind())
        && resource.at(["spec", "resourceID"]).spelling().is_none_or(str::is_empty)
}
