about: A workload selects its template, and its rollout must be able to proceed.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: mismatch, namespace: shop}
  spec:
    selector: {matchLabels: {app: shop}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: selects-all, namespace: shop}
  spec:
    selector: {}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: finishes, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: recreate, namespace: shop}
  spec:
    strategy: {type: Recreate, rollingUpdate: {}}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: stuck, namespace: shop}
  spec:
    strategy: {rollingUpdate: {maxSurge: 0%, maxUnavailable: 0}}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: deadline, namespace: shop}
  spec:
    minReadySeconds: 600
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: surge, namespace: shop}
  spec:
    updateStrategy: {rollingUpdate: {maxSurge: 1}}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: claim, namespace: shop}
  spec:
    volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 1Gi}}}}]
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: example.com/app:1}]}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: both, namespace: shop}
  spec: {minAvailable: 1, maxUnavailable: 1}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: quoted, namespace: shop}
  spec: {minAvailable: "1"}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: bounds, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 3
    minReplicas: 4
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: no-source, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    maxReplicas: 3
    metrics: [{type: Resource}]
expect:
  exit: 1
  results:
  - {severity: error, resource: Deployment/mismatch, code: invalid-value, field: spec.selector.matchLabels.app}
  - {severity: error, resource: Deployment/selects-all, code: missing-field, field: spec.selector}
  - {severity: error, resource: Deployment/finishes, code: invalid-value, field: spec.template.spec.restartPolicy}
  - {severity: error, resource: Deployment/recreate, code: invalid-value, field: spec.strategy.rollingUpdate}
  - {severity: error, resource: Deployment/stuck, code: invalid-value, field: spec.strategy.rollingUpdate.maxUnavailable}
  - {severity: error, resource: Deployment/deadline, code: invalid-value, field: spec.minReadySeconds}
  - {severity: error, resource: DaemonSet/surge, code: invalid-value, field: spec.updateStrategy.rollingUpdate.maxSurge}
  - {severity: error, resource: StatefulSet/claim, code: missing-field, field: "spec.volumeClaimTemplates[0].spec.accessModes"}
  - {severity: error, resource: PodDisruptionBudget/both, code: invalid-value, field: spec.maxUnavailable}
  - {severity: error, resource: PodDisruptionBudget/quoted, code: invalid-value, field: spec.minAvailable}
  - {severity: error, resource: HorizontalPodAutoscaler/bounds, code: invalid-value, field: spec.maxReplicas}
  - {severity: error, resource: HorizontalPodAutoscaler/no-source, code: missing-field, field: "spec.metrics[0].resource"}
