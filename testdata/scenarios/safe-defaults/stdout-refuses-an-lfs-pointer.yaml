about: A manifest that is only a Git LFS pointer is an error under --stdout, since its resources would be left out.
files:
  namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  crds.yaml: |
    version https://git-lfs.github.com/spec/v1
    oid sha256:abababababababababababababababababababababababababababababababab
    size 482113
run: [render, --stdout]
expect:
  exit: 1
  findings:
    - {severity: error, file: crds.yaml}
