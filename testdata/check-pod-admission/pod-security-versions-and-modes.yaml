about: A pinned version, or else the cluster's, sets what is checked. The warn label gives warnings, and the audit label nothing.
origin: ran kube-apiserver 1.34.3
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: CheckPodAdmission
  metadata: {name: config}
  spec: {kubernetesVersion: '1.34'}
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: old
    labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/enforce-version: v1.28}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: new
    labels:
      pod-security.kubernetes.io/enforce: baseline
      pod-security.kubernetes.io/enforce-version: v1.29
      pod-security.kubernetes.io/audit: restricted
- apiVersion: v1
  kind: Namespace
  metadata: {name: lab, labels: {pod-security.kubernetes.io/warn: baseline}}
- apiVersion: v1
  kind: Namespace
  metadata: {name: build, labels: {pod-security.kubernetes.io/enforce: restricted}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: pinned, namespace: old}
  spec:
    selector: {matchLabels: {app: pinned}}
    template:
      metadata: {labels: {app: pinned}}
      spec:
        securityContext: {sysctls: [{name: net.ipv4.tcp_keepalive_time, value: '60'}]}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: current, namespace: new}
  spec:
    selector: {matchLabels: {app: current}}
    template:
      metadata: {labels: {app: current}}
      spec:
        securityContext: {sysctls: [{name: net.ipv4.tcp_keepalive_time, value: '60'}]}
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: debug, namespace: lab}
  spec:
    selector: {matchLabels: {app: debug}}
    template:
      metadata: {labels: {app: debug}}
      spec: {hostPID: true, containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: mapped-root, namespace: build}
  spec:
    selector: {matchLabels: {app: mapped-root}}
    template:
      metadata: {labels: {app: mapped-root}}
      spec:
        hostUsers: false
        securityContext: {runAsNonRoot: true, runAsUser: 0, seccompProfile: {type: RuntimeDefault}}
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
expect:
  exit: 1
  results:
  - severity: error
    code: pod-security
    resource: Deployment/pinned
    field: spec.template.spec.securityContext.sysctls[0].name
    mentions: [sysctls, baseline]
  - severity: error
    code: pod-security
    resource: Deployment/mapped-root
    field: spec.template.spec.securityContext.runAsUser
    mentions: [runAsUser, restricted]
  - severity: warning
    code: pod-security-warn
    resource: Deployment/debug
    field: spec.template.spec.hostPID
    mentions: [hostNamespaces, baseline]
