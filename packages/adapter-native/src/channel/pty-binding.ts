// The one file that touches node-pty. Its own terminal class loses the end of the output, at hang-up and
// when paused, and queues writes without bound. So we call its binding and own the descriptor.
import { createRequire } from 'node:module';
import path from 'node:path';

interface Binding {
  fork(
    file: string,
    args: readonly string[],
    env: string[],
    cwd: string,
    cols: number,
    rows: number,
    uid: -1,
    gid: -1,
    utf8: boolean,
    helperPath: string,
    onExit: (code: number, signal: number) => void,
  ): { fd: number; pid: number; pty: string };
  resize(fd: number, cols: number, rows: number, pixelWidth: number, pixelHeight: number): void;
  /** macOS takes the descriptor alone. */
  process(fd: number, path?: string): string | undefined;
}

let loaded: { binding: Binding; helperPath: string } | undefined;

export function loadBinding(): { binding: Binding; helperPath: string } {
  if (loaded) return loaded;
  // A CommonJS bundle, as VS Code extensions are, has no `import.meta.url`.
  const require = createRequire(typeof __filename === 'string' ? __filename : import.meta.url);
  const loaderPath = require.resolve('node-pty/lib/utils.js');
  const loader = require(loaderPath) as { loadNativeModule(name: string): { dir: string; module: Binding } };
  const { dir, module } = loader.loadNativeModule('pty');
  return (loaded = {
    binding: module,
    helperPath: path.resolve(path.dirname(loaderPath), dir, 'spawn-helper'),
  });
}

/** The program that leads the foreground of a PTY. Undefined if that cannot be told. */
export function foregroundName(master: number, terminalPath: string): string | undefined {
  try {
    const { binding } = loadBinding();
    const name =
      process.platform === 'darwin' ? binding.process(master) : binding.process(master, terminalPath);
    // A login shell has a dash before its name.
    return name ? path.basename(name).replace(/^-/, '') : undefined;
  } catch {
    return undefined;
  }
}
