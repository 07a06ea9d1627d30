about: A workload that KEDA scales counts towards a quota as often as its ScaledObject says.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: budget
      namespace: shop
    spec:
      hard:
        limits.cpu: "3"
  worker.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: worker
      namespace: shop
    spec:
      strategy: {type: Recreate}
      selector:
        matchLabels: {app: worker}
      template:
        metadata:
          labels: {app: worker}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/worker:1.4
              resources:
                limits: {cpu: "1"}
    ---
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata:
      name: worker
      namespace: shop
    spec:
      scaleTargetRef: {name: worker}
      minReplicaCount: 2
      maxReplicaCount: 2
      triggers:
        - type: cpu
          metricType: Utilization
          metadata: {value: "70"}
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              resources:
                limits: {cpu: "1"}
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: web.yaml, mentions: [limits.cpu]}
