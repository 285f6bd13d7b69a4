import * as vscode from 'vscode';
import { newSession } from '../new-session.js';
import { activityOf } from '../tree/describe.js';
import { pickSession } from './pick-session.js';
import type { Services } from '../services.js';

export async function create(services: Services): Promise<string> {
  const id = await newSession(services, 'shell');
  services.tabs.show(id, 'shell');
  return id;
}

export async function launchAgent(services: Services): Promise<string> {
  const { agent } = await (await services.link.client()).config();
  const id = await newSession(services, agent, { program: agent });
  services.tabs.show(id, 'agent');
  return id;
}

export async function attach(services: Services, given: unknown): Promise<void> {
  const session = await pickSession(services, given, { title: 'Attach to Session' });
  if (session) services.tabs.show(session.id);
}

export async function stop(services: Services, given: unknown): Promise<void> {
  const session = await pickSession(services, given, { title: 'Stop Session' });
  if (!session) return;
  if (session.state !== 'idle' && session.state !== 'exited') {
    const options = { modal: true, detail: `This ends what is running in it: ${activityOf(session)}` };
    if (!(await vscode.window.showWarningMessage(`Stop ${session.id}?`, options, 'Stop'))) return;
  }
  await (await services.link.client()).stop(session.id);
  services.tabs.get(session.id)?.terminal?.dispose();
}
