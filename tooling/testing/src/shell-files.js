import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needs } from './programs.js';

const checkers = [
  ['shellcheck', /\.(sh|bash)$/, []],
  ['zsh', /\.zsh$/, ['-n']],
  ['fish', /\.fish$/, ['--no-config', '--no-execute']],
];

/** Declares a test for each shell file under `directory`, in which ShellCheck or the shell itself must accept it. */
export function checkShellFiles(directory) {
  for (const file of readdirSync(directory, { recursive: true })) {
    const [checker, , flags] = checkers.find(([, pattern]) => pattern.test(file)) ?? [];
    if (!checker) continue;
    test(`${checker} accepts ${file}`, (context) => {
      const args = [...flags, path.join(directory, file)];
      const { status, stdout, stderr } = spawnSync(needs(context, checker), args, { encoding: 'utf8' });
      expect({ status, complaints: stdout + stderr }).toEqual({ status: 0, complaints: '' });
    });
  }
}
