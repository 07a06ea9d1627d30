about: The config's kubernetesVersion governs Pod Security, which only since 1.35 lets a pod in its own user namespace run as root.
origin: ran kube-apiserver and kube-controller-manager 1.34 for the first step
files:
  preadmit.yaml: |
    apiVersion: fn.preadmit.dev/v1alpha1
    kind: Preadmit
    metadata:
      name: preadmit
      annotations: {config.kubernetes.io/local-config: "true"}
    spec:
      kubernetesVersion: "1.34"
  app/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels: {pod-security.kubernetes.io/enforce: restricted}
  app/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          hostUsers: false
          securityContext:
            runAsUser: 0
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              securityContext:
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: app/web.yaml, mentions: [runAs]}
then:
  - files:
      preadmit.yaml: null
    run: [check]
    expect:
      exit: 0
