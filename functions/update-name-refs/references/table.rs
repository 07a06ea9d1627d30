//! Which field names which kind of resource.
//!
//! A field has a row if kustomize knows it, if `dangling` checks it, or if its shape does not tell what it names.
//!
//! A row has referrers, a path and target kinds. In a path, `{a,b}` stands for each of `a` and `b`,
//! `\/` is a slash within a key, and a list stands for each of its items.

#[derive(Clone, Copy)]
pub struct Row {
    pub referrers: KindNames,
    pub path: &'static str,
    pub targets: KindNames,
    pub quirk: Option<Quirk>,
    /// `dangling` passes over the field.
    pub is_optional: bool,
}

pub type KindNames = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    /// A `kind` beside the name may be any kind. The row's targets are the default.
    AnyKind,
    /// The value may be `NAMESPACE/NAME`.
    NamespaceInValue,
    /// A role's rule: `resources` picks among the targets, which need not exist.
    RoleRule,
    /// `clusterScope: true` beside the name picks the second target, in place of the first.
    ClusterScopeFlag,
    /// With `kubeConfig` beside the name, the target is in another cluster.
    MayBeRemote,
}

use Quirk::{AnyKind, ClusterScopeFlag, MayBeRemote, NamespaceInValue, RoleRule};

const fn row(referrers: KindNames, path: &'static str, targets: KindNames) -> Row {
    Row { referrers, path, targets, quirk: None, is_optional: false }
}

impl Row {
    const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    const fn with(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }
}

const CONFIG_MAP: KindNames = &["ConfigMap"];
const SECRET: KindNames = &["Secret"];
const SERVICE: KindNames = &["Service"];
const ACCOUNT: KindNames = &["ServiceAccount"];
const STORAGE_CLASS: KindNames = &["StorageClass"];
const ATTRIBUTES_CLASS: KindNames = &["VolumeAttributesClass.storage.k8s.io"];
const VOLUME: KindNames = &["PersistentVolume"];
const NODE: KindNames = &["Node"];
const NONE: KindNames = &[];

const BUT_CONTROLLERS: KindNames =
    &["Pod", "PodTemplate", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "CronJob"];
const BUT_TEMPLATES_AND_REPLICA_SETS: KindNames =
    &["Pod", "ReplicationController", "Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"];

