about: A StatefulSet whose claim template has a storage profile is left to the webhook, like a pod with such a claim.
items:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: train}
  spec:
    template:
      metadata: {annotations: {gke-gcsfuse/volumes: 'true'}}
      spec: {containers: [{name: app}]}
    volumeClaimTemplates:
    - {metadata: {name: scratch}, spec: {storageClassName: standard}}
    - {metadata: {name: data}, spec: {storageClassName: gcsfusecsi-training}}
expect:
  results:
  - severity: warning
    resource: StatefulSet/train
    field: spec.volumeClaimTemplates[1]
    code: left-to-webhook
    mentions: ['"data"', gcsfusecsi-training]
