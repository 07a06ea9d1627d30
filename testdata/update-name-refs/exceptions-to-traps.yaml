about: An exception lifts only its own trap, a release looks in its target namespace, and free text warns in any trap.
functionConfig:
  apiVersion: fn.preadmit.dev/v1alpha1
  kind: UpdateNameRefs
  metadata: {name: config}
  spec:
    renames:
    - {kind: Secret, from: login, to: db-login}
    - {kind: Service, from: cart, to: basket}
items:
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: blog}
- apiVersion: v1
  kind: Service
  metadata: {name: cart, namespace: blog}
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: blog, namespace: ops}
  spec:
    targetNamespace: blog
    values:
      existingSecret: login
      tlsSecretName: login
      upstream: cart.blog.svc
      env: {CART: 'cart:80'}
      patches: [{secretRef: {name: login}}]
      template:
        spec:
          containers: [{envFrom: [{secretRef: {name: login}}]}]
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: far, namespace: blog}
  spec:
    kubeConfig: {secretRef: {name: login}}
    values: {existingSecret: login, url: 'http://cart.blog.svc'}
- apiVersion: sql.example.com/v1
  kind: Database
  metadata: {name: posts, namespace: blog}
  spec:
    forProvider:
      passwordSecretRef: {name: login, key: password}
      host: cart.blog.svc
- apiVersion: example.com/v1
  kind: Runner
  metadata: {name: jobs, namespace: blog}
  spec:
    job:
      apiVersion: batch/v1
      kind: Job
      spec:
        secretRef: {name: login}
        template:
          spec:
            containers: [{envFrom: [{secretRef: {name: login}}]}]
expect:
  exit: 0
  changed:
  - at: 0
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: blog}
  - at: 1
    apiVersion: v1
    kind: Service
    metadata: {name: basket, namespace: blog}
  - at: 2
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: blog, namespace: ops}
    spec:
      targetNamespace: blog
      values:
        existingSecret: db-login
        tlsSecretName: login
        upstream: basket.blog.svc
        env: {CART: 'cart:80'}
        patches: [{secretRef: {name: login}}]
        template:
          spec:
            containers: [{envFrom: [{secretRef: {name: db-login}}]}]
  - at: 3
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: far, namespace: blog}
    spec:
      kubeConfig: {secretRef: {name: db-login}}
      values: {existingSecret: login, url: 'http://cart.blog.svc'}
  - at: 4
    apiVersion: sql.example.com/v1
    kind: Database
    metadata: {name: posts, namespace: blog}
    spec:
      forProvider:
        passwordSecretRef: {name: db-login, key: password}
        host: basket.blog.svc
  - at: 5
    apiVersion: example.com/v1
    kind: Runner
    metadata: {name: jobs, namespace: blog}
    spec:
      job:
        apiVersion: batch/v1
        kind: Job
        spec:
          secretRef: {name: login}
          template:
            spec:
              containers: [{envFrom: [{secretRef: {name: db-login}}]}]
  results:
  - {severity: warning, code: old-host-name, resource: HelmRelease/blog, field: 'spec.values.env.CART'}
  - {severity: info, code: possible-reference, resource: HelmRelease/blog, field: 'spec.values.tlsSecretName'}
  - {severity: info, code: possible-reference, resource: HelmRelease/blog, field: 'spec.values.patches[0].secretRef.name'}
  - {severity: info, code: possible-reference, resource: HelmRelease/far, field: 'spec.values.existingSecret'}
  - {severity: info, code: possible-reference, resource: HelmRelease/far, field: 'spec.values.url'}
  - {severity: info, code: possible-reference, resource: Runner/jobs, field: 'spec.job.spec.secretRef.name'}
