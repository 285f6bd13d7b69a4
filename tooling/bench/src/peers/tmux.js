import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { SIZE } from '../text.js';

/** Like a Termyard session: no status line, 2,000 lines of scrollback, and a shell that is no login shell and writes no history. */
const CONFIG =
  'set -g status off\nset -g history-limit 2000\nset -g default-command "HISTFILE=/dev/null exec bash"\n';

/** A tmux server of our own, on a socket in the sandbox, which ends it. */
export async function startTmux(sandbox) {
  const socket = path.join(sandbox.home, 'tmux.sock');
  const options = ['-u', '-S', socket];
  const config = sandbox.write('tmux.conf', CONFIG);
  const { pid } = await sandbox.serve(socket, 'tmux', [...options, '-f', config, '-D']);
  const run = async (...args) =>
    (await promisify(execFile)('tmux', [...options, ...args], { maxBuffer: Infinity })).stdout;
  const create = (name, command = []) =>
    run('new-session', '-d', '-s', name, '-x', String(SIZE.cols), '-y', String(SIZE.rows), ...command);

  return {
    pid,
    run,
    create,
    attachCommand: (name) => ['tmux', ...options, 'attach', '-t', name],

    /** Types a command into the session's shell, waits for its end, and gives the screen. */
    runInShell: (name, command) =>
      run(
        ...['send-keys', '-t', name, `${command}; tmux wait-for -S ${name}`, 'Enter', ';'],
        ...['wait-for', name, ';', 'capture-pane', '-p', '-t', name],
      ),

    /** A client in control mode, for `transfer`. */
    async openControl(command, onData) {
      await create('control', command);
      const client = sandbox.spawn('tmux', [...options, '-C', 'attach', '-t', 'control'], 'pipe');
      client.stdout.on('data', onData);
      return {
        write: (text) => client.stdin.write(`send-keys ${text.replace('\n', ' Enter')}\n`),
        close: () => run('kill-session', '-t', 'control').then(() => client.exited),
        decode: decodeControl,
      };
    },
  };
}

/** The output in a stretch of control mode's lines, which may begin and end in mid-line. */
export function decodeControl(bytes) {
  const text = bytes
    .toString('latin1')
    .replace(/\n%(?!output )[^\n]*/g, '')
    .replace(/(^|\n)%output %\d+ /g, '')
    .replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return Buffer.from(text, 'latin1');
}
