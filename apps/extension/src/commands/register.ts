import * as vscode from 'vscode';
import { showFailure } from '../failure.js';
import { handBack, takeControl } from './control.js';
import { run } from './run.js';
import type { Services } from '../services.js';
import { attach, rename, stop } from './sessions.js';
import { create, launchAgent, openHere, split } from './start.js';

type Command = (services: Services, ...args: unknown[]) => Promise<unknown>;

const commands: Record<string, Command> = {
  create,
  openHere,
  split,
  launchAgent,
  attach,
  rename,
  stop,
  takeControl,
  handBack,
  run,
};

export function registerCommands(services: Services): vscode.Disposable[] {
  return Object.entries(commands).map(([name, command]) =>
    vscode.commands.registerCommand(`termyard.${name}`, (...args: unknown[]) =>
      command(services, ...args).catch((error: unknown) => void showFailure(error)),
    ),
  );
}
