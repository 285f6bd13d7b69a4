import type { Command } from '@commander-js/extra-typings';
import type { DaemonInfo } from '@termyard/sessiond-client';
import { refuseVia, viaOption, withClient, withRunningDaemon } from '../connection.js';
import { VERSION } from '../installation.js';
import { examples } from '../output/help.js';
import { print, printable, printJson, warn } from '../output/print.js';

const NOT_RUNNING = 'The daemon is not running.\n';

export function addDaemon(program: Command): void {
  const daemon = program
    .command('daemon')
    .description('manage the process that owns the sessions')
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard daemon status': 'whether it runs, and where' }));

  daemon
    .command('start')
    .description('start it in the background, as other commands do when they need it')
    .option('--json', 'print its status as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard daemon start': 'does no harm if it runs already' }))
    .action(async ({ json }, command) => report(await withClient(command, (client) => client.info()), json));

  daemon
    .command('stop')
    .description("save each session's screen and directory, end the sessions, and stop it")
    .addOption(viaOption())
    .addHelpText(
      'after',
      examples({ 'termyard daemon stop && termyard daemon start': 'switch to a newly installed version' }),
    )
    .action(async (_options, command) => {
      const stopped = await withRunningDaemon(command, (client) => client.shutdown().then(() => true));
      print(stopped ? 'The daemon has stopped.\n' : NOT_RUNNING);
    });

  daemon
    .command('status')
    .description('say whether it runs; exits with 1 if not')
    .option('--json', 'print its status as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard daemon status --json | jq .pid': 'its process id' }))
    .action(async ({ json }, command) => {
      const info = await withRunningDaemon(command, (client) => client.info());
      if (info) {
        report(info, json);
        return;
      }
      if (json) printJson({ running: false, pid: null });
      else print(NOT_RUNNING);
      process.exitCode = 1;
    });

  daemon
    .command('run')
    .description('run it in the foreground, as a service manager wants')
    .addHelpText('after', examples({ 'termyard daemon run': 'until Ctrl-C or SIGTERM' }))
    .action(async (_options, command) => {
      refuseVia(command);
      const { runDaemon } = await import('@termyard/daemon');
      await runDaemon({ version: VERSION });
      process.exit(0);
    });
}

function report(info: DaemonInfo, json: boolean | undefined): void {
  for (const warning of info.warnings) warn(warning);
  if (json) {
    printJson({ running: true, ...info });
    return;
  }
  const lines = [
    `The daemon is running (pid ${info.pid}).`,
    `version:  ${info.version}${info.version === VERSION ? '' : ` (this command is ${VERSION})`}`,
    `sessions: ${info.sessions}`,
    `socket:   ${info.socket}`,
    `state:    ${info.stateDirectory}`,
  ];
  print(`${lines.map(printable).join('\n')}\n`);
}
