name: Windows and macOS

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # The snapshots and the built page are compared byte by byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Some tests play against the last release.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python run.py test -q
        env:
          TESORO_CHROMIUM: ${{ runner.os == 'Windows' && 'C:\Program Files\Google\Chrome\Application\chrome.exe' || '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' }}

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: python3 run.py package
      - uses: actions/upload-artifact@v4
        with:
          name: Tesoro-windows
          path: dist/Tesoro-windows.zip

  start:
    needs: package
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: Tesoro-windows
      - name: Unpack the zip, and see that it serves
        run: |
          Expand-Archive Tesoro-windows.zip .
          $server = Start-Process Tesoro\tesoro-server.exe '--host 127.0.0.1 --no-announce' -PassThru
          curl.exe --fail --retry 20 --retry-delay 1 --retry-connrefused http://127.0.0.1:5272/healthz
          Stop-Process -Id $server.Id

  release:
    if: github.ref_type == 'tag'
    needs: start
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: Tesoro-windows
      - name: Attach the zip to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" Tesoro-windows.zip --clobber
