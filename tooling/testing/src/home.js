import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that goes when the current test ends, after whatever the test set up later. */
export function temporaryDirectory() {
  const directory = realpathSync(mkdtempSync(path.join(tmpdir(), 'ty-test-')));
  // A process that is ending may still write here. Unlike rmSync, rm looks for new files when it tries again.
  onTestFinished(() => rm(directory, { recursive: true, force: true, maxRetries: 5 }));
  return directory;
}

/** A command that runs until the file `go` is in the home. */
export const UNTIL_GO = 'until [ -e ~/go ]; do sleep 0.05; done';

/** Variables that keep a shell, git and Termyard inside `home`. Lay them over the environment. */
export function homeEnv(home) {
  return {
    HOME: home,
    ZDOTDIR: undefined,
    ENV: undefined,
    BASH_ENV: undefined,
    HISTFILE: undefined,
    XDG_CONFIG_HOME: undefined,
    TERMYARD_HOME: path.join(home, '.termyard'),
    WORKSET_SESSIOND_SOCKET: undefined,
    LANG: 'C.UTF-8',
    LC_ALL: undefined,
  };
}
