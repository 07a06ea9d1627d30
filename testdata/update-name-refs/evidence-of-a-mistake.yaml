about: A missing target's message gives what suggests a mistake.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: prices-7g2k9d5hbt, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: prod-banner, namespace: shop}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: relay, namespace: mail}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - name: app
      envFrom:
      - configMapRef: {name: setings}
      - configMapRef: {name: prices}
      - configMapRef: {name: banner}
      - configMapRef: {name: relay}
      - configMapRef: {name: unrelated}
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: apps, namespace: shop}
  spec: {dependsOn: [{name: platform}]}
expect:
  results:
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: ['did you mean "settings"']}
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: [prices-7g2k9d5hbt, hash]}
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: [prod-banner, prefix]}
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: [mail/relay]}
  - {severity: warning, code: missing-target, resource: Pod/web, mentions: [unrelated, stub]}
  - {severity: warning, code: missing-target, resource: Kustomization/apps, mentions: [platform, no chart]}
