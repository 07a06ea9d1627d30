about: A kustomization with a remote base is not built. No kustomize is on `PATH`, so a mistake fetches nothing.
files:
  overlay/kustomization.yaml: |
    resources: [../base]
  base/kustomization.yaml: |
    resources: ['https://git.example/org/repo//app?ref=v1']
run: [check, --format, text]
expect:
  exit: 0
  stdout:
    starts: "base/kustomization.yaml:1:"
    has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
then:
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        bases: [github.com/example/repo/app]
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        starts: "base/kustomization.yaml:1:"
        has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        components: ['git@git.example:org/repo.git']
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        starts: "base/kustomization.yaml:1:"
        has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        Resources: [git.example/org/repo.git/app]
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        starts: "base/kustomization.yaml:1:"
        has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        patches: [{path: 'https://git.example/patch.yaml'}]
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        starts: "base/kustomization.yaml:1:"
        has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        configMapGenerator: [{name: a, files: ['key=http://git.example/file']}]
    run: [check, --format, text]
    expect:
      exit: 0
      stdout:
        starts: "base/kustomization.yaml:1:"
        has: [": warning: ", "kustomize build ./overlay | preadmit check -"]
  - run: [check, --format, text, --strict]
    expect: {exit: 1}
  - run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: ["[unbuilt-kustomization]"]}}
  - files:
      base/kustomization.yaml: |
        configMapGenerator: [{name: a, literals: ['url=https://shop.example']}]
    run: [render, --format, text, --stdout]
    expect: {exit: 1, stdout: {is: ""}, stderr: {has: [cannot run kustomize]}}
