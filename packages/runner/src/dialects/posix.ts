import path from 'node:path';
import { shellCode } from '../shell-code.generated.js';
import { fill, type Dialect } from './dialect.js';

export const posix: Dialect = {
  programs: ['sh', 'dash', 'ash', 'ksh', 'mksh', 'oksh', 'yash', 'posh'],
  suitsAgents: false,
  // Where sh is bash, these are understood.
  skipFlags: ['--norc', '--noprofile'],
  skipsRc: (args, login) => args.includes(login ? '--noprofile' : '--norc'),
  deathNotices: { SIGTERM: /Terminated(: 15)?/, SIGKILL: /Killed(: 9)?/ },
  templates: {
    hooks: shellCode['hooks-posix.sh'],
    run: shellCode['run-posix.sh'],
    reinstall: shellCode['reinstall-posix.sh'],
    trigger: shellCode['trigger-posix.sh'],
  },

  planStart({ login, skipsRc, directory, env, slots }) {
    const rc = fill(shellCode['start-posix.sh'], { ...slots, READS_RC: skipsRc ? "''" : '1' });
    return {
      args: [...(login ? ['-l'] : []), '-i'],
      env: { ...env, ENV: path.posix.join(directory, 'rc') },
      files: { rc },
    };
  },
};
