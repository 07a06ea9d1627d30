about: A suffix reaches a CronJob, a StatefulSet and an autoscaler, from namespaced and cluster-scoped targets.
origin: ran kustomize 5.8.1
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: fast-v2
    annotations:
      internal.config.kubernetes.io/previousKinds: StorageClass
      internal.config.kubernetes.io/previousNames: fast
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      internal.config.kubernetes.io/suffixes: -v2
  provisioner: disk.example.com
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch-v2
    annotations:
      internal.config.kubernetes.io/previousKinds: PriorityClass
      internal.config.kubernetes.io/previousNames: batch
      internal.config.kubernetes.io/previousNamespaces: _non_namespaceable_
      internal.config.kubernetes.io/suffixes: -v2
  value: 10
- apiVersion: v1
  kind: Service
  metadata:
    name: queue-v2
    namespace: data
    annotations:
      internal.config.kubernetes.io/previousKinds: Service
      internal.config.kubernetes.io/previousNames: queue
      internal.config.kubernetes.io/previousNamespaces: data
      internal.config.kubernetes.io/suffixes: -v2
- apiVersion: v1
  kind: Secret
  metadata:
    name: login-v2
    namespace: data
    annotations:
      internal.config.kubernetes.io/previousKinds: Secret
      internal.config.kubernetes.io/previousNames: login
      internal.config.kubernetes.io/previousNamespaces: data
      internal.config.kubernetes.io/suffixes: -v2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: queue-v2
    namespace: data
    annotations:
      internal.config.kubernetes.io/previousKinds: StatefulSet
      internal.config.kubernetes.io/previousNames: queue
      internal.config.kubernetes.io/previousNamespaces: data
      internal.config.kubernetes.io/suffixes: -v2
  spec:
    serviceName: queue
    template: {spec: {containers: [{name: app, image: 'app:1'}]}}
    volumeClaimTemplates: [{metadata: {name: log}, spec: {storageClassName: fast}}]
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: queue-v2
    namespace: data
    annotations:
      internal.config.kubernetes.io/previousKinds: HorizontalPodAutoscaler
      internal.config.kubernetes.io/previousNames: queue
      internal.config.kubernetes.io/previousNamespaces: data
      internal.config.kubernetes.io/suffixes: -v2
  spec:
    maxReplicas: 4
    scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: queue}
- apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: trim-v2
    namespace: data
    annotations:
      internal.config.kubernetes.io/previousKinds: CronJob
      internal.config.kubernetes.io/previousNames: trim
      internal.config.kubernetes.io/previousNamespaces: data
      internal.config.kubernetes.io/suffixes: -v2
  spec:
    jobTemplate:
      spec:
        template:
          spec:
            containers: [{name: app, envFrom: [{secretRef: {name: login}}], image: 'app:1'}]
            priorityClassName: batch
    schedule: '@daily'
expect:
  exit: 0
  changed:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: queue-v2
      namespace: data
      annotations:
        internal.config.kubernetes.io/previousKinds: StatefulSet
        internal.config.kubernetes.io/previousNames: queue
        internal.config.kubernetes.io/previousNamespaces: data
        internal.config.kubernetes.io/suffixes: -v2
    spec:
      serviceName: queue-v2
      template: {spec: {containers: [{name: app, image: 'app:1'}]}}
      volumeClaimTemplates: [{metadata: {name: log}, spec: {storageClassName: fast-v2}}]
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata:
      name: queue-v2
      namespace: data
      annotations:
        internal.config.kubernetes.io/previousKinds: HorizontalPodAutoscaler
        internal.config.kubernetes.io/previousNames: queue
        internal.config.kubernetes.io/previousNamespaces: data
        internal.config.kubernetes.io/suffixes: -v2
    spec:
      maxReplicas: 4
      scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: queue-v2}
  - apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: trim-v2
      namespace: data
      annotations:
        internal.config.kubernetes.io/previousKinds: CronJob
        internal.config.kubernetes.io/previousNames: trim
        internal.config.kubernetes.io/previousNamespaces: data
        internal.config.kubernetes.io/suffixes: -v2
    spec:
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - {name: app, envFrom: [{secretRef: {name: login-v2}}], image: 'app:1'}
              priorityClassName: batch-v2
      schedule: '@daily'
