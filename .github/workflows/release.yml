# Checked with actionlint. It has not run on GitHub.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  bundle:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # Debian 12 decides the oldest glibc that the bundle runs on.
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y make
      - run: make package
      - name: Check that the tag is the program's version
        run: test "$(.build/release/habitpress --version)" = "habitpress ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/

  try:
    needs: bundle
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.runner }}
          path: dist
      - uses: ./
        with:
          archive: dist/*.tar.gz
      - run: Scripts/main-job habitpress

  # Nothing is released for macOS, so a failure here does not hold up the Linux files.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install pkgconf sqlite cmark-gfm libyaml pango isa-l libzip expat libmicrohttpd
      - run: brew install --cask font-inter font-jetbrains-mono font-noto-serif font-quicksand
      - run: make build
      - run: swift test

  publish:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum -- * > ../SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
