import { Command } from '@commander-js/extra-typings';
import { addAgent } from './commands/agent.js';
import { addAttach } from './commands/attach.js';
import { addCodexHook } from './commands/codex-hook.js';
import { addCompletion } from './commands/completion.js';
import { addDaemon } from './commands/daemon.js';
import { addDoctor } from './commands/doctor.js';
import { addEnter } from './commands/enter.js';
import { addEvents } from './commands/events.js';
import { addExec } from './commands/exec.js';
import { addHistory } from './commands/history.js';
import { addInterrupt } from './commands/interrupt.js';
import { addList } from './commands/list.js';
import { addLog } from './commands/log.js';
import { addMcp } from './commands/mcp.js';
import { addNew } from './commands/new.js';
import { addNotify } from './commands/notify.js';
import { addOutput } from './commands/output.js';
import { addRename } from './commands/rename.js';
import { addRun } from './commands/run.js';
import { addScreen } from './commands/screen.js';
import { addSend } from './commands/send.js';
import { addSetup } from './commands/setup.js';
import { addStdio } from './commands/stdio.js';
import { addStop } from './commands/stop.js';
import { addWait } from './commands/wait.js';
import { addWeb } from './commands/web.js';
import { viaOption } from './connection.js';
import { VERSION } from './installation.js';
import { examples } from './output/help.js';
import { print, say } from './output/print.js';

// Every start of `termyard` loads these files. Each loads what is slow with `import()`, when it runs.
const COMMANDS = {
  web: addWeb,
  attach: addAttach,
  new: addNew,
  run: addRun,
  exec: addExec,
  enter: addEnter,
  wait: addWait,
  send: addSend,
  screen: addScreen,
  log: addLog,
  history: addHistory,
  output: addOutput,
  list: addList,
  events: addEvents,
  notify: addNotify,
  rename: addRename,
  interrupt: addInterrupt,
  stop: addStop,
  agent: addAgent,
  setup: addSetup,
  doctor: addDoctor,
  mcp: addMcp,
  completion: (program: Command): void => addCompletion(program, () => createProgram(undefined)),
  daemon: addDaemon,
  stdio: addStdio,
  'codex-hook': addCodexHook,
};

export function createProgram(firstArgument: string | undefined): Command {
  const program = new Command('termyard')
    .description('Terminal sessions that outlive their clients, for people, scripts and AI agents.')
    .version(VERSION)
    .addOption(viaOption())
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: (text) => say(text.replace(/^error: /, '').trimEnd()) })
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText(
      'after',
      examples({
        'termyard attach dev': 'a shell that outlives this terminal; Ctrl-\\ detaches',
        "termyard run dev 'npm test'": 'run a command in that shell',
        "termyard --via 'ssh HOST' list": 'the sessions on another machine',
      }),
    );
  // Defining every command takes a tenth as long as Node's own start.
  const named = Object.entries(COMMANDS).find(([name]) => name === firstArgument);
  for (const add of named ? [named[1]] : Object.values(COMMANDS)) add(program);
  return program;
}
