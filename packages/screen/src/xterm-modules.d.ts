// xterm.js's ES module is imported by path: by name, Node takes the CommonJS build and bundlers do not.

declare module '@xterm/headless/lib-headless/xterm-headless.mjs' {
  export { Terminal } from '@xterm/headless';
}
