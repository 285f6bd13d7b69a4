import { shellQuote } from '@termyard/core/adapter';
import { shellCode } from '../shell-code.generated.js';
import { fill, optional, type Dialect } from './dialect.js';

const skipFlags = ['-f', '--no-rcs'];

export const zsh: Dialect = {
  programs: ['zsh'],
  suitsAgents: true,
  skipFlags,
  skipsRc: (args) => args.some((arg) => skipFlags.includes(arg)),
  deathNotices: { SIGINT: /zsh: interrupt .*/, SIGTERM: /zsh: terminated .*/, SIGKILL: /zsh: killed .*/ },
  templates: {
    hooks: shellCode['hooks.zsh'] + shellCode['typed.zsh'],
    run: shellCode['run.zsh'],
    reinstall: shellCode['reinstall.zsh'],
    trigger: shellCode['trigger.zsh'],
  },

  planStart({ login, skipsRc, directory, env, onPipes, slots }) {
    const userFile = (NAME: string, PROFILE = ''): string =>
      fill(shellCode['user-file.zsh'], { ...slots, NAME, PROFILE });
    const first = fill(shellCode['start.zsh'], {
      ...slots,
      READS_RC: skipsRc ? "''" : '1',
      ZDOTDIR: shellQuote(optional(env.ZDOTDIR)),
    });
    return {
      args: [
        ...(login ? ['-l'] : []),
        ...(onPipes ? ['+Z', '--nopromptsp', '--nopromptcr', '-s'] : []),
        '-i',
      ],
      env: { ...env, ZDOTDIR: directory },
      files: {
        '.zshenv': first + userFile('.zshenv'),
        '.zprofile': userFile('.zprofile'),
        '.zshrc': userFile('.zshrc', slots.PROFILE) + fill(shellCode['finish.zsh'], slots),
      },
    };
  },
};
