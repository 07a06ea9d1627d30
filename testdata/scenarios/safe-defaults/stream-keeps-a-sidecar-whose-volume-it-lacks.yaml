about: A list of files may only lack a pod's claim, so its sidecar stays, with a warning. The folder that lacks it takes the sidecar back.
files:
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteMany]
      resources: {requests: {storage: 5Gi}}
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: train
      namespace: shop
      annotations:
        gke-gcsfuse/volumes: "true"
    spec:
      containers:
        - name: app
          image: example.com/app:1
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
run: [render]
expect:
  exit: 0
  files:
    pod.yaml: {has: [gke-gcsfuse-sidecar]}
then:
  - run: [render, pod.yaml]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: unseen-cause, mentions: [PersistentVolumeClaim, data]}
  - files:
      claim.yaml: null
    run: [render]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: left-to-webhook, mentions: [context]}
      files:
        pod.yaml: {lacks: [gke-gcsfuse-sidecar]}
