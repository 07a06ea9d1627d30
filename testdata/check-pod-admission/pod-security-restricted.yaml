about: The restricted level needs four settings. Two may be given once for the pod, and every container needs the others.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: bare, namespace: shop}
  spec:
    selector: {matchLabels: {app: bare}}
    template:
      metadata: {labels: {app: bare}}
      spec: {containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: meshed, namespace: shop}
  spec:
    selector: {matchLabels: {app: meshed}}
    template:
      metadata: {labels: {app: meshed}}
      spec:
        securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
        initContainers: [{name: proxy, image: 'registry.example.com/orchard/proxy:1.4', restartPolicy: Always}]
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
expect:
  exit: 1
  results:
  - severity: error
    code: pod-security
    resource: Deployment/bare
    mentions: [capabilities, restricted, app]
  - severity: error
    code: pod-security
    resource: Deployment/bare
    mentions: [allowPrivilegeEscalation, restricted, app]
  - severity: error
    code: pod-security
    resource: Deployment/bare
    mentions: [runAsNonRoot, restricted, app]
  - severity: error
    code: pod-security
    resource: Deployment/bare
    mentions: [seccompProfile, restricted, app]
  - severity: error
    code: pod-security
    resource: Deployment/meshed
    mentions: [capabilities, restricted, proxy]
  - severity: error
    code: pod-security
    resource: Deployment/meshed
    mentions: [allowPrivilegeEscalation, restricted, proxy]
