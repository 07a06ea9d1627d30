about: An object that is recreated, or never updated, gets no error. If it holds data, it gets a warning.
base:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: flux, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: 'enabled'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: argocd, namespace: shop, annotations: {argocd.argoproj.io/sync-options: 'Force=true,Replace=true'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: hook, namespace: shop, annotations: {helm.sh/hook: 'pre-upgrade'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: once, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/ssa: 'IfNotPresent'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: accepted, namespace: shop, annotations: {preadmit.dev/accept: 'immutable-field'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: 'enabled'}}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
items:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: flux, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: 'enabled'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: argocd, namespace: shop, annotations: {argocd.argoproj.io/sync-options: 'Force=true,Replace=true'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: hook, namespace: shop, annotations: {helm.sh/hook: 'pre-upgrade'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: once, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/ssa: 'IfNotPresent'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: accepted, namespace: shop, annotations: {preadmit.dev/accept: 'immutable-field'}}
  spec:
    template:
      spec: {restartPolicy: Never, containers: [{name: app, image: 'app:2'}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: 'enabled'}}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
expect:
  exit: 0
  results:
  - {severity: info, resource: Job/flux, code: immutable-field}
  - {severity: warning, resource: PersistentVolumeClaim/uploads, code: immutable-field, mentions: [its data]}
