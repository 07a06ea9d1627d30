# A tag such as v0.1.0 publishes the images for amd64 and arm64, and a release with static binaries.
# It needs the variables IMAGE_PREFIX (such as registry.example.com/preadmit) and REGISTRY_USER, and
# the secret REGISTRY_TOKEN.
name: release

on:
  push:
    tags: ["v*"]

permissions: {}

env:
  PREFIX: ${{ vars.IMAGE_PREFIX }}
  REGISTRY_USER: ${{ vars.REGISTRY_USER }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the crate's version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable && cargo +stable test --locked

  build:
    needs: test
    strategy:
      matrix:
        include:
          - {arch: amd64, runner: ubuntu-24.04}
          - {arch: arm64, runner: ubuntu-24.04-arm}
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
    env:
      TAG: ${{ github.ref_name }}-${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v4
      - name: Build the images
        run: |
          : "${PREFIX:?set the repository variable IMAGE_PREFIX}"
          scripts/build-images --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Run each image as kpt does
        run: |
          for folder in functions/*/; do
            docker run --rm -i --network none --user nobody "$PREFIX/$(basename "$folder"):$TAG" \
              <"$folder/examples/basic/input.yaml" >/dev/null
          done
      - name: Pack the binaries
        run: |
          mkdir binaries
          docker cp "$(docker create "$PREFIX/all:$TAG" unused):/usr/local/bin/." binaries
          cp LICENSE NOTICE binaries
          tar --create --gzip --file "preadmit-$GITHUB_REF_NAME-linux-${{ matrix.arch }}.tar.gz" --directory binaries .
      - uses: actions/upload-artifact@v4
        with:
          name: linux-${{ matrix.arch }}
          path: preadmit-*.tar.gz
      - name: Push the images
        env:
          TOKEN: ${{ secrets.REGISTRY_TOKEN }}
        run: |
          docker login "${PREFIX%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$TOKEN"
          for name in all functions/*/; do
            docker push "$PREFIX/$(basename "$name"):$TAG"
          done

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Give both architectures one tag
        env:
          TOKEN: ${{ secrets.REGISTRY_TOKEN }}
        run: |
          docker login "${PREFIX%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$TOKEN"
          for name in all functions/*/; do
            image="$PREFIX/$(basename "$name"):$GITHUB_REF_NAME"
            docker buildx imagetools create --tag "$image" "$image-amd64" "$image-arm64"
          done
      - name: Create the release
        working-directory: dist
        run: |
          sha256sum preadmit-*.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
