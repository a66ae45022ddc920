# Builds every download with scripts/package.sh. A tag also gathers them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.job }} on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        # What is built on the oldest Ubuntu runs with the most versions of glibc.
        include:
          - { job: linux, runner: ubuntu-22.04 }
          - { job: linux, runner: ubuntu-22.04-arm }
          - { job: windows, runner: ubuntu-24.04 }
          - { job: windows-board, runner: ubuntu-24.04 }
          - { job: web, runner: ubuntu-24.04 }
          - { job: npm, runner: ubuntu-24.04 }
          - { job: wheel, runner: ubuntu-22.04 }
          - { job: wheel, runner: ubuntu-22.04-arm }
          - { job: wheel, runner: macos-latest }
          - { job: wheel, runner: windows-latest }
    env:
      JOB: ${{ matrix.job }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # With the library's source and no other target, the scripts build as they do in CI.
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rust-src

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi

      - name: Install MinGW
        if: startsWith(matrix.job, 'windows')
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64 zip

      - name: Install maturin
        if: matrix.job == 'wheel'
        run: pipx install maturin

      - run: scripts/package.sh "$JOB"

      - name: Zip the site
        if: matrix.job == 'web'
        working-directory: dist/web
        run: zip --quiet --recurse-paths -9 ../pentad-site.zip .

      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.job }}-${{ matrix.runner }}
          path: dist/pentad*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum pentad* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag \
            --title "Pentad $GITHUB_REF_NAME" --notes "CHANGELOG.md says what is new." \
            pentad* SHA256SUMS
