import { symlinkSync } from 'node:fs';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { prepareHome } from '@termyard/testing/command-cases';
import { onTestFinished } from 'vitest';
import { NativeAdapter } from '../src/index.js';
import { localHost, Shell } from '../src/internal.js';

export const shells = ['bash', 'zsh', 'dash'];

/** busybox is the ash of Alpine and of most small containers, when it is started by that name. */
function findShell(context, shell) {
  if (shell !== 'ash') return needs(context, shell);
  const link = `${temporaryDirectory()}/ash`;
  symlinkSync(needs(context, 'busybox'), link);
  return link;
}

/** A library terminal whose home and directory are a new empty folder. */
export async function openTerminal(context, shell, { rc, env, ...config } = {}) {
  const program = findShell(context, shell);
  const home = temporaryDirectory();
  prepareHome(home, { rc });
  const ownEnv = { ...homeEnv(home), ENV: `${home}/.bashrc`, ...env };
  const adapter = new NativeAdapter({ shell: program, env: ownEnv, ...config });
  onTestFinished(() => adapter.shutdown());
  const terminal = await adapter.createTerminal();
  await terminal.runCommand('cd', { hidden: true });
  return { adapter, terminal, home };
}

/** A shell as the daemon runs it, with all that a viewer has seen in `seen()`. */
export function openShell(context, shell, { rc = "PS1='$ '\n", env, ...options } = {}) {
  const program = needs(context, shell);
  const home = temporaryDirectory();
  prepareHome(home, { rc });
  const ownEnv = { PATH: process.env.PATH, ...homeEnv(home), ENV: `${home}/.bashrc`, ...env };
  const opened = new Shell(localHost, { mode: 'person', program, cwd: home, env: ownEnv, ...options });
  onTestFinished(() => opened.dispose());
  const chunks = [];
  opened.output.add((bytes) => chunks.push(bytes));
  return {
    shell: opened,
    home,
    seen: () => Buffer.concat(chunks).toString(),
    type: (text) => opened.write(Buffer.from(text)),
    run: (command, more) => opened.run(command, { stdin: 'closed', ...more }).result,
  };
}
