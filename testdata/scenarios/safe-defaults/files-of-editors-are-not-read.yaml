about: An editor's lock file, and a file whose name starts with `._`, are not read.
files:
  settings.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      mode: live
  '.#settings.yaml': "gardener@workstation.4170:1767603600"
  ._settings.yaml: "\u0000\u0005\u0016\u0007\u0000\u0002\u0000\u0000Mac OS X"
run: [render, --stdout]
expect:
  exit: 0
  stdout: {has: ['name: settings']}
