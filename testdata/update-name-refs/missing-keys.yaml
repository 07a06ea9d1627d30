about: A key that a complete ConfigMap or Secret lacks is reported. A stub, and a Secret that is empty or that a controller fills, are not complete.
functionConfig: {apiVersion: v1, kind: ConfigMap, data: {dangling: warning}}
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {colour: green}, binaryData: {logo: eA==}}
- {apiVersion: v1, kind: Secret, metadata: {name: signed}, data: {token: 'ENC[x]'}, sops: {mac: x}}
- {apiVersion: v1, kind: Secret, metadata: {name: empty}}
- apiVersion: v1
  kind: Secret
  metadata: {name: stub, annotations: {config.kubernetes.io/local-config: 'true'}}
  stringData: {user: x}
- {apiVersion: v1, kind: Secret, metadata: {name: merged}, stringData: {user: x}}
- {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: merged}, spec: {target: {creationPolicy: Merge}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web}
  spec:
    containers:
    - name: app
      env:
      - {name: A, valueFrom: {configMapKeyRef: {name: settings, key: color}}}
      - {name: B, valueFrom: {configMapKeyRef: {name: settings, key: banner, optional: true}}}
      - {name: C, valueFrom: {secretKeyRef: {name: signed, key: password}}}
      - {name: D, valueFrom: {secretKeyRef: {name: empty, key: password}}}
      - {name: E, valueFrom: {secretKeyRef: {name: stub, key: password}}}
      - {name: F, valueFrom: {secretKeyRef: {name: merged, key: password}}}
    volumes:
    - {name: files, configMap: {name: settings, items: [{key: logo, path: a}, {key: font, path: b}]}}
expect:
  results:
  - {severity: warning, code: missing-key, resource: Pod/web, mentions: ['"color"', 'did you mean "colour"']}
  - {severity: warning, code: missing-key, resource: Pod/web, mentions: [signed, password, token]}
  - {severity: warning, code: missing-key, resource: Pod/web, mentions: [font, 'colour, logo']}
