about: A Tenant allows classes by name, pattern or label, and registries by name or pattern. Its default replaces the cluster's.
items:
- apiVersion: capsule.clastix.io/v1beta2
  kind: Tenant
  metadata: {name: orchard}
  spec:
    storageClasses: {allowedRegex: '^ssd-', matchLabels: {tier: cheap}, default: standard}
    priorityClasses: {allowed: [batch]}
    ingressOptions: {allowedClasses: {allowed: [internal]}}
    containerRegistries: {allowed: [registry.example.com], allowedRegex: '\.internal(:\d+)?$'}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {capsule.clastix.io/tenant: orchard}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: premium, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: cold, labels: {tier: cheap}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gold}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: everyday}, value: 10, globalDefault: true}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: by-default, namespace: shop}, spec: {}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: by-pattern, namespace: shop}, spec: {storageClassName: ssd-1}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: by-label, namespace: shop}, spec: {storageClassName: cold}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: unseen, namespace: shop}, spec: {storageClassName: other}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: golden, namespace: shop}, spec: {storageClassName: gold}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: classless, namespace: shop}, spec: {}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: older, namespace: shop, annotations: {kubernetes.io/ingress.class: internal}}, spec: {}}
- {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: open, namespace: shop}, spec: {ingressClassName: public}}
- apiVersion: v1
  kind: Pod
  metadata: {name: fine, namespace: shop}
  spec:
    priorityClassName: batch
    containers: [{name: app, image: 'registry.example.com/app:1'}, {name: log, image: 'cache.internal:5000/log:1'}]
- apiVersion: v1
  kind: Pod
  metadata: {name: stray, namespace: shop}
  spec:
    containers: [{name: app, image: 'nginx:1'}, {name: log, image: 'images.example.org/log:1'}]
expect:
  exit: 1
  results:
  - {severity: info, code: forbidden-by-tenant, resource: PersistentVolumeClaim/unseen, mentions: [not in view]}
  - {severity: error, code: forbidden-by-tenant, resource: PersistentVolumeClaim/golden, field: spec.storageClassName, mentions: [gold, standard]}
  - {severity: error, code: forbidden-by-tenant, resource: Ingress/classless, mentions: [no IngressClass]}
  - {severity: error, code: forbidden-by-tenant, resource: Ingress/open, mentions: [public, internal]}
  - {severity: error, code: forbidden-by-tenant, resource: Pod/stray, field: spec.priorityClassName, mentions: [default PriorityClass, everyday]}
  - {severity: error, code: forbidden-by-tenant, resource: Pod/stray, field: 'spec.containers[0].image', mentions: [no registry]}
  - {severity: error, code: forbidden-by-tenant, resource: Pod/stray, field: 'spec.containers[1].image', mentions: [images.example.org]}
