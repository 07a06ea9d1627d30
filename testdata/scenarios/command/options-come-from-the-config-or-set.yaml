about: Options come from the `spec` or from a ConfigMap, and `--set` wins over both.
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {functions: {inject-gcsfuse: {cpuRequest: 0.50}}}
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: reader, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers: [{name: app, image: app}]
      volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
run: [render, --stdout]
expect: {exit: 0, stdout: {has: ["cpu: \"0.50\""]}}
then:
  - run: [render, --stdout, --set, inject-gcsfuse.cpuRequest=75m]
    expect: {exit: 0, stdout: {has: ["cpu: 75m"], lacks: ["0.50"]}}
  - files:
      preadmit.yaml: |
        apiVersion: v1
        kind: ConfigMap
        data: {skip: 'bind-services, resolve-kcc-refs', inject-gcsfuse.cpuRequest: 0.50}
    run: [render, --stdout]
    expect: {exit: 0, stdout: {has: ["cpu: \"0.50\""]}}
  - run: [render, --stdout, --set, inject-gcsfuse.cpuRequest=75m]
    expect: {exit: 0, stdout: {has: ["cpu: 75m"], lacks: ["0.50"]}}
