about: A generated name's new hash and a container's new image bring back no finding, and the summary counts the old ones.
needs: [git, kustomize]
committed:
  shop/kustomization.yaml: |
    namespace: shop
    resources: [all.yaml]
    configMapGenerator: [{name: settings, literals: [colour=green], options: {labels: {"no good": x}}}]
  shop/all.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/warn: restricted}}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:1"}]
files:
  shop/kustomization.yaml: |
    namespace: shop
    resources: [all.yaml]
    configMapGenerator: [{name: settings, literals: [colour=red], options: {labels: {"no good": x}}}]
  shop/all.yaml: |
    {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/warn: restricted}}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "web:2"}]
run: [check, --base, main]
expect:
  exit: 0
then:
  - run: [check, --base, main, --format, text]
    expect:
      exit: 0
      stdout: {has: ["0 errors, 0 warnings in this change (not shown, since the base had them: 1 error, "]}
