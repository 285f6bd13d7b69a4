import type { Command } from '@commander-js/extra-typings';
import type { DaemonInfo, SessiondClient } from '@termyard/sessiond-client';
import { refuseVia, viaOf, viaOption, withClient, withRunningDaemon } from '../connection.js';
import { DAEMON_COMMAND, VERSION } from '../installation.js';
import { isOlder, warnIfOlder } from '../older-daemon.js';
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
    .addHelpText('after', examples({ 'termyard daemon stop': 'leaves no process running' }))
    .action(async (_options, command) => {
      const stopped = await withRunningDaemon(command, (client) => client.shutdown().then(() => true));
      print(stopped ? 'The daemon has stopped.\n' : NOT_RUNNING);
    });

  daemon
    .command('restart')
    .description('replace it with the installed version; the sessions go on running')
    .option('-y, --yes', 'do not ask, where the running daemon cannot keep its sessions')
    .option('--json', 'print its status as JSON')
    .addOption(viaOption())
    .addHelpText('after', examples({ 'termyard daemon restart': 'switch to a newly installed version' }))
    .action(async ({ yes, json }, command) => {
      await withRunningDaemon(command, (client) => replace(client, yes));
      const info = await withClient(command, (client) => client.info());
      report(info, json);
      if (viaOf(command) === undefined && info.version !== VERSION)
        throw new Error(`Version ${VERSION} could not take over, so the daemon is still ${info.version}.`);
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
        if (viaOf(command) === undefined) warnIfOlder(info);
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
      await runDaemon({
        version: VERSION,
        command: [process.execPath, ...process.execArgv, ...DAEMON_COMMAND.slice(1)],
      });
      process.exit(0);
    });
}

async function replace(client: SessiondClient, yes: boolean | undefined): Promise<void> {
  const { keeperPid, keeperProblem, sessions, version } = await client.info();
  if (keeperPid) return client.restart(DAEMON_COMMAND);
  if (sessions > 0 && !yes) {
    const why = keeperProblem
      ? `has no keeper (${keeperProblem})`
      : `(${version}) is too old to hand its sessions on`;
    const loss =
      `The running daemon ${why}, so a restart ends ${sessions === 1 ? 'its session' : `its ${sessions} sessions`} and ` +
      'all that runs there. Only screens and directories are kept.';
    if (!process.stdin.isTTY) throw new Error(`${loss} Add --yes to restart all the same.`);
    if (!(await confirm(`${printable(loss)}\nRestart? [y/N] `)))
      throw new Error('The daemon was not restarted.');
  }
  await client.shutdown();
}

function confirm(question: string): Promise<boolean> {
  const lines = process.getBuiltinModule('node:readline').createInterface(process.stdin, process.stderr);
  return new Promise<boolean>((resolve) => {
    lines
      .on('close', () => resolve(false))
      .question(question, (answer) => resolve(/^y(es)?$/i.test(answer.trim())));
  }).finally(() => lines.close());
}

function describeVersion({ version }: DaemonInfo): string {
  if (version === VERSION) return version;
  return `${version} (${isOlder(version, VERSION) ? 'older' : 'newer'} than this command, which is ${VERSION})`;
}

function describeKeeper({ keeperPid, keeperProblem }: DaemonInfo): string {
  if (keeperPid) return `pid ${keeperPid}`;
  return `none, so sessions end with the daemon: ${keeperProblem ?? 'this daemon is too old to have one'}`;
}

function report(info: DaemonInfo, json: boolean | undefined): void {
  for (const warning of info.warnings) warn(warning);
  if (json) {
    printJson({ running: true, keeperPid: null, ...info });
    return;
  }
  const lines = [
    `The daemon is running (pid ${info.pid}).`,
    `version:  ${describeVersion(info)}`,
    `keeper:   ${describeKeeper(info)}`,
    `sessions: ${info.sessions}`,
    `socket:   ${info.socket}`,
    `state:    ${info.stateDirectory}`,
  ];
  print(`${lines.map(printable).join('\n')}\n`);
}
