packages:
  - apps/*
  - examples
  - packages/*
  - tooling/*

# Lets one command install and test a fresh clone.
verifyDepsBeforeRun: install

# These ship prebuilt binaries, so none needs its install script or a compiler.
ignoredBuiltDependencies:
  - esbuild
  - koffi
  - node-pty
  # vsce needs these only to sign and to publish.
  - '@vscode/vsce-sign'
  - keytar

# The Kubernetes client asks for a later Node's types, and a second version would give the workspace two copies of vitest.
overrides:
  '@kubernetes/client-node>@types/node': ^20.19.43

catalog:
  '@types/node': ^20.19.43
  '@xterm/headless': 6.0.0
  esbuild: ^0.28.2
  eslint: ^10.17.0
  fast-check: ^4.11.1
  # Exact: the extension names its binary packages one by one, and their versions must match it.
  koffi: 3.3.6
  # Exact: the PTY wrapper calls node-pty's native binding, which is not public API.
  node-pty: 1.2.0-beta.19
  playwright-core: ^1.64.1
  typescript: ~6.0.3
  vitest: ^4.1.12
