apiVersion: servicebinding.io/v1
kind: ClusterWorkloadResourceMapping
metadata:
  name: pipelines.ci.example.com
spec:
  versions:
    - version: "*"
      annotations: .spec.podAnnotations
      containers:
        - path: .spec.steps[?(@.stage=="deploy")]
          name: .id
          volumeMounts: .mounts
      volumes: .spec.volumes
---
apiVersion: ci.example.com/v1
kind: Pipeline
metadata:
  name: release
  namespace: shop
spec:
  steps:
    - id: test
      stage: check
      image: registry.example.com/shop/test:1.4.0
    - id: migrate
      stage: deploy
      image: registry.example.com/shop/migrate:1.4.0
---
apiVersion: servicebinding.io/v1
kind: ServiceBinding
metadata:
  name: release-orders
  namespace: shop
spec:
  name: orders
  service: {apiVersion: v1, kind: Secret, name: orders-login}
  workload: {apiVersion: ci.example.com/v1, kind: Pipeline, name: release}
