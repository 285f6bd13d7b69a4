// xterm.js's ES modules are imported by path: by name, Node takes the CommonJS builds and bundlers do not.

declare module '@xterm/headless/lib-headless/xterm-headless.mjs' {
  export { Terminal } from '@xterm/headless';
}

declare module '@xterm/addon-unicode11/lib/addon-unicode11.mjs' {
  import type { IUnicodeHandling } from '@xterm/headless';

  export class Unicode11Addon {
    activate(terminal: { unicode: Pick<IUnicodeHandling, 'register'> }): void;
  }
}
