about: A forbidden key is an error on a Service and a warning on a Namespace, where the Tenant's own keys are exempt.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata:
    name: oil
  spec:
    owners:
    - kind: Group
      name: oil-admins
    serviceOptions:
      additionalMetadata:
        labels:
          team: oil
      forbiddenLabels:
        denied:
        - exposed
      forbiddenAnnotations:
        deniedRegex: load-balancer
    namespaceOptions:
      additionalMetadata:
        labels:
          pod-security.kubernetes.io/enforce: baseline
      forbiddenLabels:
        deniedRegex: .*
- apiVersion: v1
  kind: Namespace
  metadata:
    name: oil-prod
    labels:
      capsule.clastix.io/tenant: oil
      istio-injection: enabled
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: oil-prod
    labels:
      exposed: public
      exposed-port: http
    annotations:
      service.beta.kubernetes.io/aws-load-balancer-scheme: internet-facing
  spec:
    ports:
    - port: 80
- apiVersion: v1
  kind: Endpoints
  metadata:
    name: db
    namespace: oil-prod
    labels:
      exposed: public
  subsets:
  - addresses:
    - ip: 192.0.2.10
    ports:
    - port: 5432
expect:
  exit: 1
  results:
  - severity: error
    resource: Service/web
    code: forbidden-key
    mentions:
    - exposed
  - severity: error
    resource: Service/web
    code: forbidden-key
    mentions:
    - service.beta.kubernetes.io/aws-load-balancer-scheme
  - severity: warning
    resource: Namespace/oil-prod
    code: forbidden-key
    mentions:
    - istio-injection
