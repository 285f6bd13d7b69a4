import { invalidArgument } from '@termyard/core/adapter';
import type { Transport } from '../transport.js';

const QUOTED_STDERR_CHARACTERS = 2000;
/** How long the program gets to pass on the last bytes and end by itself, and then to close its pipes. */
const EXIT_GRACE_MS = 2000;

/** A transport over the stdin and stdout of a program that ends up running `termyard stdio`. */
export function commandTransport(
  program: string,
  args: readonly string[] = [],
  env?: NodeJS.ProcessEnv,
): Transport {
  // Loaded here, because a local client does not need it and it slows the start.
  const child = process.getBuiltinModule('node:child_process').spawn(program, args, { env });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-QUOTED_STDERR_CHARACTERS);
  });
  // A broken pipe is reported by the program's exit, which says more.
  child.stdin.on('error', () => undefined);
  const endSoon = (): void => {
    setTimeout(() => {
      child.kill();
      child.stdout.destroy();
      child.stderr.destroy();
    }, EXIT_GRACE_MS).unref();
  };
  // ssh's control master outlives it, and holds its stderr open.
  child.on('exit', endSoon);

  return {
    listen(listener) {
      child.stdout.on('data', (bytes: Buffer) => listener.data(bytes));
      child.on('error', (error) => listener.close(error));
      child.on('close', (code, signal) => {
        const message = stderr.trim() || `its command ended with ${signal ?? `exit code ${String(code)}`}.`;
        listener.close(Object.assign(new Error(message), { exitCode: code }));
      });
    },
    send: (bytes) => void child.stdin.write(bytes),
    close() {
      child.stdin.end();
      endSoon();
    },
  };
}

export function viaTransport(via: string, env?: NodeJS.ProcessEnv): Transport {
  if (via.trim() === '') throw invalidArgument('via must be a command, such as "ssh HOST".');
  return commandTransport('/bin/sh', ['-c', `${via.trim()} termyard stdio`], env);
}
