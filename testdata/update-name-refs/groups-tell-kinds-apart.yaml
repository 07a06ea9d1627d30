about: A Knative Service is not a Service, and an identifier of another kind is ignored.
items:
- apiVersion: serving.knative.dev/v1
  kind: Service
  metadata:
    name: hello
    annotations:
      internal.kpt.dev/upstream-identifier: 'serving.knative.dev|Service|default|web'
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: copy
    annotations:
      internal.kpt.dev/upstream-identifier: '|Secret|default|settings'
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    volumes:
    - configMap: {name: settings}
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web}
  spec:
    rules:
    - backendRefs:
      - {name: web}
      - {group: '', kind: '', name: web}
      - {group: serving.knative.dev, kind: Service, name: web}
expect:
  exit: 0
  changed:
  - at: 3
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: {name: web}
    spec:
      rules:
      - backendRefs:
        - {name: web}
        - {group: '', kind: '', name: web}
        - {group: serving.knative.dev, kind: Service, name: hello}
