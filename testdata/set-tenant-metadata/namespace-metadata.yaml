about: A Namespace gets the Tenant's block and the annotations derived from its fields; a stub gets nothing.
items:
- apiVersion: capsule.clastix.io/v1beta1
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
          pod-security.kubernetes.io/enforce: baseline
          capsule.clastix.io/tenant: gas
        annotations:
          scheduler.alpha.kubernetes.io/node-selector: pool=any
    nodeSelector:
      pool: oil
      kubernetes.io/os: linux
    ingressOptions:
      allowedClasses:
        allowed:
        - public
        - internal
    storageClasses:
      allowedRegex: ^ssd-.*$
    containerRegistries:
      allowed:
      - registry.example.com
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
      pod-security.kubernetes.io/enforce: privileged
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-dev
    labels:
      capsule.clastix.io/tenant: oil
    annotations:
      config.kubernetes.io/local-config: 'true'
expect:
  exit: 0
  changed:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: oil-prod
      labels:
        capsule.clastix.io/tenant: oil
        pod-security.kubernetes.io/enforce: baseline
      annotations:
        scheduler.alpha.kubernetes.io/node-selector: kubernetes.io/os=linux,pool=oil
        capsule.clastix.io/ingress-classes: public,internal
        capsule.clastix.io/storage-classes-regexp: ^ssd-.*$
        capsule.clastix.io/allowed-registries: registry.example.com
then:
- patch:
  - resource: Tenant/oil
    merge:
      spec:
        ingressOptions: null
        nodeSelector: null
