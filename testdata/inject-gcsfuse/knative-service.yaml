about: Knative refuses the sidecar in its template, so a Knative Service is left to the webhook, with a warning.
# Reported in https://github.com/knative/serving/pull/12155
items:
- apiVersion: serving.knative.dev/v1
  kind: Service
  metadata:
    name: answers
    namespace: ml
  spec:
    template:
      metadata:
        annotations:
          gke-gcsfuse/volumes: 'true'
      spec:
        containers:
        - image: example.com/answers:1
          volumeMounts:
          - name: models
            mountPath: /models
            readOnly: true
        volumes:
        - name: models
          persistentVolumeClaim:
            claimName: models
            readOnly: true
expect:
  exit: 0
  results:
  - severity: warning
    code: left-to-webhook
    resource: Service/answers
    mentions:
    - Knative
