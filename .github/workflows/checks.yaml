name: checks

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

env:
  RUST: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  all:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - uses: mamba-org/setup-micromamba@f457c30a868e4760d3a6fcea5f25dc655b8edf39 # v3
      - name: Install Rust and kpt
        run: |
          rustup toolchain install "$RUST" --profile minimal --component clippy,rustfmt
          rustup default "$RUST"
          curl --fail --silent --show-error --location --output "$RUNNER_TEMP/kpt" \
            https://github.com/kptdev/kpt/releases/download/v1.0.0-beta.56/kpt_linux_amd64
          sudo install "$RUNNER_TEMP/kpt" /usr/local/bin
      - run: BUILDER="rust:$RUST-bookworm" .ci/run
      - name: Check the dependencies for advisories
        run: '"$(scripts/install-tools)/cargo-deny" --locked check advisories'

  other-systems:
    strategy:
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: {persist-credentials: false}
      - name: Render the sample, and find nothing left to change
        run: |
          rustup toolchain install "$RUST" --profile minimal
          cargo "+$RUST" build --locked
          target/debug/preadmit render --as-files sample
          target/debug/preadmit render --as-files --check sample
