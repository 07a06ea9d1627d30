about: Each wrong option is one error that names it.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: InjectGcsfuse
  metadata: {name: config}
  spec:
    image: Mounter
    prefetchImage: ''
    imagePullPolicy: Sometimes
    cpuLimit: -1
    prefetchMemoryRequest: Gi
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: a, annotations: {gke-gcsfuse/volumes: 'true'}}
  spec: {containers: [{name: app, image: 'app:1'}]}
expect:
  exit: 1
  results:
  - {severity: error, code: invalid-option, mentions: ['`image`', Mounter]}
  - {severity: error, code: invalid-option, mentions: [prefetchImage]}
  - severity: error
    code: invalid-option
    mentions: [imagePullPolicy, IfNotPresent]
  - {severity: error, code: invalid-option, mentions: [cpuLimit, '-1']}
  - {severity: error, code: invalid-option, mentions: [prefetchMemoryRequest]}
