import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import { shellCode } from '../shell-code.generated.js';
import { fill, optional, type Dialect, type StartPlan } from './dialect.js';

export const bash: Dialect = {
  programs: ['bash'],
  suitsAgents: true,
  skipFlags: ['--norc', '--noprofile'],
  skipsRc: (args, login) => args.includes(login ? '--noprofile' : '--norc'),
  templates: {
    hooks: shellCode['hooks.bash'],
    run: shellCode['run.bash'],
    reinstall: shellCode['reinstall.bash'],
    trigger: shellCode['trigger.bash'],
  },

  planStart({ agent, login, skipsRc, platform, directory, env, onPipes, before, after }) {
    const file = path.posix.join(directory, 'rc');
    const plan = (start: string, args: string[], variables = {}): StartPlan => ({
      args: [...(onPipes ? ['--noediting'] : []), ...args, '-i'],
      env: { ...env, ...variables },
      files: {
        rc: fill(shellCode['start.bash'], {
          START: start,
          HISTFILE: shellQuote(optional(env.HISTFILE)),
          BEFORE: before,
          AFTER: after,
        }),
      },
    });
    if (skipsRc) {
      // --rcfile would still read the system's rc file.
      const variables = { PROMPT_COMMAND: `. ${shellQuote(file)}`, ...(agent && { HISTFILE: '/dev/null' }) };
      return plan('bare', ['--norc'], variables);
    }
    // A login shell ignores --rcfile, but in POSIX mode it reads ENV and nothing else. Apple's build does not.
    if (login && platform !== 'darwin') return plan('posix-login', ['--login', '--posix'], { ENV: file });
    return plan(login ? 'login' : 'rc', ['--rcfile', file]);
  },
};
