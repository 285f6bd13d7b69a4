import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { cdCommand, shellQuote } from '@termyard/core/adapter';
import { shellCode } from '../shell-code.generated.js';
import { fill, type Dialect, type Syntax } from './dialect.js';

const skipFlags = ['-N', '--no-config'];
const READS_STATUS = /\$(pipe)?status\b|^\s*(and|or)\s/;
const NEVER_RESTORED = ['_', 'PWD', 'SHLVL', 'TERMYARD_FAMILY'];

const syntax: Syntax = {
  hooks(constants, overrides) {
    const values = Object.entries(overrides).map(([name, value]) => [`__ty_value_${name}`, value] as const);
    return fill(shellCode['hooks.fish'], {
      CONSTANTS: [...Object.entries(constants), ...values]
        .map(([name, value]) => `set -gu ${name} ${shellQuote(value)}`)
        .join('\n'),
      OVERRIDES: Object.keys(overrides).join(' '),
      SETTINGS: shellCode['settings.fish'],
    });
  },

  command({ command, nonce, lastStatus, hidden, cwd, env = {} }, { stdin, stderr, flags, overridden }) {
    const before = [
      ...(cwd === undefined ? [] : [`${cdCommand(cwd)} </dev/null${stderr}`]),
      ...Object.entries(env).map(
        ([name, value]) => `__ty_lend ${name}${value === undefined ? '' : ` ${shellQuote(value)}`}`,
      ),
    ];
    // `set` and a background job leave $status as it was, and would seem to have failed after a command that did.
    const inherited = READS_STATUS.test(command) ? lastStatus : 0;
    const run = `begin; __ty_is ${inherited}; builtin eval $__ty_command ${stdin}${stderr}; end`;
    const assigns = (name: string): boolean =>
      new RegExp(`\\bset( +-[\\w-]+)* +${name}\\b|\\bexport [^\\n;]{0,200}\\b${name}=`).test(command);
    return fill(shellCode['run.fish'], {
      COMMAND: shellQuote(hidden ? command.replace(/^PS1=(?=')/, '__ty_set_prompt ') : command),
      STEPS: shellQuote(`${[...before, run].join(' && ')}; __ty_end $status`),
      NONCE: nonce,
      STATUS: String(lastStatus),
      TRAITS: [...flags, ...overridden.filter((name) => command.includes(name) && assigns(name))].join(' '),
    });
  },

  trigger: (hooks) => ` ${hooks ? `source ${hooks};` : ''}eval $__ty_go\n`,

  restore({ baseline, exports, prompt }) {
    const [before, after] = [listed(baseline), listed(exports)];
    return [
      ...[...before.keys()].filter((name) => !after.has(name)).map((name) => `set -eg ${name}`),
      ...[...after].filter(([name, line]) => before.get(name) !== line).map(([, line]) => `set -gx ${line}`),
      ...(prompt ? [`__ty_set_prompt ${shellQuote(prompt)}`] : []),
    ].join('\n');
  },

  replaceVariable: (name, old, value) =>
    `if builtin test "$${name}" = ${shellQuote(old)}; set -gx ${name} ${shellQuote(value)}; end`,
};

/** By name, the lines that `set` lists: a name, and its values as fish code. */
function listed(text: string): Map<string, string> {
  const lines = text.split('\n').map((line) => [line.split(' ', 1)[0] ?? '', line] as const);
  return new Map(lines.filter(([name]) => /^\w+$/.test(name) && !NEVER_RESTORED.includes(name)));
}

export const fish: Dialect = {
  programs: ['fish'],
  // Models write for bash.
  suitsAgents: false,
  skipFlags,
  skipsRc: (args) => args.some((arg) => skipFlags.includes(arg)),
  deathNotices: {
    SIGTERM: /fish: (?:Job|Process) \d+, .* terminated by signal SIGTERM .*/,
    SIGKILL: /fish: (?:Job|Process) \d+, .* terminated by signal SIGKILL .*/,
  },
  templates: syntax,
  lineEditor: { clearKeys: '\x1d\x1e', queries: /(?:\x1b\]11;\?\x1b\\|\x1b\[6n)*\x1b\[0c/ },

  planStart({ login, skipsRc, directory, env, onPipes, paths }) {
    if (onPipes) {
      throw new TerminalSpawnError('fish gives no prompt without a terminal. Use a PTY, or another shell.', {
        details: { shell: 'fish' },
      });
    }
    const init = `--init-command=builtin source ${shellQuote(path.posix.join(directory, 'rc'))}`;
    return {
      args: [...(login ? ['-l'] : []), ...(skipsRc ? ['--no-config'] : []), init, '-i'],
      env,
      files: { rc: fill(shellCode['start.fish'], paths) },
    };
  },
};
