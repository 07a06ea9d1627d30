about: List entries apply by selector, the first value wins, and templates are filled in for each Namespace.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    namespaceOptions:
      additionalMetadata:
        labels:
          billing: yearly
      additionalMetadataList:
      - namespaceSelector:
          matchLabels:
            env: prod
        labels:
          backup: hourly
          billing: monthly
      - labels:
          backup: daily
          example.com/path: '{{ tenant.name }}.{{namespace}}'
        annotations:
          example.com/{{tenant.name}}-docs: https://wiki.example.com/{{ namespace }}
      - namespaceSelector:
          matchExpressions:
          - key: kubernetes.io/metadata.name
            operator: NotIn
            values:
            - oil-prod
          - key: billing
            operator: Exists
        labels:
          sleep: nightly
      - namespaceSelector:
          matchLabels:
            backup: daily
        labels:
          never: set
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
      env: prod
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
    labels:
      capsule.clastix.io/tenant: oil
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels:
        capsule.clastix.io/tenant: oil
        env: prod
        billing: yearly
        backup: hourly
        example.com/path: oil.oil-prod
      annotations:
        example.com/oil-docs: https://wiki.example.com/oil-prod
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-dev
      labels:
        capsule.clastix.io/tenant: oil
        billing: yearly
        backup: daily
        example.com/path: oil.oil-dev
        sleep: nightly
      annotations:
        example.com/oil-docs: https://wiki.example.com/oil-dev
then:
- patch:
  - resource: Namespace/oil-prod
    merge:
      metadata:
        labels:
          env: staging