/// The fields of every pod spec. Here a row's referrers are the workloads in which kustomize knows the field.
#[rustfmt::skip]
pub static POD_SPEC: &[Row] = &[
    row(BUT_CONTROLLERS, "{containers,initContainers}/{env/valueFrom/configMapKeyRef,envFrom/configMapRef}/name", CONFIG_MAP),
    row(BUT_CONTROLLERS, "{containers,initContainers}/{env/valueFrom/secretKeyRef,envFrom/secretRef}/name", SECRET),
    row(BUT_CONTROLLERS, "volumes/{configMap,projected/sources/configMap}/name", CONFIG_MAP),
    row(BUT_CONTROLLERS, "{volumes/secret/secretName,volumes/projected/sources/secret/name,imagePullSecrets/name}", SECRET),
    row(BUT_TEMPLATES_AND_REPLICA_SETS, "serviceAccountName", ACCOUNT),
    row(BUT_TEMPLATES_AND_REPLICA_SETS, "volumes/persistentVolumeClaim/claimName", &["PersistentVolumeClaim"]),
    row(BUT_TEMPLATES_AND_REPLICA_SETS, "priorityClassName", &["PriorityClass"]),
    row(NONE, "serviceAccount", ACCOUNT),
    row(NONE, "subdomain", SERVICE).optional(),
    row(NONE, "runtimeClassName", &["RuntimeClass"]),
    row(NONE, "ephemeralContainers/{env/valueFrom/configMapKeyRef,envFrom/configMapRef}/name", CONFIG_MAP),
    row(NONE, "ephemeralContainers/{env/valueFrom/secretKeyRef,envFrom/secretRef}/name", SECRET),
    row(NONE, "volumes/{csi/nodePublishSecretRef/name,azureFile/secretName}", SECRET),
    row(NONE, "volumes/{cephfs,cinder,flexVolume,iscsi,rbd,scaleIO,storageos}/secretRef/name", SECRET),
    row(NONE, "volumes/ephemeral/volumeClaimTemplate/spec/storageClassName", STORAGE_CLASS),
    row(NONE, "volumes/ephemeral/volumeClaimTemplate/spec/volumeAttributesClassName", ATTRIBUTES_CLASS).optional(),
    row(NONE, "volumes/ephemeral/volumeClaimTemplate/spec/volumeName", VOLUME).optional(),
    row(NONE, "volumes/ephemeral/volumeClaimTemplate/spec/{dataSource,dataSourceRef}/name", NONE).with(AnyKind).optional(),
    row(NONE, "volumes/projected/sources/clusterTrustBundle/name", &["ClusterTrustBundle.certificates.k8s.io"]).optional(),
    row(NONE, "volumes/glusterfs/endpoints", &["Endpoints."]).optional(),
    row(NONE, "nodeName", NODE).optional(),
    row(
        NONE,
        "{,containers/,initContainers/,ephemeralContainers/}securityContext/windowsOptions/gmsaCredentialSpecName",
        &["GMSACredentialSpec.windows.k8s.io"],
    ).optional(),
    row(NONE, "volumes/csi/volumeAttributes/secretProviderClass", &["SecretProviderClass"]),
    row(NONE, "resourceClaims/resourceClaimName", &["ResourceClaim"]),
    row(NONE, "resourceClaims/resourceClaimTemplateName", &["ResourceClaimTemplate"]),
];

const INGRESS: KindNames = &["Ingress"];
const ROLE_BINDING: &str = "RoleBinding.rbac.authorization.k8s.io";
const CLUSTER_ROLE_BINDING: &str = "ClusterRoleBinding.rbac.authorization.k8s.io";
const WEBHOOKS: KindNames = &[
    "MutatingWebhookConfiguration.admissionregistration.k8s.io",
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io",
];

/// The other fields that kustomize 5.8.1 knows. As there, a referrer is of any group unless it is `Kind.group`.
#[rustfmt::skip]
pub static KUSTOMIZE: &[Row] = &[
    row(&["StatefulSet.apps"], "spec/serviceName", SERVICE),
    row(&["StatefulSet"], "spec/volumeClaimTemplates/spec/storageClassName", STORAGE_CLASS),
    row(&["HorizontalPodAutoscaler"], "spec/scaleTargetRef/name", &["Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"]),
    row(&["Service.serving.knative.dev"], "spec/template/spec/containers/env/valueFrom/secretKeyRef/name", SECRET),
    row(INGRESS, "spec/{backend/serviceName,defaultBackend/service/name}", SERVICE),
    row(INGRESS, "spec/rules/http/paths/backend/{serviceName,service/name}", SERVICE),
    row(INGRESS, "spec/tls/secretName", SECRET),
    row(INGRESS, r"metadata/annotations/ingress.kubernetes.io\/auth-secret", SECRET),
    row(INGRESS, r"metadata/annotations/nginx.ingress.kubernetes.io\/{auth-secret,auth-tls-secret}", SECRET),
    row(INGRESS, r"metadata/annotations/nginx.ingress.kubernetes.io\/fastcgi-params-configmap", CONFIG_MAP),
    row(ACCOUNT, "imagePullSecrets/name", SECRET),
    row(&["Role"], "rules/resourceNames", &["ConfigMap", "Secret"]).with(RoleRule),
    row(&["ClusterRole"], "rules/resourceNames", &["ConfigMap", "Secret", "PersistentVolume"]).with(RoleRule),
    row(&[ROLE_BINDING], "roleRef/name", &["Role", "ClusterRole"]),
    row(&[CLUSTER_ROLE_BINDING], "roleRef/name", &["ClusterRole"]),
    row(&[ROLE_BINDING, CLUSTER_ROLE_BINDING], "subjects", ACCOUNT),
    row(&["PersistentVolumeClaim"], "spec/volumeName", &["PersistentVolume"]),
    row(&["PersistentVolumeClaim", "PersistentVolume"], "spec/storageClassName", STORAGE_CLASS),
    row(&["PersistentVolume"], "spec/azureFile/secretName", SECRET),
    row(STORAGE_CLASS, "parameters/{secretName,adminSecretName,userSecretName,secretRef}", SECRET),
    row(&["Node"], "spec/configSource/configMap", CONFIG_MAP),
    row(&["APIService.apiregistration.k8s.io"], "spec/service/name", SERVICE),
    row(WEBHOOKS, "webhooks/clientConfig/service", SERVICE),
    row(&["ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io"], "spec/policyName", &["ValidatingAdmissionPolicy"]),
];

