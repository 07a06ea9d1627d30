about: Each baseline check that fails is one error. With hostNetwork every container port is a host port.
origin: ran kube-apiserver 1.34.3
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: shop}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        hostNetwork: true
        volumes: [{name: logs, hostPath: {path: /var/log}}]
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4', ports: [{containerPort: 9100}]}]
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: vpn, namespace: shop}
  spec:
    selector: {matchLabels: {app: vpn}}
    template:
      metadata: {labels: {app: vpn}}
      spec:
        initContainers:
        - {name: tune, image: 'registry.example.com/orchard/tune:1.4', securityContext: {privileged: true}}
        containers:
        - name: app
          image: 'registry.example.com/orchard/app:1.4'
          securityContext: {capabilities: {add: [CHOWN, NET_ADMIN]}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        volumes: [{name: share, nfs: {server: files.example.com, path: /share}}]
        containers: [{name: app, image: 'registry.example.com/orchard/app:1.4'}]
expect:
  exit: 1
  results:
  - severity: error
    code: pod-security
    resource: DaemonSet/agent
    field: spec.template.spec.hostNetwork
    mentions: [hostNamespaces, baseline]
  - severity: error
    code: pod-security
    resource: DaemonSet/agent
    field: spec.template.spec.volumes[0].hostPath
    mentions: [hostPathVolumes, baseline]
  - severity: error
    code: pod-security
    resource: DaemonSet/agent
    mentions: [hostPorts, baseline, app]
  - severity: error
    code: pod-security
    resource: Deployment/vpn
    field: spec.template.spec.initContainers[0].securityContext.privileged
    mentions: [privileged, baseline, tune]
  - severity: error
    code: pod-security
    resource: Deployment/vpn
    field: spec.template.spec.containers[0].securityContext.capabilities.add[1]
    mentions: [capabilities, baseline, app]
