about: Applications with different destinations are different clusters, so they may define an object differently and do not see each other's.
origin: ran Argo CD 3.4.3
files:
  argocd/clusters.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: prod
      namespace: argocd
      labels:
        argocd.argoproj.io/secret-type: cluster
    stringData:
      name: prod
      server: https://prod.example.com
      config: "{}"
    ---
    apiVersion: v1
    kind: Secret
    metadata:
      name: staging
      namespace: argocd
      labels:
        argocd.argoproj.io/secret-type: cluster
    stringData:
      name: staging
      server: https://staging.example.com
      config: "{}"
  argocd/apps.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop-prod
      namespace: argocd
    spec:
      project: default
      destination:
        name: prod
        namespace: shop
      source:
        repoURL: https://git.example.com/orchard.git
        targetRevision: HEAD
        path: envs/prod
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop-staging
      namespace: argocd
    spec:
      project: default
      destination:
        name: staging
        namespace: shop
      source:
        repoURL: https://git.example.com/orchard.git
        targetRevision: HEAD
        path: envs/staging
  envs/prod/shop.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: blue
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 3
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: web
              image: example.com/web:1
              envFrom:
                - configMapRef: {name: settings}
  envs/staging/shop.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      colour: green
    ---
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
          containers:
            - name: web
              image: example.com/web:1
              envFrom:
                - configMapRef: {name: settings}
run: [check]
expect:
  exit: 0
  findings: []
then:
  - files:
      envs/staging/shop.yaml: |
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
              containers:
                - name: web
                  image: example.com/web:1
                  envFrom:
                    - configMapRef: {name: settings}
    run: [check]
    expect:
      exit: 0
      findings:
        - {severity: warning, code: missing-target, file: envs/staging/shop.yaml, mentions: [settings]}
