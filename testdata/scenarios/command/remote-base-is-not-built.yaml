about: A remote base is left out, in each form that kustomize would fetch. No kustomize is on `PATH`, so a mistake fetches nothing.
files:
  overlay/kustomization.yaml: |
    resources: [../base]
  base/kustomization.yaml: |
    resources: ['https://git.example/org/repo//app?ref=v1']
run: [check]
expect: &left-out
  exit: 0
  findings: [{severity: warning, code: unbuilt-kustomization, file: base/kustomization.yaml, line: 1}]
then:
  - run: [check, --strict]
    expect: {exit: 1, findings: [{severity: error, code: unbuilt-kustomization}]}
  - run: [render, --stdout]
    expect: {exit: 1, stdout: {is: ""}, findings: [{severity: error, code: unbuilt-kustomization}]}
  - files:
      base/kustomization.yaml: |
        bases: [github.com/example/repo/app]
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        components: ['git@git.example:org/repo.git']
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        Resources: ['ssh://git.example/org/repo.git/app']
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        patches: [{Path: 'https://git.example/patch.yaml'}]
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        crds: ['http://git.example/crd.json']
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        transformers: ['https://git.example/config.yaml']
    run: [check]
    expect: *left-out
  - files:
      base/kustomization.yaml: |
        configMapGenerator: [{name: a, literals: ['url=https://shop.example']}]
    run: [render, --stdout]
    expect: {exit: 1, findings: [{severity: error, code: kustomize-failed, mentions: [cannot run kustomize]}]}
