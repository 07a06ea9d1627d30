about: Clashing defaults are an error only where no annotation replaces them.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec: {cpuLimit: 100m}
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec: {containers: [{name: app, image: 'app:1'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: b, annotations: {gke-gcsfuse/volumes: 'true', gke-gcsfuse/cpu-limit: '2'}}
  spec: {containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 1
  results:
  - severity: error
    resource: Pod/a
    code: request-above-limit
    mentions: [cpuRequest, 250m, cpuLimit, 100m]
