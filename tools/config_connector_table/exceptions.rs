//! What the generator cannot read from upstream's source, each with the file that shows it.
//! For a new release, read those files again. Paths are below `pkg/controller/direct/`, or start with `apis/`.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use preadmit::config_connector::ValueForm;

use self::Place::{Field, Type};
use self::Takes::{Filled, Mapped, Nothing, Path};
use crate::crds::Crd;
use crate::go::GoSource;

enum Place {
    /// A kind, and the path of one of its fields, or how the paths of several start.
    Field(&'static str, &'static str),
    /// Every field of this Go type.
    Type(&'static str),
}

/// As [`ValueForm`].
pub enum Takes {
    Nothing,
    Path,
    Filled(&'static str),
    Mapped(&'static str, &'static str),
}

const ID: Takes = Mapped("", "");
const SELF_LINK: Takes = Mapped("selfLink", "");

/// Direct controllers that resolve a field themselves. The first row that fits counts.
#[rustfmt::skip]
const DIRECT_FORMS: &[(Place, Takes)] = &[
    // sql/sqlinstance_resolverefs.go
    (Field("SQLInstance", "masterInstanceRef"), Filled("{{project}}:{{value}}")),
    (Field("SQLInstance", "cloneSource.sqlInstanceRef"), ID),
    (Field("SQLInstance", "replicationCluster.failoverDrReplicaRef"), ID),
    (Field("SQLInstance", "encryptionKMSCryptoKeyRef"), Path),
    // compute/firewallpolicyrule_resolverefs.go
    (Field("ComputeFirewallPolicyRule", "targetResources"), SELF_LINK),
    (Field("ComputeFirewallPolicyRule", "targetServiceAccounts"), Mapped("email", "projects/{{project}}/serviceAccounts/{{value}}")),
    // compute/forwardingrule_resolverefs.go. It reads two targets' `status` in the cluster.
    (Field("ComputeForwardingRule", "target.memorystoreInstanceServiceAttachment"), Nothing),
    (Field("ComputeForwardingRule", "target.redisClusterServiceAttachment"), Nothing),
    (Field("ComputeForwardingRule", "target."), SELF_LINK),
    // compute/computeforwardingrule_controller.go and computerouterinterface_mapper.go. The API holds an IP address,
    // so a path would differ from it at every update.
    (Field("ComputeForwardingRule", "ipAddress.addressRef"), Nothing),
    (Field("ComputeRouterInterface", "privateIpAddressRef"), Nothing),
    // compute/computeinstance_resolverefs.go. It gives an address's path where the API takes an IP address.
    (Field("ComputeInstance", "networkInterface.accessConfig.natIpRef"), Nothing),
    (Field("ComputeInstance", "networkInterface.networkIpRef"), Nothing),
    (Field("ComputeInstance", "serviceAccount.serviceAccountRef"), Mapped("email", "")),
    (Type("InstanceResourceRef"), Path),
    // compute/computeautoscaler_controller.go
    (Type("AutoscalerTargetRef"), Path),
    // compute/computeurlmap_mapper.go, which sends `external` as it is
    (Type("UrlmapResourceRef"), SELF_LINK),
    // networkmanagement/networkmanagementvpcflowlogsconfig_controller.go
    (Field("NetworkManagementVPCFlowLogsConfig", "interconnectAttachmentRef"), Path),
    (Field("NetworkManagementVPCFlowLogsConfig", "vpnTunnelRef"), Path),
    // networkconnectivity/refs.go
    (Field("NetworkConnectivityRegionalEndpoint", "addressRef"), Path),
    // apis/essentialcontacts/v1beta1/essentialcontactscontact_identity.go
    (Field("EssentialContactsContact", "folderRef"), ID),
    // dataflow/refs.go, which also takes a path that starts with `regions/`
    (Field("DataflowFlexTemplateJob", "subnetworkRef"), Path),
    // run/resolverefs.go, which takes a version's number and no path
    (Field("RunJob", "template.template.containers.env.valueSource.secretKeyRef.versionRef"), Nothing),
    (Field("RunJob", "template.template.volumes.secret.items.versionRef"), Nothing),
    (Field("RunJob", "template.template.volumes"), Path),
    // apis/refs/v1beta1/alloydbref.go
    (Type("AlloyDBClusterTypeRef"), Filled("[{{clusterType}}|PRIMARY]")),
    // apis/refs/v1beta1/sqldatabaseref.go
    (Type("SQLDatabaseRef"), ID),
    // apis/monitoring/v1beta1/dashboard_resourceref.go, apis/tags/v1beta1/tagbinding_parentref.go and gkehub/references.go
    (Type("LogsPanelResourceRef"), Path),
    (Type("TagsTagBindingParentRef"), Path),
    (Type("FeatureProjectRef"), Path),
];

/// Go types whose parsers take more than paths.
const PARSERS: &[(&str, &[&str])] = &[
    // apis/refs/v1beta1/projectref.go
    ("ProjectRef", &["projects/{project}", "{project}"]),
    // apis/refs/v1beta1/gcpserviceaccountref.go
    ("IAMServiceAccountRef", &["{name}@{project}.iam.gserviceaccount.com"]),
    // apis/storage/v1beta1/storagebucket_identity.go
    ("StorageBucketRef", &["projects/{project}/buckets/{bucket}", "gs://{bucket}"]),
];

/// Fields whose target only the controller's code names, by how their paths end.
const TARGETS: &[(&str, &str)] = &[
    // apis/iam/v1beta1/policymember_types.go
    ("memberFrom.serviceAccountRef", "IAMServiceAccount"),
    ("memberFrom.logSinkRef", "LoggingLogSink"),
    ("memberFrom.sqlInstanceRef", "SQLInstance"),
    ("memberFrom.serviceIdentityRef", "ServiceIdentity"),
    ("memberFrom.bigQueryConnectionConnectionRef", "BigQueryConnectionConnection"),
    // apis/monitoring/v1beta1/dashboard_resourceref.go
    ("logsPanel.resourceNames", "Project"),
    // apis/refs/v1beta1/projectref.go
    ("projectMap.keyRef", "Project"),
];

/// Kinds whose path is not filled in the usual way.
const PATHS: &[(&str, &[&str])] = &[
    // apis/apigee/v1beta1/apigeeorganization_reference.go
    ("ApigeeOrganization", &["organizations/{{project}}"]),
    // apis/certificatemanager/v1beta1/certificatemanagerdnsauthorization_identity.go
    (
        "CertificateManagerDNSAuthorization",
        &["projects/{{project}}/locations/[{{location}}|global]/dnsAuthorizations/{{value}}"],
    ),
];

/// Kinds whose ID the cloud chooses, though their CRDs do not say so. See each one's controller.
pub const CLOUD_NAMED: &[&str] = &["DocumentAIProcessor"];

/// Kinds that the cloud's APIs take by a short name or an address.
pub const NOT_NAMED_BY_PATH: &[&str] = &["StorageBucket", "ComputeAddress", "SQLInstance", "Project"];

/// Compute kinds whose self link may not be the path in `config/servicemappings/compute.yaml`.
pub const UNLINKED: &[&str] = &["ComputeInstanceTemplate", "ComputeTargetPool"];

pub fn direct_form(kind: &str, path: &str, go_type: &str) -> Option<&'static Takes> {
    DIRECT_FORMS.iter().find(|(place, _)| place.is(kind, path, go_type)).map(|(_, takes)| takes)
}

pub fn templates_of(go_type: &str) -> Option<Vec<String>> {
    listed_for(PARSERS, go_type)
}

pub fn paths(kind: &str) -> Option<Vec<String>> {
    listed_for(PATHS, kind)
}

pub fn target(path: &str) -> Option<&'static str> {
    TARGETS.iter().find(|(end, _)| path.ends_with(end)).map(|(_, kind)| *kind)
}

