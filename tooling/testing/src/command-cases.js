import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

const read = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

/** The cases that apply to a shell ('bash', 'zsh' or 'dash'). fixtures/README.md describes them. */
export function commandCases(shell) {
  return read('commands.json').filter(({ shells }) => shells?.includes(shell) ?? true);
}

/** Writes the case's rc files into `home`. Call it before the shell starts. */
export function prepareHome(home, { rc = '' }) {
  for (const name of ['.bashrc', '.zshrc']) writeFileSync(path.join(home, name), rc);
}

/** Runs a case through `runCommand(command, { timeoutMs })`, in a terminal that started in its home. */
export async function checkCase({ steps }, runCommand) {
  for (const step of [...steps, { command: 'echo next', output: 'next\n', exitCode: 0 }]) {
    const result = await runCommand(step.command, { timeoutMs: step.timeoutMs });
    const about = `${step.command.slice(0, 80)} gave ${JSON.stringify(result).slice(0, 400)}`;

    expect(result.status, about).toBe(step.status ?? 'exited');
    if (step.exitCode === 'nonzero') expect(result.exitCode, about).not.toBe(0);
    if (typeof step.exitCode === 'number') expect(result.exitCode, about).toBe(step.exitCode);
    if (step.outputMatches) expect(new RegExp(step.outputMatches).test(result.output), about).toBe(true);
    if (step.omitted) expect(result.omittedBytes, about).toBeGreaterThan(0);
    for (const field of ['output', 'cwd', 'shellRestarted']) {
      if (field in step) expect(result[field], about).toBe(step[field]);
    }
  }
}
