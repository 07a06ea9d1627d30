about: An AdmissionConfiguration gives defaults and exempts namespaces, runtime classes and users. A template's pod is made by its controller.
items:
- apiVersion: apiserver.config.k8s.io/v1
  kind: AdmissionConfiguration
  plugins:
  - name: PodSecurity
    configuration:
      defaults: {enforce: baseline, enforce-version: latest, warn: ''}
      exemptions:
        namespaces: [system]
        runtimeClasses: [sandbox]
        usernames: [admin, 'system:serviceaccount:kube-system:daemon-set-controller']
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
- {apiVersion: v1, kind: Namespace, metadata: {name: system, labels: {pod-security.kubernetes.io/enforce: restricted}}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: &on-host {template: {spec: {hostPID: true}}}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: exempt, namespace: system}, spec: *on-host}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: unseen, namespace: elsewhere}, spec: *on-host}
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent, namespace: shop}, spec: *on-host}
- {apiVersion: v1, kind: Pod, metadata: {name: boxed, namespace: shop}, spec: {hostPID: true, runtimeClassName: sandbox}}
- {apiVersion: v1, kind: Pod, metadata: {name: bare, namespace: shop}, spec: {hostPID: true}}
expect:
  exit: 1
  results:
  - {severity: error, code: pod-security, resource: Deployment/web, field: spec.template.spec.hostPID}
  - {severity: warning, code: pod-security, resource: Deployment/unseen, mentions: [not in view]}
  - {severity: warning, code: pod-security, resource: Pod/bare, mentions: [exempt user]}
