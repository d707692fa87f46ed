name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  single-file:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/cache
      - run: scripts/build
      - uses: actions/upload-artifact@v4
        with:
          name: single-file
          path: dist/drainplan.html
          if-no-files-found: error

  command-line:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.96.0 --profile minimal --target "$TARGET"
      - run: cargo +1.96.0 install --locked --path cli --target "$TARGET" --root stage
      - name: Pack
        run: |
          mkdir release
          cp LICENSE README.md stage/bin
          cd stage/bin
          archive=../../release/drainplan-$GITHUB_REF_NAME-$TARGET
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$archive.zip" ./*; else tar czf "$archive.tar.gz" -- *; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: release
          if-no-files-found: error

  publish:
    needs: [single-file, command-line]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          path: source
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: source/scripts/krew-manifest "$GITHUB_REPOSITORY" "$GITHUB_REF_NAME" > drainplan.yaml
      - run: sha256sum drainplan* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes drainplan* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
