about: A finding in an overlay's build points at the line of the base that holds the value.
needs: [kustomize]
files:
  base/kustomization.yaml: |
    resources: [pod.yaml]
  base/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      serviceAccountName: absent
      containers:
        - {name: web, image: web}
  prod/kustomization.yaml: |
    namespace: shop
    resources: [../base]
run: [check, prod]
expect:
  findings:
    - {file: base/pod.yaml, line: 6, mentions: [absent]}
