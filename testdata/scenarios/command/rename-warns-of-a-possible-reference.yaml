about: A value that may be a reference is a warning of `rename`, and a hint of `check`.
files:
  env.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: shop}
    data: {APP_CONFIG_MAP: settings}
  settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
run: [rename, --format, text, ConfigMap, settings, options, --strict]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[possible-reference]"]}}
then:
  - files:
      hinted.txt: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {strict: true, functions: {update-name-refs: {kind: ConfigMap, from: settings, to: options}}}
    run: [check, --format, text, --config, hinted.txt]
    expect: {exit: 0, stdout: {starts: "env.yaml:4:8: info: "}}
  - files:
      accepted.txt: |
        apiVersion: fn.preadmit.dev/v1alpha1
        kind: Preadmit
        spec: {accept: [{code: possible-reference}], functions: {update-name-refs: {kind: ConfigMap, from: settings, to: options}}}
    run: [check, --format, text, --config, accepted.txt]
    expect: {exit: 0, stdout: {starts: "0 errors"}}
  - run: [rename, --format, text, ConfigMap, settings, options]
    expect: {exit: 0, stderr: {starts: "env.yaml:4:8: warning: "}, files: {settings.yaml: {has: [options]}}}
