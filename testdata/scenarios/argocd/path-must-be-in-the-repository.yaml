about: An Application's path must be a folder of the repository.
files:
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
    data: {colour: blue}
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: web, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: second, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/web
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: other, namespace: argocd}
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source:
        repoURL: https://git.example.com/orchard.git
        path: apps/wbe
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: missing-path, file: argocd/web.yaml, line: 29, mentions: [does not exist]}
then:
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: second, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: other, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: ../..
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: missing-path, file: argocd/web.yaml, line: 29, mentions: [out of the repository]}
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: second, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: other, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: /apps/web
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: missing-path, file: argocd/web.yaml, line: 29, mentions: [absolute]}
  - files:
      argocd/web.yaml: |
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: web, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: second, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web
        ---
        apiVersion: argoproj.io/v1alpha1
        kind: Application
        metadata: {name: other, namespace: argocd}
        spec:
          project: default
          destination: {name: in-cluster, namespace: shop}
          source:
            repoURL: https://git.example.com/orchard.git
            path: apps/web/a.yaml
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: missing-path, file: argocd/web.yaml, line: 29, mentions: [not a folder]}
