name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # Debian, as root. Ubuntu's chromium package is a snap.
    container:
      image: node:20-bookworm
      # The coding agents under test run in network namespaces, and Codex makes its own sandbox inside.
      options: --init --shm-size=1g --cap-add=SYS_ADMIN --cap-add=NET_ADMIN --security-opt=seccomp=unconfined --security-opt=apparmor=unconfined
    steps:
      - uses: actions/checkout@v4
        with:
          # The released commits are built from history.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --system --add safe.directory '*'
      - run: bash .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: bash .ci/run-macos
