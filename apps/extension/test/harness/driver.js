import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';

const source = path.resolve(import.meta.dirname, '../driver');

/** Builds the driver extension into an extensions folder, with the options that the adapter's README gives. */
export async function installDriver(extensions) {
  const target = path.join(extensions, 'termyard-test.driver-0.0.0');
  mkdirSync(path.join(target, 'node_modules'), { recursive: true });
  cpSync(path.join(source, 'manifest.json'), path.join(target, 'package.json'));
  const pty = path.dirname(createRequire(import.meta.url).resolve('node-pty/package.json'));
  symlinkSync(pty, path.join(target, 'node_modules/node-pty'));
  await build({
    entryPoints: [path.join(source, 'extension.js')],
    outfile: path.join(target, 'extension.cjs'),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    external: ['vscode', 'node-pty'],
    logLevel: 'error',
  });
}

/** The test's end of the driver. The extension connects each time that the window loads. */
export async function listenForDriver(socketPath) {
  const calls = new Map();
  let nextId = 0;
  let current;
  const server = createServer((socket) => {
    current?.destroy();
    current = socket;
    createInterface({ input: socket })
      .on('error', () => undefined)
      .on('line', (line) => {
        const { id, value, error } = JSON.parse(line);
        if (error) calls.get(id).reject(Object.assign(new Error(), error));
        else calls.get(id).resolve(value);
        calls.delete(id);
      });
  });
  await once(server.listen(socketPath), 'listening');
  return {
    nextConnection: () => once(server, 'connection'),
    /** Runs `action(scope, ...args)` in the extension host. Arguments and result travel as JSON. */
    call: (action, ...args) =>
      new Promise((resolve, reject) => {
        calls.set(++nextId, { resolve, reject });
        current.write(`${JSON.stringify({ id: nextId, source: String(action), args })}\n`);
      }),
    close() {
      current?.destroy();
      server.close();
    },
  };
}
