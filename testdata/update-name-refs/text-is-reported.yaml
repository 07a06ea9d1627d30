about: Free text and URLs never change. A qualified host warns from any namespace, and an account in text is pointed out.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Service, from: login, to: sso}
    - {kind: ServiceAccount, from: gate, to: doorman}
items:
- apiVersion: v1
  kind: Service
  metadata: {name: login, namespace: auth}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: gate, namespace: auth}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: proxy, namespace: edge}
  data:
    issuer: http://login.auth.svc.cluster.local:5556
    caller: cluster.local/ns/auth/sa/gate
- apiVersion: security.istio.io/v1
  kind: RequestAuthentication
  metadata: {name: tokens, namespace: edge}
  spec:
    jwtRules:
    - issuer: http://login.auth.svc.cluster.local:5556
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers:
    - name: app
      image: example.com/app:1
      env:
      - {name: LOGIN, value: login.auth.svc}
- apiVersion: v1
  kind: Pod
  metadata: {name: own-login, namespace: shop}
  spec:
    containers:
    - name: app
      image: example.com/app:1
      args: ['--login=http://login:5556']
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Service
    metadata: {name: sso, namespace: auth}
  - at: 1
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: doorman, namespace: auth}
  results:
  - {severity: warning, code: old-host-name, resource: ConfigMap/proxy, field: data.issuer, mentions: [login, sso]}
  - {severity: warning, code: old-host-name, resource: RequestAuthentication/tokens, field: 'spec.jwtRules[0].issuer', mentions: [login, sso]}
  - {severity: warning, code: old-host-name, resource: Pod/web, field: 'spec.containers[0].env[0].value', mentions: [login, sso]}
  - {severity: info, resource: ConfigMap/proxy, field: data.caller, mentions: [gate, doorman]}
