about: A variable whose value is in an encrypted Secret is unknown, so no rule judges its field, while the known ones are still judged.
needs: [kustomize]
files:
  clusters/prod/flux-system.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/orchard.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./clusters/prod
      decryption: {provider: sops}
  clusters/prod/variables.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: variables
      namespace: flux-system
    stringData:
      DOMAIN: ENC[AES256_GCM,data:ZG9tYWlu,iv:aXY=,tag:dGFn,type:str]
      REPLICAS: ENC[AES256_GCM,data:Mw==,iv:aXY=,tag:dGFn,type:str]
    sops:
      encrypted_regex: ^(data|stringData)$
      lastmodified: "2026-01-01T00:00:00Z"
      mac: ENC[AES256_GCM,data:bWFj,iv:aXY=,tag:dGFn,type:str]
      version: 3.10.2
  clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps/web
      postBuild:
        substitute: {DELAY: soon}
        substituteFrom:
          - {kind: Secret, name: variables}
  apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: ${REPLICAS}
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          nodeSelector:
            example.com/site: shop.${DOMAIN}
          containers:
            - name: web
              image: example.com/web:1
run: [check]
expect:
  exit: 0
  more: true
  stdout:
    lacks: [ZG9tYWlu]
then:
  - files:
      apps/web/web.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
        spec:
          replicas: ${REPLICAS}
          minReadySeconds: ${DELAY}
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: web
                  image: example.com/web:1
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: apps/web/web.yaml, line: 8}
      more: true
