about: A StatefulSet's claims come first among its pod's volumes, and a finding still points at the template's own entry.
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}
- {apiVersion: v1, kind: LimitRange, metadata: {name: sizes, namespace: shop}, spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 1Gi}}}}]
    template:
      spec:
        volumes:
        - {name: logs, hostPath: {path: /var/log}}
        - {name: scratch, ephemeral: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 5Gi}}}}}}
expect:
  exit: 1
  results:
  - {severity: error, code: pod-security, field: 'spec.template.spec.volumes[0].hostPath'}
  - {severity: error, code: out-of-range, field: 'spec.template.spec.volumes[1].ephemeral.volumeClaimTemplate.spec.resources.requests.storage'}
