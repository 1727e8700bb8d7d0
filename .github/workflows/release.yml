# Builds an archive for each platform, and for a version's tag drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web

  package:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # In an old Ubuntu, because a program needs at least the C library that it was built with.
          - { name: linux, os: ubuntu-24.04, container: "ubuntu:22.04", built: target/release }
          # With MinGW, which is the build that `scripts/test --windows` tests.
          - { name: windows, os: ubuntu-24.04, flags: --windows }
          - { name: macos, os: macos-26, built: target/universal }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TALLYHO_WEB_DIR: target/web
      # A container cannot mount an AppImage.
      APPIMAGE_EXTRACT_AND_RUN: "1"
    steps:
      - name: Install rustup and appimagetool
        if: matrix.container
        run: |
          apt-get update && apt-get install --yes curl ca-certificates file desktop-file-utils
          curl --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          curl --fail --location --output /usr/local/bin/appimagetool \
            https://github.com/AppImage/appimagetool/releases/download/1.9.0/appimagetool-x86_64.AppImage
          chmod +x /usr/local/bin/appimagetool
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: target/web
      - run: scripts/package ${{ matrix.flags }}
      - name: Check that the programs start, and that the simulation runs
        if: matrix.built
        run: |
          ${{ matrix.built }}/tallyho --version
          ${{ matrix.built }}/tallyho-pilot --version
          ${{ matrix.built }}/tallyho-server simulate --seed 7 --record check.replay
          ${{ matrix.built }}/tallyho-server replay info check.replay
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.name }}
          path: dist/*

  check-windows:
    needs: package
    runs-on: windows-2025
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archive-windows
      - name: Check that the programs start, and that the simulation runs
        shell: bash
        run: |
          7z x ./*.zip && cd tallyho-*/
          ./tallyho --version
          ./tallyho-pilot --version
          ./tallyho-server simulate --seed 7 --record check.replay
          ./tallyho-server replay info check.replay

  draft:
    if: github.ref_type == 'tag'
    needs: check-windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
