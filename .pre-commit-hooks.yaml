# A finding may lie in another file than the change that causes it, and that change may be a deletion.
# So every hook reads whole packages, on every commit.
- id: preadmit-check
  name: preadmit check
  description: Reports what webhooks and the API server would refuse. Builds preadmit with cargo.
  entry: preadmit check
  language: rust
  pass_filenames: false
  always_run: true
  # Or pre-commit would hide the warnings of a run that passes.
  verbose: true

- id: preadmit-render
  name: preadmit render
  description: Makes the changes of webhooks and controllers in place. Builds preadmit with cargo.
  entry: preadmit render
  language: rust
  pass_filenames: false
  always_run: true

- id: preadmit-check-system
  name: preadmit check
  description: As preadmit-check, with the preadmit on PATH.
  entry: preadmit check
  language: system
  pass_filenames: false
  always_run: true
  verbose: true

- id: preadmit-render-system
  name: preadmit render
  description: As preadmit-render, with the preadmit on PATH.
  entry: preadmit render
  language: system
  pass_filenames: false
  always_run: true
