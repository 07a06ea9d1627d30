about: The refusal of a pod that one of Kyverno's mutating rules matches is a warning that names the policy.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: tools
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: budget
      namespace: shop
    spec:
      hard:
        limits.memory: 8Gi
  policy.yaml: |
    apiVersion: kyverno.io/v1
    kind: ClusterPolicy
    metadata:
      name: add-limits
    spec:
      rules:
        - name: memory
          match:
            any:
              - resources:
                  kinds: [Pod]
                  namespaces: [shop]
          mutate:
            patchStrategicMerge:
              spec:
                containers:
                  - (name): "*"
                    resources:
                      limits:
                        +(memory): 256Mi
  web.yaml: |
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
            - name: app
              image: registry.example.com/shop/web:1.4
run: [check]
expect:
  exit: 0
  findings:
    - {severity: warning, file: web.yaml, mentions: [add-limits]}
then:
  - files:
      policy.yaml: |
        apiVersion: kyverno.io/v1
        kind: ClusterPolicy
        metadata:
          name: add-limits
        spec:
          rules:
            - name: memory
              match:
                any:
                  - resources:
                      kinds: [Pod]
                      namespaces: [tools]
              mutate:
                patchStrategicMerge:
                  spec:
                    containers:
                      - (name): "*"
                        resources:
                          limits:
                            +(memory): 256Mi
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, file: web.yaml, mentions: [limits.memory]}
