about: Objects that the server takes get no result. The end-to-end test makes its mistakes in these.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34", appliedBy: server-side}}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    labels: {app.kubernetes.io/name: web}
    annotations: {Example.com/owner: orchard}
    finalizers: [example.com/drain]
  spec:
    replicas: 2
    minReadySeconds: 5
    progressDeadlineSeconds: 120
    strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
    selector:
      matchLabels: {app: web}
      matchExpressions: [{key: track, operator: NotIn, values: [canary]}]
    template:
      metadata: {labels: {app: web, track: stable}}
      spec:
        serviceAccountName: web
        terminationGracePeriodSeconds: 40
        imagePullSecrets: [{name: registry}]
        securityContext: {runAsUser: 1000, fsGroup: 2000, seccompProfile: {type: RuntimeDefault}}
        initContainers:
        - {name: migrate, image: example.com/migrate:1}
        - {name: proxy, image: example.com/proxy:1, restartPolicy: Always, startupProbe: {grpc: {port: 9000}}}
        containers:
        - name: app
          image: example.com/web:1
          imagePullPolicy: IfNotPresent
          ports: [{name: http, containerPort: 8080}, {name: dns, containerPort: 53, protocol: UDP, hostPort: 53}]
          env:
          - {name: my mode, value: live}
          - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
          - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
          - {name: KEY, value: "", valueFrom: {secretKeyRef: {name: keys, key: api.key}}}
          envFrom: [{prefix: SHOP_, configMapRef: {name: settings}}]
          resources:
            requests: {cpu: .5, memory: 1024Mi, example.com/gpu: 1}
            limits: {memory: 1Gi, example.com/gpu: 1}
          livenessProbe: {httpGet: {path: /live, port: http, httpHeaders: [{name: X-Probe}]}, periodSeconds: 5}
          readinessProbe: {tcpSocket: {port: 8080}, successThreshold: 2}
          lifecycle: {preStop: {sleep: {seconds: 35}}, postStart: {exec: {command: [warm]}}}
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts:
          - {name: settings, mountPath: /etc/shop, subPath: shop, readOnly: true, recursiveReadOnly: IfPossible}
          - {name: scratch, mountPath: /tmp}
        volumes:
        - {name: scratch}
        - {name: settings, configMap: {name: settings, defaultMode: 420, items: [{key: a, path: a/b}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: scheduled, namespace: shop}
  spec:
    hostname: till
    subdomain: tills
    os: {name: linux}
    nodeSelector: {kubernetes.io/os: linux}
    hostAliases: [{ip: 192.0.2.7, hostnames: [db.example.com]}]
    dnsPolicy: None
    dnsConfig: {nameservers: [192.0.2.53], searches: [shop.example.com.], options: [{name: ndots, value: "2"}]}
    tolerations:
    - {key: spot, operator: Equal, value: "true", effect: NoSchedule}
    - {operator: Exists, effect: NoExecute, tolerationSeconds: 60}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]
            matchFields: [{key: metadata.name, operator: NotIn, values: [node-1]}]
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 10}]
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm: {topologyKey: kubernetes.io/hostname, namespaces: [shop], labelSelector: {matchLabels: {app: web}}}
    topologySpreadConstraints:
    - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, minDomains: 2, labelSelector: {}, matchLabelKeys: [rev]}
    readinessGates: [{conditionType: example.com/ready}]
    securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}], supplementalGroups: [5]}
    resources: {limits: {cpu: 2}}
    containers:
    - {name: app, image: example.com/till:1, resources: {requests: {cpu: 1}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: mounted, namespace: shop}
  spec:
    serviceAccountName: web
    restartPolicy: OnFailure
    activeDeadlineSeconds: 600
    resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
    containers:
    - name: app
      image: example.com/till:1
      resources: {claims: [{name: gpu}]}
      resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]
      securityContext: {privileged: true, appArmorProfile: {type: Localhost, localhostProfile: till}}
      volumeMounts: [{name: host, mountPath: /host, mountPropagation: Bidirectional}]
      volumeDevices: [{name: disk, devicePath: /dev/xvda}]
    volumes:
    - {name: host, hostPath: {path: /var/lib, type: Directory}}
    - {name: disk, persistentVolumeClaim: {claimName: disk}}
    - {name: memory, emptyDir: {medium: Memory, sizeLimit: 64Mi}}
    - {name: share, nfs: {server: nfs.example.com, path: /exports}}
    - {name: store, csi: {driver: store.csi.example.com, nodePublishSecretRef: {name: keys}}}
    - {name: keys, secret: {secretName: keys}}
    - name: cache
      ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
    - name: all
      projected:
        sources:
        - serviceAccountToken: {path: token, expirationSeconds: 600}
        - secret: {name: keys, items: [{key: a, path: key}]}
        - downwardAPI:
            items:
            - {path: labels, fieldRef: {fieldPath: metadata.labels}}
            - {path: cpu, resourceFieldRef: {containerName: app, resource: limits.cpu}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    podManagementPolicy: Parallel
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec: {containers: [{name: db, image: example.com/db:1, volumeMounts: [{name: data, mountPath: /data}]}]}
    volumeClaimTemplates:
    - {metadata: {name: data}, spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1e9}}}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop}
  spec:
    updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec: {hostNetwork: true, containers: [{name: agent, image: example.com/agent:1, ports: [{containerPort: 9100}]}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: index, namespace: shop}
  spec:
    completionMode: Indexed
    completions: 5
    parallelism: 2
    backoffLimitPerIndex: 1
    maxFailedIndexes: 2
    successPolicy: {rules: [{succeededIndexes: "0,2-4", succeededCount: 2}]}
    podFailurePolicy:
      rules:
      - {action: FailIndex, onExitCodes: {containerName: app, operator: In, values: [1, 42]}}
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/index:1}]}}
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop}
  spec:
    schedule: "*/15 3-5 * JAN-MAR mon,fri"
    timeZone: Europe/Berlin
    concurrencyPolicy: Forbid
    startingDeadlineSeconds: 60
    jobTemplate:
      spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure, containers: [{name: app, image: example.com/report:1}]}}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 5
    metrics:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
    - {type: Pods, pods: {metric: {name: orders}, target: {type: AverageValue, averageValue: 500m}}}
    behavior: {scaleDown: {stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 60}]}}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: shop}
  spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    type: LoadBalancer
    loadBalancerClass: example.com/edge
    loadBalancerSourceRanges: [192.0.2.0/24]
    externalTrafficPolicy: Local
    sessionAffinity: ClientIP
    sessionAffinityConfig: {clientIP: {timeoutSeconds: 600}}
    selector: {app: web}
    ports: [{name: http, port: 80, targetPort: http, appProtocol: http}, {name: dns, port: 53, protocol: UDP}]
