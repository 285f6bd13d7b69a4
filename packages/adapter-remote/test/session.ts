import { commandLine } from '@termyard/core/adapter';
import { TerminalManager } from '@termyard/manager';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { prepareHome } from '@termyard/testing/command-cases';
import { sandboxArgv, shellArgv } from '@termyard/testing/far';
import { onTestFinished } from 'vitest';

export const shells = ['bash', 'zsh', 'dash', 'ash'];

/** A manager's session in a new home, in which `$SIDE` is `near`. `configure` may give the manager an adapter. */
export async function openSession(context, configure = () => ({})) {
  const home = temporaryDirectory();
  prepareHome(home, {});
  const env = { ...homeEnv(home), SIDE: 'near' };
  const config = { shell: needs(context, 'bash'), env, poolSize: 1, ...(await configure(home)) };
  const manager = new TerminalManager(config);
  onTestFinished(() => manager.shutdown());
  const id = await manager.spawnTerminal({ id: 'a', type: 'test', metadata: { workingDirectory: home } });
  let seen = '';
  await manager.streamOutput(id, (text) => (seen += text));
  return {
    home,
    manager,
    id,
    seen: () => seen,
    run: (command, options) => manager.runCommand(id, command, options),
    start: (command, options) => manager.startCommand(id, command, options),
    execute: (command, options) => manager.executeCommand(id, command, options),
    enter: (command, options) => manager.enterShell(id, command, options),
    sandbox: (shell, options) =>
      commandLine([...sandboxArgv(context, home, options), ...shellArgv(context, shell)]),
  };
}
