about: An old host is one warning for each resource of the Service's namespace, after a rename by hand too.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  spec:
    renames: [{kind: Service, from: cart, to: basket}]
items:
- apiVersion: v1
  kind: Service
  metadata: {name: basket, namespace: shop}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: urls, namespace: shop}
  data: {note: cart, url: 'http://cart/api'}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: urls, namespace: blog}
  data: {url: 'http://cart/api'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        initContainers: [{command: [wait-for, cart.shop.svc]}]
        containers: [{args: ['--redis=me@cart']}]
expect:
  exit: 0
  results:
  - {severity: warning, code: old-host-name, resource: ConfigMap/urls, field: data.url, mentions: [cart, basket]}
  - {severity: warning, code: old-host-name, resource: Deployment/web, field: 'spec.template.spec.initContainers[0].command[1]', mentions: ['containers[0].args[0]']}