const ROUTES: KindNames = &["HTTPRoute", "GRPCRoute", "TCPRoute", "TLSRoute", "UDPRoute"];
const FILTERED_ROUTES: KindNames = &["HTTPRoute", "GRPCRoute"];
const ISSUERS: KindNames = &["Issuer", "ClusterIssuer"];
const TAKE_A_CA: KindNames =
    &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "CustomResourceDefinition", "APIService"];
const MONITORING: KindNames = &["Prometheus", "Alertmanager"];
const ROLLOUT: KindNames = &["Rollout"];
const AUTHENTICATIONS: KindNames = &["TriggerAuthentication", "ClusterTriggerAuthentication"];
const HTTP_SCALED_OBJECT: KindNames = &["HTTPScaledObject.http.keda.sh"];
const PROJECT: KindNames = &["AppProject.argoproj.io"];
const CLUSTER_QUEUE: KindNames = &["ClusterQueue.kueue.x-k8s.io"];
const FLAVOR: KindNames = &["ResourceFlavor.kueue.x-k8s.io"];
const ADMISSION_CHECK: KindNames = &["AdmissionCheck.kueue.x-k8s.io"];
const LOCAL_QUEUE: KindNames = &["LocalQueue.kueue.x-k8s.io"];
const QUEUED: KindNames =
    &["Job", "Pod", "Deployment", "StatefulSet", "JobSet.jobset.x-k8s.io", "RayJob.ray.io", "RayCluster.ray.io"];
const RELEASES: KindNames = &["Kustomization", "HelmRelease"];

