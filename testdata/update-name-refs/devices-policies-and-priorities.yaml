about: Device claims, admission bindings, a FlowSchema, a quota and a trust bundle follow targets, most of them cluster-scoped.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: DeviceClass, from: gpu, to: accelerator}
    - {kind: ClusterTrustBundle, from: roots, to: company-roots}
    - {kind: PriorityClass, from: high, to: urgent}
    - {kind: PriorityLevelConfiguration, from: batch, to: bulk}
    - {kind: ServiceAccount, from: runner, to: worker}
    - {kind: ConfigMap, from: limits, to: bounds}
    - {kind: MutatingAdmissionPolicy, from: defaults, to: pod-defaults}
items:
- apiVersion: resource.k8s.io/v1
  kind: DeviceClass
  metadata: {name: gpu}
- apiVersion: certificates.k8s.io/v1beta1
  kind: ClusterTrustBundle
  metadata: {name: roots}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: PriorityLevelConfiguration
  metadata: {name: batch}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: runner, namespace: ml}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: limits, namespace: ml}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: defaults}
- apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: defaults}
  spec: {policyName: defaults}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: replicas}
  spec:
    paramKind: {apiVersion: v1, kind: ConfigMap}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: replicas}
  spec:
    policyName: replicas
    paramRef: {name: limits, namespace: ml}
- apiVersion: flowcontrol.apiserver.k8s.io/v1
  kind: FlowSchema
  metadata: {name: jobs}
  spec:
    priorityLevelConfiguration: {name: batch}
    rules:
    - subjects:
      - kind: ServiceAccount
        serviceAccount: {name: runner, namespace: ml}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: one, namespace: ml}
  spec:
    devices:
      requests:
      - name: gpu
        exactly: {deviceClassName: gpu}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaimTemplate
  metadata: {name: each, namespace: ml}
  spec:
    spec:
      devices:
        requests:
        - name: gpu
          exactly: {deviceClassName: gpu}
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: few, namespace: ml}
  spec:
    scopeSelector:
      matchExpressions:
      - {scopeName: PriorityClass, operator: In, values: [low, high]}
- apiVersion: v1
  kind: Pod
  metadata: {name: train, namespace: ml}
  spec:
    containers: [{name: app, image: example.com/train:1}]
    volumes:
    - name: roots
      projected:
        sources:
        - clusterTrustBundle: {name: roots, path: roots}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: resource.k8s.io/v1
    kind: DeviceClass
    metadata: {name: accelerator}
  - at: 1
    apiVersion: certificates.k8s.io/v1beta1
    kind: ClusterTrustBundle
    metadata: {name: company-roots}
  - at: 2
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: urgent}
    value: 1000
  - at: 3
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: PriorityLevelConfiguration
    metadata: {name: bulk}
  - at: 4
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: worker, namespace: ml}
  - at: 5
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: bounds, namespace: ml}
  - at: 6
    apiVersion: admissionregistration.k8s.io/v1beta1
    kind: MutatingAdmissionPolicy
    metadata: {name: pod-defaults}
  - at: 7
    apiVersion: admissionregistration.k8s.io/v1beta1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: defaults}
    spec: {policyName: pod-defaults}
  - at: 9
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: replicas}
    spec:
      policyName: replicas
      paramRef: {name: bounds, namespace: ml}
  - at: 10
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: FlowSchema
    metadata: {name: jobs}
    spec:
      priorityLevelConfiguration: {name: bulk}
      rules:
      - subjects:
        - kind: ServiceAccount
          serviceAccount: {name: worker, namespace: ml}
  - at: 11
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: one, namespace: ml}
    spec:
      devices:
        requests:
        - name: gpu
          exactly: {deviceClassName: accelerator}
  - at: 12
    apiVersion: resource.k8s.io/v1
    kind: ResourceClaimTemplate
    metadata: {name: each, namespace: ml}
    spec:
      spec:
        devices:
          requests:
          - name: gpu
            exactly: {deviceClassName: accelerator}
  - at: 13
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: few, namespace: ml}
    spec:
      scopeSelector:
        matchExpressions:
        - {scopeName: PriorityClass, operator: In, values: [low, urgent]}
  - at: 14
    apiVersion: v1
    kind: Pod
    metadata: {name: train, namespace: ml}
    spec:
      containers: [{name: app, image: example.com/train:1}]
      volumes:
      - name: roots
        projected:
          sources:
          - clusterTrustBundle: {name: company-roots, path: roots}
