//! The values that the cloud will report for a target, where its spec alone decides them.

use crate::config_connector::{GROUP_SUFFIX, camel};
use crate::functions::resolve_kcc_refs::cloud_resource::CloudResource;

/// The template of the target's `field`, in which `{{value}}` is its ID.
pub fn template(target: &CloudResource, field: &str) -> Option<String> {
    let (service, kind) = (target.resource.group().strip_suffix(GROUP_SUFFIX)?, target.resource.kind());
    let path = target.entry.map(|entry| entry.path_template).filter(|path| !path.is_empty());
    let template = match (service, kind, camel(field).as_str()) {
        ("compute", _, "selfLink") if target.kind.is_some_and(|kind| kind.is_linked) => {
            return Some(format!("https://www.googleapis.com/compute/v1/{}", compute_path(target, path?)));
        }
        ("bigquery", "BigQueryDataset" | "BigQueryTable", "selfLink") => {
            return Some(format!("https://bigquery.googleapis.com/bigquery/v2/{}", path?));
        }
        ("kms", "KMSKeyRing" | "KMSCryptoKey", "selfLink")
        | ("vpcaccess", "VPCAccessConnector", "selfLink")
        | ("alloydb", "AlloyDBCluster", "name")
        | ("edgenetwork", "EdgeNetworkNetwork", "name")
        | ("servicedirectory", "ServiceDirectoryNamespace" | "ServiceDirectoryService", "name") => path?,
        (
            "accesscontextmanager",
            "AccessContextManagerAccessLevel"
            | "AccessContextManagerAccessPolicy"
            | "AccessContextManagerServicePerimeter",
            "name",
        )
        | ("artifactregistry", "ArtifactRegistryRepository", "name")
        | ("recaptchaenterprise", "RecaptchaEnterpriseKey", "name")
        | ("resourcemanager", "Folder", "folderId") => "{{value}}",
        ("resourcemanager", "Folder", "name") => "folders/{{value}}",
        ("iam", "IAMServiceAccount", "email") => "{{value}}@{{project}}.iam.gserviceaccount.com",
        ("monitoring", "MonitoringNotificationChannel", "name") => {
            "projects/{{project}}/notificationChannels/{{value}}"
        }
        ("networkconnectivity", "NetworkConnectivityInternalRange", "externalRef") => {
            "projects/{{project}}/locations/{{location}}/internalRanges/{{value}}"
        }
        ("sql", "SQLInstance", "connectionName") => "{{project}}:{{region}}:{{value}}",
        ("storage", "StorageBucket", "url") => "gs://{{value}}",
        _ => return None,
    };
    Some(template.to_owned())
}

/// Two kinds have gained a regional variant that their mappings do not list.
fn compute_path(target: &CloudResource, path: &str) -> String {
    let stated = |key| Some(target.resource.at(["spec", key])).filter(|it| it.exists() && it.as_str() != Some(""));
    match target.resource.kind() {
        "ComputeSecurityPolicy" if stated("region").is_some() => path.replace("/global/", "/regions/{{region}}/"),
        "ComputeTargetTCPProxy" if stated("location").is_some_and(|it| it.as_str() != Some("global")) => {
            path.replace("/global/", "/regions/{{location}}/")
        }
        _ => path.to_owned(),
    }
}

/// Why `filling` is not what the cloud would put at this placeholder of a derived value, if it is not.
pub fn why_unusable(target: &CloudResource, placeholder: &str, filling: &str) -> Option<String> {
    let is_parent = matches!(
        (target.resource.kind(), placeholder),
        ("KMSCryptoKey", "key_ring") | ("ServiceDirectoryService", "namespace")
    );
    let fix = match placeholder {
        _ if is_parent && filling.starts_with("projects/") => return None,
        _ if is_parent => "give its whole path, from `projects/`",
        "project" if filling.bytes().all(|byte| byte.is_ascii_digit()) || filling.contains([':', '/']) => {
            "the cloud spells that differently, so give a plain ID, as in cnrm.cloud.google.com/project-id"
        }
        _ if filling.contains('/') => "give a short name with no `/`",
        _ => return None,
    };
    let is_id = placeholder == "value" || target.entry.is_some_and(|entry| entry.resource_id.field == placeholder);
    let field = if is_id { "resourceID".to_owned() } else { camel(placeholder) };
    Some(format!("has {filling:?} as its `{field}`; {fix}, or use `external`"))
}
