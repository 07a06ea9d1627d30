about: Windows pods and user namespaces are spared some checks, a claim replaces its volume, and a PodTemplate only warns.
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: lab, labels: {pod-security.kubernetes.io/enforce: baseline}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: windows, namespace: shop}
  spec: {os: {name: windows}, securityContext: {runAsNonRoot: true}, containers: [{name: app}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: mapped, namespace: shop}
  spec: &mapped
    hostUsers: false
    securityContext: {runAsUser: 0, seccompProfile: {type: RuntimeDefault}}
    containers:
    - name: app
      securityContext: {procMount: Unmasked, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
- {apiVersion: v1, kind: Pod, metadata: {name: mapped-in-baseline, namespace: lab}, spec: *mapped}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: lab}
  spec:
    template: {spec: {containers: [{name: app}], volumes: [{name: data, hostPath: {path: /data}}]}}
    volumeClaimTemplates: [{metadata: {name: data}}]
- apiVersion: v1
  kind: PodTemplate
  metadata: {name: debug, namespace: lab}
  template:
    metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}
    spec: {containers: [{name: app, securityContext: {windowsOptions: {hostProcess: true}}}]}
expect:
  exit: 1
  results:
  - {severity: error, code: pod-security, resource: Pod/mapped, field: 'spec.containers[0].securityContext.procMount'}
  - {severity: warning, code: pod-security, resource: PodTemplate/debug, mentions: [appArmorProfile, unconfined]}
  - {severity: warning, code: pod-security, resource: PodTemplate/debug, mentions: [windowsHostProcess]}
