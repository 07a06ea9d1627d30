about: Each fault of a mapping is one error, and the workload that needs it gets none.
items:
  - apiVersion: servicebinding.io/v1
    kind: ClusterWorkloadResourceMapping
    metadata: {name: workers.example.com}
    spec:
      versions:
        - {version: v1}
        - {version: v1}
        - {}
        - {version: v2, containers: 3}
        - version: v3
          containers:
            - {path: ..main}
            - {path: '.a[0:2]', env: '.b[0]'}
            - {name: .id}
  - apiVersion: servicebinding.io/v9
    kind: ClusterWorkloadResourceMapping
    metadata: {name: jobs.batch}
    spec:
      versions: []
  - apiVersion: example.com/v1
    kind: Worker
    metadata: {name: mailer, namespace: shop}
    spec:
      main: {}
  - apiVersion: servicebinding.io/v1
    kind: ServiceBinding
    metadata: {name: orders, namespace: shop}
    spec:
      service: {apiVersion: v1, kind: Secret, name: orders-login}
      workload: {apiVersion: example.com/v1, kind: Worker, name: mailer}
expect:
  exit: 1
  results:
    - severity: error
      resource: ClusterWorkloadResourceMapping/workers.example.com
      code: invalid-mapping
      field: spec.versions[1].version
      mentions: [v1]
    - {severity: error, resource: ClusterWorkloadResourceMapping/workers.example.com, code: invalid-mapping, field: 'spec.versions[2].version'}
    - {severity: error, resource: ClusterWorkloadResourceMapping/workers.example.com, code: invalid-field, field: 'spec.versions[3].containers'}
    - severity: error
      resource: ClusterWorkloadResourceMapping/workers.example.com
      code: invalid-mapping
      mentions: [..main]
    - severity: error
      resource: ClusterWorkloadResourceMapping/workers.example.com
      code: invalid-mapping
      mentions: ['.a[0:2]']
    - severity: error
      resource: ClusterWorkloadResourceMapping/workers.example.com
      code: invalid-mapping
      mentions: ['.b[0]']
    - {severity: error, resource: ClusterWorkloadResourceMapping/workers.example.com, code: invalid-mapping, field: 'spec.versions[4].containers[2].path'}
    - severity: error
      resource: ClusterWorkloadResourceMapping/jobs.batch
      code: unsupported-version
      mentions: [v9]
