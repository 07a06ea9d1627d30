# The defaults that the API server gives to each Go type, beyond the few that its OpenAPI states.
#
# A type's rows apply in order, after those of its fields. A row does nothing unless the value matches `when`, in
# which null stands for an absent field, {} for any map and [] for any list. Then:
#   drop  removes these keys;
#   copy  gives each dotted path on the left what it lacks of the one on the right;
#   fill  gives the value what it lacks of this. A field filled with null is one that Go always writes, even empty.

core.v1.PodSpec:
- fill:
    dnsPolicy: ClusterFirst
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
- copy: {serviceAccountName: serviceAccount}
- {drop: [serviceAccount], copy: {serviceAccount: serviceAccountName}}
core.v1.Pod:
- fill: {spec: {enableServiceLinks: true}}
core.v1.Container:
- fill: {terminationMessagePath: /dev/termination-log, terminationMessagePolicy: File}
core.v1.Probe:
- fill: {timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}
core.v1.HTTPGetAction:
- fill: {path: /, scheme: HTTP}
core.v1.ObjectFieldSelector:
- fill: {apiVersion: v1}
core.v1.ResourceFieldSelector:
- fill: {divisor: "0"}

core.v1.ConfigMapVolumeSource: &file-mode
- fill: {defaultMode: 420}
core.v1.DownwardAPIVolumeSource: *file-mode
core.v1.ProjectedVolumeSource: *file-mode
core.v1.SecretVolumeSource: *file-mode
core.v1.HostPathVolumeSource:
- fill: {type: ""}
core.v1.ServiceAccountTokenProjection:
- fill: {expirationSeconds: 3600}

apps.v1.DeploymentSpec:
- fill: {replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600}
apps.v1.DeploymentStrategy:
- fill: {type: RollingUpdate}
- when: {type: RollingUpdate}
  fill: {rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}
apps.v1.StatefulSetSpec:
- fill:
    replicas: 1
    revisionHistoryLimit: 10
    podManagementPolicy: OrderedReady
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
apps.v1.StatefulSetUpdateStrategy:
- when: {type: null}
  fill: {type: RollingUpdate, rollingUpdate: {}}
- when: {type: RollingUpdate, rollingUpdate: {}}
  fill: {rollingUpdate: {partition: 0}}
apps.v1.DaemonSetSpec:
- fill: {revisionHistoryLimit: 10}
apps.v1.DaemonSetUpdateStrategy:
- fill: {type: RollingUpdate}
- when: {type: RollingUpdate}
  fill: {rollingUpdate: {maxUnavailable: 1, maxSurge: 0}}
apps.v1.ReplicaSetSpec:
- fill: {replicas: 1}
core.v1.ReplicationController:
- when: {metadata: {labels: null}}
  copy: {metadata.labels: spec.template.metadata.labels}
- when: {spec: {selector: null}}
  copy: {spec.selector: spec.template.metadata.labels}

batch.v1.Job:
- when: {spec: {completions: null, parallelism: null}}
  fill: {spec: {completions: 1}}
- when: {spec: {podFailurePolicy: {}}}
  fill: {spec: {podReplacementPolicy: Failed}}
- when: {spec: {backoffLimitPerIndex: null}}
  fill: {spec: {backoffLimit: 6}}
- when: {metadata: {labels: null}}
  copy: {metadata.labels: spec.template.metadata.labels}
- fill:
    spec:
      parallelism: 1
      backoffLimit: 2147483647
      completionMode: NonIndexed
      suspend: false
      manualSelector: false
      podReplacementPolicy: TerminatingOrFailed
batch.v1.PodFailurePolicyOnPodConditionsPattern:
- fill: {status: "True"}
batch.v1.CronJobSpec:
- fill: {concurrencyPolicy: Allow, suspend: false, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1}

autoscaling.v1.HorizontalPodAutoscalerSpec:
- fill: {minReplicas: 1}
autoscaling.v2.HorizontalPodAutoscalerSpec:
- fill:
    minReplicas: 1
    metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
