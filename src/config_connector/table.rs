//! Generated; do not edit. Facts from the service mappings of Config Connector (Apache-2.0),
//! <https://github.com/GoogleCloudPlatform/k8s-config-connector>, version
//! 1.155.0, commit cdb85ecf17085561b9f4abc75a95107cb01446d9. To regenerate:
//!
//! `cargo run --example config_connector_table -- k8s-config-connector/config/servicemappings`

use super::facts::{FilledField, Form, KindMapping, Site, Target};

const ACCESSCONTEXTMANAGER: &str = "accesscontextmanager.cnrm.cloud.google.com";
const ALLOYDB: &str = "alloydb.cnrm.cloud.google.com";
const APIKEYS: &str = "apikeys.cnrm.cloud.google.com";
const ARTIFACTREGISTRY: &str = "artifactregistry.cnrm.cloud.google.com";
const BIGQUERY: &str = "bigquery.cnrm.cloud.google.com";
const BIGTABLE: &str = "bigtable.cnrm.cloud.google.com";
const BILLING: &str = "billing.cnrm.cloud.google.com";
const CERTIFICATEMANAGER: &str = "certificatemanager.cnrm.cloud.google.com";
const CLOUDBUILD: &str = "cloudbuild.cnrm.cloud.google.com";
const CLOUDFUNCTIONS: &str = "cloudfunctions.cnrm.cloud.google.com";
const CLOUDFUNCTIONS2: &str = "cloudfunctions2.cnrm.cloud.google.com";
const CLOUDIDENTITY: &str = "cloudidentity.cnrm.cloud.google.com";
const CLOUDIDS: &str = "cloudids.cnrm.cloud.google.com";
const COMPUTE: &str = "compute.cnrm.cloud.google.com";
const CONTAINER: &str = "container.cnrm.cloud.google.com";
const CONTAINERATTACHED: &str = "containerattached.cnrm.cloud.google.com";
const DATAFLOW: &str = "dataflow.cnrm.cloud.google.com";
const DNS: &str = "dns.cnrm.cloud.google.com";
const EDGECONTAINER: &str = "edgecontainer.cnrm.cloud.google.com";
const EDGENETWORK: &str = "edgenetwork.cnrm.cloud.google.com";
const FIRESTORE: &str = "firestore.cnrm.cloud.google.com";
const IAM: &str = "iam.cnrm.cloud.google.com";
const IAP: &str = "iap.cnrm.cloud.google.com";
const KMS: &str = "kms.cnrm.cloud.google.com";
const LOGGING: &str = "logging.cnrm.cloud.google.com";
const MEMCACHE: &str = "memcache.cnrm.cloud.google.com";
const MONITORING: &str = "monitoring.cnrm.cloud.google.com";
const NETWORKCONNECTIVITY: &str = "networkconnectivity.cnrm.cloud.google.com";
const NETWORKSECURITY: &str = "networksecurity.cnrm.cloud.google.com";
const PUBSUB: &str = "pubsub.cnrm.cloud.google.com";
const PUBSUBLITE: &str = "pubsublite.cnrm.cloud.google.com";
const RECAPTCHAENTERPRISE: &str = "recaptchaenterprise.cnrm.cloud.google.com";
const REDIS: &str = "redis.cnrm.cloud.google.com";
const RESOURCEMANAGER: &str = "resourcemanager.cnrm.cloud.google.com";
const RUN: &str = "run.cnrm.cloud.google.com";
const SECRETMANAGER: &str = "secretmanager.cnrm.cloud.google.com";
const SERVICEDIRECTORY: &str = "servicedirectory.cnrm.cloud.google.com";
const SERVICENETWORKING: &str = "servicenetworking.cnrm.cloud.google.com";
const SERVICEUSAGE: &str = "serviceusage.cnrm.cloud.google.com";
const SOURCEREPO: &str = "sourcerepo.cnrm.cloud.google.com";
const SPANNER: &str = "spanner.cnrm.cloud.google.com";
const SQL: &str = "sql.cnrm.cloud.google.com";
const STORAGE: &str = "storage.cnrm.cloud.google.com";
const STORAGETRANSFER: &str = "storagetransfer.cnrm.cloud.google.com";
const VERTEXAI: &str = "vertexai.cnrm.cloud.google.com";
const VPCACCESS: &str = "vpcaccess.cnrm.cloud.google.com";

