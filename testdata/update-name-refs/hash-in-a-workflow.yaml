about: A workflow step reads a generated ConfigMap, and gets the warning that the hash will not follow.
origin: a public report, https://github.com/kubernetes-sigs/kustomize/issues/2524; input captured from kustomize 5.8.1
items:
- apiVersion: argoproj.io/v1alpha1
  kind: WorkflowTemplate
  metadata:
    annotations:
      kustomize.config.k8s.io/id: |
        group: argoproj.io
        kind: WorkflowTemplate
        name: export
        version: v1alpha1
    name: export
  spec:
    templates:
    - container:
        env:
        - name: HOST
          valueFrom:
            configMapKeyRef:
              key: HOST
              name: export-settings
        image: example.com/dump:1
      name: dump
- apiVersion: v1
  data:
    HOST: db
  kind: ConfigMap
  metadata:
    annotations:
      internal.config.kubernetes.io/needsHashSuffix: enabled
      kustomize.config.k8s.io/id: |
        kind: ConfigMap
        name: export-settings
        version: v1
    name: export-settings
expect:
  exit: 0
  results:
  - severity: warning
    code: hash-not-followed
    resource: WorkflowTemplate/export
    field: spec.templates[0].container.env[0].valueFrom.configMapKeyRef.name
    mentions:
    - export-settings
    - configurations
