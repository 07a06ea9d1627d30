about: The report of a failed build holds no generator's literal, and no Secret that a patch gives.
needs: [kustomize]
files:
  kustomization.yaml: |
    secretGenerator:
      - {name: login, literals: [word=plum-and-quince, plum-and-quince]}
run: [check]
expect:
  exit: 1
  findings:
    - {severity: error, code: kustomize-failed, file: kustomization.yaml}
  stdout: {lacks: [plum-and-quince]}
then:
  - files:
      kustomization.yaml: |
        secretGenerator: [{name: login}]
        patches:
          - patch: |
              kind: Secret
              stringData: {word: plum-and-quince
    run: [check]
    expect:
      exit: 1
      findings:
        - {severity: error, code: kustomize-failed, file: kustomization.yaml}
      stdout: {lacks: [plum-and-quince]}