/// The fields that kustomize does not know. A referrer is of its well-known group, unless it is `Kind.group`.
#[rustfmt::skip]
pub static BEYOND_KUSTOMIZE: &[Row] = &[
    // Kubernetes
    row(INGRESS, "spec/ingressClassName", &["IngressClass"]),
    row(INGRESS, "spec/{defaultBackend,rules/http/paths/backend}/resource/name", NONE).with(AnyKind),
    row(&["IngressClass"], "spec/parameters/name", NONE).with(AnyKind),
    row(&["HorizontalPodAutoscaler"], "spec/{scaleTargetRef,metrics/object/describedObject}/name", NONE).with(AnyKind),
    row(&["VerticalPodAutoscaler"], "spec/targetRef/name", NONE).with(AnyKind),
    row(ACCOUNT, "secrets/name", SECRET),
    row(SECRET, r"metadata/annotations/kubernetes.io\/service-account.name", ACCOUNT),
    row(&["PersistentVolumeClaim"], "spec/{dataSource,dataSourceRef}/name", NONE).with(AnyKind),
    row(&["PersistentVolume"], "spec/claimRef/name", &["PersistentVolumeClaim"]),
    row(&["PersistentVolume"], "spec/csi/{controllerPublish,controllerExpand,nodeStage,nodePublish,nodeExpand}SecretRef/name", SECRET),
    row(&["CustomResourceDefinition"], "spec/conversion/webhook/clientConfig/service/name", SERVICE),
    row(&["StatefulSet"], "spec/volumeClaimTemplates/spec/volumeAttributesClassName", ATTRIBUTES_CLASS).optional(),
    row(&["StatefulSet"], "spec/volumeClaimTemplates/spec/volumeName", VOLUME).optional(),
    row(&["StatefulSet"], "spec/volumeClaimTemplates/spec/{dataSource,dataSourceRef}/name", NONE).with(AnyKind).optional(),
    row(VOLUME, "spec/{cephfs,cinder,flexVolume,iscsi,rbd,scaleIO,storageos}/secretRef/name", SECRET).optional(),
    row(&["EndpointSlice"], r"metadata/labels/kubernetes.io\/service-name", SERVICE).optional(),
    row(&["FlowSchema"], "spec/rules/subjects/serviceAccount/name", ACCOUNT).optional(),
    row(&["MutatingAdmissionPolicyBinding"], "spec/policyName", &["MutatingAdmissionPolicy.admissionregistration.k8s.io"]),
    row(&["DeviceTaintRule"], "spec/deviceSelector/deviceClassName", &["DeviceClass.resource.k8s.io"]).optional(),
    row(&["VolumeAttachment"], "spec/source/persistentVolumeName", VOLUME).optional(),
    row(&["VolumeAttachment", "PodCertificateRequest"], "spec/nodeName", NODE).optional(),
    row(&["PodCertificateRequest"], "spec/podName", &["Pod"]).optional(),
    row(&["ResourceSlice"], "spec/{,devices/,devices/basic/}nodeName", NODE).optional(),
    row(&["EndpointSlice"], "endpoints/{nodeName,hints/forNodes/name}", NODE).optional(),

    // Istio
    row(&["VirtualService.networking.istio.io"], "spec/http/delegate/name", &["VirtualService.networking.istio.io"]).optional(),

    // ingress-nginx
    row(INGRESS, r"metadata/annotations/nginx.ingress.kubernetes.io\/{auth,auth-tls,proxy-ssl}-secret", SECRET).with(NamespaceInValue),

    // GKE
    row(INGRESS, r"metadata/annotations/networking.gke.io\/v1beta1.FrontendConfig", &["FrontendConfig.networking.gke.io"]),

    // Gateway API
    row(&["Gateway"], "spec/gatewayClassName", &["GatewayClass"]),
    row(&["Gateway"], "spec/{listeners/tls/certificateRefs,tls/backend/clientCertificateRef}/name", SECRET).with(AnyKind),
    row(&["Gateway"], "spec/infrastructure/parametersRef/name", NONE).with(AnyKind),
    row(ROUTES, "spec/parentRefs/name", &["Gateway"]).with(AnyKind),
    row(ROUTES, "spec/rules/backendRefs/name", SERVICE).with(AnyKind),
    row(FILTERED_ROUTES, "spec/rules/{filters,backendRefs/filters}/requestMirror/backendRef/name", SERVICE).with(AnyKind),
    row(FILTERED_ROUTES, "spec/rules/{filters,backendRefs/filters}/extensionRef/name", NONE).with(AnyKind),
    row(&["ReferenceGrant"], "spec/to/name", NONE).with(AnyKind),
    row(&["BackendTLSPolicy"], "spec/{targetRefs,validation/caCertificateRefs}/name", NONE).with(AnyKind),

    // cert-manager
    row(&["Certificate"], "spec/issuerRef/name", &["Issuer"]).with(AnyKind),
    row(&["Certificate"], "spec/{secretName,keystores/jks/passwordSecretRef/name,keystores/pkcs12/passwordSecretRef/name}", SECRET),
    row(ISSUERS, "spec/{ca/secretName,acme/privateKeySecretRef/name,acme/externalAccountBinding/keySecretRef/name}", SECRET),
    row(ISSUERS, "spec/acme/solvers/dns01/{cloudDNS/serviceAccount,cloudflare/apiToken,route53/secretAccessKey}SecretRef/name", SECRET),
    row(ISSUERS, "spec/acme/solvers/http01/ingress/ingressClassName", &["IngressClass"]),
    row(ISSUERS, "spec/acme/solvers/http01/gatewayHTTPRoute/parentRefs/name", &["Gateway"]).with(AnyKind),
    row(&["Ingress", "Gateway"], r"metadata/annotations/cert-manager.io\/issuer", &["Issuer"]),
    row(&["Ingress", "Gateway"], r"metadata/annotations/cert-manager.io\/cluster-issuer", &["ClusterIssuer"]),
    row(TAKE_A_CA, r"metadata/annotations/cert-manager.io\/inject-ca-from", &["Certificate"]).with(NamespaceInValue),

    // Prometheus Operator
    row(&["ServiceMonitor"], "spec/endpoints/{authorization/credentials,basicAuth/username,basicAuth/password}/name", SECRET),
    row(&["ServiceMonitor"], "spec/endpoints/{bearerTokenSecret,oauth2/clientSecret}/name", SECRET),
    row(&["ServiceMonitor"], "spec/endpoints/tlsConfig/{ca/secret,cert/secret,keySecret}/name", SECRET),
    row(&["ServiceMonitor"], "spec/endpoints/tlsConfig/{ca,cert}/configMap/name", CONFIG_MAP),
    row(&["PodMonitor"], "spec/podMetricsEndpoints/{authorization/credentials,basicAuth/username,basicAuth/password}/name", SECRET),
    row(&["PodMonitor"], "spec/podMetricsEndpoints/{bearerTokenSecret,oauth2/clientSecret}/name", SECRET),
    row(&["PodMonitor"], "spec/podMetricsEndpoints/tlsConfig/{ca/secret,cert/secret,keySecret}/name", SECRET),
    row(&["PodMonitor"], "spec/podMetricsEndpoints/tlsConfig/{ca,cert}/configMap/name", CONFIG_MAP),
    row(MONITORING, "spec/{secrets,imagePullSecrets/name}", SECRET),
    row(MONITORING, "spec/configMaps", CONFIG_MAP),
    row(MONITORING, "spec/serviceAccountName", ACCOUNT),
    row(&["Prometheus"], "spec/additionalScrapeConfigs/name", SECRET),
    row(&["Prometheus"], "spec/alerting/alertmanagers/name", SERVICE),
    row(&["Alertmanager"], "spec/configSecret", SECRET),

    // Argo Rollouts
    row(ROLLOUT, "spec/workloadRef/name", &["Deployment"]).with(AnyKind),
    row(ROLLOUT, "spec/strategy/{blueGreen/active,blueGreen/preview,canary/stable,canary/canary}Service", SERVICE),
    row(ROLLOUT, "spec/strategy/canary/trafficRouting/{nginx/stableIngress,nginx/stableIngresses,alb/ingress,alb/ingresses}", INGRESS),
    row(ROLLOUT, "spec/strategy/canary/trafficRouting/istio/{virtualService,virtualServices}/name", &["VirtualService"]),
    row(ROLLOUT, "spec/strategy/canary/trafficRouting/istio/destinationRule/name", &["DestinationRule.networking.istio.io"]),
    row(ROLLOUT, "spec/strategy/canary/pingPong/{ping,pong}Service", SERVICE),
    // For ALB it may be only the name of an action.
    row(ROLLOUT, "spec/strategy/canary/trafficRouting/{alb,smi}/rootService", SERVICE).optional(),
    row(
        ROLLOUT,
        "spec/strategy/{canary/analysis,canary/steps/analysis,blueGreen/prePromotionAnalysis,blueGreen/postPromotionAnalysis}/templates/templateName",
        &["AnalysisTemplate", "ClusterAnalysisTemplate"],
    ).with(ClusterScopeFlag),
    row(&["AnalysisTemplate"], "spec/args/valueFrom/secretKeyRef/name", SECRET),

    // Argo CD
    row(&["Application.argoproj.io"], "spec/project", PROJECT),
    row(&["ApplicationSet.argoproj.io"], "spec/template/spec/project", PROJECT).optional(),

    // Kueue
    row(QUEUED, r"metadata/labels/kueue.x-k8s.io\/queue-name", LOCAL_QUEUE),
    row(LOCAL_QUEUE, "spec/clusterQueue", CLUSTER_QUEUE),
    row(CLUSTER_QUEUE, "spec/{resourceGroups/flavors/name,admissionChecksStrategy/admissionChecks/onFlavors}", FLAVOR),
    row(CLUSTER_QUEUE, "spec/{admissionChecks,admissionChecksStrategy/admissionChecks/name}", ADMISSION_CHECK),
    row(ADMISSION_CHECK, "spec/parameters/name", NONE).with(AnyKind),
    row(FLAVOR, "spec/topologyName", &["Topology.kueue.x-k8s.io"]),

    // KEDA
    row(HTTP_SCALED_OBJECT, "spec/scaleTargetRef/name", &["Deployment"]).with(AnyKind),
    row(HTTP_SCALED_OBJECT, "spec/scaleTargetRef/service", SERVICE),
    row(&["ScaledObject"], "spec/scaleTargetRef/name", &["Deployment"]).with(AnyKind),
    row(&["ScaledObject", "ScaledJob"], "spec/triggers/authenticationRef/name", &["TriggerAuthentication"]).with(AnyKind),
    row(AUTHENTICATIONS, "spec/secretTargetRef/name", SECRET),
    row(AUTHENTICATIONS, "spec/configMapTargetRef/name", CONFIG_MAP),

    // External Secrets
    row(&["ExternalSecret"], "spec/{secretStoreRef,data/sourceRef/storeRef,dataFrom/sourceRef/storeRef}/name", &["SecretStore"]).with(AnyKind),
    row(&["ExternalSecret"], "spec/target/{name,template/templateFrom/secret/name}", SECRET),
    row(&["ExternalSecret"], "spec/target/template/templateFrom/configMap/name", CONFIG_MAP),
    row(&["PushSecret"], "spec/secretStoreRefs/name", &["SecretStore"]).with(AnyKind),
    row(&["PushSecret"], "spec/selector/secret/name", SECRET),

    // Flux
    row(&["Kustomization"], "spec/{sourceRef,postBuild/substituteFrom}/name", NONE).with(AnyKind),
    row(&["Kustomization"], "spec/dependsOn/name", &["Kustomization"]),
    row(&["Kustomization"], "spec/decryption/secretRef/name", SECRET),
    row(&["HelmRelease"], "spec/{chart/spec/sourceRef,chartRef,valuesFrom}/name", NONE).with(AnyKind),
    row(&["HelmRelease"], "spec/dependsOn/name", &["HelmRelease"]),
    row(RELEASES, "spec/kubeConfig/secretRef/name", SECRET),
    row(RELEASES, "spec/serviceAccountName", ACCOUNT).with(MayBeRemote),
    row(&["GitRepository", "OCIRepository", "HelmRepository", "Bucket"], "spec/secretRef/name", SECRET),
    row(&["OCIRepository", "HelmRepository", "Bucket"], "spec/certSecretRef/name", SECRET),

    // Service Binding
    row(&["ServiceBinding"], "spec/{service,workload}/name", NONE).with(AnyKind),

    // Capsule
    row(&["Namespace"], r"metadata/labels/capsule.clastix.io\/tenant", &["Tenant"]),
];
