about: A mistake in the config is one error that names the fix, and nothing changes.
files:
  a/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: reader, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers: [{name: app, image: app}]
      volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
  b/pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: reader, annotations: {gke-gcsfuse/volumes: 'true'}}
    spec:
      containers: [{name: app, image: app}]
      volumes: [{name: data, csi: {driver: gcsfuse.csi.storage.gke.io}}]
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    spec: {stirct: true}
run: [render, --format, text, a, b]
expect:
  exit: 1
  stdout: {is: ""}
  stderr: {starts: "preadmit.yaml:", has: ["did you mean `strict`?", "\n1 error,"]}
then:
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {function: {}}
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["did you mean `functions`?", "\n1 error,"]}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {skip: [inject-gcs]}
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["did you mean `inject-gcsfuse`?", "\n1 error,"]}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {functions: {bind-service: {}}}
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["did you mean `bind-services`?", "\n1 error,"]}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {functions: [bind-services]}
    run: [render, --format, text, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {starts: "preadmit.yaml:", has: [write a map here, "\n1 error,"]}}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {functions: {inject-gcsfuse: {cpuRequets: 1}}}
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["did you mean `cpuRequest`?", "\n1 error,"]}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {accept: [{code: missing-targets}]}
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["did you mean missing-target?", "\n1 error,"]}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {accept: [{kind: Pod}]}
    run: [render, --format, text, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {starts: "preadmit.yaml:", has: [is missing, "\n1 error,"]}}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {context: [platform]}
    run: [render, --format, text, a, b]
    expect: {exit: 1, stdout: {is: ""}, stderr: {starts: "preadmit.yaml:", has: [matches no folder, "\n1 error,"]}}
  - files:
      preadmit.yaml: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true
    run: [render, --format, text, a, b]
    expect:
      exit: 1
      stdout: {is: ""}
      stderr: {starts: "preadmit.yaml:", has: ["[unreadable-input]", "\n1 error,"]}
