about: A later Kubernetes than the schemas cover may have more fields and kinds. A misspelling is still an error.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.99"}}
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: new-field}, compression: zstd}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: misspelled}, dtaa: {}}
- {apiVersion: batch/v1, kind: JobGroup, metadata: {name: new-kind}}
expect:
  exit: 1
  results:
  - {severity: warning, resource: ConfigMap/new-field, code: server-warning, field: compression}
  - {severity: error, resource: ConfigMap/misspelled, code: unknown-field, mentions: [data]}
