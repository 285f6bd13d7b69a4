import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import { shellCode } from '../shell-code.generated.js';
import { fill, optional, type Dialect, type StartPlan } from './dialect.js';

export const bash: Dialect = {
  programs: ['bash'],
  suitsAgents: true,
  skipFlags: ['--norc', '--noprofile'],
  skipsRc: (args, login) => args.includes(login ? '--noprofile' : '--norc'),
  // macOS adds the signal's number, and bash 5.3 the command.
  deathNotices: { SIGTERM: /Terminated(: 15| {2,}.*)?/, SIGKILL: /Killed(: 9| {2,}.*)?/ },
  templates: {
    hooks: fill(shellCode['hooks.bash'], {
      PROMPT: shellCode['prompt.bash'],
      TYPED: shellCode['typed.bash'],
    }),
    run: shellCode['run.bash'],
    reinstall: shellCode['reinstall.bash'],
    trigger: shellCode['trigger.bash'],
  },

  planStart({ login, skipsRc, platform, directory, env, onPipes, slots }) {
    const file = path.posix.join(directory, 'rc');
    const plan = (start: string, args: string[], variables = {}): StartPlan => ({
      args: [...(onPipes ? ['--noediting'] : []), ...args, '-i'],
      env: { ...env, ...variables },
      files: {
        rc: fill(shellCode['start.bash'], {
          START: start,
          HISTFILE: shellQuote(optional(env.HISTFILE)),
          ...slots,
        }),
        after: slots.AFTER,
      },
    });
    // In POSIX mode bash reads ENV and nothing else: not the system's rc file, as it does with --rcfile, nor the profiles,
    // for which a login shell ignores --rcfile. Apple's build ignores ENV, but has no system rc file either.
    const readsEnv = platform !== 'darwin';
    if (skipsRc)
      return readsEnv ? plan('posix-bare', ['--posix'], { ENV: file }) : plan('bare', ['--rcfile', file]);
    if (login && readsEnv) return plan('posix-login', ['--login', '--posix'], { ENV: file });
    return plan(login ? 'login' : 'rc', ['--rcfile', file]);
  },
};
