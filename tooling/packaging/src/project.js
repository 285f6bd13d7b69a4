import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { homeEnv } from '@termyard/testing';
import { execa } from 'execa';

/** The environment less what pnpm adds for a script, through which the workspace's own packages could be found. */
export const outsideEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_PATH$|NODE_ENV$|VITEST)/.test(name)),
  ),
  // Where pnpm is told of a registry, npm is too.
  npm_config_registry: process.env.npm_config_registry,
  PATH: process.env.PATH.split(path.delimiter)
    .filter((directory) => !directory.endsWith('node_modules/.bin'))
    .join(path.delimiter),
};

/** A compiler, if an install called one, would fail. */
const installEnv = { ...outsideEnv, CC: 'false', CXX: 'false' };

/** Makes `directory` a new project and installs into it with npm. */
export async function installProject(directory, specifiers) {
  writeFileSync(path.join(directory, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await execa({
    cwd: directory,
    env: installEnv,
    extendEnv: false,
  })`npm install --no-audit --no-fund ${specifiers}`;
}

/** Runs a line that has `npm install -g`, with `prefix` in the place of the system's folder. */
export async function installGlobally(prefix, line, cwd) {
  const env = { ...installEnv, npm_config_prefix: prefix, npm_config_audit: 'false' };
  await execa({ cwd, env, extendEnv: false })`bash -c ${line}`;
}

/** The environment of a new user with this home, who has the commands in `bin` on PATH. */
export function userEnv(bin, home) {
  const PATH = `${bin}${path.delimiter}${outsideEnv.PATH}`;
  const env = { ...outsideEnv, ...homeEnv(home), PATH, SHELL: '/bin/bash', TERMYARD_SESSION: undefined };
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}
