about: When only the API group keeps a binding from its workload, the error gives the workload's real apiVersion.
# Reported in https://github.com/vmware-tanzu/servicebinding/issues/79
items:
- apiVersion: servicebinding.io/v1
  kind: ServiceBinding
  metadata:
    name: orders
    namespace: shop
  spec:
    service:
      apiVersion: v1
      kind: Secret
      name: orders-login
    workload:
      apiVersion: v1
      kind: Deployment
      name: web
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    template:
      spec:
        containers:
        - name: main
          image: example.com/web:1
expect:
  exit: 1
  results:
  - severity: error
    code: missing-workload
    resource: ServiceBinding/orders
    mentions:
    - apps/v1
