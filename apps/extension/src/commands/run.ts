import type { CommandResult } from '@termyard/core';
import * as vscode from 'vscode';
import { showFailure } from '../failure.js';
import type { Services } from '../services.js';
import { describeResult, nameOf } from '../tree/describe.js';
import { pickSession } from './pick-session.js';
import { create } from './start.js';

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
  return id === undefined ? undefined : runIn(services, id, command);
}

async function runIn(services: Services, id: string, command: string): Promise<CommandResult | undefined> {
  const { link, runStatus } = services;
  const session = link.sessions.get(id);
  const end = runStatus.begin({ id, name: session ? nameOf(session, link.sessions.values()) : id }, command);
  try {
    const result = await (await link.client()).run(id, command, { stdin: 'terminal' });
    end({ succeeded: result.exitCode === 0, text: describeResult(result) });
    return result;
  } catch (error) {
    end();
    // A command that the lease refused has not run.
    return (await showFailure(error, id)) ? runIn(services, id, command) : undefined;
  }
}