- {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}, spec: {clusterIP: None, selector: {app: db}}}
- {apiVersion: v1, kind: Service, metadata: {name: mail, namespace: shop}, spec: {type: ExternalName, externalName: mail.example.com.}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: legacy, namespace: shop}
  addressType: IPv4
  endpoints: [{addresses: [192.0.2.9], hostname: legacy}]
  ports: [{name: http, port: 80, protocol: TCP}]
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    ingressClassName: edge
    tls: [{hosts: ["*.example.com"], secretName: wildcard}]
    defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: pages}}
    rules:
    - host: shop.example.com
      http: {paths: [{path: /cart, pathType: Prefix, backend: {service: {name: web, port: {name: http}}}}]}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: edge}
  spec: {controller: example.com/edge, parameters: {kind: ConfigMap, name: edge, scope: Namespace, namespace: shop}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: web, namespace: shop}
  spec:
    podSelector: {matchLabels: {app: web}}
    policyTypes: [Ingress, Egress]
    ingress: [{from: [{namespaceSelector: {}, podSelector: {}}], ports: [{port: http}]}]
    egress: [{to: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}], ports: [{protocol: TCP, port: 8000, endPort: 9000}]}]
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
  data: {.env: A=1, colour: green}
  binaryData: {logo.bin: "YWJj\nZA=="}
- apiVersion: v1
  kind: Secret
  metadata: {name: wildcard, namespace: shop}
  type: kubernetes.io/basic-auth
  data: {username: c2hvcA==}
  stringData: {password: sample}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: disk, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    volumeMode: Block
    storageClassName: fast
    resources: {requests: {storage: 10Gi}}
    dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk, namespace: Ignored_Here}
  spec:
    capacity: {storage: 10Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Retain
    local: {path: /mnt/disk}
    nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists}]}]}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
  provisioner: disk.csi.example.com
  reclaimPolicy: Retain
  volumeBindingMode: WaitForFirstConsumer
  parameters: {type: ssd}
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [north]}]}]
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: batch, namespace: shop}
  spec:
    hard: {pods: 10, requests.cpu: 4, count/jobs.batch: 5}
    scopes: [NotBestEffort]
    scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [low]}]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes, namespace: shop}
  spec:
    limits:
    - {type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 200m}, default: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 5}}
    - {type: PersistentVolumeClaim, max: {storage: 1Ti}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: -10, preemptionPolicy: Never}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: boxed}, handler: runsc, overhead: {podFixed: {cpu: 100m}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: orchard, labels: {team: ""}}}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: "shop:Reader"}
  rules: [{apiGroups: [""], resources: [pods], verbs: [peek]}, {nonResourceURLs: [/metrics], verbs: [get]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: readers, namespace: shop}
  roleRef: {kind: ClusterRole, name: "shop:Reader"}
  subjects: [{kind: ServiceAccount, name: web}, {kind: Group, name: Staff, apiGroup: rbac.authorization.k8s.io}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: pods.guard.example.com
    sideEffects: None
    timeoutSeconds: 5
    failurePolicy: Ignore
    admissionReviewVersions: [v1]
    clientConfig: {service: {name: guard, namespace: shop, path: /pods, port: 8443}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods, pods/status], scope: Namespaced}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: caps}
  spec:
    policyName: caps
    validationActions: [Deny, Audit]
    paramRef: {name: caps, namespace: shop, parameterNotFoundAction: Deny}
    matchResources: {resourceRules: [{apiGroups: [apps], apiVersions: ["*"], operations: ["*"], resources: [deployments]}]}
expect:
  exit: 0
  results: []
