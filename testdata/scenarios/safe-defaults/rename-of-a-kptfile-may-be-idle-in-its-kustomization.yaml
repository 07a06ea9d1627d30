about: A Kptfile's rename is no error for a kustomization beside it that lists only other resources.
needs: [kustomize]
files:
  pkg/Kptfile: |
    apiVersion: kpt.dev/v1
    kind: Kptfile
    metadata:
      name: pkg
      annotations: {config.kubernetes.io/local-config: "true"}
    pipeline:
      mutators:
        - exec: update-name-refs
          configMap: {kind: ConfigMap, from: old, to: new}
  pkg/old.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: old}}"
  pkg/other.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: other}}"
  pkg/kustomization.yaml: "resources: [other.yaml]"
run: [check]
expect:
  exit: 0
