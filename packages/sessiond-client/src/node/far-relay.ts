import { Duplex } from 'node:stream';
import { TerminalError } from '@termyard/core';
import { declareRelay } from './relay.js';

const QUOTED_STDERR_CHARACTERS = 2000;
/** How long the command's last words may take to arrive. ssh's control master outlives it, and holds its pipes open. */
const LAST_WORDS_MS = 500;

interface FarOptions {
  env?: NodeJS.ProcessEnv | undefined;
  readOnly?: boolean | undefined;
  /** Ends the command, as destroying the stream does. */
  signal: AbortSignal;
}

/**
 * As `openRelay`, to the daemon of the machine that `via` reaches. The command has no terminal, so it cannot ask for a
 * password. Once it has ended, the stream fails with what it said.
 */
export async function openFarRelay(via: string, { env, readOnly, signal }: FarOptions): Promise<Duplex> {
  signal.throwIfAborted();
  const stream = runUnattended(`${via} termyard stdio`, {
    ...(env ?? process.env),
    SSH_ASKPASS_REQUIRE: 'never',
  });
  signal.addEventListener('abort', () => stream.destroy());
  // Its daemon has to confirm this. A flag for `termyard stdio` would be lost where sshd forces the command.
  if (readOnly) {
    await declareRelay(stream, { origin: { env: {} }, readOnly }).catch((error: unknown) => {
      stream.destroy();
      if (!(error instanceof TerminalError && error.message.includes('already relayed'))) throw error;
      throw new TerminalError('Its Termyard is too old to be watched from here.', {
        code: 'TERMINAL_UNSUPPORTED',
      });
    });
  }
  return stream;
}

function runUnattended(command: string, env: NodeJS.ProcessEnv): Duplex {
  // Loaded here, because a local client does not need it and it slows the start.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn('/bin/sh', ['-c', command], { env, detached: true });
  let stderr = '';
  const stream = new Duplex({
    read: () => child.stdout.resume(),
    // A broken pipe is reported by the command's exit, which says more.
    write: (bytes: Buffer, _, done) => child.stdin.write(bytes, () => done()),
    final: (done) => child.stdin.end(() => done()),
    destroy(error, done) {
      // Its whole group, since the shell may have forked ssh, which never ends by itself behind a cut.
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
      done(error);
    },
  });
  const fail = (): void => {
    const ending = child.signalCode ?? `exit code ${String(child.exitCode)}`;
    stream.destroy(new Error(stderr.trim() || `Its command ended with ${ending}.`));
  };
  child.stdout.on('data', (bytes: Buffer) => stream.push(bytes) || child.stdout.pause());
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-QUOTED_STDERR_CHARACTERS);
  });
  child.stdin.on('error', () => undefined);
  child.on('error', (error) => stream.destroy(error));
  child.on('exit', () => setTimeout(fail, LAST_WORDS_MS).unref()).on('close', fail);
  // The stream may fail before its user listens. `errored` still has the reason.
  return stream.on('error', () => undefined);
}
