about: A Secret that SOPS encrypted needs a Kustomization that decrypts.
needs: [kustomize]
files:
  cluster/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 1m
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      path: ./apps
  apps/login.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: login, namespace: shop}
    stringData: {word: 'ENC[AES256_GCM,data:YQ==,type:str]'}
    sops: {mac: 'ENC[AES256_GCM,data:YQ==,type:str]'}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: not-decrypted, file: apps/login.yaml}
then:
  - files:
      cluster/shop.yaml: |
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: shop, namespace: flux-system}
        spec:
          interval: 1m
          prune: true
          sourceRef: {kind: GitRepository, name: flux-system}
          path: ./apps
          decryption: {provider: sops}
    run: [check]
    expect:
      exit: 0
