about: No rule judges cipher text or a Flux variable whose value is in a Secret, while the rest of the resource is still judged.
needs: [kustomize]
files:
  cluster/flux.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: flux-system
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      name: flux-system
      namespace: flux-system
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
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
      path: ./cluster
      sourceRef: {kind: GitRepository, name: flux-system}
      decryption:
        provider: sops
  cluster/values.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: cluster-values
      namespace: flux-system
    data:
      REPLICAS: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
      MEMORY: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
      ZONE: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
    sops:
      age:
        - {recipient: age1sample, enc: sample}
      lastmodified: "2026-01-05T10:00:00Z"
      mac: ENC[AES256_GCM,data:c2FtcGxl,iv:bWFkZS11cA==,tag:bWFkZS11cA==,type:str]
      encrypted_regex: ^(data|stringData)$
      version: 3.10.2
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: shop
      namespace: flux-system
    spec:
      interval: 10m
      prune: true
      path: ./shop
      sourceRef: {kind: GitRepository, name: flux-system}
      postBuild:
        substituteFrom:
          - {kind: Secret, name: cluster-values}
  shop/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
      labels:
        zone: ${ZONE}
    spec:
      replicas: ${REPLICAS}
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/shop/web:1.4
              imagePullPolicy: Always
              resources:
                limits:
                  memory: ${MEMORY}
run: [check]
expect:
  exit: 0
then:
  - files:
      shop/web.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
          labels:
            zone: ${ZONE}
        spec:
          replicas: ${REPLICAS}
          selector:
            matchLabels: {app: web}
          template:
            metadata:
              labels: {app: web}
            spec:
              containers:
                - name: app
                  image: registry.example.com/shop/web:1.4
                  imagePullPolicy: Sometimes
                  resources:
                    limits:
                      memory: ${MEMORY}
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: shop/web.yaml, line: 19, mentions: [imagePullPolicy]}