/// Fails if upstream no longer has what a row is about.
pub fn check(crds: &BTreeMap<String, Crd>, go: &GoSource) -> Result<()> {
    let has_type = |name: &str| go.all().any(|declaration| declaration.name == name);
    for (place, _) in DIRECT_FORMS {
        let (name, exists) = match *place {
            Field(kind, path) => {
                (path, crds.get(kind).is_some_and(|crd| crd.fields.iter().any(|it| it.path.starts_with(path))))
            }
            Type(name) => (name, has_type(name)),
        };
        ensure!(exists, "upstream has no {name} any more; fix exceptions.rs");
    }
    for (name, _) in PARSERS {
        ensure!(has_type(name), "upstream has no type {name} any more; fix exceptions.rs");
    }
    for (end, kind) in TARGETS {
        let has_field = crds.values().flat_map(|crd| &crd.fields).any(|field| field.path.ends_with(end));
        ensure!(
            has_field && crds.contains_key(*kind),
            "upstream has no {end} or no {kind} any more; fix exceptions.rs"
        );
    }
    for kind in PATHS.iter().map(|(kind, _)| kind).chain(CLOUD_NAMED).chain(NOT_NAMED_BY_PATH).chain(UNLINKED) {
        ensure!(crds.contains_key(*kind), "upstream has no kind {kind} any more; fix exceptions.rs");
    }
    Ok(())
}

fn listed_for(rows: &[(&str, &[&str])], name: &str) -> Option<Vec<String>> {
    let (_, templates) = rows.iter().find(|(own, _)| *own == name)?;
    Some(templates.iter().map(ToString::to_string).collect())
}

impl Place {
    fn is(&self, kind: &str, path: &str, go_type: &str) -> bool {
        match *self {
            Field(own, start) => own == kind && path.starts_with(start),
            Type(name) => name == go_type,
        }
    }
}

impl Takes {
    pub fn form(&self) -> Option<ValueForm> {
        match *self {
            Nothing => None,
            Path => Some(ValueForm::Path),
            Filled(template) => Some(ValueForm::Filled(vec![template.to_owned()])),
            Mapped(field, template) => Some(ValueForm::Mapped { field: field.into(), template: template.into() }),
        }
    }
}