/// Every entry, by kind and then by group.
pub static TABLE: &[KindMapping] = &[
KindMapping { kind: "APIKeysKey", group: APIKEYS, name: "google_apikeys_key", path_template: "projects/{{project}}/locations/global/keys/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "AccessContextManagerAccessLevel", group: ACCESSCONTEXTMANAGER, name: "google_access_context_manager_access_level", path_template: "{{name}}", resource_id: FilledField { field: "name", template: "{{parent}}/accessLevels/{{value}}" }, metadata_name: FilledField { field: "name", template: "{{parent}}/accessLevels/{{value}}" }, sites: &[
    Site::one("parent", "accessPolicyRef", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessPolicy", "name").through("accessPolicies/{{value}}")),
    Site::one("basic.conditions.required_access_levels", "basic.conditions.requiredAccessLevels", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessLevel", "name")),
    Site::one_of("basic.conditions.members", "basic.conditions.members", &[("serviceAccountRef", Form::Reference(Target::to(IAM, "IAMServiceAccount", "email").through("serviceAccount:{{value}}"))), ("user", Form::Literal { json_type: "string", template: "user:{{value}}" })]),
], ..KindMapping::EMPTY },
KindMapping { kind: "AccessContextManagerAccessPolicy", group: ACCESSCONTEXTMANAGER, name: "google_access_context_manager_access_policy", resource_id: FilledField { field: "name", template: "" }, has_generated_id: true, annotated: &[("org_id", "organization-id")], ..KindMapping::EMPTY },
KindMapping { kind: "AccessContextManagerServicePerimeter", group: ACCESSCONTEXTMANAGER, name: "google_access_context_manager_service_perimeter", path_template: "{{name}}", resource_id: FilledField { field: "name", template: "{{parent}}/servicePerimeters/{{value}}" }, metadata_name: FilledField { field: "name", template: "{{parent}}/servicePerimeters/{{value}}" }, sites: &[
    Site::one("parent", "accessPolicyRef", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessPolicy", "name").through("accessPolicies/{{value}}")),
    Site::one("spec.access_levels", "spec.accessLevels", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessLevel", "").through("{{parent}}/accessLevels/{{value}}")),
    Site::one_of("spec.egress_policies.egress_from.identities", "spec.egressPolicies.egressFrom.identities", &[("serviceAccountRef", Form::Reference(Target::to(IAM, "IAMServiceAccount", "email").through("serviceAccount:{{value}}"))), ("user", Form::Literal { json_type: "string", template: "user:{{value}}" })]),
    Site::one_of("spec.egress_policies.egress_to.resources", "spec.egressPolicies.egressTo.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
    Site::one_of("spec.ingress_policies.ingress_from.identities", "spec.ingressPolicies.ingressFrom.identities", &[("serviceAccountRef", Form::Reference(Target::to(IAM, "IAMServiceAccount", "email").through("serviceAccount:{{value}}"))), ("user", Form::Literal { json_type: "string", template: "user:{{value}}" })]),
    Site::one("spec.ingress_policies.ingress_from.sources.access_level", "spec.ingressPolicies.ingressFrom.sources.accessLevelRef", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessLevel", "").through("{{parent}}/accessLevels/{{value}}")),
    Site::one("spec.ingress_policies.ingress_from.sources.resource", "spec.ingressPolicies.ingressFrom.sources.projectRef", Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")),
    Site::one_of("spec.ingress_policies.ingress_to.resources", "spec.ingressPolicies.ingressTo.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
    Site::one_of("spec.resources", "spec.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
    Site::one("status.access_levels", "status.accessLevels", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessLevel", "").through("{{parent}}/accessLevels/{{value}}")),
    Site::one_of("status.egress_policies.egress_from.identities", "status.egressPolicies.egressFrom.identities", &[("serviceAccountRef", Form::Reference(Target::to(IAM, "IAMServiceAccount", "email").through("serviceAccount:{{value}}"))), ("user", Form::Literal { json_type: "string", template: "user:{{value}}" })]),
    Site::one_of("status.egress_policies.egress_to.resources", "status.egressPolicies.egressTo.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
    Site::one_of("status.ingress_policies.ingress_from.identities", "status.ingressPolicies.ingressFrom.identities", &[("serviceAccountRef", Form::Reference(Target::to(IAM, "IAMServiceAccount", "email").through("serviceAccount:{{value}}"))), ("user", Form::Literal { json_type: "string", template: "user:{{value}}" })]),
    Site::one("status.ingress_policies.ingress_from.sources.access_level", "status.ingressPolicies.ingressFrom.sources.accessLevelRef", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerAccessLevel", "").through("{{parent}}/accessLevels/{{value}}")),
    Site::one("status.ingress_policies.ingress_from.sources.resource", "status.ingressPolicies.ingressFrom.sources.projectRef", Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")),
    Site::one_of("status.ingress_policies.ingress_to.resources", "status.ingressPolicies.ingressTo.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
    Site::one_of("status.resources", "status.resources", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")))]),
], ..KindMapping::EMPTY },
KindMapping { kind: "AccessContextManagerServicePerimeterResource", group: ACCESSCONTEXTMANAGER, name: "google_access_context_manager_service_perimeter_resource", path_template: "{{perimeter_name}}/{{resource}}", sites: &[
    Site::one("resource", "resourceRef", Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")),
    Site::one("perimeter_name", "perimeterNameRef", Target::to(ACCESSCONTEXTMANAGER, "AccessContextManagerServicePerimeter", "name").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "AlloyDBBackup", group: ALLOYDB, name: "google_alloydb_backup", path_template: "projects/{{project}}/locations/{{location}}/backups/{{backup_id}}", resource_id: FilledField { field: "backup_id", template: "" }, metadata_name: FilledField { field: "backup_id", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("cluster_name", "clusterNameRef", Target::to(ALLOYDB, "AlloyDBCluster", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "AlloyDBCluster", group: ALLOYDB, name: "google_alloydb_cluster", path_template: "projects/{{project}}/locations/{{location}}/clusters/{{cluster_id}}", resource_id: FilledField { field: "cluster_id", template: "" }, metadata_name: FilledField { field: "cluster_id", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("encryption_config.kms_key_name", "encryptionConfig.kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("continuous_backup_config.encryption_config.kms_key_name", "continuousBackupConfig.encryptionConfig.kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("automated_backup_policy.encryption_config.kms_key_name", "automatedBackupPolicy.encryptionConfig.kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "").through("projects/{{project}}/global/networks/{{value}}")),
    Site::one("network_config.network", "networkConfig.networkRef", Target::to(COMPUTE, "ComputeNetwork", "").through("projects/{{project}}/global/networks/{{value}}")),
    Site::one("restore_backup_source.backup_name", "restoreBackupSource.backupNameRef", Target::to(ALLOYDB, "AlloyDBBackup", "name")),
    Site::one("restore_continuous_backup_source.cluster", "restoreContinuousBackupSource.clusterRef", Target::to(ALLOYDB, "AlloyDBCluster", "name")),
    Site::one("secondary_config.primary_cluster_name", "secondaryConfig.primaryClusterNameRef", Target::to(ALLOYDB, "AlloyDBCluster", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "AlloyDBInstance", group: ALLOYDB, name: "google_alloydb_instance", path_template: "{{cluster}}/instances/{{instance_id}}", resource_id: FilledField { field: "instance_id", template: "" }, metadata_name: FilledField { field: "instance_id", template: "" }, sites: &[
    Site::one("cluster", "clusterRef", Target::to(ALLOYDB, "AlloyDBCluster", "name").parent()),
    Site::one("instance_type", "instanceTypeRef", Target::to(ALLOYDB, "AlloyDBCluster", "cluster_type").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "AlloyDBUser", group: ALLOYDB, name: "google_alloydb_user", path_template: "{{cluster}}/users/{{user_id}}", resource_id: FilledField { field: "user_id", template: "" }, metadata_name: FilledField { field: "user_id", template: "" }, sites: &[
    Site::one("cluster", "clusterRef", Target::to(ALLOYDB, "AlloyDBCluster", "name").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "ArtifactRegistryRepository", group: ARTIFACTREGISTRY, name: "google_artifact_registry_repository", path_template: "projects/{{project}}/locations/{{location}}/repositories/{{repository_id}}", resource_id: FilledField { field: "repository_id", template: "" }, metadata_name: FilledField { field: "repository_id", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("virtual_repository_config.upstream_policies.repository", "virtualRepositoryConfig.upstreamPolicies.repositoryRef", Target::to(ARTIFACTREGISTRY, "ArtifactRegistryRepository", "name").through("projects/{{project}}/locations/{{location}}/repositories/{{value}}")),
    Site::one("kms_key_name", "kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigQueryDataset", group: BIGQUERY, name: "google_bigquery_dataset", path_template: "projects/{{project}}/datasets/{{dataset_id}}", resource_id: FilledField { field: "dataset_id", template: "" }, metadata_name: FilledField { field: "dataset_id", template: "" }, annotated: &[("project", "project-id"), ("delete_contents_on_destroy", "delete-contents-on-destroy")], parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("default_encryption_configuration.kms_key_name", "defaultEncryptionConfiguration.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigQueryJob", group: BIGQUERY, name: "google_bigquery_job", path_template: "projects/{{project}}/jobs/{{job_id}}", resource_id: FilledField { field: "job_id", template: "" }, metadata_name: FilledField { field: "job_id", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("copy.source_tables.table_id", "copy.sourceTables.tableRef", Target::to(BIGQUERY, "BigQueryTable", "self_link")),
    Site::one("copy.destination_table.table_id", "copy.destinationTable.tableRef", Target::to(BIGQUERY, "BigQueryTable", "self_link")),
    Site::one("extract.source_table.table_id", "extract.sourceTable.tableRef", Target::to(BIGQUERY, "BigQueryTable", "self_link")),
    Site::one("load.destination_table.table_id", "load.destinationTable.tableRef", Target::to(BIGQUERY, "BigQueryTable", "self_link")),
    Site::one("query.default_dataset.dataset_id", "query.defaultDataset.datasetRef", Target::to(BIGQUERY, "BigQueryDataset", "self_link")),
    Site::one("query.destination_table.table_id", "query.destinationTable.tableRef", Target::to(BIGQUERY, "BigQueryTable", "self_link")),
    Site::one("copy.destination_encryption_configuration.kms_key_name", "copy.destinationEncryptionConfiguration.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("load.destination_encryption_configuration.kms_key_name", "load.destinationEncryptionConfiguration.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("query.destination_encryption_configuration.kms_key_name", "query.destinationEncryptionConfiguration.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigQueryTable", group: BIGQUERY, name: "google_bigquery_table", path_template: "projects/{{project}}/datasets/{{dataset_id}}/tables/{{table_id}}", resource_id: FilledField { field: "table_id", template: "" }, metadata_name: FilledField { field: "table_id", template: "" }, annotated: &[("project", "project-id"), ("unmanaged", "unmanaged")], sites: &[
    Site::one("dataset_id", "datasetRef", Target::to(BIGQUERY, "BigQueryDataset", "")),
    Site::one("encryption_configuration.kms_key_name", "encryptionConfiguration.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigtableAppProfile", group: BIGTABLE, name: "google_bigtable_app_profile", path_template: "projects/{{project}}/instances/{{instance}}/appProfiles/{{app_profile_id}}", resource_id: FilledField { field: "app_profile_id", template: "" }, metadata_name: FilledField { field: "app_profile_id", template: "" }, annotated: &[("project", "project-id"), ("ignore_warnings", "ignore-warnings")], sites: &[
    Site::one("instance", "instanceRef", Target::to(BIGTABLE, "BigtableInstance", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigtableGCPolicy", group: BIGTABLE, name: "google_bigtable_gc_policy", path_template: "{{column_family}}", annotated: &[("project", "project-id")], sites: &[
    Site::one("table", "tableRef", Target::to(BIGTABLE, "BigtableTable", "")),
    Site::one("instance_name", "instanceRef", Target::to(BIGTABLE, "BigtableInstance", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigtableInstance", group: BIGTABLE, name: "google_bigtable_instance", path_template: "projects/{{project}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("cluster.kms_key_name", "cluster.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "BigtableTable", group: BIGTABLE, name: "google_bigtable_table", path_template: "projects/{{project}}/instances/{{instance_name}}/tables/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance_name", "instanceRef", Target::to(BIGTABLE, "BigtableInstance", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "CertificateManagerCertificate", group: CERTIFICATEMANAGER, name: "google_certificate_manager_certificate", path_template: "projects/{{project}}/locations/{{location}}/certificates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("managed.dns_authorizations", "managed.dnsAuthorizationsRefs", Target::to(CERTIFICATEMANAGER, "CertificateManagerDNSAuthorization", "").through("projects/{{project}}/locations/global/dnsAuthorizations/{{value}}")),
    Site::one("managed.issuance_config", "managed.issuanceConfigRef", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificateIssuanceConfig", "").through("projects/{{project}}/locations/{{location}}/certificateIssuanceConfigs/{{name}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CertificateManagerCertificateMap", group: CERTIFICATEMANAGER, name: "google_certificate_manager_certificate_map", path_template: "projects/{{project}}/locations/global/certificateMaps/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CertificateManagerCertificateMapEntry", group: CERTIFICATEMANAGER, name: "google_certificate_manager_certificate_map_entry", path_template: "projects/{{project}}/locations/global/certificateMaps/{{map}}/certificateMapEntries/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("map", "mapRef", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificateMap", "").parent()),
    Site::one("certificates", "certificatesRefs", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificate", "").through("projects/{{project}}/locations/{{location}}/certificates/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CertificateManagerDNSAuthorization", group: CERTIFICATEMANAGER, name: "google_certificate_manager_dns_authorization", path_template: "projects/{{project}}/locations/global/dnsAuthorizations/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CloudBuildTrigger", group: CLOUDBUILD, name: "google_cloudbuild_trigger", path_template: "projects/{{project}}/triggers/{{name}}", metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("trigger_template.repo_name", "triggerTemplate.repoRef", Target::to(SOURCEREPO, "SourceRepoRepository", "")),
    Site::one("build.logs_bucket", "build.logsBucketRef", Target::to(STORAGE, "StorageBucket", "url")),
    Site::one("build.secret.kms_key_name", "build.secret.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("build.source.storage_source.bucket", "build.source.storageSource.bucketRef", Target::to(STORAGE, "StorageBucket", "")),
    Site::one("build.source.repo_source.repo_name", "build.source.repoSource.repoRef", Target::to(SOURCEREPO, "SourceRepoRepository", "")),
    Site::one("pubsub_config.topic", "pubsubConfig.topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
    Site::one("pubsub_config.service_account_email", "pubsubConfig.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("webhook_config.secret", "webhookConfig.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("service_account", "serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email").through("projects/{{project}}/serviceAccounts/{{value}}")),
    Site::one("build.available_secrets.secret_manager.version_name", "build.availableSecrets.secretManager.versionRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("git_file_source.github_enterprise_config", "gitFileSource.githubEnterpriseConfigRef", Target::to(CLOUDBUILD, "CloudBuildGithubEnterpriseConfig", "name")),
    Site::one("source_to_build.github_enterprise_config", "sourceToBuild.githubEnterpriseConfigRef", Target::to(CLOUDBUILD, "CloudBuildGithubEnterpriseConfig", "name")),
    Site::one("bitbucket_server_trigger_config.bitbucket_server_config_resource", "bitbucketServerTriggerConfig.bitbucketServerConfigResourceRef", Target::to(CLOUDBUILD, "CloudBuildBitbucketServerConfig", "name")),
    Site::one("github.enterprise_config_resource_name", "github.enterpriseConfigResourceNameRef", Target::to(CLOUDBUILD, "CloudBuildGithubEnterpriseConfig", "name")),
    Site::one("source_to_build.repository", "sourceToBuild.repositoryRef", Target::to(CLOUDBUILD, "CloudBuildV2Repository", "name")),
    Site::one("git_file_source.repository", "gitFileSource.repositoryRef", Target::to(CLOUDBUILD, "CloudBuildV2Repository", "name")),
    Site::one("git_file_source.bitbucket_server_config", "gitFileSource.bitbucketServerConfigRef", Target::to(CLOUDBUILD, "CloudBuildBitbucketServerConfig", "name")),
    Site::one("source_to_build.bitbucket_server_config", "sourceToBuild.bitbucketServerConfigRef", Target::to(CLOUDBUILD, "CloudBuildBitbucketServerConfig", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CloudFunctions2Function", group: CLOUDFUNCTIONS2, name: "google_cloudfunctions2_function", path_template: "projects/{{project}}/locations/{{location}}/functions/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CloudIDSEndpoint", group: CLOUDIDS, name: "google_cloud_ids_endpoint", path_template: "projects/{{project}}/locations/{{location}}/endpoints/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "CloudIdentityGroup", group: CLOUDIDENTITY, name: "google_cloud_identity_group", path_template: "{{name}}", resource_id: FilledField { field: "name", template: "" }, has_generated_id: true, ..KindMapping::EMPTY },
KindMapping { kind: "ComputeAddress", group: COMPUTE, name: "google_compute_address", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/addresses/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("ip_collection", "ipCollectionRef", Target::to(COMPUTE, "ComputePublicDelegatedPrefix", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeAddress", group: COMPUTE, name: "google_compute_global_address", locationality: "global", path_template: "projects/{{project}}/global/addresses/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeBackendBucket", group: COMPUTE, name: "google_compute_backend_bucket", path_template: "projects/{{project}}/global/backendBuckets/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("bucket_name", "bucketRef", Target::to(STORAGE, "StorageBucket", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeBackendService", group: COMPUTE, name: "google_compute_backend_service", locationality: "global", path_template: "projects/{{project}}/global/backendServices/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("health_checks", "healthChecks", &[("healthCheckRef", Form::Reference(Target::to(COMPUTE, "ComputeHealthCheck", "self_link"))), ("httpHealthCheckRef", Form::Reference(Target::to(COMPUTE, "ComputeHTTPHealthCheck", "self_link")))]),
    Site::one_of("backend.group", "backend.group", &[("instanceGroupRef", Form::Reference(Target::to(COMPUTE, "ComputeInstanceGroup", "self_link"))), ("networkEndpointGroupRef", Form::Reference(Target::to(COMPUTE, "ComputeNetworkEndpointGroup", "self_link")))]),
    Site::one("security_policy", "securityPolicyRef", Target::to(COMPUTE, "ComputeSecurityPolicy", "self_link")),
    Site::one("security_settings.client_tls_policy", "securitySettings.clientTLSPolicyRef", Target::to(NETWORKSECURITY, "NetworkSecurityClientTLSPolicy", "").through("//networksecurity.googleapis.com/projects/{{project}}/locations/{{location}}/clientTlsPolicies/{{value}}")),
    Site::one("iap.oauth2_client_id", "iap.oauth2ClientIdRef", Target::to(IAP, "IAPIdentityAwareProxyClient", "")),
    Site::one("edge_security_policy", "edgeSecurityPolicyRef", Target::to(COMPUTE, "ComputeSecurityPolicy", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeBackendService", group: COMPUTE, name: "google_compute_region_backend_service", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/backendServices/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("health_checks", "healthChecks", &[("healthCheckRef", Form::Reference(Target::to(COMPUTE, "ComputeHealthCheck", "self_link")))]),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one_of("backend.group", "backend.group", &[("instanceGroupRef", Form::Reference(Target::to(COMPUTE, "ComputeInstanceGroup", "self_link"))), ("networkEndpointGroupRef", Form::Reference(Target::to(COMPUTE, "ComputeNetworkEndpointGroup", "self_link")))]),
    Site::one("iap.oauth2_client_id", "iap.oauth2ClientIdRef", Target::to(IAP, "IAPIdentityAwareProxyClient", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeDisk", group: COMPUTE, name: "google_compute_disk", locationality: "zonal", path_template: "projects/{{project}}/zones/{{zone}}/disks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("image", "imageRef", Target::to(COMPUTE, "ComputeImage", "self_link")),
    Site::one("snapshot", "snapshotRef", Target::to(COMPUTE, "ComputeSnapshot", "self_link")),
    Site::one("disk_encryption_key.kms_key_self_link", "diskEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("disk_encryption_key.kms_key_service_account", "diskEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("source_image_encryption_key.kms_key_self_link", "sourceImageEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("source_image_encryption_key.kms_key_service_account", "sourceImageEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("source_snapshot_encryption_key.kms_key_self_link", "sourceSnapshotEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("source_snapshot_encryption_key.kms_key_service_account", "sourceSnapshotEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("resource_policies", "resourcePolicies", Target::to(COMPUTE, "ComputeResourcePolicy", "self_link")),
    Site::one("source_disk", "sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("async_primary_disk.disk", "asyncPrimaryDisk.diskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeDisk", group: COMPUTE, name: "google_compute_region_disk", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/disks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("snapshot", "snapshotRef", Target::to(COMPUTE, "ComputeSnapshot", "self_link")),
    Site::one("disk_encryption_key.kms_key_name", "diskEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "")),
    Site::one("source_snapshot_encryption_key.kms_key_name", "sourceSnapshotEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "")),
    Site::one("source_disk", "sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("async_primary_disk.disk", "asyncPrimaryDisk.diskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeExternalVPNGateway", group: COMPUTE, name: "google_compute_external_vpn_gateway", path_template: "projects/{{project}}/global/externalVpnGateways/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeFirewall", group: COMPUTE, name: "google_compute_firewall", path_template: "projects/{{project}}/global/firewalls/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("source_service_accounts", "sourceServiceAccounts", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("target_service_accounts", "targetServiceAccounts", Target::to(IAM, "IAMServiceAccount", "email")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeForwardingRule", group: COMPUTE, name: "google_compute_forwarding_rule", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/forwardingRules/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("target", "target", &[("targetVPNGatewayRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetVPNGateway", "self_link"))), ("targetHTTPProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetHTTPProxy", "self_link"))), ("targetHTTPSProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetHTTPSProxy", "self_link"))), ("targetTCPProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetTCPProxy", "self_link"))), ("targetSSLProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetSSLProxy", "self_link"))), ("targetGRPCProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetGRPCProxy", "self_link"))), ("serviceAttachmentRef", Form::Reference(Target::to(COMPUTE, "ComputeServiceAttachment", "self_link")))]),
    Site::one_of("ip_address", "ipAddress", &[("ip", Form::Literal { json_type: "string", template: "" }), ("addressRef", Form::Reference(Target::to(COMPUTE, "ComputeAddress", "address")))]),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("backend_service", "backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeForwardingRule", group: COMPUTE, name: "google_compute_global_forwarding_rule", locationality: "global", path_template: "projects/{{project}}/global/forwardingRules/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("ip_address", "ipAddress", &[("addressRef", Form::Reference(Target::to(COMPUTE, "ComputeAddress", "address"))), ("ip", Form::Literal { json_type: "string", template: "" })]),
    Site::one_of("target", "target", &[("targetHTTPProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetHTTPProxy", "self_link"))), ("targetHTTPSProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetHTTPSProxy", "self_link"))), ("targetTCPProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetTCPProxy", "self_link"))), ("targetSSLProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetSSLProxy", "self_link"))), ("targetGRPCProxyRef", Form::Reference(Target::to(COMPUTE, "ComputeTargetGRPCProxy", "self_link")))]),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeHTTPHealthCheck", group: COMPUTE, name: "google_compute_http_health_check", path_template: "projects/{{project}}/global/httpHealthChecks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeHTTPSHealthCheck", group: COMPUTE, name: "google_compute_https_health_check", path_template: "projects/{{project}}/global/httpsHealthChecks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeHealthCheck", group: COMPUTE, name: "google_compute_health_check", locationality: "global", path_template: "projects/{{project}}/global/healthChecks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeHealthCheck", group: COMPUTE, name: "google_compute_region_health_check", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/healthChecks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeImage", group: COMPUTE, name: "google_compute_image", path_template: "projects/{{project}}/global/images/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("source_disk", "diskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("source_image", "sourceImageRef", Target::to(COMPUTE, "ComputeImage", "self_link")),
    Site::one("source_snapshot", "sourceSnapshotRef", Target::to(COMPUTE, "ComputeSnapshot", "self_link")),
    Site::one("image_encryption_key.kms_key_self_link", "imageEncryptionKey.kmsKeySelfLinkRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("image_encryption_key.kms_key_service_account", "imageEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeInstance", group: COMPUTE, name: "google_compute_instance", path_template: "projects/{{project}}/zones/{{zone}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("allow_stopping_for_update", "allow-stopping-for-update")], sites: &[
    Site::one("attached_disk.source", "attachedDisk.sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("attached_disk.kms_key_self_link", "attachedDisk.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("boot_disk.source", "bootDisk.sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("boot_disk.initialize_params.image", "bootDisk.initializeParams.sourceImageRef", Target::to(COMPUTE, "ComputeImage", "self_link")),
    Site::one("boot_disk.kms_key_self_link", "bootDisk.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("network_interface.network", "networkInterface.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("network_interface.subnetwork", "networkInterface.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("network_interface.access_config.nat_ip", "networkInterface.accessConfig.natIpRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one_of("scheduling.node_affinities", "scheduling.nodeAffinities", &[("value", Form::Literal { json_type: "object", template: "" })]),
    Site::one("service_account.email", "serviceAccount.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("resource_policies", "resourcePolicies", Target::to(COMPUTE, "ComputeResourcePolicy", "self_link")),
    Site::one("network_interface.network_ip", "networkInterface.networkIpRef", Target::to(COMPUTE, "ComputeAddress", "address")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeInstance", group: COMPUTE, name: "google_compute_instance_from_template", path_template: "projects/{{project}}/zones/{{zone}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("allow_stopping_for_update", "allow-stopping-for-update")], sites: &[
    Site::one("attached_disk.source", "attachedDisk.sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("attached_disk.kms_key_self_link", "attachedDisk.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("boot_disk.source", "bootDisk.sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "self_link")),
    Site::one("boot_disk.initialize_params.image", "bootDisk.initializeParams.sourceImageRef", Target::to(COMPUTE, "ComputeImage", "self_link")),
    Site::one("boot_disk.kms_key_self_link", "bootDisk.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("source_instance_template", "instanceTemplateRef", Target::to(COMPUTE, "ComputeInstanceTemplate", "self_link")),
    Site::one("network_interface.network", "networkInterface.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("network_interface.subnetwork", "networkInterface.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("network_interface.access_config.nat_ip", "networkInterface.accessConfig.natIpRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one_of("scheduling.node_affinities", "scheduling.nodeAffinities", &[("value", Form::Literal { json_type: "object", template: "" })]),
    Site::one("service_account.email", "serviceAccount.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeInstanceGroup", group: COMPUTE, name: "google_compute_instance_group", path_template: "projects/{{project}}/zones/{{zone}}/instanceGroups/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("instances", "instances", Target::to(COMPUTE, "ComputeInstance", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeInstanceTemplate", group: COMPUTE, name: "google_compute_instance_template", path_template: "projects/{{project}}/global/instanceTemplates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("disk.source", "disk.sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "")),
    Site::one("disk.source_image", "disk.sourceImageRef", Target::to(COMPUTE, "ComputeImage", "self_link")),
    Site::one("disk.disk_encryption_key.kms_key_self_link", "disk.diskEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("network_interface.network", "networkInterface.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("network_interface.subnetwork", "networkInterface.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("network_interface.access_config.nat_ip", "networkInterface.accessConfig.natIpRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("service_account.email", "serviceAccount.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one_of("scheduling.node_affinities", "scheduling.nodeAffinities", &[("value", Form::Literal { json_type: "object", template: "" })]),
    Site::one("disk.resource_policies", "disk.resourcePolicies", Target::to(COMPUTE, "ComputeResourcePolicy", "self_link")),
    Site::one("disk.source_image_encryption_key.kms_key_self_link", "disk.sourceImageEncryptionKey.kmsKeySelfLinkRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("disk.source_image_encryption_key.kms_key_service_account", "disk.sourceImageEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("disk.source_snapshot", "disk.sourceSnapshotRef", Target::to(COMPUTE, "ComputeSnapshot", "self_link")),
    Site::one("disk.source_snapshot_encryption_key.kms_key_self_link", "disk.sourceSnapshotEncryptionKey.kmsKeySelfLinkRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("disk.source_snapshot_encryption_key.kms_key_service_account", "disk.sourceSnapshotEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("resource_policies", "resourcePolicies", Target::to(COMPUTE, "ComputeResourcePolicy", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeInterconnectAttachment", group: COMPUTE, name: "google_compute_interconnect_attachment", path_template: "projects/{{project}}/regions/{{region}}/interconnectAttachments/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("router", "routerRef", Target::to(COMPUTE, "ComputeRouter", "self_link")),
    Site::one("ipsec_internal_addresses", "ipsecInternalAddresses", Target::to(COMPUTE, "ComputeAddress", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeManagedSSLCertificate", group: COMPUTE, name: "google_compute_managed_ssl_certificate", path_template: "projects/{{project}}/global/sslCertificates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNetwork", group: COMPUTE, name: "google_compute_network", path_template: "projects/{{project}}/global/networks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNetworkEndpointGroup", group: COMPUTE, name: "google_compute_network_endpoint_group", locationality: "zonal", path_template: "projects/{{project}}/zones/{{zone}}/networkEndpointGroups/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNetworkFirewallPolicy", group: COMPUTE, name: "google_compute_network_firewall_policy", path_template: "projects/{{project}}/global/firewallPolicies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNetworkFirewallPolicyAssociation", group: COMPUTE, name: "google_compute_network_firewall_policy_association", path_template: "projects/{{project}}/global/firewallPolicies/{{firewall_policy}}/associations/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("attachment_target", "attachmentTargetRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("firewall_policy", "firewallPolicyRef", Target::to(COMPUTE, "ComputeNetworkFirewallPolicy", "network_firewall_policy_id")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNetworkPeering", group: COMPUTE, name: "google_compute_network_peering", path_template: "{{network}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link").parent()),
    Site::one("peer_network", "peerNetworkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNodeGroup", group: COMPUTE, name: "google_compute_node_group", path_template: "projects/{{project}}/zones/{{zone}}/nodeGroups/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("node_template", "nodeTemplateRef", Target::to(COMPUTE, "ComputeNodeTemplate", "self_link")),
    Site::one("share_settings.project_map.id", "shareSettings.projectMap.idRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("share_settings.project_map.project_id", "shareSettings.projectMap.projectIdRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeNodeTemplate", group: COMPUTE, name: "google_compute_node_template", path_template: "projects/{{project}}/regions/{{region}}/nodeTemplates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeProjectMetadata", group: COMPUTE, name: "google_compute_project_metadata", path_template: "{{project}}", annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRegionNetworkEndpointGroup", group: COMPUTE, name: "google_compute_region_network_endpoint_group", path_template: "projects/{{project}}/regions/{{region}}/networkEndpointGroups/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("cloud_run.service", "cloudRun.serviceRef", Target::to(RUN, "RunService", "")),
    Site::one("cloud_function.function", "cloudFunction.functionRef", Target::to(CLOUDFUNCTIONS, "CloudFunctionsFunction", "")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeReservation", group: COMPUTE, name: "google_compute_reservation", path_template: "projects/{{project}}/zones/{{zone}}/reservations/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeResourcePolicy", group: COMPUTE, name: "google_compute_resource_policy", path_template: "projects/{{project}}/regions/{{region}}/resourcePolicies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRoute", group: COMPUTE, name: "google_compute_route", path_template: "projects/{{project}}/global/routes/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("next_hop_instance", "nextHopInstanceRef", Target::to(COMPUTE, "ComputeInstance", "self_link")),
    Site::one("next_hop_ilb", "nextHopILBRef", Target::to(COMPUTE, "ComputeForwardingRule", "self_link")),
    Site::one("next_hop_vpn_tunnel", "nextHopVPNTunnelRef", Target::to(COMPUTE, "ComputeVPNTunnel", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRouter", group: COMPUTE, name: "google_compute_router", path_template: "projects/{{project}}/regions/{{region}}/routers/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRouterInterface", group: COMPUTE, name: "google_compute_router_interface", path_template: "{{region}}/{{router}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("router", "routerRef", Target::to(COMPUTE, "ComputeRouter", "").parent()),
    Site::one("vpn_tunnel", "vpnTunnelRef", Target::to(COMPUTE, "ComputeVPNTunnel", "self_link")),
    Site::one("interconnect_attachment", "interconnectAttachmentRef", Target::to(COMPUTE, "ComputeInterconnectAttachment", "")),
    Site::one("private_ip_address", "privateIpAddressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("redundant_interface", "redundantInterfaceRef", Target::to(COMPUTE, "ComputeRouterInterface", "")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRouterNAT", group: COMPUTE, name: "google_compute_router_nat", path_template: "projects/{{project}}/regions/{{region}}/routers/{{router}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("router", "routerRef", Target::to(COMPUTE, "ComputeRouter", "").parent()),
    Site::one("subnetwork.name", "subnetwork.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("nat_ips", "natIps", Target::to(COMPUTE, "ComputeAddress", "self_link")),
    Site::one("drain_nat_ips", "drainNatIps", Target::to(COMPUTE, "ComputeAddress", "self_link")),
    Site::one("rules.action.source_nat_active_ips", "rules.action.sourceNatActiveIpsRefs", Target::to(COMPUTE, "ComputeAddress", "self_link")),
    Site::one("rules.action.source_nat_drain_ips", "rules.action.sourceNatDrainIpsRefs", Target::to(COMPUTE, "ComputeAddress", "self_link")),
    Site::one("rules.action.source_nat_active_ranges", "rules.action.sourceNatActiveRangesRefs", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("rules.action.source_nat_drain_ranges", "rules.action.sourceNatDrainRangesRefs", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeRouterPeer", group: COMPUTE, name: "google_compute_router_peer", path_template: "projects/{{project}}/regions/{{region}}/routers/{{router}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("router", "routerRef", Target::to(COMPUTE, "ComputeRouter", "").parent()),
    Site::one("interface", "routerInterfaceRef", Target::to(COMPUTE, "ComputeRouterInterface", "")),
    Site::one_of("ip_address", "ipAddress", &[("external", Form::Literal { json_type: "string", template: "" })]),
    Site::one("router_appliance_instance", "routerApplianceInstanceRef", Target::to(COMPUTE, "ComputeInstance", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSSLCertificate", group: COMPUTE, name: "google_compute_region_ssl_certificate", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/sslCertificates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSSLCertificate", group: COMPUTE, name: "google_compute_ssl_certificate", locationality: "global", path_template: "projects/{{project}}/global/sslCertificates/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSSLPolicy", group: COMPUTE, name: "google_compute_ssl_policy", path_template: "projects/{{project}}/global/sslPolicies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSecurityPolicy", group: COMPUTE, name: "google_compute_security_policy", path_template: "projects/{{project}}/global/securityPolicies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("recaptcha_options_config.redirect_site_key", "recaptchaOptionsConfig.redirectSiteKeyRef", Target::to(RECAPTCHAENTERPRISE, "RecaptchaEnterpriseKey", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSharedVPCHostProject", group: COMPUTE, name: "google_compute_shared_vpc_host_project", path_template: "{{project}}", annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSharedVPCServiceProject", group: COMPUTE, name: "google_compute_shared_vpc_service_project", path_template: "{{host_project}}/{{service_project}}", annotated: &[("host_project", "project-id")], sites: &[
    Site::one("service_project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSnapshot", group: COMPUTE, name: "google_compute_snapshot", path_template: "projects/{{project}}/global/snapshots/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("source_disk", "sourceDiskRef", Target::to(COMPUTE, "ComputeDisk", "")),
    Site::one("snapshot_encryption_key.kms_key_self_link", "snapshotEncryptionKey.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("snapshot_encryption_key.kms_key_service_account", "snapshotEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("source_disk_encryption_key.kms_key_service_account", "sourceDiskEncryptionKey.kmsKeyServiceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeSubnetwork", group: COMPUTE, name: "google_compute_subnetwork", path_template: "projects/{{project}}/regions/{{region}}/subnetworks/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("reserved_internal_range", "reservedInternalRangeRef", Target::to(NETWORKCONNECTIVITY, "NetworkConnectivityInternalRange", "externalRef")),
    Site::one("secondary_ip_range.reserved_internal_range", "secondaryIpRange.secondaryIpRange.reservedInternalRangeRef", Target::to(NETWORKCONNECTIVITY, "NetworkConnectivityInternalRange", "externalRef")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetGRPCProxy", group: COMPUTE, name: "google_compute_target_grpc_proxy", path_template: "projects/{{project}}/global/targetGrpcProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("url_map", "urlMapRef", Target::to(COMPUTE, "ComputeURLMap", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetHTTPProxy", group: COMPUTE, name: "google_compute_region_target_http_proxy", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/targetHttpProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("url_map", "urlMapRef", Target::to(COMPUTE, "ComputeURLMap", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetHTTPProxy", group: COMPUTE, name: "google_compute_target_http_proxy", locationality: "global", path_template: "projects/{{project}}/global/targetHttpProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("url_map", "urlMapRef", Target::to(COMPUTE, "ComputeURLMap", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetHTTPSProxy", group: COMPUTE, name: "google_compute_region_target_https_proxy", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/targetHttpsProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("url_map", "urlMapRef", Target::to(COMPUTE, "ComputeURLMap", "self_link")),
    Site::one("certificate_manager_certificates", "certificateManagerCertificates", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificate", "").through("projects/{{project}}/locations/{{location}}/certificates/{{value}}")),
    Site::one("ssl_certificates", "sslCertificates", Target::to(COMPUTE, "ComputeSSLCertificate", "self_link")),
    Site::one("ssl_policy", "sslPolicyRef", Target::to(COMPUTE, "ComputeSSLPolicy", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetHTTPSProxy", group: COMPUTE, name: "google_compute_target_https_proxy", locationality: "global", path_template: "projects/{{project}}/global/targetHttpsProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("url_map", "urlMapRef", Target::to(COMPUTE, "ComputeURLMap", "self_link")),
    Site::one("certificate_manager_certificates", "certificateManagerCertificates", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificate", "").through("projects/{{project}}/locations/global/certificates/{{value}}")),
    Site::one("ssl_certificates", "sslCertificates", Target::to(COMPUTE, "ComputeSSLCertificate", "self_link")),
    Site::one("ssl_policy", "sslPolicyRef", Target::to(COMPUTE, "ComputeSSLPolicy", "self_link")),
    Site::one("certificate_map", "certificateMapRef", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificateMap", "").through("//certificatemanager.googleapis.com/projects/{{project}}/locations/global/certificateMaps/{{value}}")),
    Site::one("server_tls_policy", "serverTlsPolicyRef", Target::to(NETWORKSECURITY, "NetworkSecurityServerTLSPolicy", "").through("projects/{{project}}/locations/{{location}}/serverTlsPolicies/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetInstance", group: COMPUTE, name: "google_compute_target_instance", path_template: "projects/{{project}}/zones/{{zone}}/targetInstances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance", "instanceRef", Target::to(COMPUTE, "ComputeInstance", "self_link")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("security_policy", "securityPolicyRef", Target::to(COMPUTE, "ComputeSecurityPolicy", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetPool", group: COMPUTE, name: "google_compute_target_pool", path_template: "projects/{{project}}/regions/{{region}}/targetPools/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("backup_pool", "backupTargetPoolRef", Target::to(COMPUTE, "ComputeTargetPool", "self_link")),
    Site::one("instances", "instances", Target::to(COMPUTE, "ComputeInstance", "self_link")),
    Site::one_of("health_checks", "healthChecks", &[("httpHealthCheckRef", Form::Reference(Target::to(COMPUTE, "ComputeHTTPHealthCheck", "self_link")))]),
    Site::one("security_policy", "securityPolicyRef", Target::to(COMPUTE, "ComputeSecurityPolicy", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetSSLProxy", group: COMPUTE, name: "google_compute_target_ssl_proxy", path_template: "projects/{{project}}/global/targetSslProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("backend_service", "backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("ssl_certificates", "sslCertificates", Target::to(COMPUTE, "ComputeSSLCertificate", "self_link")),
    Site::one("ssl_policy", "sslPolicyRef", Target::to(COMPUTE, "ComputeSSLPolicy", "self_link")),
    Site::one("certificate_map", "certificateMapRef", Target::to(CERTIFICATEMANAGER, "CertificateManagerCertificateMap", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetTCPProxy", group: COMPUTE, name: "google_compute_target_tcp_proxy", path_template: "projects/{{project}}/global/targetTcpProxies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("backend_service", "backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeTargetVPNGateway", group: COMPUTE, name: "google_compute_vpn_gateway", path_template: "projects/{{project}}/regions/{{region}}/targetVpnGateways/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeURLMap", group: COMPUTE, name: "google_compute_region_url_map", locationality: "regional", path_template: "projects/{{project}}/regions/{{region}}/urlMaps/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("default_service", "defaultService", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link")))]),
    Site::one("default_route_action.request_mirror_policy.backend_service", "defaultRouteAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("default_route_action.weighted_backend_services.backend_service", "defaultRouteAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one_of("path_matcher.default_service", "pathMatcher.defaultService", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link")))]),
    Site::one_of("path_matcher.path_rule.service", "pathMatcher.pathRule.service", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link")))]),
    Site::one("path_matcher.path_rule.route_action.request_mirror_policy.backend_service", "pathMatcher.pathRule.routeAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.path_rule.route_action.weighted_backend_services.backend_service", "pathMatcher.pathRule.routeAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.route_rules.route_action.request_mirror_policy.backend_service", "pathMatcher.routeRules.routeAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.route_rules.route_action.weighted_backend_services.backend_service", "pathMatcher.routeRules.routeAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one_of("test.service", "test.service", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link")))]),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeURLMap", group: COMPUTE, name: "google_compute_url_map", locationality: "global", path_template: "projects/{{project}}/global/urlMaps/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one_of("default_service", "defaultService", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link"))), ("backendBucketRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendBucket", "self_link")))]),
    Site::one("default_route_action.request_mirror_policy.backend_service", "defaultRouteAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("default_route_action.weighted_backend_services.backend_service", "defaultRouteAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one_of("path_matcher.default_service", "pathMatcher.defaultService", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link"))), ("backendBucketRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendBucket", "self_link")))]),
    Site::one("path_matcher.default_route_action.request_mirror_policy.backend_service", "pathMatcher.defaultRouteAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.default_route_action.weighted_backend_services.backend_service", "pathMatcher.defaultRouteAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one_of("path_matcher.path_rule.service", "pathMatcher.pathRule.service", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link"))), ("backendBucketRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendBucket", "self_link")))]),
    Site::one("path_matcher.path_rule.route_action.request_mirror_policy.backend_service", "pathMatcher.pathRule.routeAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.path_rule.route_action.weighted_backend_services.backend_service", "pathMatcher.pathRule.routeAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.route_rules.route_action.request_mirror_policy.backend_service", "pathMatcher.routeRules.routeAction.requestMirrorPolicy.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one("path_matcher.route_rules.route_action.weighted_backend_services.backend_service", "pathMatcher.routeRules.routeAction.weightedBackendServices.backendServiceRef", Target::to(COMPUTE, "ComputeBackendService", "self_link")),
    Site::one_of("test.service", "test.service", &[("backendServiceRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendService", "self_link"))), ("backendBucketRef", Form::Reference(Target::to(COMPUTE, "ComputeBackendBucket", "self_link")))]),
    Site::one("default_custom_error_response_policy.error_service", "defaultCustomErrorResponsePolicy.errorServiceRef", Target::to(COMPUTE, "ComputeBackendBucket", "self_link")),
    Site::one("path_matcher.default_custom_error_response_policy.error_service", "pathMatcher.defaultCustomErrorResponsePolicy.errorServiceRef", Target::to(COMPUTE, "ComputeBackendBucket", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeVPNGateway", group: COMPUTE, name: "google_compute_ha_vpn_gateway", path_template: "projects/{{project}}/regions/{{region}}/vpnGateways/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("vpn_interfaces.interconnect_attachment", "vpnInterfaces.interconnectAttachmentRef", Target::to(COMPUTE, "ComputeInterconnectAttachment", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ComputeVPNTunnel", group: COMPUTE, name: "google_compute_vpn_tunnel", path_template: "projects/{{project}}/regions/{{region}}/vpnTunnels/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("target_vpn_gateway", "targetVPNGatewayRef", Target::to(COMPUTE, "ComputeTargetVPNGateway", "self_link")),
    Site::one("vpn_gateway", "vpnGatewayRef", Target::to(COMPUTE, "ComputeVPNGateway", "self_link")),
    Site::one("peer_external_gateway", "peerExternalGatewayRef", Target::to(COMPUTE, "ComputeExternalVPNGateway", "self_link")),
    Site::one("peer_gcp_gateway", "peerGCPGatewayRef", Target::to(COMPUTE, "ComputeVPNGateway", "self_link")),
    Site::one("router", "routerRef", Target::to(COMPUTE, "ComputeRouter", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ContainerAttachedCluster", group: CONTAINERATTACHED, name: "google_container_attached_cluster", path_template: "projects/{{project}}/locations/{{location}}/attachedClusters/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("fleet.project", "fleet.projectRef", Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ContainerCluster", group: CONTAINER, name: "google_container_cluster", path_template: "{{project}}/{{location}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("remove_default_node_pool", "remove-default-node-pool")], sites: &[
    Site::one("cluster_autoscaling.auto_provisioning_defaults.service_account", "clusterAutoscaling.autoProvisioningDefaults.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("node_config.service_account", "nodeConfig.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("node_config.boot_disk_kms_key", "nodeConfig.bootDiskKMSCryptoKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("notification_config.pubsub.topic", "notificationConfig.pubsub.topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
    Site::one("node_config.node_group", "nodeConfig.nodeGroupRef", Target::to(COMPUTE, "ComputeNodeGroup", "")),
    Site::one("cluster_autoscaling.auto_provisioning_defaults.boot_disk_kms_key", "clusterAutoscaling.autoProvisioningDefaults.bootDiskKMSKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("private_cluster_config.private_endpoint_subnetwork", "privateClusterConfig.privateEndpointSubnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("ip_allocation_policy.additional_ip_ranges_configs.subnetwork", "ipAllocationPolicy.additionalIpRangesConfigs.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("node_config.containerd_config.private_registry_access_config.certificate_authority_domain_config.gcp_secret_manager_certificate_config.secret_uri", "nodeConfig.containerdConfig.privateRegistryAccessConfig.certificateAuthorityDomainConfig.gcpSecretManagerCertificateConfig.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.ca.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.ca.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.client.cert.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.client.cert.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.client.key.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.client.key.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ContainerNodePool", group: CONTAINER, name: "google_container_node_pool", path_template: "{{project}}/{{location}}/{{cluster}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("cluster", "clusterRef", Target::to(CONTAINER, "ContainerCluster", "").parent()),
    Site::one("node_config.service_account", "nodeConfig.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("node_config.boot_disk_kms_key", "nodeConfig.bootDiskKMSCryptoKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("node_config.node_group", "nodeConfig.nodeGroupRef", Target::to(COMPUTE, "ComputeNodeGroup", "")),
    Site::one("network_config.subnetwork", "networkConfig.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("network_config.additional_node_network_configs.network", "networkConfig.additionalNodeNetworkConfigs.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("network_config.additional_node_network_configs.subnetwork", "networkConfig.additionalNodeNetworkConfigs.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("network_config.additional_pod_network_configs.subnetwork", "networkConfig.additionalPodNetworkConfigs.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("placement_policy.policy_name", "placementPolicy.policyNameRef", Target::to(COMPUTE, "ComputeResourcePolicy", "self_link")),
    Site::one("node_config.containerd_config.private_registry_access_config.certificate_authority_domain_config.gcp_secret_manager_certificate_config.secret_uri", "nodeConfig.containerdConfig.privateRegistryAccessConfig.certificateAuthorityDomainConfig.gcpSecretManagerCertificateConfig.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.ca.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.ca.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.client.cert.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.client.cert.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
    Site::one("node_config.containerd_config.registry_hosts.hosts.client.key.gcp_secret_manager_secret_uri", "nodeConfig.containerdConfig.registryHosts.hosts.client.key.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "DNSManagedZone", group: DNS, name: "google_dns_managed_zone", path_template: "projects/{{project}}/managedZones/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("force_destroy", "force-destroy")], sites: &[
    Site::one("private_visibility_config.networks.network_url", "privateVisibilityConfig.networks.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("peering_config.target_network.network_url", "peeringConfig.targetNetwork.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("private_visibility_config.gke_clusters.gke_cluster_name", "privateVisibilityConfig.gkeClusters.gkeClusterNameRef", Target::to(CONTAINER, "ContainerCluster", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "DNSPolicy", group: DNS, name: "google_dns_policy", path_template: "projects/{{project}}/policies/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("networks.network_url", "networks.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "DNSRecordSet", group: DNS, name: "google_dns_record_set", path_template: "{{project}}/{{zone-name}}/{{record-name}}/{{type}}", annotated: &[("project", "project-id")], sites: &[
    Site::one("managed_zone", "managedZoneRef", Target::to(DNS, "DNSManagedZone", "")),
    Site::one("routing_policy.health_check", "routingPolicy.healthCheckRef", Target::to(COMPUTE, "ComputeHealthCheck", "self_link")),
    Site::one("rrdatas", "rrdatasRefs", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.geo.rrdatas", "routingPolicy.geo.rrdatasRefs", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.geo.health_checked_targets.internal_load_balancers.ip_address", "routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.ipAddressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.geo.health_checked_targets.internal_load_balancers.network_url", "routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("routing_policy.geo.health_checked_targets.internal_load_balancers.project", "routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("routing_policy.geo.health_checked_targets.internal_load_balancers.region", "routingPolicy.geo.healthCheckedTargets.internalLoadBalancers.regionRef", Target::to(COMPUTE, "ComputeForwardingRule", "location")),
    Site::one("routing_policy.wrr.rrdatas", "routingPolicy.wrr.rrdatasRefs", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.wrr.health_checked_targets.internal_load_balancers.ip_address", "routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.ipAddressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.wrr.health_checked_targets.internal_load_balancers.network_url", "routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("routing_policy.wrr.health_checked_targets.internal_load_balancers.project", "routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.projectRef", Target::to(RESOURCEMANAGER, "Project", "name")),
    Site::one("routing_policy.wrr.health_checked_targets.internal_load_balancers.region", "routingPolicy.wrr.healthCheckedTargets.internalLoadBalancers.regionRef", Target::to(COMPUTE, "ComputeForwardingRule", "location")),
    Site::one("routing_policy.primary_backup.primary.internal_load_balancers.ip_address", "routingPolicy.primaryBackup.primary.internalLoadBalancers.ipAddressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.primary_backup.primary.internal_load_balancers.network_url", "routingPolicy.primaryBackup.primary.internalLoadBalancers.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("routing_policy.primary_backup.primary.internal_load_balancers.project", "routingPolicy.primaryBackup.primary.internalLoadBalancers.projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("routing_policy.primary_backup.primary.internal_load_balancers.region", "routingPolicy.primaryBackup.primary.internalLoadBalancers.regionRef", Target::to(COMPUTE, "ComputeForwardingRule", "location")),
    Site::one("routing_policy.primary_backup.backup_geo.rrdatas", "routingPolicy.primaryBackup.backupGeo.rrdatasRefs", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.primary_backup.backup_geo.health_checked_targets.internal_load_balancers.ip_address", "routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.ipAddressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
    Site::one("routing_policy.primary_backup.backup_geo.health_checked_targets.internal_load_balancers.network_url", "routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("routing_policy.primary_backup.backup_geo.health_checked_targets.internal_load_balancers.project", "routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("routing_policy.primary_backup.backup_geo.health_checked_targets.internal_load_balancers.region", "routingPolicy.primaryBackup.backupGeo.healthCheckedTargets.internalLoadBalancers.regionRef", Target::to(COMPUTE, "ComputeForwardingRule", "location")),
], ..KindMapping::EMPTY },
KindMapping { kind: "DataflowFlexTemplateJob", group: DATAFLOW, name: "google_dataflow_flex_template_job", path_template: "{{job_id}}", metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("on_delete", "on-delete"), ("skip_wait_on_job_termination", "skip-wait-on-job-termination")], sites: &[
    Site::one("kms_key_name", "kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("service_account_email", "serviceAccountEmailRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "DataflowJob", group: DATAFLOW, name: "google_dataflow_job", path_template: "{{project}}/{{region?}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("on_delete", "on-delete"), ("skip_wait_on_job_termination", "skip-wait-on-job-termination")], sites: &[
    Site::one("service_account_email", "serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnetwork", "subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
    Site::one("kms_key_name", "kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "EdgeContainerCluster", group: EDGECONTAINER, name: "google_edgecontainer_cluster", path_template: "projects/{{project}}/locations/{{location}}/clusters/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("authorization.admin_users.username", "authorization.adminUsers.usernameRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("control_plane_encryption.kms_key", "controlPlaneEncryption.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("fleet.project", "fleet.projectRef", Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "EdgeContainerNodePool", group: EDGECONTAINER, name: "google_edgecontainer_node_pool", path_template: "projects/{{project}}/locations/{{location}}/clusters/{{cluster}}/nodePools/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("local_disk_encryption.kms_key", "localDiskEncryption.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("cluster", "clusterRef", Target::to(EDGECONTAINER, "EdgeContainerCluster", "").parent()),
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "EdgeContainerVpnConnection", group: EDGECONTAINER, name: "google_edgecontainer_vpn_connection", path_template: "projects/{{project}}/locations/{{location}}/vpnConnections/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("cluster", "clusterRef", Target::to(EDGECONTAINER, "EdgeContainerCluster", "")),
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "EdgeNetworkNetwork", group: EDGENETWORK, name: "google_edgenetwork_network", path_template: "projects/{{project}}/locations/{{location}}/zones/{{zone}}/networks/{{network_id}}", resource_id: FilledField { field: "network_id", template: "" }, metadata_name: FilledField { field: "network_id", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "EdgeNetworkSubnet", group: EDGENETWORK, name: "google_edgenetwork_subnet", path_template: "projects/{{project}}/locations/{{location}}/zones/{{zone}}/subnets/{{subnet_id}}", resource_id: FilledField { field: "subnet_id", template: "" }, metadata_name: FilledField { field: "subnet_id", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("network", "networkRef", Target::to(EDGENETWORK, "EdgeNetworkNetwork", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "FirestoreIndex", group: FIRESTORE, name: "google_firestore_index", annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "Folder", group: RESOURCEMANAGER, name: "google_folder", resource_id: FilledField { field: "name", template: "folders/{{value}}" }, has_generated_id: true, annotated: &[("parent_folder_id", "folder-id"), ("parent_org_id", "organization-id")], parent_keys: &["folderRef", "organizationRef"], sites: &[
    Site::one("parent_folder_id", "folderRef", Target::to(RESOURCEMANAGER, "Folder", "folder_id")),
    Site::one("parent_org_id", "organizationRef", Target::to(RESOURCEMANAGER, "Organization", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "IAMAccessBoundaryPolicy", group: IAM, name: "google_iam_access_boundary_policy", path_template: "{{parent}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("parent", "projectRef", Target::to(RESOURCEMANAGER, "Project", "name").through("cloudresourcemanager.googleapis.com%2Fprojects%2F{{value}}").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "IAMCustomRole", group: IAM, name: "google_iam_custom_role", path_template: "{{project?}}#{{org_id?}}#{{role_id}}", resource_id: FilledField { field: "role_id", template: "" }, metadata_name: FilledField { field: "role_id", template: "" }, annotated: &[("project", "project-id"), ("org_id", "organization-id")], ..KindMapping::EMPTY },
KindMapping { kind: "IAMServiceAccount", group: IAM, name: "google_service_account", path_template: "projects/{{project}}/serviceAccounts/[{{account_id}}@{{project}}.iam.gserviceaccount.com|{{unique_id}}]", resource_id: FilledField { field: "account_id", template: "" }, metadata_name: FilledField { field: "account_id", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "IAMServiceAccountKey", group: IAM, name: "google_service_account_key", sites: &[
    Site::one("service_account_id", "serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "KMSCryptoKey", group: KMS, name: "google_kms_crypto_key", path_template: "{{key_ring}}/cryptoKeys/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, sites: &[
    Site::one("key_ring", "keyRingRef", Target::to(KMS, "KMSKeyRing", "self_link").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "KMSKeyRing", group: KMS, name: "google_kms_key_ring", path_template: "projects/{{project}}/locations/{{location}}/keyRings/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "LoggingLogSink", group: LOGGING, name: "google_logging_log_sink", path_template: "{{project?}}#{{folder?}}#{{org_id?}}#{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "").parent()),
    Site::one("folder", "folderRef", Target::to(RESOURCEMANAGER, "Folder", "folder_id").parent()),
    Site::one("org_id", "organizationRef", Target::to(RESOURCEMANAGER, "Organization", "").parent()),
    Site::one_of("destination", "destination", &[("storageBucketRef", Form::Reference(Target::to(STORAGE, "StorageBucket", "").through("storage.googleapis.com/{{value}}"))), ("bigQueryDatasetRef", Form::Reference(Target::to(BIGQUERY, "BigQueryDataset", "").through("bigquery.googleapis.com/projects/{{project}}/datasets/{{value}}"))), ("pubSubTopicRef", Form::Reference(Target::to(PUBSUB, "PubSubTopic", "").through("pubsub.googleapis.com/projects/{{project}}/topics/{{value}}"))), ("loggingLogBucketRef", Form::Reference(Target::to(LOGGING, "LoggingLogBucket", "").through("logging.googleapis.com/projects/{{project}}/locations/{{location}}/buckets/{{value}}")))]),
], ..KindMapping::EMPTY },
KindMapping { kind: "MemcacheInstance", group: MEMCACHE, name: "google_memcache_instance", path_template: "projects/{{project}}/locations/{{region}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("authorized_network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "").through("projects/{{project}}/global/networks/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "MonitoringAlertPolicy", group: MONITORING, name: "google_monitoring_alert_policy", path_template: "{{project}} {{name}}", resource_id: FilledField { field: "name", template: "projects/{{project}}/alertPolicies/{{value}}" }, has_generated_id: true, annotated: &[("project", "project-id")], sites: &[
    Site::one("notification_channels", "notificationChannels", Target::to(MONITORING, "MonitoringNotificationChannel", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "MonitoringNotificationChannel", group: MONITORING, name: "google_monitoring_notification_channel", path_template: "{{project}} {{name}}", resource_id: FilledField { field: "name", template: "projects/{{project}}/notificationChannels/{{value}}" }, metadata_name: FilledField { field: "display_name", template: "" }, has_generated_id: true, annotated: &[("project", "project-id")], ..KindMapping::EMPTY },
KindMapping { kind: "Project", group: RESOURCEMANAGER, name: "google_project", path_template: "projects/{{project_id}}", resource_id: FilledField { field: "project_id", template: "" }, metadata_name: FilledField { field: "project_id", template: "" }, annotated: &[("folder_id", "folder-id"), ("org_id", "organization-id"), ("auto_create_network", "auto-create-network")], parent_keys: &["folderRef", "organizationRef"], sites: &[
    Site::one("folder_id", "folderRef", Target::to(RESOURCEMANAGER, "Folder", "folder_id")),
    Site::one("org_id", "organizationRef", Target::to(RESOURCEMANAGER, "Organization", "")),
    Site::one("billing_account", "billingAccountRef", Target::to(BILLING, "BillingAccount", "name")),
], ..KindMapping::EMPTY },
KindMapping { kind: "PubSubLiteReservation", group: PUBSUBLITE, name: "google_pubsub_lite_reservation", path_template: "projects/{{project}}/locations/{{region}}/reservations/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "PubSubSchema", group: PUBSUB, name: "google_pubsub_schema", path_template: "projects/{{project}}/schemas/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "PubSubSubscription", group: PUBSUB, name: "google_pubsub_subscription", path_template: "projects/{{project}}/subscriptions/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("topic", "topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
    Site::one("dead_letter_policy.dead_letter_topic", "deadLetterPolicy.deadLetterTopicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
    Site::one("bigquery_config.table", "bigqueryConfig.tableRef", Target::to(BIGQUERY, "BigQueryTable", "").through("{{project}}.{{dataset_id}}.{{value}}")),
    Site::one("cloud_storage_config.bucket", "cloudStorageConfig.bucketRef", Target::to(STORAGE, "StorageBucket", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "PubSubTopic", group: PUBSUB, name: "google_pubsub_topic", path_template: "projects/{{project}}/topics/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("kms_key_name", "kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("schema_settings.schema", "schemaSettings.schemaRef", Target::to(PUBSUB, "PubSubSchema", "").through("projects/{{project}}/schemas/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "RedisInstance", group: REDIS, name: "google_redis_instance", path_template: "{{project}}/{{region}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("authorized_network", "authorizedNetworkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("customer_managed_key", "customerManagedKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ResourceManagerLien", group: RESOURCEMANAGER, name: "google_resource_manager_lien", path_template: "{{parent}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, has_generated_id: true, sites: &[
    Site::one_of("parent", "parent", &[("projectRef", Form::Reference(Target::to(RESOURCEMANAGER, "Project", "number").through("projects/{{value}}").parent()))]),
], ..KindMapping::EMPTY },
KindMapping { kind: "ResourceManagerPolicy", group: RESOURCEMANAGER, name: "google_org_policy", path_template: "{{project?}}#{{folder?}}#{{org_id?}}#{{constraint}}", sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "").parent()),
    Site::one("folder", "folderRef", Target::to(RESOURCEMANAGER, "Folder", "name").parent()),
    Site::one("org_id", "organizationRef", Target::to(RESOURCEMANAGER, "Organization", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "RunJob", group: RUN, name: "google_cloud_run_v2_job", path_template: "projects/{{project}}/locations/{{location}}/jobs/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("template.template.containers.env.value_source.secret_key_ref.secret", "template.template.containers.env.valueSource.secretKeyRef.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecret", "name")),
    Site::one("template.template.containers.env.value_source.secret_key_ref.version", "template.template.containers.env.valueSource.secretKeyRef.versionRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "version")),
    Site::one("template.template.service_account", "template.template.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("template.template.volumes.cloud_sql_instance.instances", "template.template.volumes.cloudSqlInstance.instanceRefs", Target::to(SQL, "SQLInstance", "connection_name")),
    Site::one("template.template.volumes.secret.secret", "template.template.volumes.secret.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecret", "name")),
    Site::one("template.template.volumes.secret.items.version", "template.template.volumes.secret.items.versionRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "version")),
    Site::one("template.template.vpc_access.connector", "template.template.vpcAccess.connectorRef", Target::to(VPCACCESS, "VPCAccessConnector", "self_link")),
    Site::one("template.template.encryption_key", "template.template.encryptionKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("template.template.vpc_access.network_interfaces.network", "template.template.vpcAccess.networkInterfaces.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("template.template.vpc_access.network_interfaces.subnetwork", "template.template.vpcAccess.networkInterfaces.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "RunService", group: RUN, name: "google_cloud_run_v2_service", path_template: "projects/{{project}}/locations/{{location}}/services/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("template.containers.env.value_source.secret_key_ref.secret", "template.containers.env.valueSource.secretKeyRef.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecret", "name")),
    Site::one("template.containers.env.value_source.secret_key_ref.version", "template.containers.env.valueSource.secretKeyRef.versionRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "version")),
    Site::one("template.service_account", "template.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
    Site::one("template.volumes.cloud_sql_instance.instances", "template.volumes.cloudSqlInstance.instances", Target::to(SQL, "SQLInstance", "connection_name")),
    Site::one("template.volumes.secret.secret", "template.volumes.secret.secretRef", Target::to(SECRETMANAGER, "SecretManagerSecret", "name")),
    Site::one("template.volumes.secret.items.version", "template.volumes.secret.items.versionRef", Target::to(SECRETMANAGER, "SecretManagerSecretVersion", "version")),
    Site::one("template.vpc_access.connector", "template.vpcAccess.connectorRef", Target::to(VPCACCESS, "VPCAccessConnector", "self_link")),
    Site::one("template.encryption_key", "template.encryptionKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("template.vpc_access.network_interfaces.network", "template.vpcAccess.networkInterfaces.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("template.vpc_access.network_interfaces.subnetwork", "template.vpcAccess.networkInterfaces.subnetworkRef", Target::to(COMPUTE, "ComputeSubnetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SQLDatabase", group: SQL, name: "google_sql_database", path_template: "projects/{{project}}/instances/{{instance}}/databases/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance", "instanceRef", Target::to(SQL, "SQLInstance", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "SQLInstance", group: SQL, name: "google_sql_database_instance", path_template: "projects/{{project}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("master_instance_name", "masterInstanceRef", Target::to(SQL, "SQLInstance", "")),
    Site::one("settings.ip_configuration.private_network", "settings.ipConfiguration.privateNetworkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("encryption_key_name", "encryptionKMSCryptoKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("settings.sql_server_audit_config.bucket", "settings.sqlServerAuditConfig.bucketRef", Target::to(STORAGE, "StorageBucket", "url")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SQLSSLCert", group: SQL, name: "google_sql_ssl_cert", path_template: "projects/{{project}}/instances/{{instance}}/sslCerts/{{sha1_fingerprint}}", resource_id: FilledField { field: "sha1_fingerprint", template: "" }, has_generated_id: true, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance", "instanceRef", Target::to(SQL, "SQLInstance", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "SQLUser", group: SQL, name: "google_sql_user", path_template: "{{project}}/{{instance}}/{{host?}}/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance", "instanceRef", Target::to(SQL, "SQLInstance", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "SecretManagerSecret", group: SECRETMANAGER, name: "google_secret_manager_secret", path_template: "projects/{{project}}/secrets/{{secret_id}}", resource_id: FilledField { field: "secret_id", template: "" }, metadata_name: FilledField { field: "secret_id", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("replication.user_managed.replicas.customer_managed_encryption.kms_key_name", "replication.userManaged.replicas.customerManagedEncryption.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("topics.name", "topics.topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
    Site::one("replication.auto.customer_managed_encryption.kms_key_name", "replication.auto.customerManagedEncryption.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SecretManagerSecretVersion", group: SECRETMANAGER, name: "google_secret_manager_secret_version", resource_id: FilledField { field: "name", template: "{{secret}}/versions/{{value}}" }, has_generated_id: true, sites: &[
    Site::one("secret", "secretRef", Target::to(SECRETMANAGER, "SecretManagerSecret", "name").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "Service", group: SERVICEUSAGE, name: "google_project_service", path_template: "{{project}}/{{service}}", resource_id: FilledField { field: "service", template: "" }, metadata_name: FilledField { field: "service", template: "" }, annotated: &[("project", "project-id"), ("disable_on_destroy", "disable-on-destroy"), ("disable_dependent_services", "disable-dependent-services")], parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ServiceDirectoryEndpoint", group: SERVICEDIRECTORY, name: "google_service_directory_endpoint", path_template: "{{service}}/endpoints/{{endpoint_id}}", resource_id: FilledField { field: "endpoint_id", template: "" }, metadata_name: FilledField { field: "endpoint_id", template: "" }, sites: &[
    Site::one("service", "serviceRef", Target::to(SERVICEDIRECTORY, "ServiceDirectoryService", "name").parent()),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("address", "addressRef", Target::to(COMPUTE, "ComputeAddress", "address")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ServiceDirectoryNamespace", group: SERVICEDIRECTORY, name: "google_service_directory_namespace", path_template: "projects/{{project}}/locations/{{location}}/namespaces/{{namespace_id}}", resource_id: FilledField { field: "namespace_id", template: "" }, metadata_name: FilledField { field: "namespace_id", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ServiceDirectoryService", group: SERVICEDIRECTORY, name: "google_service_directory_service", path_template: "{{namespace}}/services/{{service_id}}", resource_id: FilledField { field: "service_id", template: "" }, metadata_name: FilledField { field: "service_id", template: "" }, sites: &[
    Site::one("namespace", "namespaceRef", Target::to(SERVICEDIRECTORY, "ServiceDirectoryNamespace", "name").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "ServiceIdentity", group: SERVICEUSAGE, name: "google_project_service_identity", path_template: "projects/{{project}}/services/{{service}}", resource_id: FilledField { field: "service", template: "" }, metadata_name: FilledField { field: "service", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "ServiceNetworkingConnection", group: SERVICENETWORKING, name: "google_service_networking_connection", path_template: "projects/{{project}}/global/networks/{{network}}:{{service}}", annotated: &[("project", "project-id")], sites: &[
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "")),
    Site::one("reserved_peering_ranges", "reservedPeeringRanges", Target::to(COMPUTE, "ComputeAddress", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SourceRepoRepository", group: SOURCEREPO, name: "google_sourcerepo_repository", path_template: "projects/{{project}}/repos/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("pubsub_configs.topic", "pubsubConfigs.topicRef", Target::to(PUBSUB, "PubSubTopic", "")),
    Site::one("pubsub_configs.service_account_email", "pubsubConfigs.serviceAccountRef", Target::to(IAM, "IAMServiceAccount", "email")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SpannerDatabase", group: SPANNER, name: "google_spanner_database", path_template: "projects/{{project}}/instances/{{instance}}/databases/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id")], sites: &[
    Site::one("instance", "instanceRef", Target::to(SPANNER, "SpannerInstance", "").parent()),
    Site::one("encryption_config.kms_key_name", "encryptionConfig.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "SpannerInstance", group: SPANNER, name: "google_spanner_instance", path_template: "projects/{{project}}/instances/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("force_destroy", "force-destroy")], ..KindMapping::EMPTY },
KindMapping { kind: "StorageBucket", group: STORAGE, name: "google_storage_bucket", path_template: "{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, annotated: &[("project", "project-id"), ("force_destroy", "force-destroy")], sites: &[
    Site::one("encryption.default_kms_key_name", "encryption.kmsKeyRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("ip_filter.vpc_network_sources.network", "ipFilter.vpcNetworkSources.networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "StorageBucketAccessControl", group: STORAGE, name: "google_storage_bucket_access_control", path_template: "{{bucket}}/{{entity}}", sites: &[
    Site::one("bucket", "bucketRef", Target::to(STORAGE, "StorageBucket", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "StorageDefaultObjectAccessControl", group: STORAGE, name: "google_storage_default_object_access_control", path_template: "{{bucket}}/{{entity}}", sites: &[
    Site::one("bucket", "bucketRef", Target::to(STORAGE, "StorageBucket", "").parent()),
], ..KindMapping::EMPTY },
KindMapping { kind: "StorageNotification", group: STORAGE, name: "google_storage_notification", path_template: "{{bucket}}/notificationConfigs/{{notification_id}}", resource_id: FilledField { field: "notification_id", template: "" }, has_generated_id: true, sites: &[
    Site::one("bucket", "bucketRef", Target::to(STORAGE, "StorageBucket", "").parent()),
    Site::one("topic", "topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "StorageTransferJob", group: STORAGETRANSFER, name: "google_storage_transfer_job", path_template: "{{project}}/{{name}}", resource_id: FilledField { field: "name", template: "transferJobs/{{value}}" }, has_generated_id: true, annotated: &[("project", "project-id")], sites: &[
    Site::one("transfer_spec.gcs_data_sink.bucket_name", "transferSpec.gcsDataSink.bucketRef", Target::to(STORAGE, "StorageBucket", "")),
    Site::one("transfer_spec.gcs_data_source.bucket_name", "transferSpec.gcsDataSource.bucketRef", Target::to(STORAGE, "StorageBucket", "")),
    Site::one("notification_config.pubsub_topic", "notificationConfig.topicRef", Target::to(PUBSUB, "PubSubTopic", "").through("projects/{{project}}/topics/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "VPCAccessConnector", group: VPCACCESS, name: "google_vpc_access_connector", locationality: "regional", path_template: "projects/{{project}}/locations/{{location}}/connectors/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "self_link")),
    Site::one("subnet.name", "subnet.nameRef", Target::to(COMPUTE, "ComputeSubnetwork", "")),
    Site::one("subnet.project_id", "subnet.projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
KindMapping { kind: "VertexAIDataset", group: VERTEXAI, name: "google_vertex_ai_dataset", path_template: "{{name}}", resource_id: FilledField { field: "name", template: "projects/{{project}}/locations/{{region}}/datasets/{{value}}" }, has_generated_id: true, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("encryption_spec.kms_key_name", "encryptionSpec.kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
], ..KindMapping::EMPTY },
KindMapping { kind: "VertexAIEndpoint", group: VERTEXAI, name: "google_vertex_ai_endpoint", path_template: "projects/{{project}}/locations/{{region}}/endpoints/{{name}}", resource_id: FilledField { field: "name", template: "" }, metadata_name: FilledField { field: "name", template: "" }, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
    Site::one("encryption_spec.kms_key_name", "encryptionSpec.kmsKeyNameRef", Target::to(KMS, "KMSCryptoKey", "self_link")),
    Site::one("network", "networkRef", Target::to(COMPUTE, "ComputeNetwork", "").through("projects/{{project}}/global/networks/{{value}}")),
], ..KindMapping::EMPTY },
KindMapping { kind: "VertexAIIndex", group: VERTEXAI, name: "google_vertex_ai_index", path_template: "projects/{{project}}/locations/{{region}}/indexes/{{name}}", resource_id: FilledField { field: "name", template: "" }, has_generated_id: true, parent_keys: &["projectRef"], sites: &[
    Site::one("project", "projectRef", Target::to(RESOURCEMANAGER, "Project", "")),
], ..KindMapping::EMPTY },
];
