about: The server takes this template, and would refuse each of its pods.
origin: ran kube-apiserver 1.34
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {kubernetesVersion: "1.34"}}
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: "example.com/app:1 "}]}
expect:
  exit: 1
  results:
  - {severity: error, resource: Deployment/web, code: invalid-value, field: "spec.template.spec.containers[0].image"}