autoscaling.v2.HorizontalPodAutoscalerStatus:
- fill: {currentMetrics: null}
autoscaling.v2.HorizontalPodAutoscalerBehavior:
- fill:
    scaleUp:
      stabilizationWindowSeconds: 0
      selectPolicy: Max
      policies: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
    scaleDown:
      selectPolicy: Max
      policies: [{type: Percent, value: 100, periodSeconds: 15}]

core.v1.ServiceSpec:
- fill: {type: ClusterIP, sessionAffinity: None}
- when: {sessionAffinity: None}
  drop: [sessionAffinityConfig]
- when: {sessionAffinity: ClientIP}
  fill: {sessionAffinityConfig: {clientIP: {timeoutSeconds: 10800}}}
- when: {type: ClusterIP}
  fill: {internalTrafficPolicy: Cluster}
- when: {type: ClusterIP, externalIPs: []}
  fill: {externalTrafficPolicy: Cluster}
- when: {type: NodePort}
  fill: {internalTrafficPolicy: Cluster, externalTrafficPolicy: Cluster}
- when: {type: LoadBalancer}
  fill: {internalTrafficPolicy: Cluster, externalTrafficPolicy: Cluster, allocateLoadBalancerNodePorts: true}
core.v1.ServicePort:
- when: {targetPort: 0}
  drop: [targetPort]
- copy: {targetPort: port}
core.v1.EndpointPort: &tcp
- fill: {protocol: TCP}
discovery.v1.EndpointPort:
- fill: {name: "", protocol: TCP}
networking.v1.NetworkPolicyPort: *tcp
networking.v1.NetworkPolicySpec:
- when: {egress: []}
  fill: {policyTypes: [Ingress, Egress]}
- fill: {policyTypes: [Ingress]}
networking.v1.IngressClassParametersReference:
- fill: {scope: Cluster}

core.v1.NamespaceStatus:
- fill: {phase: Active}
core.v1.Secret:
- fill: {type: Opaque}
core.v1.LimitRangeItem:
- when: {type: Container}
  copy: {default: max, defaultRequest: default}
- when: {type: Container}
  copy: {defaultRequest: min}
scheduling.v1.PriorityClass:
- fill: {preemptionPolicy: PreemptLowerPriority}

core.v1.PersistentVolumeClaim:
- fill: {apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Pending}}
core.v1.PersistentVolumeClaimSpec:
- fill: {volumeMode: Filesystem}
core.v1.PersistentVolume:
- fill: {spec: {persistentVolumeReclaimPolicy: Retain, volumeMode: Filesystem}, status: {phase: Pending}}
storage.v1.StorageClass:
- fill: {reclaimPolicy: Delete, volumeBindingMode: Immediate}
storage.v1.CSIDriverSpec:
- fill:
    attachRequired: true
    podInfoOnMount: false
    storageCapacity: false
    fsGroupPolicy: ReadWriteOnceWithFSType
    volumeLifecycleModes: [Persistent]
    requiresRepublish: false
    seLinuxMount: false

rbac.v1.Role: &rules
- fill: {rules: null}
rbac.v1.ClusterRole: *rules
rbac.v1.RoleRef:
- fill: {apiGroup: rbac.authorization.k8s.io}
rbac.v1.Subject:
- when: {kind: User}
  fill: {apiGroup: rbac.authorization.k8s.io}
- when: {kind: Group}
  fill: {apiGroup: rbac.authorization.k8s.io}

admissionregistration.v1.ValidatingWebhook:
- &webhook
  fill: {failurePolicy: Fail, matchPolicy: Equivalent, namespaceSelector: {}, objectSelector: {}, timeoutSeconds: 10}
admissionregistration.v1.MutatingWebhook:
- *webhook
- fill: {reinvocationPolicy: Never}
admissionregistration.v1.RuleWithOperations:
- fill: {scope: "*"}
admissionregistration.v1.ServiceReference: &https
- fill: {port: 443}
apiregistration.v1.ServiceReference: *https
apiextensions.v1.CustomResourceDefinitionSpec:
- fill: {conversion: {strategy: None}}

resource.v1.ExactDeviceRequest:
- fill: {allocationMode: ExactCount}
- when: {allocationMode: ExactCount}
  fill: {count: 1}
