about: Kueue's references are followed, from a namespace to its cluster-scoped kinds too.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata:
    name: config
  spec:
    renames:
    - kind: Topology
      from: racks
      to: new-racks
    - kind: ResourceFlavor
      from: spot
      to: new-spot
    - kind: ProvisioningRequestConfig
      from: slow
      to: new-slow
    - kind: AdmissionCheck
      from: capacity
      to: new-capacity
    - kind: ClusterQueue
      from: batch
      to: new-batch
    - kind: LocalQueue
      from: team
      to: new-team
items:
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: Topology
  metadata:
    name: racks
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: ResourceFlavor
  metadata:
    name: spot
  spec:
    topologyName: racks
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: ProvisioningRequestConfig
  metadata:
    name: slow
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: AdmissionCheck
  metadata:
    name: capacity
  spec:
    parameters:
      apiGroup: kueue.x-k8s.io
      kind: ProvisioningRequestConfig
      name: slow
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata:
    name: batch
  spec:
    resourceGroups:
    - flavors:
      - name: spot
    admissionChecksStrategy:
      admissionChecks:
      - name: capacity
        onFlavors:
        - spot
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata:
    name: team
    namespace: ml
  spec:
    clusterQueue: batch
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: train
    namespace: ml
    labels:
      kueue.x-k8s.io/queue-name: team
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: Topology
    metadata:
      name: new-racks
  - at: 1
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: ResourceFlavor
    metadata:
      name: new-spot
    spec:
      topologyName: new-racks
  - at: 2
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: ProvisioningRequestConfig
    metadata:
      name: new-slow
  - at: 3
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: AdmissionCheck
    metadata:
      name: new-capacity
    spec:
      parameters:
        apiGroup: kueue.x-k8s.io
        kind: ProvisioningRequestConfig
        name: new-slow
  - at: 4
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: ClusterQueue
    metadata:
      name: new-batch
    spec:
      resourceGroups:
      - flavors:
        - name: new-spot
      admissionChecksStrategy:
        admissionChecks:
        - name: new-capacity
          onFlavors:
          - new-spot
  - at: 5
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: LocalQueue
    metadata:
      name: new-team
      namespace: ml
    spec:
      clusterQueue: new-batch
  - at: 6
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: train
      namespace: ml
      labels:
        kueue.x-k8s.io/queue-name: new-team
