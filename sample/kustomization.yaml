apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
metadata:
  name: platform-package
  annotations:
    config.kubernetes.io/local-config: "true"
resources:
  - tenant.yaml
  - policies.yaml
  - web.yaml
  - edge.yaml
  - training.yaml
  - cloud.yaml
transformers:
  - functions.yaml
