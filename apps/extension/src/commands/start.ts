import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { chooseDirectory, directoryOf } from '../start/directory.js';
import { newSession } from '../start/new-session.js';
import { openAsSplit } from '../tabs/profile.js';
import { pickSession } from './pick-session.js';

export async function create(services: Services): Promise<string | undefined> {
  const cwd = await chooseDirectory();
  return cwd === undefined ? undefined : openShell(services, cwd);
}

/** For the Explorer's menu, which gives the file or folder. */
export async function openHere(services: Services, given: unknown): Promise<string | undefined> {
  return given instanceof vscode.Uri ? openShell(services, await directoryOf(given)) : create(services);
}

/** Starts a shell beside a session's tab, in the directory that the session is in now. */
export async function split(services: Services, given: unknown): Promise<string | undefined> {
  const { link, tabs } = services;
  const parent = await pickSession(services, given, { title: 'Split Session', preferActive: true });
  if (!parent) return undefined;
  // The list that we follow can be a moment behind a `cd`.
  const { cwd, root, where } = await (await link.client()).get(parent.id);
  // In a far shell, the directory is another machine's.
  const id = await newSession(services, 'shell', { cwd: where ? root : cwd }, parent.workspaceId);
  await openAsSplit(tabs.add(id, 'shell'), tabs.get(parent.id)?.terminal);
  return id;
}

export async function launchAgent(services: Services): Promise<string | undefined> {
  const cwd = await chooseDirectory();
  if (cwd === undefined) return undefined;
  const { agent } = await (await services.link.client()).config();
  const id = await newSession(services, agent, { cwd, program: agent });
  services.tabs.open(id, 'agent');
  return id;
}

async function openShell(services: Services, cwd: string): Promise<string> {
  const id = await newSession(services, 'shell', { cwd });
  services.tabs.open(id, 'shell');
  return id;
}
