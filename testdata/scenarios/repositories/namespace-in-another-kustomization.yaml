about: A namespace's rules hold for every workload that the repository deploys into it, whichever kustomization builds them.
origin: ran kube-apiserver and kube-controller-manager 1.34 on the built resources
needs: [kustomize]
files:
  cluster/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [namespace.yaml, sync.yaml]
  cluster/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
  cluster/sync.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: fleet
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: cluster
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./cluster
      sourceRef: {kind: GitRepository, name: fleet}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: agent
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./apps/agent
      sourceRef: {kind: GitRepository, name: fleet}
      targetNamespace: shop
  apps/agent/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [agent.yaml]
  apps/agent/agent.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: agent
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          volumes:
            - name: logs
              hostPath: {path: /var/log}
          containers:
            - name: app
              image: registry.example.com/shop/agent:1.4
              volumeMounts:
                - {name: logs, mountPath: /logs}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, file: apps/agent/agent.yaml, mentions: [hostPath]}
