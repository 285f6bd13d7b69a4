import type { Command } from '@commander-js/extra-typings';

export function addCodexHook(program: Command): void {
  program
    .command('codex-hook', { hidden: true })
    .description('what `termyard setup codex --watch` has Codex run after each command')
    .action(async () => {
      const { showCodexCommands } = await import('../watch/codex-hook.js');
      await showCodexCommands();
      // Timers are left that only bound a wait for the daemon.
      process.exit();
    });
}
