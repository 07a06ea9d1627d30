about: Where no root is in view, a Kustomization's ExternalArtifact may come from a generator that any file defines.
needs: [kustomize]
files:
  generators/fleet.yaml: |
    apiVersion: source.extensions.fluxcd.io/v1beta1
    kind: ArtifactGenerator
    metadata: {name: fleet, namespace: flux-system}
    spec:
      sources: [{alias: fleet, kind: GitRepository, name: flux-system}]
      artifacts: [{name: apps, copy: [{from: "@fleet/apps/**", to: "@artifact/apps/"}]}]
  cluster/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec: {interval: 10m, prune: true, path: ./apps, sourceRef: {kind: ExternalArtifact, name: apps}}
  apps/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
run: [list, --format, text]
expect:
  stdout: {has: ["Kustomization/flux-system/apps: kustomize in apps, 1 resource"]}
