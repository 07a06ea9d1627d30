about: Moving a workload into the context changes no verdict. It still counts towards the quota, and is not judged itself.
files:
  app/web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec:
      containers: [{name: app, image: "registry.example.com/web:1"}]
  platform/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: baseline}
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: caps, namespace: shop}
    spec:
      hard: {pods: "1"}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: agent, namespace: shop}
    spec:
      hostPID: true
      containers: [{name: app, image: "registry.example.com/agent:1"}]
run: [check, app, --context, platform]
expect:
  exit: 0
  findings:
    - {severity: warning, code: over-quota, file: app/web.yaml, mentions: [pods 2]}
