about: Stubs and tools' files are not judged, and of a kind with no CRD only the metadata is.
items:
- apiVersion: v1
  kind: Service
  metadata: {name: web, annotations: {config.kubernetes.io/local-config: "true"}}
- {apiVersion: backstage.io/v1alpha1, kind: Component, metadata: {name: Shop, tags: [web]}}
- {apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, maxPods: 50}
- {apiVersion: example.com/v1, kind: Report, passed: 12}
- {apiVersion: example.com/v1, kind: Cactus, metadata: {name: tall, finalizers: [prune.example.com]}, spec: {arms: many}}
expect:
  exit: 0
  results:
  - {severity: info, code: no-schema, mentions: [Cactus, example.com/v1]}
