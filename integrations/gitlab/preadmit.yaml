# A GitLab job that reports preadmit's findings in the merge request, and fails on a stale render.
preadmit:
  # An image with a shell and preadmit, and kustomize if there are kustomizations.
  image:
    name: $PREADMIT_IMAGE
    entrypoint: [""]
  variables:
    # Flags and paths.
    PREADMIT_ARGS: ""
    # "false" unless renders are committed in place.
    PREADMIT_CHECK_RENDER: "true"
  script:
    # preadmit does not look for manifests in a hidden folder.
    - mkdir -p .preadmit
    # The next line fails in its place, and puts the findings in the log.
    - preadmit check --format gitlab $PREADMIT_ARGS > .preadmit/code-quality.json || true
    - preadmit check $PREADMIT_ARGS
    - if [ "$PREADMIT_CHECK_RENDER" != false ]; then preadmit render --check $PREADMIT_ARGS; fi
  artifacts:
    when: always
    reports:
      codequality: .preadmit/code-quality.json
