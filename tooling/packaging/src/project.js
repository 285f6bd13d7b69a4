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

/** Makes `directory` a new project and installs into it with npm. A compiler, if one were called, would fail. */
export async function installProject(directory, specifiers) {
  writeFileSync(path.join(directory, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const env = { ...outsideEnv, CC: 'false', CXX: 'false' };
  await execa({ cwd: directory, env, extendEnv: false })`npm install --no-audit --no-fund ${specifiers}`;
}

/** The environment of a new user with this home, who has the project's commands on PATH. */
export function userEnv(project, home) {
  const PATH = `${path.join(project, 'node_modules/.bin')}${path.delimiter}${outsideEnv.PATH}`;
  const env = { ...outsideEnv, ...homeEnv(home), PATH, SHELL: '/bin/bash', TERMYARD_SESSION: undefined };
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
}
