about: Under strict, a warning that its resource accepts is only info.
functionConfig:
  apiVersion: v1
  kind: ConfigMap
  data: {strict: 'true'}
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    annotations: {preadmit.dev/accept: missing-namespace}
- apiVersion: v1
  kind: Service
  metadata: {name: api, namespace: other}
expect:
  exit: 1
  results:
  - severity: info
    resource: Service/web
    code: missing-namespace
    mentions: [oil-prod]
  - severity: error
    resource: Service/api
    code: missing-namespace
    mentions: [other]
