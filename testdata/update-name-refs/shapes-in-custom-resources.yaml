about: Kubernetes' own shapes and keys that spell a kind are followed in kinds that no table lists, and in Helm values that stay in the namespace.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: hook, to: chat-token}
    - {kind: PersistentVolumeClaim, from: media, to: library}
    - {kind: Provider, from: chat, to: team-chat}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: hook, namespace: ops}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: media, namespace: ops}
- apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Provider
  metadata: {name: chat, namespace: ops}
  spec:
    secretRef: {name: hook}
- apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  metadata: {name: failures, namespace: ops}
  spec:
    providerRef: {name: chat}
- apiVersion: notification.toolkit.fluxcd.io/v1
  kind: Receiver
  metadata: {name: push, namespace: web}
  spec:
    secretRef: {name: hook}
- apiVersion: external-secrets.io/v1
  kind: ClusterSecretStore
  metadata: {name: vault}
  spec:
    provider:
      vault:
        auth:
          tokenSecretRef: {name: hook, namespace: ops, key: hook}
- apiVersion: backup.example.com/v1
  kind: Plan
  metadata: {name: media, namespace: ops}
  spec:
    policyRef: {name: media}
    sources:
    - pvc: {name: media}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: player, namespace: ops}
  spec:
    values:
      envFrom:
      - secretRef: {name: hook}
      persistence:
        media: {existingClaim: media}
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: chat-token, namespace: ops}
  - at: 1
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: library, namespace: ops}
  - at: 2
    apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Provider
    metadata: {name: team-chat, namespace: ops}
    spec:
      secretRef: {name: chat-token}
  - at: 3
    apiVersion: notification.toolkit.fluxcd.io/v1beta3
    kind: Alert
    metadata: {name: failures, namespace: ops}
    spec:
      providerRef: {name: team-chat}
  - at: 5
    apiVersion: external-secrets.io/v1
    kind: ClusterSecretStore
    metadata: {name: vault}
    spec:
      provider:
        vault:
          auth:
            tokenSecretRef: {name: chat-token, namespace: ops, key: hook}
  - at: 6
    apiVersion: backup.example.com/v1
    kind: Plan
    metadata: {name: media, namespace: ops}
    spec:
      policyRef: {name: media}
      sources:
      - pvc: {name: library}
  - at: 7
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: player, namespace: ops}
    spec:
      values:
        envFrom:
        - secretRef: {name: chat-token}
        persistence:
          media: {existingClaim: library}
  results:
  - {severity: warning, code: claim-starts-empty, mentions: [empty]}
