about: A check that is enforced gives no warning too. An invalid label, even for audit, turns its Namespace's checks off.
items:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn: restricted}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: lab
    labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/audit-version: 1.34}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: &spec
    securityContext: {seccompProfile: {type: RuntimeDefault}}
    volumes: [{name: logs, hostPath: {path: /var/log}}]
    containers: [{name: app, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]
- {apiVersion: v1, kind: Pod, metadata: {name: probe, namespace: lab}, spec: *spec}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-label, resource: Namespace/lab, mentions: [audit-version, '"1.34"']}
  - {severity: error, code: pod-security, resource: Pod/web, mentions: [hostPathVolumes]}
  - severity: warning
    code: pod-security-warn
    resource: Pod/web
    field: spec.containers[0].securityContext.runAsNonRoot
