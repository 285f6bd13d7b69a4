import type { CommandResult } from '@termyard/core';
import * as vscode from 'vscode';
import { showFailure } from '../notices.js';
import { pickSession } from './pick-session.js';
import type { Services } from '../services.js';
import { create } from './sessions.js';

const STATUS_MS = 10_000;

/** Runs a command in a session's shell, in view. A caller of `executeCommand` gets its result. */
export async function run(
  services: Services,
  given: unknown,
  text: unknown,
): Promise<CommandResult | undefined> {
  const { link, tabs } = services;
  await link.runningClient();
  const title = 'Run Command in Session';
  let id: string | undefined;
  if (typeof given === 'string' || [...link.sessions.values()].some(({ state }) => state !== 'exited')) {
    id = (await pickSession(services, given, { title, among: ['free', 'mine', 'held'] }))?.id;
    if (id === undefined) return undefined;
  }
  const prompt = `The command to run in ${id === undefined ? 'a new session' : 'the session'}.`;
  const command = typeof text === 'string' ? text : await vscode.window.showInputBox({ title, prompt });
  if (!command) return undefined;

  if (id === undefined) id = await create(services);
  else tabs.show(id);
  try {
    const result = await (await link.client()).run(id, command, { stdin: 'terminal' });
    const outcome = result.exitCode === null ? result.status : `exit code ${result.exitCode}`;
    vscode.window.setStatusBarMessage(
      `$(${result.exitCode === 0 ? 'check' : 'error'}) Termyard: ${outcome}`,
      STATUS_MS,
    );
    return result;
  } catch (error) {
    void showFailure(error, id);
    return undefined;
  }
}
